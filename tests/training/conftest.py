import json

import cv2
import numpy as np
import pytest

from bonecast.skeleton.keypoints import COCO

# Stick figures whose left wrist is a green dot and whose right wrist is a blue one.
LEFT = {"eye": (4, -42), "ear": (8, -40), "shoulder": (14, -26), "elbow": (24, -10)}
LEFT |= {"wrist": (36, -14), "hip": (8, 8), "knee": (10, 30), "ankle": (10, 52)}


@pytest.fixture
def coco_folder(tmp_path):
    body = {"nose": (0, -38)} | {f"left_{part}": at for part, at in LEFT.items()}
    body |= {f"right_{part}": (-x, y) for part, (x, y) in LEFT.items()}
    folder = tmp_path / "photos"
    (folder / "images").mkdir(parents=True)
    labels = {"images": [], "annotations": []}
    for index in range(3):
        points = np.array([body[part] for part in COCO]) + np.array([70 + index, 80])
        bgr = np.zeros((160, 200, 3), np.uint8)
        cv2.circle(bgr, points[COCO.index("left_wrist")].tolist(), 5, (0, 255, 0), -1)
        cv2.circle(bgr, points[COCO.index("right_wrist")].tolist(), 5, (255, 0, 0), -1)
        cv2.imwrite(str(folder / "images" / f"{index}.png"), bgr)
        keypoints = np.c_[points, np.full(len(COCO), 2)].ravel().tolist()
        labels["images"].append({"id": index, "file_name": f"{index}.png"})
        labels["annotations"] += [
            {"image_id": index, "keypoints": keypoints, "bbox": [30, 30, 82, 110]},
            {"image_id": index, "keypoints": [0] * 51, "bbox": [150, 40, 40, 80]},
        ]
    (folder / "person_keypoints.json").write_text(json.dumps(labels))
    return folder
