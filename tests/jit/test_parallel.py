import os
import subprocess
import sys

import pytest

from bonecast.jit import workers

LOOPS = """
from bonecast.jit import compiled, intrinsic

@intrinsic
def same(_, value):
    return value(value), lambda context, builder, signature, arguments: arguments[0]

@compiled
def kernel(x): return same(x)

@compiled
def halved(x, by=2): return x / by

@compiled
def doubled(x): return 2 * x
"""
# It has no `__main__` guard, so a process that ran it again would print twice.
SCRIPT = """
import sys
from loops import doubled, halved, kernel
from bonecast.jit.parallel import warm_up
{}
results = []
warm_up(lambda: results.append(doubled(halved(kernel(3)))), 2)
print(results, *(len(each.stats.cache_misses) for each in (kernel, halved, doubled)))
"""


@pytest.fixture
def run(tmp_path):
    (tmp_path / "loops.py").write_text(LOOPS)

    def run(prelude=""):
        (tmp_path / "main.py").write_text(SCRIPT.format(prelude))
        command = [sys.executable, tmp_path / "main.py"]
        environment = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path / "cache")}
        done = subprocess.run(command, capture_output=True, text=True, env=environment, check=True)
        return done.stdout.strip(), done.stderr

    return run


def test_a_first_run_says_so_and_compiles_elsewhere_all_that_plain_python_can_run(run):
    printed, said = run()
    assert printed == "[3.0, 3.0] 1 0 0"
    assert "Compiling for this processor" in said
    assert run() == ("[3.0] 0 0 0", "")


def test_what_a_worker_fails_to_compile_is_compiled_here(run):
    assert run("sys.executable = 'python-that-is-gone'")[0] == "[3.0, 3.0] 1 1 1"


def test_an_application_that_embeds_python_is_not_started_again(run):
    assert run("sys.executable, sys.stderr = '/opt/maya', None") == ("[3.0] 1 1 1", "")


EARLY = """
import threading
import psutil
from bonecast.jit.parallel import starting_early, wait_for_machine_code, warm_up

def on_another_thread():
    (thread := threading.Thread(target=lambda: print(doubled(halved(3)), end=" "))).start()
    thread.join()
    print(len(doubled.signatures), end=" ")

with starting_early():
    warm_up(lambda: doubled(halved(3)), 2)
    on_another_thread()
    {}
print(len(doubled.stats.cache_misses), len(psutil.Process().children()))
sys.exit()
"""


def test_an_early_start_answers_in_plain_python_until_the_code_arrives(run):
    assert run(EARLY.format("pass"))[0] == "3.0 0 0 0"  # Leaving ends the workers.
    waited = run(EARLY.format("wait_for_machine_code(); on_another_thread()"))[0]
    assert waited == "3.0 0 3.0 1 0 0"


def test_workers_stay_within_a_containers_memory(tmp_path, monkeypatch):
    monkeypatch.setattr(workers, "_MEMORY_LIMITS", [limit := tmp_path / "memory.max"])
    limit.write_text("max\n")
    assert workers.most_workers() > 1
    limit.write_text(f"{3 << 29}\n")
    assert workers.most_workers() == 1
