"""Finds the phases of a run from which rows ran when.

A moment divides two phases if the code on one side of it hardly runs on the other. Say rows A and B take 1 s each, and
then C and D take turns for 8 s. Nothing *crosses* the moment at 2 s, so the run is cut there, and then again at 1 s. At
any later moment, all that C and D have done before it recurs after it. So a main loop stays whole, however many
intervals each of its rounds takes.

The main loop is the last of the large phases. It begins with the first interval in which its own rows ran, even if most
of that interval is set-up, so that it has all their counts.
"""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rooflight.finalize.arrays import Flags

SET_UP, MAIN_LOOP, WRAP_UP = "set-up", "main loop", "wrap-up"

_MOST_CROSSING = 0.25  # of the time on the shorter side
_LEAST_SHARE = 0.04  # of the run's time, for a phase. The main loop's rows need that much of its time to mark its ends.
_LARGE_TIME, _LARGE_FLOP = 0.25, 0.05  # A phase is large if it has these shares of the greatest that any has.
_SELDOM = 0.25  # A phase's own row takes at most this much time in an interval elsewhere as in one of the phase.


class Activity(NamedTuple):
    """The first two have a row for each loop or function, and a column for each interval."""

    times: NDArray[np.float64]
    ran: Flags
    is_work: Flags  # for each row: it is the program's own, and not a runtime's
    flop: NDArray[np.float64]  # for each interval
    least_time: float  # that the samples can tell from chance


def find(activity: Activity) -> list[tuple[str, int, int]]:
    """The name, first interval and stop of each phase, in order. A run that is too short to tell has none."""
    times, count = activity.times, activity.times.shape[1]
    if count < 2 or times.sum() < activity.least_time:
        return []
    running = np.column_stack([np.zeros(len(times)), times.cumsum(1)])
    least = max(_LEAST_SHARE * times.sum(), activity.least_time)
    cuts = [0, *_cuts(running, 0, count, least), count]
    first, stop = _main_loop(activity, list(pairwise(cuts)))
    start, end = _ends(activity, first, stop)
    before = sorted({0, start, *(cut for cut in cuts if cut < min(first, start))})
    after = sorted({end, count, *(cut for cut in cuts if cut > max(stop, end))})
    return [*_named(SET_UP, before), (MAIN_LOOP, start, end), *_named(WRAP_UP, after)]


def _cuts(running: NDArray[np.float64], first: int, stop: int, least: float) -> list[int]:
    """`running` has each row's time up to each edge."""
    before, after = running[:, first:stop] - running[:, [first]], running[:, [stop]] - running[:, first:stop]
    shorter = np.minimum(before.sum(0), after.sum(0))
    crossing = np.where(shorter >= least, np.minimum(before, after).sum(0) / np.maximum(shorter, least), np.inf)
    if crossing.min() > _MOST_CROSSING:
        return []
    cut = first + int(crossing.argmin())
    return [*_cuts(running, first, cut, least), cut, *_cuts(running, cut, stop, least)]


def _main_loop(activity: Activity, stretches: list[tuple[int, int]]) -> tuple[int, int]:
    starts = [first for first, _ in stretches]
    times, flop = (np.add.reduceat(each, starts) for each in (activity.times[activity.is_work].sum(0), activity.flop))
    is_large = times >= _LARGE_TIME * times.max()
    is_large &= flop >= _LARGE_FLOP * flop[is_large].max()
    return stretches[int(np.flatnonzero(is_large)[-1])]


def _ends(activity: Activity, first: int, stop: int) -> tuple[int, int]:
    """Move the ends of a stretch to where its own rows began and ended, outwards by at most one interval."""
    count = activity.times.shape[1]
    low, high = max(first - 1, 0), min(stop + 1, count)
    inside = activity.times[:, low:high].sum(1)
    outside = activity.times.sum(1) - inside
    is_own = outside / max(count - (high - low), 1) <= _SELDOM * inside / (high - low)
    # A row that fills the first interval and then ends is the last of the set-up.
    lasting = activity.times[:, first + 1 : stop - 1].sum(1) if stop - first > 2 else inside
    is_own &= (lasting > 0) & (lasting >= min(_LEAST_SHARE * lasting.sum(), lasting.max()))
    ran = low + np.flatnonzero(activity.ran[is_own, low:high].any(0))
    return (int(ran[0]), int(ran[-1]) + 1) if len(ran) else (first, stop)


def _named(name: str, cuts: list[int]) -> list[tuple[str, int, int]]:
    return [(f"{name} {n}" if cuts[2:] else name, *ends) for n, ends in enumerate(pairwise(cuts), 1)]
