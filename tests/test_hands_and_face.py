"""The real networks on real footage."""

from itertools import islice

import numpy as np
import pytest

from bonecast.config import Config, Options
from bonecast.errors import BonecastError
from bonecast.geometry import quaternion
from bonecast.geometry.picture import Picture
from bonecast.media.footage import open_footage
from bonecast.motion.hands.finger_joints import FINGER_BONES
from bonecast.passes import capture_with_look_ahead
from bonecast.pipeline import Models, pose_picture
from bonecast.skeleton.blendshapes import BLENDSHAPE, BLENDSHAPES
from bonecast.skeleton.humanoid import PARENTS, pair
from bonecast.skeleton.kinematics import forward_kinematics
from bonecast.vision.face.mesh import FaceMesh
from bonecast.vision.hands.landmarks import HandLandmarks
from bonecast.vision.region import Region

FACE = Region(np.array([296.0, 200]), np.array([296.0, 55]))


@pytest.fixture
def clip(shared, monkeypatch):
    monkeypatch.setenv("BONECAST_MODELS", str(shared / "data/models"))
    return lambda name, *span: list(
        islice(open_footage(shared / "data/video" / name).frames(), *span)
    )


def test_the_sign_for_a_book_opens_two_flat_hands_the_same_way_each_time(models, clip):
    frames = clip("webcam_signing.mkv", 20, 28)
    first, second = (list(capture_with_look_ahead(models, Options(), frames)) for _ in range(2))
    (person,) = first[4].people
    np.testing.assert_array_equal(person.rotations, second[4].people[0].rotations)
    assert person.bone_confidences[FINGER_BONES].min() == 1
    bends_deg = np.degrees(np.linalg.norm(quaternion.to_rotvec(person.rotations), axis=1))
    assert bends_deg[FINGER_BONES].mean(1).max() < 15
    world = forward_kinematics(PARENTS, person.offsets_m, person.rotations, person.hips_m)[0]
    backs, thumbs = (quaternion.rotate(world[pair("Hand")], axis) for axis in np.eye(3)[1:])
    assert backs[:, 2].min() > 0.6
    assert thumbs[0, 0] > 0.5 > -0.5 > thumbs[1, 0]


def test_a_smile_shows_and_an_empty_crop_holds_no_face(models, clip):
    frames = clip("webcam_face.mp4", 0, 48, 4)
    poses = list(capture_with_look_ahead(models, Options(parts=["face"]), frames))
    smile = [BLENDSHAPE["mouthSmileLeft"], BLENDSHAPE["mouthSmileRight"]]
    assert poses[1].people[0].blendshapes[smile].max() < 0.1
    assert poses[-1].people[0].blendshapes[smile].min() > 0.7
    assert models.face().read(Picture(frames[0].picture.pixels * 0), FACE).presence < 0.5


def test_left_is_the_performers_which_is_on_the_pictures_right(models, clip):
    mesh = models.face()
    points_px = mesh.read(clip("webcam_face.mp4", 1)[0].picture, FACE).points_px
    upper_lid, lower_lid = [466, 388, 387, 386, 385, 384, 398], [249, 390, 373, 374, 380, 381, 382]
    assert points_px[upper_lid, 0].min() > points_px[1, 0]
    chin = [152, 148, 176, 149, 150, 377, 400, 378, 379, 14, 17, 84, 314, 87, 317]
    for moved, by_px, names in (
        (upper_lid, points_px[lower_lid] - points_px[upper_lid], {"eyeBlinkLeft"}),
        (list(range(468, 478)), (5, 0, 0), {"eyeLookOutLeft", "eyeLookInRight"}),
        ([276, 283, 282, 300, 293, 334], (0, -7, 0), {"browOuterUpLeft"}),
        (chin, (9, 2, 0), {"jawLeft"}),
    ):
        changed_px = points_px.copy()
        changed_px[moved] += by_px
        rises = mesh.blendshapes(changed_px) - mesh.blendshapes(points_px)
        assert {BLENDSHAPES[i] for i in np.argsort(-rises)[: len(names)]} == names


def test_the_distilled_blendshapes_are_near_googles_at_any_roll(models, clip):
    mesh, googles = models.face(), FaceMesh(models.face().manifest.undistilled(), Config())
    rolled = np.array([[0.6, 0.8, 0], [-0.8, 0.6, 0], [0, 0, 1]])
    for frame in clip("webcam_face.mp4", 0, 72, 12):
        points_px = mesh.read(frame.picture, FACE).points_px
        shapes = mesh.blendshapes(points_px)
        assert 0 < np.abs(shapes - googles.blendshapes(points_px)).mean() < 0.008
        np.testing.assert_allclose(mesh.blendshapes(points_px @ rolled), shapes, atol=1e-3)


def test_torch_reads_hands_and_faces_as_openvino_does(models, clip):
    pytest.importorskip("torch")
    face, signer = (
        clip(name, 24, 25)[0].picture for name in ("webcam_face.mp4", "webcam_signing.mkv")
    )
    hand = Region(np.array([320.0, 205]), np.array([305.0, 150]))
    results = []
    for runtime in ("openvino", "torch"):
        config = Config(runtime=runtime, precision="f32")
        mesh = FaceMesh(models.face().manifest.undistilled(), config)
        reading = HandLandmarks(models.hands().manifest, config).prepare(signer, hand)()
        assert reading.presence > 0.5
        shapes = mesh.blendshapes(mesh.read(face, FACE).points_px)
        results.append(np.append(shapes, reading.hand.points_px))
    np.testing.assert_allclose(*results, atol=0.01)


def test_the_face_is_loaded_only_for_a_stream_that_asks(models, tmp_path):
    text = next(m for m in models.manifests if m.role == "face").path.read_text()
    (tmp_path / "face.toml").write_text('files = ["face.task"]\n' + text.split("[[files]]")[0])
    (tmp_path / "face.task").write_text("a login page")
    own = Models(Config(face=str(tmp_path / "face.toml"), refiner="none", parts=["body"]))
    blank = Picture(np.zeros((64, 64, 3), np.uint8))
    assert pose_picture(own, Options(), blank) == ()
    with pytest.raises(BonecastError, match=r"face\.task is not a zip that holds face_landmarks"):
        pose_picture(own, Options(parts=["face"]), blank)
