import signal
import sys

import pytest

from bonecast.cli import main


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs the command in this process and an empty folder. Gives the code, stdout and stderr."""
    monkeypatch.chdir(tmp_path)
    previous = signal.getsignal(signal.SIGTERM)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["bonecast", *map(str, arguments)])
        with pytest.raises(SystemExit) as exit:
            main()
        return exit.value.code, *capsys.readouterr()

    yield run
    signal.signal(signal.SIGTERM, previous)
