"""Drops keys from a glTF animation while every node stays near where it was."""

import numpy as np
from numpy.typing import NDArray

from bonecast.clips.key_reduction import needed_keys, played
from bonecast.geometry import quaternion
from bonecast.geometry.arrays import Floats
from bonecast.retarget.hierarchy import Hierarchy, compose, line_to

Tracks = dict[tuple[int, str], Floats]
"""Some frames, by node and by "rotation" or "translation"."""

# Flesh this far from a joint is held to the error too, or a head could turn freely.
_FLESH_M = 0.05
# Tolerances that add up to the error are safe, but errors seldom all point one way. So these
# multiples of them are tried first, and checked by playing the result.
_BOLDNESS = (8.0, 5.6, 4.0, 2.8, 2.0, 1.4)
# Most tries fail, and a glance at every so many frames usually shows it.
_GLANCE_STEP = 7
# A reduced track needs times of its own, so with more keys than this share it would be larger.
_WORTH_REDUCING = 0.75


def reduced_keys(
    tree: Hierarchy, tracks: Tracks, error_m: float
) -> dict[tuple[int, str], NDArray[np.bool_]]:
    """Which frames of each track to keep."""
    tracks = {key: values.astype(np.float64) for key, values in tracks.items()}
    tolerances, exact = _tolerances(tree, tracks, error_m), _played(tree, tracks)

    def worst_m(along_arc: bool, step: int = 1) -> float:
        reduced = {
            key: played(tracks[key], keys[key], along_arc=along_arc, step=step) for key in tracks
        }
        misses = _played(tree, reduced) - exact[:, ::step]
        distances = np.sqrt(np.einsum("...ij,...ij->...j", misses, misses))
        return float((distances[..., 3] + distances[..., :3].max(-1)).max())

    for boldness in (*_BOLDNESS, 1.0):
        keys = {key: needed_keys(tracks[key], boldness * tolerances[key]) for key in tracks}
        keys = {key: kept | (kept.mean() > _WORTH_REDUCING) for key, kept in keys.items()}
        checks = (False, _GLANCE_STEP), (False, 1), (True, 1)
        if all(worst_m(*check) <= error_m for check in checks):
            break
    return keys


def _played(tree: Hierarchy, tracks: Tracks) -> Floats:
    """(nodes, frames, 3, 4): each node's axes, as long as the flesh, and its position."""
    frames = len(next(iter(tracks.values())))
    world = {-1: np.tile(np.eye(4), (frames, 1, 1))}
    moving = {node for node, _ in tracks}
    for node in tree.order:
        if tree.parents[node] in moving:
            moving.add(node)
    needed = {above for node in moving for above in line_to(node, tree.parents)}
    for node in (node for node in tree.order if node in needed):
        rotation = quaternion.normalize(tracks.get((node, "rotation"), tree.rotations[node]))
        translation = tracks.get((node, "translation"), tree.translations[node])
        world[node] = world[tree.parents[node]] @ compose(translation, rotation, tree.scales[node])
    nodes = sorted(moving)
    matrices = np.stack([world[node][:, :3] for node in nodes])
    matrices[..., :3] *= (_FLESH_M / (_sizes(tree)[nodes] + 1e-30))[:, None, None, None]
    return matrices


def _sizes(tree: Hierarchy) -> Floats:
    """The scale of each node's space, and last the model's."""
    return np.asarray(np.linalg.norm(tree.world[:, :3, :3], axis=1).max(1))


def _tolerances(tree: Hierarchy, tracks: Tracks, error_m: float) -> dict[tuple[int, str], float]:
    """The tracks along a chain share the error equally. A long lever gets a small angle."""
    sizes, count = _sizes(tree), len(tree.names) + 1
    own = np.bincount([node for node, _ in tracks], minlength=count)
    above, below, levers_m = np.zeros(count), np.zeros(count), np.full(count, _FLESH_M)
    for node in tree.order:
        above[node] = above[tree.parents[node]] + own[node]
    for node in reversed(tree.order):
        parent, offsets = tree.parents[node], tracks.get((node, "translation"))
        offset = np.linalg.norm(tree.translations[node] if offsets is None else offsets, axis=-1)
        below[parent] = max(below[parent], below[node] + own[node])
        levers_m[parent] = max(levers_m[parent], levers_m[node] + offset.max() * sizes[parent])
    # Between unit quaternions, the distance is half the angle.
    return {
        (node, path): error_m
        / (above[node] + below[node])
        / (2 * levers_m[node] if path == "rotation" else sizes[tree.parents[node]] + 1e-30)
        for node, path in tracks
    }
