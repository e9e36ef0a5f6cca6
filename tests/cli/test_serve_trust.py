"""What a running service does to the machine, and how it leaves it."""

import os
import re
import subprocess
import sys
from contextlib import suppress
from itertools import islice

import grpc
import psutil
import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc

from bonecast import Client, ServiceError
from bonecast.media.video import Video
from tests.cli.processes import SERVE, python, ready
from tests.rpc.calls import DIRECT, TOKEN, failure, open_stream, request
from tests.rpc.takes import walk, write_take
from tests.tools import debian_program

OUTWARD = "connect,sendto,sendmmsg"


@pytest.mark.skipif(os.name == "nt", reason="Windows has no SIGTERM")
def test_sigterm_lets_a_stream_finish_and_waits_for_no_stalled_one(tmp_path):
    take = write_take(tmp_path / "a.bonecast", walk())
    with python(*SERVE, "--source", take, BONECAST_TOKEN=TOKEN) as service:
        address, _ = ready(service)
        with grpc.insecure_channel(address, DIRECT) as channel:
            states = health_pb2_grpc.HealthStub(channel).Watch(health_pb2.HealthCheckRequest())
            (outbox, call), (stalled_outbox, stalled) = open_stream(channel), open_stream(channel)
            outbox.put(request(1))
            stalled_outbox.put(request(1))
            assert next(call).frame_id == next(stalled).frame_id == 1
            assert next(states).status == health_pb2.HealthCheckResponse.SERVING
            service.terminate()
            assert next(states).status == health_pb2.HealthCheckResponse.NOT_SERVING
            outbox.put(request(2))
            outbox.put(None)
            assert [answer.frame_id for answer in call] == [2]
            assert failure(lambda: next(stalled)).code() == grpc.StatusCode.UNAVAILABLE
            stalled_outbox.put(None)
        assert service.communicate(timeout=30) == ("", "")
        assert service.returncode == 0


@pytest.mark.usefixtures("models")  # So that the weights are in the cache.
def test_it_connects_nowhere_writes_no_files_and_shows_its_token_only_once(tmp_path, demo_clip):
    # The calls that could reach out are made to fail, so that nothing leaves even if it tries.
    trace = [debian_program("strace"), "-f", "-qq", "--seccomp-bpf", "-o", tmp_path / "trace"]
    trace += [f"--trace={OUTWARD},listen,/^(open|creat)", f"--inject={OUTWARD}:error=ENETUNREACH"]
    environment = {name: value for name, value in os.environ.items() if name != "CI"}
    frames = list(islice(Video(demo_clip).frames(), 8))
    with psutil.Popen(
        [*trace, sys.executable, *SERVE, "--parent-pid", str(os.getpid())],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        env=environment,
    ) as tracer:
        address, token = ready(tracer)
        (service,) = tracer.children(recursive=True)
        try:
            with Client(address, token) as client:
                assert list(client.track(frames, lossless=True))[-1].people
                assert client.estimate(frames[0].picture)
                assert client.estimate_heads(frames[0].picture)
            with Client(address, f"{token}x") as client, pytest.raises(ServiceError) as refusal:
                client.describe()
            assert token not in " ".join([*service.cmdline(), str(refusal.value)])
        finally:
            with suppress(psutil.NoSuchProcess):
                service.terminate()
        assert tracer.communicate(timeout=60) == ("", "")
    calls = (tmp_path / "trace").read_text()
    assert "listen(" in calls
    assert not re.findall(r".*\b(?:connect|sendto|sendmmsg)\(.*AF_INET.*", calls)
    written = re.findall(r'"(.*)", O_(?:WRONLY|RDWR)', calls)
    shared = [path for path in written if path.startswith("/dev/shm/bonecast-")]
    assert shared
    assert not any(map(os.path.exists, shared))
    # Python and numba keep compiled code.
    while_serving = written[written.index(shared[0]) :]
    assert not [path for path in while_serving if path not in shared and "__pycache__" not in path]
