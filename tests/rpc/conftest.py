import grpc
import pytest

from bonecast import Client
from tests.rpc.calls import DIRECT, TOKEN, serving


@pytest.fixture
def server(models):
    with serving(models) as server:
        yield server


@pytest.fixture
def channel(server):
    with grpc.insecure_channel(server.address, DIRECT) as channel:
        yield channel


@pytest.fixture
def client(server):
    with Client(server.address, TOKEN) as client:
        yield client
