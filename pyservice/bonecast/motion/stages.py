"""The stages from a lifted pose to a finished one, for streams and files alike."""

import numpy as np

from bonecast.geometry.arrays import Floats
from bonecast.motion.finishing import DETAIL_FILTERS, smooth_details
from bonecast.motion.floor import find_supports, place_cameras
from bonecast.motion.records import CAMERA, DETAILS, GROUND, TARGET, Table, new_table
from bonecast.motion.targets import TARGET_FILTERS, find_targets


def ground_of(observed: Table, lifted: Table) -> Table:
    ground = new_table(len(lifted), GROUND)
    find_supports(observed, lifted, ground)
    return ground


def origin_of(ground: Table, size: float) -> Floats:
    """The first row's hips. The world's origin is under the first ones."""
    return np.asarray(ground["hips_m"][0] * size)


def cameras_of(ground: Table, planes: Floats, size: float, origin_m: Floats) -> Table:
    cameras = new_table(len(ground), CAMERA)
    place_cameras(ground, planes, size, origin_m, cameras)
    return cameras


class Filters:
    """What is smoothed apart from the estimator: visibility, hand-overs, fingers and the face."""

    def __init__(self, bandwidth: float) -> None:
        self._bandwidth = bandwidth
        self._targets, self._details = np.zeros(1, TARGET_FILTERS), np.zeros(1, DETAIL_FILTERS)

    def advance(
        self, observed: Table, lifted: Table, cameras: Table, offsets_m: Floats
    ) -> tuple[Table, Table]:
        """The estimator's `TARGET` and the `DETAILS` for each frame of the next run."""
        targets, details = new_table(len(lifted), TARGET), new_table(len(lifted), DETAILS)
        find_targets(observed, lifted, cameras, offsets_m, self._targets, targets)
        smooth_details(observed, self._bandwidth, self._details, details)
        return targets, details
