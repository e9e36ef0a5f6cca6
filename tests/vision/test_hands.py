"""The tracker's rules, with a network that knows where the hands are."""

import math
import threading
from functools import partial
from types import SimpleNamespace

import cv2
import numpy as np
import pytest

from bonecast.geometry.picture import Picture
from bonecast.records import Hand, Pose2D
from bonecast.skeleton.keypoints import KEYPOINT, KEYPOINTS, MIRRORED_KEYPOINTS
from bonecast.vision.hands.landmarks import HandReading
from bonecast.vision.hands.tracker import HandTracker
from bonecast.vision.landmark_crop import LandmarkCrop
from bonecast.vision.region import Region
from bonecast.vision.tasks import TaskGroup, thread_pools

LEFT, RIGHT = (450.0, 200.0), (150.0, 200.0)
TEXTURE = cv2.resize(
    np.random.default_rng(0).integers(256, size=(50, 75), dtype=np.uint8), (600, 400)
)
STILL = Picture(TEXTURE, "grey")


class Network:
    """Reads the hand that is nearest to the middle of the crop."""

    keyframe_interval_s = 0.15

    def __init__(self, *hands):
        self.hands, self.reads, self.searches = hands, [], []
        self.detector = SimpleNamespace(prepare=self.prepare_search)

    def prepare_search(self, picture, square):
        self.searches.append(square)
        palms = [Region(np.array(at), np.add(at, (0, -80))) for at, _ in self.hands]
        return lambda: palms

    def prepare(self, picture, region):
        reading = self.read(picture, region)
        return lambda: reading

    def read(self, picture, region):
        self.reads.append(region)
        at, rightness = min(self.hands, key=lambda hand: math.dist(hand[0], region.centre_px))
        hand = Hand(np.tile((*at, 0), (21, 1)), np.zeros((21, 3)))
        presence = float(math.dist(at, region.centre_px) < region.radius_px)
        return HandReading(hand, presence, rightness, Region(np.array(at), np.add(at, (0, -80))))


class Spread(Network):
    def read(self, picture, region):
        reading = super().read(picture, region)
        reading.hand.points_px[:, 1] -= 4 * np.arange(21)
        return reading


def body(left=LEFT, right=RIGHT, hand_px=100, wrists=0.9):
    points_px, confidences = np.zeros((len(KEYPOINTS), 2)), np.zeros(len(KEYPOINTS))
    positions = {"left_wrist": left, "right_wrist": right}
    positions |= {"left_shoulder": (300 + 0.95 * hand_px, 150)}
    positions |= {"right_shoulder": (300 - 0.95 * hand_px, 150)}
    for name, at in positions.items():
        points_px[KEYPOINT[name]] = at
        confidences[KEYPOINT[name]] = wrists if "wrist" in name else 0.9
    return Pose2D(points_px, confidences, 1.0)


@pytest.fixture(params=[False, True], ids=["file", "stream"])
def may_defer(request):
    return request.param


def track(network, frames, rate_hz=30, moving=True, may_defer=False):
    """For each frame, the x of each hand, by person. Flow cannot follow a `moving` picture."""
    rows, tracker = [], HandTracker(network, TaskGroup(thread_pools(2)), may_defer)
    for index, people in enumerate(frames):
        picture = (
            Picture(np.full((400, 600), index * 40 % 250, np.uint8), "grey") if moving else STILL
        )
        tracker.begin(picture, index / rate_hz)
        bodies = tracker.finish(picture, index / rate_hz, dict(enumerate(people))).values()
        rows.append([hand and hand.points_px[0, 0] for b in bodies for hand in b.hands])
    return rows


@pytest.mark.parametrize("frames", [2, 30])
def test_hands_keep_their_sides_when_the_body_exchanges_its_arms(frames, may_defer):
    right = body()
    wrong = Pose2D(right.points_px[MIRRORED_KEYPOINTS], right.confidences, 1.0)
    bodies = [[right]] * 3 + [[wrong]] * frames + [[right]] * 6
    rows = track(Network((LEFT, 0), (RIGHT, 1)), bodies, may_defer=may_defer)
    assert rows[:5] + rows[-1:] == [[LEFT[0], RIGHT[0]]] * 6
    assert not any(left == RIGHT[0] or right == LEFT[0] for left, right in rows)


def test_a_hidden_hand_does_not_take_the_one_in_front_of_it():
    rows = track(Network((LEFT, 0.4)), [[body(right=(430, 200))]] * 10)
    assert rows == [[LEFT[0], None]] * 10


def test_one_hand_goes_to_one_person():
    rows = track(Network((LEFT, 0)), [[body(left=(420, 200)), body()]] * 5)
    assert rows == [[None, None, LEFT[0], None]] * 5


@pytest.mark.parametrize("unseen", [body(hand_px=40), body(hand_px=55, wrists=0.2)])
def test_a_small_hand_or_a_far_hidden_one_costs_nothing(unseen):
    network = Network((LEFT, 0), (RIGHT, 1))
    assert track(network, [[unseen]] * 10) == [[None, None]] * 10
    assert not network.reads + network.searches


@pytest.mark.parametrize(("rightness", "expected"), [(0.05, [280, None]), (0.95, [None, 280])])
def test_a_close_hand_is_found_without_a_wrist_and_given_to_its_own_arm(rightness, expected):
    lost = body(left=(0, 390), right=(590, 390), wrists=0.1)
    assert track(Network(((280, 200), rightness)), [[lost]] * 20) == [expected] * 20


def test_a_hand_beyond_the_arms_reach_is_someone_elses():
    lost = body(left=(300, 390), right=(300, 390), hand_px=62, wrists=0.1)
    assert track(Network(((595, 395), 0)), [[lost]] * 5) == [[None, None]] * 5


@pytest.mark.parametrize(
    ("wrists", "moving", "most_hz"), [(0.9, True, 0), (0.1, False, 0.7), (0.1, True, 5)]
)
def test_palms_are_sought_only_for_missing_wrists_and_seldom(wrists, moving, most_hz):
    network = Network(((-900, 0), 0))
    track(network, [[body(wrists=wrists)]] * 150, moving=moving)
    assert most_hz / 2 <= len(network.searches) / 5 <= most_hz


@pytest.mark.parametrize(("x", "searches"), [(300, 1), (480, 5)], ids=["face", "beside it"])
def test_a_change_calls_the_palm_detector_unless_it_is_of_the_face(x, searches):
    network, seated = Network(((-900, 0), 0)), body(wrists=0.1)
    seated.points_px[KEYPOINT["nose"]] = 300, 80
    tracker = HandTracker(network, TaskGroup())
    for index in range(15):
        pixels = TEXTURE.copy()
        pixels[30:130, x - 50 : x + 50] = index * 100 % 256
        tracker.begin(Picture(pixels, "grey"), index / 30)
        tracker.finish(Picture(pixels, "grey"), index / 30, {1: seated})
    assert len(network.searches) == searches


def test_a_close_hand_belongs_to_a_wrist_that_was_put_on_its_knuckles():
    rows = track(Spread((LEFT, 0)), [[body(left=(450, 125), right=(150, 390))]] * 20)
    assert rows == [[LEFT[0], None]] * 20


def changing(network, scenes, seen):
    """A frame of this body for each of the `scenes`, which are lists of hands."""
    for network.hands in scenes:
        yield [seen]


def test_a_hand_that_proves_to_be_the_other_goes_to_its_arm_without_a_gap(may_defer):
    network, lost = Network(), body(left=(0, 390), right=(590, 390), wrists=0.1)
    scenes = [[((300, 200), 0.1)]] * 3 + [[((300, 200), 0.9)]] * 20
    rows = track(network, changing(network, scenes, lost), may_defer=may_defer)
    assert rows[0] == [300, None] and rows[-1] == [None, 300] and [None, None] not in rows


def test_a_hand_that_crosses_over_keeps_its_arm_while_the_other_is_the_likelier(may_defer):
    network, lost = Network(), body(left=(0, 390), right=(590, 390), wrists=0.1)
    scenes = [
        [((400 - 5 * min(i, 26), 120), 0.2 + 0.3 * (i > 26)), ((150, 300), 1)] for i in range(50)
    ]
    rows = track(network, changing(network, scenes, lost), may_defer=may_defer)
    assert all(None not in row for row in rows)


def test_a_touching_hand_whose_crop_shows_the_other_is_sought_where_it_was(may_defer):
    network, left, right = Network(), ((330, 200), 0), ((280, 200), 1)
    scenes = [[left, right]] * 5 + [[((305, 235), 0.9), right]] * 4 + [[left, right]] * 8
    seen = body(left=(330, 200), right=(280, 200), wrists=0.5)
    rows = track(network, changing(network, scenes, seen), may_defer=may_defer)
    assert rows[4] == rows[-1] == [330, 280]
    assert sum(region.centre_px[1] > 215 for region in network.reads) <= len(network.searches)


def test_a_hand_lost_above_the_other_is_sought_where_sure_wrists_put_it(may_defer):
    network, left = Network(), ((330, 200), 0)
    scenes = [[left, ((300, 150), 1)]] * 5 + [[left]] * 4 + [[left, ((275, 225), 1)]] * 10
    frames = [[body(left=(330, 200), right=scene[-1][0])] for scene in scenes]
    frames[5:9] = frames[-4:]
    frames = (frame for network.hands, frame in zip(scenes, frames, strict=True))
    rows = track(network, frames, may_defer=may_defer)
    assert rows[4] == [330, 300] and rows[8] == [330, None] and rows[-1] == [330, 275]


def test_an_unsure_wrist_on_the_other_hand_does_not_raise_its_arm():
    tracker = HandTracker(Spread((LEFT, 0)), TaskGroup())
    for index, (wrists, right) in enumerate([(0.5, 0), (0.65, 0), (0.8, 0.8), (0.65, 0.65)]):
        seen = tracker.finish(STILL, index / 30, {1: body(right=(440, 190), wrists=wrists)})[1]
        both = seen.confidences[[KEYPOINT["left_wrist"], KEYPOINT["right_wrist"]]]
        assert both.tolist() == [0.8, right]


@pytest.mark.parametrize(
    ("rate_hz", "hand_px", "moving", "there", "reads_hz"),
    [
        (30, 100, 1, 1, 30),
        (120, 100, 1, 1, 120),
        (60, 50, 1, 1, 7.5),
        (6, 50, 1, 1, 6),
        (30, 100, 0, 1, 2.5),
        (30, 100, 1, 0, 2.5),
    ],
)
def test_a_changing_hand_is_read_in_every_frame_unless_it_is_small_or_missing(
    rate_hz, hand_px, moving, there, reads_hz
):
    network = Network((LEFT, 0), (RIGHT, 1)) if there else Network(((0, 0), 0))
    track(network, [[body(hand_px=hand_px)]] * (2 * rate_hz), rate_hz, moving)
    assert len(network.reads) / 4 == pytest.approx(reads_hz, abs=1.2)


def test_a_hand_that_was_long_missed_is_found_soon_after_its_wrist_moves(may_defer):
    frames = [[body(left=(450, 330))]] * 62 + [[body()]] * 6
    rows = track(Network((LEFT, 0)), frames, may_defer=may_defer)
    assert rows[61][0] is None and rows[-1][0] == LEFT[0]


def test_readings_and_searches_take_turns_after_the_first_frame():
    network, runs = Network((LEFT, 0)), []

    def frames():
        for index in range(60):
            yield [body(wrists=0.5 + 0.4 * (index < 30))]
            runs.append(len(network.reads) + len(network.searches))

    assert track(network, frames()) == [[LEFT[0], None]] * 60
    assert len(network.searches) > 2 and np.diff(runs).tolist() == [1] * 59


@pytest.mark.parametrize("hand_px", [55, 100])
def test_a_hand_keeps_up_between_its_readings(hand_px, may_defer):
    network = Network()
    tracker = HandTracker(network, TaskGroup(), may_defer)
    for index in range(20):
        left, picture = (
            np.add(LEFT, (3 * index, 0)),
            Picture(np.roll(TEXTURE, 3 * index, 1), "grey"),
        )
        network.hands = [(left, 0)]
        tracker.begin(picture, index / 30)
        seen = tracker.finish(picture, index / 30, {1: body(left, (150, 390), hand_px)})[1]
        assert seen.hands[0].points_px[0, :2] == pytest.approx(left, abs=0.5)
    assert sum(math.dist(each.centre_px, LEFT) < 80 for each in network.reads) <= 6


@pytest.mark.parametrize(("hand_px", "wrists"), [(55, 0.9), (100, 0.1)], ids=["far", "palms"])
def test_no_frame_of_a_live_stream_waits_for_a_far_search_or_the_palm_detector(hand_px, wrists):
    released, network, finished = threading.Event(), Network(((-900, 0), 0)), []
    tracker = HandTracker(network, TaskGroup(thread_pools(2), lossless=False), may_defer=True)

    def stalled(prepare):
        def run(task):
            finished.append(released.wait(5))
            return task()

        return lambda *crop: partial(run, prepare(*crop))

    for index in range(8):
        left = np.add(LEFT, (9 * index, 0))
        picture = Picture(np.full((400, 600), 40 * index % 250, np.uint8), "grey")
        tracker.begin(picture, index / 30)
        tracker.finish(picture, index / 30, {1: body(left, (150, 390), hand_px, wrists)})
        if not index:
            network.prepare = stalled(network.prepare)
            network.detector.prepare = stalled(network.detector.prepare)
    assert not finished and len(network.reads + network.searches) > 3
    released.set()


@pytest.mark.parametrize(("hand_px", "least"), [(100, 6), (55, 3)])
def test_a_hand_that_changes_is_read_in_its_own_frame_of_a_stream(hand_px, least):
    network = Network()

    def frames():
        for index in range(10):
            network.hands = [(np.add(LEFT, (index * index / 4, 0)), 0)]
            yield [body(right=(150, 390), hand_px=hand_px)]

    lefts = [left - LEFT[0] for left, _ in track(network, frames(), may_defer=True)]
    assert sum(left == index * index / 4 for index, left in enumerate(lefts)) >= least


def test_a_still_hand_stays_put_while_its_readings_creep():
    network = Network()

    def frames():
        for index in range(90):
            network.hands = [(np.add(LEFT, (index / 5, 0)), 0)]
            yield [body()]

    lefts = [left for left, _ in track(network, frames(), moving=False)]
    assert lefts[15:] == pytest.approx([lefts[15]] * 75, abs=0.05)


def test_a_landmark_returns_to_the_pixel_that_it_was_cut_from():
    pixels = np.zeros((100, 100, 3), np.uint8)
    pixels[39:42, 59:62] = 255
    crop = LandmarkCrop(Region(np.array([50.0, 50]), np.array([75.0, 30])), (128, 128))
    cut = crop.cut(Picture(pixels))[0, ..., 0]
    y, x = (np.indices(cut.shape) * cut).sum((1, 2)) / cut.sum() + 0.5
    assert crop.placed(np.array([x, y, 8]))[0] == pytest.approx((60, 40, 4), abs=0.05)
