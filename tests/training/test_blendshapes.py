import numpy as np
import pytest

from bonecast.config import Config
from bonecast.vision.face.mesh import GIVEN_SHAPES, FaceManifest, FaceMesh
from bonecast.vision.face.student import BlendshapeStudent


def test_distilling_learns_weights_that_the_student_runs(shared, tmp_path, monkeypatch):
    pytest.importorskip("torch")
    from bonecast.training import blendshapes as training
    from bonecast.training.finder.coco import read_photos

    monkeypatch.setenv("BONECAST_MODELS", str(shared / "data/models"))
    monkeypatch.setattr(training, "_WIDTH", 64)
    monkeypatch.setattr(training, "_BATCH", 128)
    teacher = FaceMesh(FaceManifest.load("mediapipe-face").undistilled(), Config())
    meshes = training.read_meshes(read_photos(shared / "data/people_train")[:50], teacher)
    training.distil(teacher, meshes, 400, 200, tmp_path / "student.npz")
    student = BlendshapeStudent(Config(), tmp_path / "student.npz")
    wanted = np.array([teacher.blendshapes(mesh)[GIVEN_SHAPES] for mesh in meshes])
    misses = np.array([student(mesh) for mesh in meshes]) - wanted
    assert np.abs(misses).mean() < 0.7 * np.abs(wanted - wanted.mean(0)).mean()
