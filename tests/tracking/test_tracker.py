"""People are coloured boxes, and the networks are stand-ins that see whichever is in front."""

from dataclasses import dataclass, replace

import numpy as np
import pytest

from bonecast.config import Options
from bonecast.geometry.picture import Picture
from bonecast.records import Pose2D
from bonecast.skeleton.keypoints import KEYPOINTS
from bonecast.tracking.tracker import Tracker
from bonecast.vision.region import region_around
from bonecast.vision.resize import ResizeDetector
from bonecast.vision.tasks import TaskGroup

RED, BLUE = (200, 40, 40), (40, 60, 190)
DOWN = {
    "shoulder": -0.3,
    "elbow": -0.15,
    "wrist": 0,
    "index": 0.03,
    "pinky": 0.03,
    "hip": 0,
    "knee": 0.22,
}
DOWN |= {"ankle": 0.45, "heel": 0.47, "toe": 0.48}
SHAPE = np.array(
    [
        (0.08 * ((i % 2) * 2 - 1) * (i > 0), DOWN.get(name.split("_")[-1], -0.42))
        for i, name in enumerate(KEYPOINTS)
    ]
)
SHAPE[:5, 0] /= 3
HANDS = [name.endswith(("wrist", "index", "pinky")) for name in KEYPOINTS]


@dataclass
class Box:
    x: float
    color: tuple
    height: float = 200
    sure: float = 0.8
    y: float = 240
    reach: float = 0
    """How far the hands are raised, in heights."""

    def pose2d(self):
        shape = SHAPE - np.outer(HANDS, (0, self.reach))
        return Pose2D(
            shape * self.height + (self.x, self.y), np.full(len(KEYPOINTS), self.sure), 1.0
        )


def waving(time_s, x, color, height=200):
    return Box(x + 8 * np.sin(5 * time_s), color, height, reach=0.2 - 0.2 * np.cos(2 * time_s))


class Networks:
    boxes = ()
    """Front first."""
    searches = crops = 0

    def visible(self):
        return [
            b
            for i, b in enumerate(self.boxes)
            if all(abs(b.x - front.x) > 30 * self.scale for front in self.boxes[:i])
        ]

    def prepare(self, _, zoom):
        self.searches += 1
        return [box.pose2d() for box in self.visible() if box.height * zoom > 50]

    def find(self, prepared):
        return prepared

    def refine(self, _, region, mirrored=False):
        self.crops += 1
        reach_px = 50 * self.scale
        near = [box for box in self.visible() if abs(box.x - region.centre_px[0]) < reach_px]
        if not near:
            return Pose2D(SHAPE, np.zeros(len(KEYPOINTS)), 0.0), region
        pose2d = min(near, key=lambda box: abs(box.x - region.centre_px[0])).pose2d()
        return pose2d, region_around(pose2d)


def follow(scene, seconds, view=lambda _: (640, 480, 1), cuts=(), **options):
    """The colour that each id is on in the last frame, and the stand-in networks.

    `view` gives the width and height of the picture at a time, and the scene's scale in it.
    `cuts` are the numbers of the frames that start a shot.
    """
    networks = Networks()
    networks.crops_by_frame, networks.ids_by_frame, resizes = [], [], ResizeDetector()
    tracker = Tracker(networks, networks, Options(**options), TaskGroup(), lossless=True)
    for time_s in np.arange(0, seconds, 1 / 30):
        width, height, scale = view(time_s)
        pixels, networks.scale = np.zeros((height, width, 3), np.uint8), scale
        networks.boxes = [
            replace(b, x=(b.x - 320) * scale + width / 2, y=height / 2, height=b.height * scale)
            for b in scene(time_s)
        ]
        for box in reversed(networks.boxes):
            pixels[:, max(int(box.x - box.height / 8), 0) : int(box.x + box.height / 8)] = box.color
        networks.crops = 0
        if resize := resizes.step(picture := Picture(pixels, "rgb")):
            tracker.resize(resize)
        if len(networks.ids_by_frame) in cuts:
            tracker.cut()
        seen = tracker.step(picture, time_s, 1 / 30)
        assert len({pose2d.points_px[0, 0] for pose2d in seen.values()}) == len(seen)
        networks.crops_by_frame.append(networks.crops)
        networks.ids_by_frame.append(list(seen))
    tracker.close()
    return {i: tuple(pixels[0, int(s.points_px[0, 0])]) for i, s in seen.items()}, networks


@pytest.mark.parametrize("front", [0, 1])
def test_ids_survive_two_seconds_in_one_place_even_if_both_turn_back(front):
    def scene(t):
        apart = 150 * max(abs(t - 2.5) - 1, 0)
        return [Box(320 - apart, RED, 210), Box(320 + apart, BLUE)][:: 1 - 2 * front]

    assert follow(scene, 5, people=2)[0] == {1: RED, 2: BLUE}


def test_a_larger_passer_by_who_hides_the_performer_does_not_steal_them():
    def scene(t):
        return [Box(40 + 140 * (t - 1), BLUE, 280)] * int(t > 1) + [Box(320, RED)]

    assert follow(scene, 4.5)[0] == {1: RED}


def test_a_performer_whose_colours_change_is_not_swapped_for_a_look_alike_elsewhere():
    def scene(t):
        return [waving(t, 320, RED if t < 1.5 else BLUE), Box(480, RED)]

    assert follow(scene, 3)[0] == {1: BLUE}


def test_the_most_prominent_person_is_the_performer_unless_one_is_picked():
    def scene(_):
        return [Box(150, RED, 150), Box(450, BLUE, 300)]

    assert follow(scene, 0.1)[0] == {1: BLUE}
    assert follow(scene, 7, pick=(0.2, 0.5))[0] == {1: RED}


def test_someone_much_nearer_who_stays_takes_over_from_a_figure_in_the_background():
    def scene(t):
        return [Box(450, BLUE, 400)] * int(t > 0.5) + [Box(150, RED, 120)]

    assert follow(scene, 3)[0] == {1: RED}
    assert follow(scene, 7)[0] == {2: BLUE}


def test_a_change_of_light_does_not_lose_the_performer():
    assert follow(lambda t: [Box(320, RED if t < 1 else BLUE)], 5)[0] == {1: BLUE}


@pytest.mark.parametrize(("boxes", "searches"), [([], 9), ([Box(320, RED)], 2)])
def test_the_finder_runs_only_now_and_then(boxes, searches):
    assert follow(lambda _: boxes, 9)[1].searches == searches


def test_a_false_detection_is_checked_ever_more_rarely_until_somebody_stands_there():
    ghost = Box(320, RED, sure=0.14)
    crops = follow(lambda _: [ghost], 12)[1].crops_by_frame
    assert np.flatnonzero(crops).tolist() == [0, 30, 60, 120, 240]
    ids = follow(lambda t: [ghost if t < 5 else Box(320, BLUE)], 5.3)[1].ids_by_frame
    assert ids[-1] == [1]


def test_onlookers_in_other_colours_are_not_checked_while_a_performers_are_in_doubt():
    def scene(t):
        return [waving(t, 320, RED if t < 2 else (140, 40, 40)), Box(120, BLUE, 150)]

    assert max(follow(scene, 4)[1].crops_by_frame[60:]) == 1


def test_a_newcomer_to_a_still_room_is_found_at_once():
    assert follow(lambda t: [Box(320, RED)] * int(t > 1.25), 1.5)[0] == {1: RED}


def test_a_false_detection_of_one_frame_does_not_keep_the_performer_out():
    def scene(t):
        return [Box(500, BLUE, 400)] * int(t == 0) + [Box(150, RED)]

    assert follow(scene, 0.6)[0] == {2: RED}


@pytest.mark.parametrize(("arrival_s", "person"), [(0, 1), (0.5, 2)])
def test_a_large_pet_gives_way_to_a_person(arrival_s, person):
    def scene(t):
        return [Box(500, BLUE, 400, sure=0.5)] + [Box(150, RED)] * int(t >= arrival_s)

    assert follow(scene, 1.5)[0] == {person: RED}


@pytest.mark.parametrize(("people", "colors"), [(1, [RED]), (3, [RED, BLUE])])
def test_a_stream_with_room_for_a_crowd_finds_those_far_away(people, colors):
    seen, _ = follow(lambda t: [Box(200, RED), Box(500, BLUE, 40)], 2, people=people)
    assert list(seen.values()) == colors


def test_a_newcomer_is_verified_with_one_crop_a_frame_while_another_is_followed():
    seen, networks = follow(
        lambda t: [Box(150, RED)] + [Box(450, BLUE)] * int(t > 0.2), 1, people=2
    )
    assert seen == {1: RED, 2: BLUE}
    assert max(networks.crops_by_frame[1:]) == 2


@pytest.mark.parametrize("doubt_s", np.arange(0.1, 0.5, 1 / 30))
def test_a_passer_by_who_was_verified_during_a_doubt_does_not_take_over_when_it_ends(doubt_s):
    def scene(t):
        performer = Box(150, (40, 200, 40) if 1 < t < 1 + doubt_s else RED, 120)
        return [Box(450, BLUE, 400)] * int(t > 0.5) + [performer]

    assert follow(scene, 2)[0] == {1: RED}


def test_a_slot_is_not_kept_for_a_vanished_figure_that_was_never_clear():
    def scene(t):
        return [Box(500, BLUE, 400, sure=0.4)] if t < 1 else [Box(150, RED)]

    assert follow(scene, 2)[0] == {2: RED}


@pytest.mark.parametrize(("color", "person"), [(RED, 1), (BLUE, 2)])
@pytest.mark.parametrize("x", [150, 500])
def test_no_frame_is_lost_at_a_cut_and_only_a_stranger_gets_a_new_id(color, person, x):
    _, networks = follow(lambda t: [Box(150, RED) if t < 0.99 else Box(x, color)], 1.5, cuts=[30])
    assert networks.ids_by_frame == [[1]] * 30 + [[person]] * 15


def test_after_a_cut_the_performer_is_preferred_to_a_larger_stranger():
    def scene(t):
        return [waving(t, 150, RED)] if t < 0.99 else [Box(320, BLUE, 260), Box(500, RED)]

    assert follow(scene, 1.2, cuts=[30])[0] == {1: RED}


def test_someone_in_the_middle_is_preferred_to_a_slightly_larger_figure_at_the_side():
    assert follow(lambda _: [Box(570, BLUE, 230), Box(320, RED)], 0.1)[0] == {1: RED}


@pytest.mark.parametrize(("poster_height", "seconds"), [(170, 2.5), (260, 10)])
def test_a_poster_yields_to_someone_who_moves(poster_height, seconds):
    def scene(t):
        return [Box(450, BLUE, poster_height)] + [waving(t, 300, RED)] * int(t > 0.5)

    assert follow(scene, seconds)[0] == {2: RED}


def test_someone_who_has_moved_and_holds_still_keeps_the_slot():
    def scene(t):
        return [waving(min(t, 1), 150, RED)] + [waving(t, 320, BLUE, 260)] * int(t > 1)

    assert follow(scene, 11)[1].ids_by_frame == [[1]] * 330


OTHERS = {
    "a poster": lambda t: Box(320, BLUE, 260),
    "someone far behind": lambda t: waving(t, 320, BLUE, 110),
    "a passer-by": lambda t: waving(t, 200 * t, BLUE, 260),
}


@pytest.mark.parametrize("other", OTHERS.values(), ids=OTHERS)
def test_someone_who_has_not_yet_moved_is_not_dropped_for(other):
    def scene(t):
        return [Box(200, RED)] + [other(t)] * int(t > 0.5 and other(t).x < 640)

    assert follow(scene, 10)[1].ids_by_frame == [[1]] * 300


def test_whoever_comes_to_the_picked_point_wins_and_keeps_the_slot_after_leaving():
    def scene(t):
        picked = Box(150 + 100 * np.clip(t - 1.5, 0, 2), RED, 150)
        return [waving(t, 520, BLUE, 400)] + [picked] * int(t > 0.5) + [Box(150, BLUE)] * int(t > 3)

    seen, networks = follow(scene, 5, pick=(0.23, 0.5))
    assert networks.ids_by_frame[35:] == [[2]] * 115
    assert seen == {2: RED}


def test_a_rough_pick_does_not_go_to_someone_who_later_walks_over_the_point():
    def scene(t):
        return [waving(t, 200, RED)] + [Box(140, BLUE)] * int(t > 1.5)

    assert follow(scene, 3, pick=(0.22, 0.5))[0] == {1: RED}


def test_a_hidden_performer_has_no_pose_rather_than_that_of_whoever_is_in_front():
    seen, networks = follow(lambda t: [Box(320, BLUE, 260)] * int(1 < t < 2) + [Box(320, RED)], 2.5)
    assert networks.ids_by_frame[32:59] == [[]] * 27
    assert seen == {1: RED}


def test_a_performer_who_is_still_half_behind_a_passer_by_has_no_pose():
    def scene(t):
        performer = Box(320, RED, sure=0.4 if 1.5 <= t < 1.8 else 0.8)
        return [Box(320, BLUE, 260)] * int(1 < t < 1.5) + [performer]

    seen, networks = follow(scene, 2.2)
    assert networks.ids_by_frame[32:54] == [[]] * 22
    assert seen == {1: RED}


VIEWS = {
    "larger": (1280, 960, 2),
    "smaller": (320, 240, 0.5),
    "wider, same height": (1280, 720, 1.5),
    "wider, same width": (1280, 720, 2),
    "portrait": (480, 640, 1),
    "portrait, same height": (720, 960, 2),
    "same aspect, cropped": (480, 360, 1.2),
}


@pytest.mark.parametrize("view", VIEWS.values(), ids=VIEWS)
def test_performers_keep_their_ids_in_every_frame_when_the_picture_changes(view):
    seen, networks = follow(
        lambda t: [Box(200 + 10 * t, RED, 210), Box(440, BLUE)],
        1.5,
        lambda t: view if 0.5 < t < 1 else (640, 480, 1),
        people=2,
    )
    assert networks.ids_by_frame == [[1, 2]] * 45
    assert seen == {1: RED, 2: BLUE}


@pytest.mark.parametrize("view", VIEWS.values(), ids=VIEWS)
def test_a_change_of_picture_does_not_hand_the_slot_to_someone_larger(view):
    def scene(t):
        return [Box(200, RED, 150)] + [Box(x, BLUE, 220) for x in (280, 360, 440) if t > 0.2]

    seen, networks = follow(scene, 1, lambda t: view if t > 0.5 else (640, 480, 1))
    assert networks.ids_by_frame == [[1]] * 30
    assert seen == {1: RED}


def test_someone_hidden_during_a_change_of_size_gets_their_id_back():
    def scene(t):
        return [] if 1 < t < 1.3 else [Box(100, RED)]

    assert follow(scene, 1.6, lambda t: VIEWS["larger"] if t > 1.1 else (640, 480, 1))[0] == {
        1: RED
    }


def test_searches_and_tentative_tracks_survive_a_size_that_changes_in_every_frame():
    def scene(t):
        return [Box(150, RED)] + [Box(500, BLUE)] * int(t > 0.2)

    views = [(640, 480, 1), VIEWS["larger"], VIEWS["smaller"]]
    steady, changing = (
        follow(scene, 1, view, people=2)[1].ids_by_frame
        for view in (lambda _: views[0], lambda t: views[round(30 * t) % 3])
    )
    assert changing == steady
    assert steady[-1] == [1, 2]


@pytest.mark.parametrize(("color", "person"), [(RED, 1), (BLUE, 2)])
def test_a_lone_performer_returns_under_their_id_after_a_long_absence(color, person):
    def scene(t):
        return [waving(t, 200, RED)] if t < 2 else [waving(t, 450, color)] * int(t > 12)

    assert follow(scene, 13)[0] == {person: color}
