"""Surveys of ten seconds at ten frames a second, with a look every fifth frame."""

from types import SimpleNamespace

import numpy as np
import pytest

from bonecast.config import Options
from bonecast.selection.choice import corrections
from bonecast.selection.figures import Figure, Sighting
from bonecast.tracking.performers import prominence
from bonecast.vision.region import region_around
from tests.tracking.test_tracker import RED, Box

SIZE_PX, WHOLE = (640, 480), range(100)


def figure(key, x=320, height=200, frames=WHOLE, moves=WHOLE, followed=None, sure=0.8, change=1):
    """It is followed throughout if its key is an id. `x` may be a function of the frame."""
    result = Figure(0, key)
    for frame in frames[2::5]:
        reach = 0.6 * (frame in moves and frame % 2)
        pose2d = Box(x(frame) if callable(x) else x, RED, height, sure, reach=reach).pose2d()
        person = key if key > 0 and frame in (followed or frames) else 0
        seen = pose2d, region_around(pose2d), np.ones((7, 4)), prominence(pose2d, SIZE_PX) / 640
        result.add(Sighting(frame, frame / 10, 0.5, SIZE_PX, person, *seen), change)
    return result, followed or frames


def chosen(*figures, **options):
    """The stretches that are followed again, by key, and the keys that are dropped."""
    spans = {(0, each.key): frames for each, frames in figures if each.key > 0}
    survey = SimpleNamespace(figures=[each for each, _ in figures], spans=spans, shots={0: WHOLE})
    result = corrections(survey, Options(**options))
    return {f.key: frames for frames, f in result.stretches}, {f.key for f in result.dropped}


def test_a_spectator_gives_way_to_the_dancer_from_the_first_frame():
    assert chosen(figure(1, 500, moves=()), figure(-1, frames=range(10, 100))) == ({-1: WHOLE}, {1})


def test_the_larger_and_more_central_of_two_who_move_is_the_performer():
    assert chosen(figure(1, 560, 180), figure(-1, 320, 220)) == ({-1: WHOLE}, {1})


def test_only_the_weakest_of_several_performers_is_replaced():
    cast = figure(1, 200), figure(2, 560, moves=()), figure(-1, 400)
    assert chosen(*cast, people=2) == ({-1: WHOLE}, {2})


RIVALS = {
    "an equal": figure(-1, 400, moves=()),
    "a larger passer-by": figure(-1, lambda frame: 16 * frame, 320, range(40)),
    "someone far behind": figure(-1, 400, 120),
    "two false sightings": figure(-1, 400, 400, range(10)),
}


@pytest.mark.parametrize("rival", RIVALS.values(), ids=RIVALS)
def test_someone_who_never_moves_is_not_dropped_for(rival):
    assert chosen(figure(1, moves=()), rival) == ({}, set())


def test_someone_who_moved_and_then_holds_still_is_not_dropped_for_anyone_smaller():
    assert chosen(figure(1, moves=range(12)), figure(-1, 380, 175)) == ({}, set())


@pytest.mark.parametrize("doubt", [{"change": 0.01}, {"sure": 0.5}], ids=["frozen", "unclear"])
def test_a_larger_figure_whose_pose_only_jumps_about_replaces_nobody(doubt):
    assert chosen(figure(1, 200), figure(-1, 400, 320))[1] == {1}
    assert chosen(figure(1, 200), figure(-1, 400, 320, **doubt)) == ({}, set())


def test_one_who_leaves_keeps_their_frames_when_a_better_one_comes():
    assert chosen(figure(1, height=120, frames=range(20)), figure(2, frames=range(20, 100))) == (
        {},
        set(),
    )


def test_a_poster_that_the_tracker_gave_up_is_dropped_and_its_frames_are_tried_again():
    poster = figure(1, 500, moves=(), followed=range(20))
    assert chosen(poster, figure(2, frames=range(20, 100))) == ({2: range(20)}, {1})


def test_somebody_whom_the_tracker_never_saw_is_followed_in_an_empty_take():
    assert chosen(figure(-1, frames=range(30, 60))) == ({-1: range(27, 63)}, set())


def test_a_passer_by_does_not_fill_the_gap_while_the_performer_is_hidden():
    performer, frames = figure(1)
    del performer.sightings[6:12]
    assert chosen((performer, frames), figure(-1, frames=range(30, 60))) == ({}, set())


def test_the_picked_person_wins_however_small_and_still():
    pick = {"pick": (0.15, 0.5)}
    assert chosen(figure(1, 96, 100, moves=()), figure(-1, height=400), **pick) == ({}, set())
    assert chosen(figure(1, height=400), figure(-1, 96, 100, moves=()), **pick) == (
        {-1: WHOLE},
        {1},
    )


def test_a_dancer_who_later_crosses_the_picked_point_does_not_win():
    dancer = figure(-1, lambda frame: 400 - 4 * frame, 400)
    assert chosen(figure(1, 96, moves=()), dancer, pick=(0.15, 0.5)) == ({}, set())


@pytest.mark.parametrize(("earlier_x", "shots"), [(500, {0, 1}), (200, {1})])
def test_a_still_figure_is_dropped_from_another_shot_only_if_it_is_in_the_same_place(
    earlier_x, shots
):
    before, later = range(20), range(20, 100)
    still, _ = figure(1, earlier_x, frames=before, moves=())
    poster, _ = figure(1, 500, frames=later, moves=(), followed=before)
    performer, _ = figure(2, frames=later)
    poster.shot = performer.shot = 1
    survey = SimpleNamespace(
        figures=[still, poster, performer],
        spans={(0, 1): before, (1, 2): later},
        shots={0: before, 1: later},
    )
    assert {each.shot for each in corrections(survey, Options()).dropped} == shots
