"""The first stage: one performer's observations as rows, with rays in place of pixels."""

import math
from collections.abc import Collection, Sequence

import numpy as np

from bonecast.motion.face.learning import Expressions
from bonecast.motion.face.readings import read_face
from bonecast.motion.hands.finger_fit import fit_hand
from bonecast.motion.records import OBSERVED, Table, new_table
from bonecast.motion.stabilising import SteadyCamera
from bonecast.motion.swaps import SWAPS, repair_swaps
from bonecast.profile import Profile
from bonecast.records import Observations

USUAL_DT_S = 1 / 30
"""The time between two frames, where their times do not say."""
# From the wrist, the middle finger's four bones end at these landmarks.
_HAND_LINE = [0, 9, 10, 11, 12]


class Observer:
    """Takes one performer's frames in order."""

    def __init__(self, person: int, parts: Collection[str], profile: Profile | None = None) -> None:
        self._person, self._parts = person, parts
        self._swaps, self._steady = np.zeros(1, SWAPS), SteadyCamera()
        self.expressions, self.last_time_s = Expressions(profile), np.inf

    def rows(self, frames: Sequence[Observations]) -> Table:
        """An `OBSERVED` row for each frame, with left and right put right."""
        rows = new_table(len(frames), OBSERVED)
        faces = []
        for index, frame in enumerate(frames):
            row = rows[index]
            pose2d, lens = frame.poses2d[self._person], frame.lens
            dt_s, self.last_time_s = frame.time_s - self.last_time_s, frame.time_s
            dt_s = dt_s if dt_s > 0 else USUAL_DT_S
            row["time_s"], row["dt_s"] = frame.time_s, dt_s
            row["first_from_camera"] = frame.first_from_camera
            row["steady_from_camera"] = self._steady.follow(frame.first_from_camera, dt_s)
            row["score"], row["keypoints_px"] = pose2d.score, pose2d.points_px
            keypoints = row["keypoints"]
            keypoints[:, :2], keypoints[:, 2] = lens.rays(pose2d.points_px), pose2d.confidences
            if pose2d.depths_m is not None:
                keypoints[:, 3] = pose2d.depths_m
            if head := pose2d.head:
                row["head_box_px"], row["head_rotation"] = head.box_px, head.rotation
                row["head_confidence"] = head.confidence
                left, top, right, bottom = head.box_px.tolist()
                row["head_ray"] = lens.rays(np.array([(left + right) / 2, (top + bottom) / 2]))
                row["head_size"] = abs((right - left) * (bottom - top)) ** 0.5 / lens.focal_px
            for side, hand in enumerate(pose2d.hands if "hands" in self._parts else ()):
                if hand:
                    fitted = fit_hand(hand, side, lens)
                    row["fingers_rad"][side], row["palms"][side], row["wrists_m"][side] = fitted
                    line_px = hand.points_px[_HAND_LINE].tolist()
                    row["hands_px"][side] = sum(map(math.dist, line_px, line_px[1:])) + 1e-9
            if "face" in self._parts and (readings := read_face(pose2d)) is not None:
                row["has_face"] = 1
                faces.append(readings)
        if faces:
            seen = rows["has_face"] > 0
            shapes = self.expressions.shapes(np.array(faces), rows["dt_s"][seen])
            rows["blendshapes"][seen, :, 0] = shapes
        repair_swaps(rows, self._swaps)
        return rows
