"""With the real networks."""

from contextlib import closing
from itertools import islice

import numpy as np
import pytest

from bonecast.config import Options
from bonecast.geometry.picture import Picture, scaling
from bonecast.media.footage import open_footage
from bonecast.passes import observed
from bonecast.pipeline import Pipeline
from bonecast.records import Frame

BODY = Options(parts=("body",))


def chosen(models, frames, options=BODY, again=None):
    seen = observed(models, options, frames, [], again=frames if again is None else again)
    return [each.poses2d for each in seen]


def read(path, count):
    with closing(open_footage(path).frames()) as frames:
        return list(islice(frames, count))


def test_the_footage_is_read_once_and_nothing_changes_where_the_tracker_was_right(
    models, demo_clip
):
    frames = read(demo_clip, 30)
    again = iter(frames)
    got, alone = chosen(models, frames, again=again), observed(models, BODY, frames, [])
    np.testing.assert_array_equal(
        *([b[1].points_px for b in c] for c in (got, [o.poses2d for o in alone]))
    )
    assert next(again) is frames[0]


def test_a_performer_is_followed_from_the_first_frame_past_a_more_central_poster(models, demo_clip):
    frames = read(demo_clip, 100)[::2]
    width, height = (side // 2 for side in frames[0].picture.size_px)
    views = [frame.picture.crop_rgb(scaling(2), (width, height)) for frame in frames]
    poster, blank = views[0][:, ::-1, ::-1], np.zeros_like(views[0])[:, : width // 2]
    frames = [
        Frame(Picture(np.hstack([view, poster, blank]), "rgb"), frame.time_s)
        for view, frame in zip(views, frames, strict=True)
    ]
    assert next(observed(models, BODY, frames, [])).poses2d[1].points_px[:, 0].mean() > width
    got = chosen(models, frames)
    assert [list(bodies) for bodies in got] == [[1]] * len(frames)
    assert max(bodies[1].points_px[:, 0].mean() for bodies in got) < width


@pytest.mark.parametrize(("pick", "is_dancer"), [(None, True), ((0.71, 0.5), False)])
def test_a_dancer_on_his_head_is_chosen_from_a_crowd_unless_another_is_picked(
    models, shared, pick, is_dancer
):
    frames = read(shared / "data/field/video/breakdance_crowd.mp4", 64)
    got = chosen(models, frames, BODY.model_copy(update={"pick": pick}))
    posed = [
        (frame.picture, bodies[1]) for frame, bodies in zip(frames, got, strict=True) if bodies
    ]
    assert len(posed) > 50
    assert red_share(posed) > 0.7 if is_dancer else red_share(posed) < 0.3


@pytest.mark.parametrize(("pick", "ids"), [(None, [1, 2]), ((0.71, 0.5), [1])])
def test_a_stream_leaves_a_spectator_for_the_dancer_under_a_new_id(models, shared, pick, ids):
    posed = {}
    with Pipeline(models, BODY.model_copy(update={"pick": pick}), lossless=True) as pipeline:
        for frame in read(shared / "data/field/video/breakdance_crowd.mp4", 48):
            for person, body in pipeline.observe(frame).poses2d.items():
                posed.setdefault(person, []).append((frame.picture, body))
    assert list(posed) == ids
    assert [red_share(each) > 0.5 for each in posed.values()] == [person == 2 for person in ids]


def red_share(posed):
    chests = np.array(
        [p.colors_at(body.points_px[[5, 6, 5, 6, 11, 12]].mean(0)[None])[0] for p, body in posed]
    )
    return np.mean(chests[:, 0] > 1.8 * chests[:, 1])
