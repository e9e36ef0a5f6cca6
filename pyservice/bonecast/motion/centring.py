"""Turns a performer who faces their screen so that the avatar faces straight ahead.

A webcam stands above or beside the screen, so it sees the body, the head and the eyes turned away.
Their usual angles are taken out of each finished pose. Those are learned at a desk, read from a
profile, or taken from the moment when the performer asks to be recentred.
"""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice

import numpy as np

from bonecast.config import MAX_PEOPLE, Options
from bonecast.motion.screen_angles import ANGLES, BODY, MIRRORED, turned, yawed
from bonecast.motion.screen_habits import QUICK_HALF_LIFE_S, Habits
from bonecast.profile import Screen
from bonecast.records import Person

# While the scene moves faster than this under them, no foot counts as planted.
_GLIDING_M_S, _HIPS_TO_FOOT_M = 0.03, 0.15
_PREVIEWED_FRAMES, _LONGEST_DT_S = 300, 0.25
_LONE = 0  # No performer has this id. One who is alone keeps their habits under a new id.

TimedPeople = tuple[float, int, tuple[Person, ...]]
"""A frame's time, its shot and its people."""


class Centring:
    """Takes a scene's frames in order. One performer's body turns the whole scene."""

    def __init__(self, options: Options) -> None:
        self._options, self._is_asked = options, False
        self._habits: dict[int, Habits] = {}
        self._leader: Habits | None = None
        self._shot, self._time_s = 0, math.inf
        # The scene is turned by the first about the origin, then moved by the second.
        self._yaw_rad, self._shift_m, self._to_shift_m = 0.0, np.zeros(3), np.zeros(3)
        self.use(options.performer.screen if options.performer else Screen())

    def use(self, screen: Screen) -> None:
        self._given_rad = np.radians(np.array([getattr(screen, name) for name in ANGLES], float))
        self._given_rad *= MIRRORED if self._options.mirror else 1
        for habits in self._habits.values():
            habits.use(self._given_rad)

    def recentre(self) -> None:
        """It acts on the next frame that has people."""
        self._is_asked = True

    def step(self, time_s: float, shot: int, people: tuple[Person, ...]) -> tuple[Person, ...]:
        dt_s, self._time_s = _elapsed_s(self._time_s, time_s), time_s
        if not people:
            return people
        if shot != self._shot:
            self._shot = shot
            for habits in self._habits.values():
                habits.start_shot(self._given_rad)
        is_lone, is_gliding = self._options.people == len(people) == 1, False
        cast = [(person, self._habits_of(_LONE if is_lone else person.id)) for person in people]
        if self._is_asked or is_lone:
            self._leader = cast[0][1]
        for person, habits in cast:
            habits.follow(person, dt_s, self._is_asked)
            if habits is self._leader:
                is_gliding = self._move_scene(person, habits, dt_s) > _GLIDING_M_S * dt_s > 0
        self._is_asked = False
        return tuple(self._centred(person, habits, is_gliding) for person, habits in cast)

    def with_look_ahead(self, frames: Iterable[TimedPeople]) -> Iterator[tuple[Person, ...]]:
        """A file that starts at a desk is studied before it is used, so that it starts centred."""
        frames = iter(frames)
        first = list(islice(frames, _PREVIEWED_FRAMES))
        if first and self._options.people == 1:
            self._shot = first[0][1]
            self._preview([frame for frame in first if frame[1] == self._shot])
        for frame in chain(first, frames):
            yield self.step(*frame)

    def _preview(self, frames: list[TimedPeople]) -> None:
        habits, last_s = self._habits_of(_LONE), math.inf
        for time_s, _, people in frames:
            dt_s, last_s = _elapsed_s(last_s, time_s), time_s
            if people and not habits.follow(people[0], dt_s, recentre=False):
                if not habits.has_sat:
                    del self._habits[_LONE]
                break
        habits.rewind()

    def _habits_of(self, key: int) -> Habits:
        """Those of whoever was seen least recently are forgotten."""
        habits = self._habits.pop(key, None) or Habits(self._options, self._given_rad)
        self._habits[key] = habits
        if len(self._habits) > 2 * MAX_PEOPLE:
            del self._habits[next(iter(self._habits))]
        return habits

    def _move_scene(self, person: Person, habits: Habits, dt_s: float) -> float:
        """Turn it about this performer's hips. Returns about how far that moved their feet."""
        yaw_rad, hips_m = -float(habits.applied_rad[BODY]), person.hips_m
        if moved_m := abs(yaw_rad - self._yaw_rad) * _HIPS_TO_FOOT_M:
            self._shift_m = self._shift_m + yawed(hips_m, self._yaw_rad) - yawed(hips_m, yaw_rad)
            self._yaw_rad = yaw_rad
        if self._is_asked:
            self._to_shift_m = (yawed(hips_m, yaw_rad) + self._shift_m) * (-1, 0, -1)
        if np.count_nonzero(self._to_shift_m):
            step_m = self._to_shift_m * (1 - 0.5 ** (dt_s / QUICK_HALF_LIFE_S))
            self._shift_m, self._to_shift_m = self._shift_m + step_m, self._to_shift_m - step_m
            moved_m += math.hypot(*step_m)
        return moved_m

    def _centred(self, person: Person, habits: Habits, is_gliding: bool) -> Person:
        if not (
            self._yaw_rad or np.count_nonzero(habits.applied_rad) or np.count_nonzero(self._shift_m)
        ):
            return person
        if is_gliding:
            person = replace(person, foot_contacts=np.zeros(2))
        return turned(person, self._yaw_rad, self._shift_m, habits.applied_rad)


def _elapsed_s(before_s: float, now_s: float) -> float:
    return min(max(now_s - before_s, 0.0), _LONGEST_DT_S)
