"""Search the estimator's weights on rendered takes, one weight at a time.

    python benchmarks/render_takes.py ../shared/data runs/tuning --tuning AVATARS
    python -m benchmarks.tune runs/tuning [--live] [--rounds 2] [--only NAME...]

It prints the best `Tuning` so far. Never give it the takes that the published figures come from.
"""

import argparse
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path

from bonecast.config import Config, Options
from bonecast.evaluation.scoring import Results, mean_results, score_captures
from bonecast.evaluation.takes import ReferenceTake, find_takes
from bonecast.media.footage import open_footage
from bonecast.motion.lifting.lifter import Lifter
from bonecast.motion.live import LiveScene
from bonecast.motion.offline import solve_take
from bonecast.motion.tuning import FILE_TUNING, STREAM_TUNING, Tuning
from bonecast.passes import observed
from bonecast.pipeline import Models
from bonecast.records import Observations

Seen = tuple[ReferenceTake, float, list[float], list[Observations]]
"""A take, its frame rate, its times and its observations."""

# Each figure's cost: a unit of it is worth this many millimetres of pose error.
COSTS = {
    "pa_mpjpe_mm": 1.0,
    "world_mpjpe_mm": 0.15,
    "knee_deg": 0.7,
    "elbow_deg": 0.5,
    "accel_error_m_s2": 2.0,
    "foot_slide_cm_s": 1.0,
    "jump_error_pct": 0.08,
    "under_floor_cm": 1.0,
}
FREE_LAG_MS, COST_OF_LAG = 18.0, 0.5
# The renders do not measure heads, hands, shoulders or hidden parts, so those weights are not here.
SEARCHED = (
    *(
        "across",
        "depth",
        "axes",
        "bends",
        "distance",
        "temper",
        "outlier",
        "keypoint_m",
        "keypoint_outlier_m",
    ),
    *("camera_across_m", "camera_height_m", "joint_m_s2", "joint_per_s", "axis_rad_s2"),
    *("centre_m_s2", "centre_per_s", "jolt", "flight_m_s2", "planted_m_s", "planted_from"),
    *("planted_at", "floor_m", "drift_s", "lag_s"),
)


def results(lifter: Lifter, takes: Sequence[Seen], tuning: Tuning, live: bool) -> Results:
    """Tries `tuning` on streams or on files. The other way keeps its own."""
    file, stream = (FILE_TUNING, tuning) if live else (tuning, STREAM_TUNING)
    return mean_results(
        score_captures(
            take,
            times_s,
            rate_hz,
            solve_take(lifter, Options(), frames, file),
            map(LiveScene(lifter, Options(), stream).step, frames),
        )
        for take, rate_hz, times_s, frames in takes
    )


def cost(means: Results) -> float:
    total = sum(way.get(name, 0) * each for way in means.values() for name, each in COSTS.items())
    return total + COST_OF_LAG * max(means["live"]["lag_ms"] - FREE_LAG_MS, 0)


def search(
    measure: Callable[[Tuning], Results], tuning: Tuning, names: Sequence[str], factor: float
) -> Tuning:
    """Multiply or divide each weight by `factor` for as long as that clearly helps."""
    best = cost(measure(tuning))
    for name in names:
        is_chance = name in ("planted_from", "planted_at")
        for step in (factor, 1 / factor):
            began = tuning
            for _ in range(4):
                value = getattr(tuning, name)
                value = value * step / (1 - value + value * step) if is_chance else value * step
                trial = tuning._replace(**{name: float(f"{value:.2g}")})
                if (
                    trial.planted_from >= trial.planted_at
                    or cost(means := measure(trial)) > best - 0.1
                ):
                    break
                tuning, best = trial, cost(means)
                figures = [
                    [round(way.get(n, 0), 1) for n in (*COSTS, "lag_ms")] for way in means.values()
                ]
                print(f"{name} = {getattr(tuning, name)}: {best:.1f} {figures}", flush=True)
            if tuning is not began:
                break
    return tuning


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("takes", type=Path)
    parser.add_argument("--live", action="store_true", help="search the weights of streams")
    parser.add_argument("--rounds", type=int, default=2)
    parser.add_argument("--only", nargs="+", default=SEARCHED)
    given, takes = parser.parse_args(), list[Seen]()
    models, tuning = Models(Config(parts=("body",))), STREAM_TUNING if given.live else FILE_TUNING
    for take in find_takes(given.takes):
        footage, times_s = open_footage(take.video), list[float]()
        with closing(footage.frames()) as frames:
            seen = list(observed(models, Options(), frames, times_s))
        takes.append((take, footage.frame_rate_hz, times_s, seen))
    for lap in range(given.rounds):
        factor = 1 + 0.8 / (1 + lap)
        tuning = search(
            lambda t: results(models.lifter, takes, t, given.live), tuning, given.only, factor
        )
        print(tuning)


if __name__ == "__main__":
    main()
