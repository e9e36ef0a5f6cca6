import math
import threading
from types import SimpleNamespace

import pytest

from bonecast.geometry.scalar import NO_TURN, Y, about
from bonecast.vision.head.network import HeadReading
from bonecast.vision.head.reader import HeadReader, HeadTrack
from bonecast.vision.tasks import TaskGroup, thread_pools

OWN, OTHER, NOWHERE = ((x, 100.0, 80.0, 0.0) for x in (100.0, 300.0, 500.0))


class Network:
    reads = 0

    def read(self, _, framing):
        self.reads += 1
        return HeadReading(NO_TURN, framing, float(framing in (OWN, OTHER)))


def follow(hints):
    reader = HeadReader.__new__(HeadReader)
    reader.network, reader.mesh = Network(), None
    track, framings = HeadTrack(reader), []
    for hint in hints:
        track.step(None, hint, 1 / 30)
        framings.append(track.framing)
    return framings, reader.network.reads


def test_a_head_outlasts_a_moment_in_which_the_body_is_wrong():
    assert follow([OWN, NOWHERE, NOWHERE, OWN])[0] == [OWN] * 4


def test_a_crop_on_anothers_head_returns_to_its_body():
    assert follow([OTHER] + [OWN] * 5)[0] == [OTHER] * 4 + [OWN] * 2


def test_a_hidden_head_costs_about_one_reading_a_frame_and_is_found_at_once():
    assert follow([NOWHERE] * 30)[1] == 34
    assert follow([NOWHERE] * 3 + [OWN])[0][-1] == OWN


def test_only_the_first_frame_of_a_live_stream_waits_for_the_mesh():
    released, pools, turns = threading.Event(), thread_pools(2), [0.0]

    def fit():
        if turns:
            return about(Y, turns.pop())
        released.wait(5)
        return about(Y, 0.2)

    reader = HeadReader.__new__(HeadReader)
    reader.network, reader.mesh = Network(), SimpleNamespace(prepare=lambda *_: fit)
    track = HeadTrack(reader, TaskGroup(pools, lossless=False))
    track.step(None, OWN, math.inf)
    assert [track.step(None, OWN, 1 / 30).rotation[1] for _ in range(70)] == [0] * 70
    released.set()
    pools.prefetch.shutdown()
    eased_rad = 0.2 * (1 - 0.5 ** (0.1 / 0.3))
    assert track.step(None, OWN, 0.1).rotation == pytest.approx(about(Y, eased_rad))
