"""deploy/haproxy.cfg in the real HAProxy, before three replicas that each replay another take."""

import queue
import socket
import subprocess
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace

import grpc
import numpy as np
import pytest

from bonecast import Client, Frame, Picture, ServiceError
from tests.cli.processes import SERVE, python, ready
from tests.rpc.calls import BLANK, TOKEN, certificate
from tests.rpc.takes import walk, write_take
from tests.tools import debian_program
from tests.unity.conftest import csharp, editor, service_tests  # noqa: F401
from tests.unity.editor import eventually

CONFIG = Path(__file__).parents[2] / "deploy" / "haproxy.cfg"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Replica n answers with person n. The third is reached by TLS."""
    haproxy, folder = debian_program("haproxy"), tmp_path_factory.mktemp("site")
    cert, key = certificate(folder)
    (folder / "proxy.pem").write_text(cert.read_text() + key.read_text())
    with ExitStack() as stack:
        replicas = {}
        for n in (1, 2, 3):
            options = ["--source", write_take(folder / f"{n}.bonecast", walk(1, [n]))]
            options += ["--no-shared-memory", *["--tls-cert", cert, "--tls-key", key] * (n == 3)]
            replicas[n] = stack.enter_context(python(*SERVE, *options, BONECAST_TOKEN=TOKEN))
        secure, plain = (stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in "ab")
        text = CONFIG.read_text()
        for theirs, ours in {
            "bind :50051": f"bind fd@{secure.fileno()}",
            "127.0.0.1:50052": f"fd@{plain.fileno()}",
            "127.0.0.1:50061": ready(replicas[1])[0],
            "127.0.0.1:50062": ready(replicas[2])[0],
            "# server far 192.0.2.10:50061": f"server far {ready(replicas[3])[0]}",
            "/etc/bonecast/proxy.pem": folder / "proxy.pem",
            "/etc/bonecast/replicas.pem": cert,
            "maxconn 16": "maxconn 2",
            "inter 2s": "inter 1s",
        }.items():
            assert theirs in text
            text = text.replace(theirs, str(ours))
        (folder / "haproxy.cfg").write_text(text)
        log = stack.enter_context((folder / "log").open("w"))
        command = [haproxy, "-db", "-f", folder / "haproxy.cfg"]
        proxy = subprocess.Popen(command, pass_fds=[secure.fileno(), plain.fileno()], stderr=log)
        stack.enter_context(proxy)
        stack.callback(proxy.kill)
        trust = grpc.ssl_channel_credentials(cert.read_bytes())
        secure_at, plain_at = (f"127.0.0.1:{s.getsockname()[1]}" for s in (secure, plain))
        yield SimpleNamespace(
            replicas=replicas,
            plain=plain_at,
            log=(folder / "log").read_text,
            client=lambda token=TOKEN: Client(secure_at, token, trust),
        )


class Stream:
    def __init__(self, client):
        self.client, self._outbox = client, queue.SimpleQueue()
        self._answers = client.track(iter(self._outbox.get, None))

    def replica(self, picture=BLANK):
        self._outbox.put(Frame(picture, 0))
        return next(self._answers).people[0].id

    def hang_up(self):
        self._answers.close()
        self._outbox.put(None)
        self.client.close()


@pytest.fixture
def start(site):
    with ExitStack() as ends:

        def start():
            ends.callback((stream := Stream(site.client())).hang_up)
            return stream

        yield start


def test_clients_spread_over_the_replicas_until_they_are_full(site, start):
    streams = [start() for _ in range(6)]
    replicas = [stream.replica() for stream in streams]
    assert sorted(replicas[:3]) == sorted(replicas[3:]) == [1, 2, 3]
    large = Picture(np.zeros((2160, 3840, 4), np.uint8), "rgba")
    assert [stream.replica(large) for stream in streams[:3]] == replicas[:3]
    with pytest.raises(ServiceError) as refusal:
        (refused := start()).replica()
    assert refusal.value.code == grpc.StatusCode.UNAVAILABLE
    refused.hang_up()  # Or gRPC would go on trying, and take the next free place.
    streams[4].hang_up()
    assert start().replica() == replicas[4]


def test_the_services_refusals_come_through(site, start):
    with site.client("guess") as client, pytest.raises(ServiceError, match="token is missing"):
        client.describe()
    with pytest.raises(ServiceError, match="INVALID_ARGUMENT: Frame 0 is 1x20000"):
        start().replica(Picture(np.zeros((20000, 1), np.uint8), "grey"))


def test_a_killed_replica_breaks_only_its_own_streams(site, start):
    streams = {(stream := start()).replica(): stream for _ in range(3)}
    site.replicas[1].kill()
    site.replicas[1].wait()
    with pytest.raises(ServiceError) as caught:
        streams[1].replica()
    assert caught.value.code == grpc.StatusCode.UNAVAILABLE
    assert [streams[n].replica() for n in (2, 3)] == [2, 3]
    (poses,) = streams[1].client.track([Frame(BLANK, 0)])
    assert {poses.people[0].id, start().replica()} == {2, 3}
    eventually(lambda: "replicas/one is DOWN" in site.log())
    assert site.log().count("is DOWN") == 1  # By now the others have passed several checks.


def test_unity_moves_to_another_replica(site, editor):  # noqa: F811
    unity = editor("Connect", site.plain, TOKEN)
    first = int(unity.until("Pose stream=1").rpartition("id=")[2])
    site.replicas[first].kill()
    assert int(unity.until("Pose stream=2").rpartition("id=")[2]) != first
