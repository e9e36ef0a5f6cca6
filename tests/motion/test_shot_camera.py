"""A shot's lens, gravity and travel are found from its clues and from a real walk's keypoints."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from bonecast.config import Config, Options
from bonecast.geometry.camera import Camera, Lens, looking_along
from bonecast.motion.lens.steps import Steps
from bonecast.motion.lifting.lifter import Lifter
from bonecast.motion.odometry.strides import Strider
from bonecast.motion.shot_camera import StreamCamera
from bonecast.records import BackgroundMotion, LensClues, Observations, Pose2D
from bonecast.skeleton import markers as m
from bonecast.skeleton.anatomy import anchors
from bonecast.skeleton.humanoid import PARENTS, REST_OFFSETS_M
from bonecast.skeleton.keypoints import KEYPOINTS
from bonecast.skeleton.kinematics import forward_kinematics
from bonecast.training.motion.library import read_clips
from tests.motion.poses import CAMERA, LENS, Oracle, frames_of, posed, squats, stacked

BOTH = pytest.mark.parametrize("live", [False, True])
TIMES_S = np.arange(90) / 30


@pytest.fixture(scope="module")
def lifter():
    return Lifter("bonecast-lifter", Config(threads=1))


@pytest.fixture(scope="module")
def walk(shared, tmp_path_factory):
    """The markers of a held-out subject who walks 4 m along +Z from the origin."""
    folder = tmp_path_factory.mktemp("walk")
    (folder / "s010.npz").write_bytes((shared / "data/motion/cmu/s010.npz").read_bytes())
    clip = next(clip for clip in read_clips(folder) if clip.name == "10_04")
    rotations = np.tile([0.0, 0, 0, 1], (len(clip.hips_m), len(PARENTS), 1))
    rotations[:, : clip.rotations.shape[1]] = clip.rotations
    x_m, _, z_m = clip.hips_m[-1] - clip.hips_m[0]
    turn = Rotation.from_rotvec([0, -np.arctan2(x_m, z_m), 0])
    rotations[:, 0] = (turn * Rotation.from_quat(rotations[:, 0])).as_quat()
    hips_m = turn.apply(clip.hips_m - clip.hips_m[0] * (1, 0, 1))
    return m.markers_of(*forward_kinematics(PARENTS, REST_OFFSETS_M, rotations, hips_m))


def filmed(markers, cameras, **fields):
    """As a capture that assumes 70° observes them."""
    frames = []
    for index, (points_m, camera) in enumerate(zip(anchors(markers), cameras, strict=False)):
        pose2d = Pose2D(
            camera.lens.project(camera.to_camera(points_m)), np.full(len(KEYPOINTS), 0.8), 1.0
        )
        turn = Rotation.from_matrix(cameras[0].camera_from_world @ camera.camera_from_world.T)
        turn = tuple(turn.as_quat().tolist()) if fields else (0.0, 0.0, 0.0, 1.0)
        frames.append(Observations(index / 30, LENS, {1: pose2d}, 0, turn, **fields))
    return frames


def facing(target_m, position_m, fov_deg=70):
    lens = Lens.from_fov(LENS.size_px, fov_deg)
    return Camera(lens, looking_along(np.subtract(target_m, position_m)), np.array(position_m))


def way_m(people):
    return np.hypot(*(people[-1].hips_m - people[0].hips_m)[::2])


def solved(lifter, frames, live, **options):
    return [people[0] for people in posed(lifter, frames, live, **options)]


def with_clues(frames, clues, index=4):
    return [replace(f, lens_clues=clues) if n == index else f for n, f in enumerate(frames)]


def room_seen_by(camera):
    directions = Rotation.from_rotvec([0, 0.6, 0]).as_matrix() @ camera.camera_from_world.T
    rays = np.stack([directions, *(0.003 * np.roll(directions, n, 0) for n in (1, 2))], 1)
    return LensClues(0.0, rays / (1, 1, camera.lens.focal_px), np.full(3, 50.0))


@BOTH
@pytest.mark.parametrize(("fov_deg", "away_m"), [(40, 11), (100, 7)])
def test_a_walk_toward_the_camera_gives_the_lens(lifter, walk, live, fov_deg, away_m):
    frames = filmed(walk, [facing((0, 0.9, 2), (3, 1.6, away_m), fov_deg)] * len(walk))
    view = solved(lifter, frames, live)[-1].camera
    assert (view.lens_source, view.motion) == ("performer", "still")
    # The benchmark measures how near it comes. It must at least be nearer than to the nominal lens.
    assert abs(view.lens.fov_deg - fov_deg) < abs(70 - fov_deg) / 2


@pytest.mark.parametrize(("fov_deg", "camera_m"), [(30, (1, 8, 7)), (105, (0.5, 4, 3))])
def test_bounces_before_a_high_camera_give_the_lens(lifter, fov_deg, camera_m):
    phases_s = np.arange(0, 26, 2 / 15) % 1.3
    bounces = squats(np.maximum(phases_s - 1, 0))
    bounces[:, : m.JOINT_MARKERS, 1] += np.maximum(9.81 / 2 * phases_s * (1 - phases_s), 0)[:, None]
    camera = StreamCamera(lifter, Options())
    for frame in filmed(bounces, [facing((0, 1.4, 0), camera_m, fov_deg)] * len(bounces)):
        lens = camera.corrected(replace(frame, time_s=4 * frame.time_s)).lens
    assert camera.estimate.source == "performer"
    assert abs(lens.fov_deg - fov_deg) < abs(70 - fov_deg) / 2


@BOTH
def test_the_turns_of_a_camera_give_the_lens(lifter, live):
    motion = BackgroundMotion(LENS.focal_px, False, Lens.from_fov(LENS.size_px, 45).focal_px)
    frames = [replace(frame, background=motion) for frame in frames_of(squats, TIMES_S[:30])]
    view = solved(lifter, frames, live)[-1].camera
    assert (view.lens_source, view.lens.fov_deg) == ("turns", pytest.approx(45, abs=2))


def test_lines_that_suit_only_an_endless_lens_leave_it_assumed(lifter):
    frames = frames_of(squats, TIMES_S[:20])
    endless = replace(CAMERA, lens=Lens.from_fov(LENS.size_px, 8))
    view = solved(lifter, with_clues(frames, room_seen_by(endless)), False)[-1].camera
    assert (view.lens_source, view.lens) == ("assumed", LENS)


@pytest.mark.parametrize(("speed_m_s", "counts"), [(1.3, True), (3.0, False)])
def test_a_runners_steps_say_nothing_of_the_lens(lifter, walk, speed_m_s, counts):
    strider = Strider(lifter)
    for frame in filmed(walk, [facing((0, 0.9, 2), (0, 1.6, 8))] * len(walk))[::4]:
        strider.glance(frame)
    read = {"velocity_m_s": np.array([0, 0, -speed_m_s]), "error_m_s": np.full(3, 0.1)}
    assert Steps(np.ones(1)).add(replace(strider.stride(), **read)) == counts


def test_a_treadmill_says_nothing_of_the_lens_and_moves_no_camera(lifter, walk):
    on_the_spot = walk.copy()
    on_the_spot[:, : m.JOINT_MARKERS, 2] -= np.linspace(0, walk[-1, 0, 2], len(walk))[:, None]
    people = solved(
        lifter, filmed(on_the_spot, [facing((0, 0.9, 0), (1, 1.3, 4))] * len(walk)), False
    )
    assert (people[-1].camera.lens_source, people[-1].camera.lens) == ("assumed", LENS)
    assert np.ptp([person.camera.position_m for person in people], axis=0).max() < 0.05


@BOTH
@pytest.mark.parametrize("offset_m", [(4, 0.3, 0), (0.5, 0.5, -4)], ids=["beside", "behind"])
def test_a_camera_that_follows_takes_its_travel_from_the_steps(lifter, walk, live, offset_m):
    path_m = np.linspace(walk[0, 0], walk[-1, 0], len(walk))
    cameras = [facing(hips_m, hips_m + offset_m) for hips_m in path_m]
    frames = filmed(walk, cameras, background=BackgroundMotion(LENS.focal_px, has_parallax=True))
    people = solved(lifter, frames, live)
    # A stream makes up what it loses while its first steps show the speed.
    assert way_m(people) == pytest.approx(walk[-1, 0, 2], rel=0.17)
    moved_m = np.linalg.norm(people[-1].camera.position_m - people[0].camera.position_m)
    assert moved_m == pytest.approx(way_m(people), abs=0.4)
    assert people[60].camera.motion == "travelling"
    assert stacked(people, "foot_contacts")[30:].max(1).mean() > 0.7


def test_a_following_camera_travels_as_far_in_slow_motion(lifter, walk):
    path_m = np.linspace(walk[0, 0], walk[-1, 0], len(walk))
    cameras = [facing(hips_m, np.add(hips_m, (0.5, 0.8, -4))) for hips_m in path_m]
    frames = filmed(walk, cameras, background=BackgroundMotion(LENS.focal_px, has_parallax=True))
    slow = [replace(frame, time_s=2.5 * frame.time_s) for frame in frames]
    assert way_m(solved(lifter, slow, False)) == pytest.approx(walk[-1, 0, 2], rel=0.25)


def test_the_lens_is_not_sought_from_someone_who_stays_in_place(lifter, walk, monkeypatch):
    glanced_s, glance = [], Strider.glance
    monkeypatch.setattr(Strider, "glance", lambda s, f: glanced_s.append(f.time_s) or glance(s, f))
    waits = np.concatenate([np.repeat(walk[:1], 150, 0), walk])
    camera = StreamCamera(lifter, Options())
    for frame in filmed(waits, [facing((0, 0.9, 2), (3, 1.6, 11), 40)] * len(waits)):
        camera.corrected(frame)
    assert not [time_s for time_s in glanced_s if 3 < time_s < 5]
    assert camera.estimate.source == "performer"


def test_a_camera_that_only_pans_stays_in_its_place(lifter, walk):
    cameras = [facing(hips_m, (5, 1.4, 2)) for hips_m in np.linspace(*walk[[0, -1], 0], len(walk))]
    people = solved(
        lifter, filmed(walk, cameras, background=BackgroundMotion(LENS.focal_px)), False
    )
    assert np.ptp([person.camera.position_m[::2] for person in people], axis=0).max() < 0.15
    assert {person.camera.motion for person in people} == {"turning"}


@BOTH
def test_the_camera_sees_the_performer_where_the_picture_does(lifter, walk, live):
    camera = facing((0, 0.9, 2), (3, 2.4, 9), 50)
    frames = with_clues(filmed(walk, [camera] * len(walk)), room_seen_by(camera))
    for mirror in (False, True):
        person = solved(lifter, frames, live, mirror=mirror)[90]
        view, true_px = person.camera, camera.lens.project(camera.to_camera(walk[90, :2].mean(0)))
        own = Camera(view.lens, Rotation.from_quat(view.rotation).as_matrix().T, view.position_m)
        hips_px = own.lens.project(own.to_camera(person.joints_m[m.MARKER_BONES[:2]].mean(0)))
        true_px[0] = LENS.size_px[0] - 1 - true_px[0] if mirror else true_px[0]
        np.testing.assert_allclose(hips_px, true_px, atol=15)


@pytest.mark.parametrize("cut", [0, 5], ids=["one shot", "after a stranger's shot"])
def test_a_stream_whose_lens_is_found_keeps_its_performer_in_place_and_on_the_floor(lifter, cut):
    camera = facing((0, 0.9, 0), (1.5, 2.5, 6), 40)
    frames = with_clues(filmed(squats(TIMES_S), [camera] * 90), room_seen_by(camera), 20)
    frames[cut:] = [replace(f, shot=1, poses2d={2: f.poses2d[1]}) for f in frames[cut:]]
    people = solved(lifter, frames, live=True)
    assert [people[n].camera.lens_source for n in (19, -1)] == ["assumed", "lines"]
    assert people[-1].camera.lens.fov_deg == pytest.approx(40, rel=0.05)
    ankles_m = stacked(people)[10:, m.MARKER_BONES[m.ANKLE]]
    assert np.ptp(ankles_m, axis=0).max() < 0.1


@BOTH
def test_lines_overrule_the_postures_gravity(live):
    def leaning(_, lifted):
        lifted["up"] = Rotation.from_rotvec([0, 0, 6], degrees=True).apply(lifted["up"])

    def roll_deg(frames):
        view = solved(Oracle(squats, change=leaning), frames, live)[-1].camera
        up = Rotation.from_quat(view.rotation).apply(CAMERA.camera_from_world[:, 1])
        return np.degrees(np.arccos(up[1]))

    frames = frames_of(squats, TIMES_S)
    assert roll_deg(frames) > 5
    assert roll_deg(with_clues(frames, room_seen_by(CAMERA))) < 0.7


def test_lines_that_contradict_the_posture_are_ignored():
    poster = facing((0, 3, 0), (0, 0, 5), 40)
    poster = replace(poster, camera_from_world=looking_along(np.array([0, 0.3, -1]), 0.6))
    frames = frames_of(squats, TIMES_S)
    plain, with_poster = (
        stacked(solved(Oracle(squats), each, False, fov_deg=70))
        for each in (frames, with_clues(frames, room_seen_by(poster)))
    )
    np.testing.assert_array_equal(with_poster, plain)


@BOTH
def test_metadata_gives_the_lens_from_the_first_frame_unless_one_is_given(lifter, live):
    stated = LensClues(Lens.from_fov(LENS.size_px, 105).focal_px)
    frames = with_clues(frames_of(squats, TIMES_S[:5]), stated, 0)
    view = solved(lifter, frames, live)[0].camera
    assert (view.lens_source, view.lens.fov_deg) == ("metadata", pytest.approx(105, abs=1.5))
    view = solved(lifter, frames, live, fov_deg=70)[-1].camera
    assert (view.lens_source, view.lens) == ("given", LENS)
