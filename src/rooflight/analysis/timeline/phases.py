"""Finds the phases of a run from which rows ran when.

A moment divides two phases if the code on one side of it hardly runs on the other. Say rows A and B take 1 s each, and
then C and D take turns for 8 s. Nothing *crosses* the moment at 2 s, so the run is cut there, and then again at 1 s. At
any later moment, all that C and D have done before it recurs after it. So a main loop stays whole, however many
intervals each of its rounds takes.

The main loop is the last of the large phases. It begins with the first interval in which its own rows ran, even if most
of that interval is set-up, so that it has all their counts.
"""

import math
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rooflight.finalize.arrays import Flags, Integers

SET_UP, MAIN_LOOP, WRAP_UP = "set-up", "main loop", "wrap-up"

_MOST_CROSSING = 0.25  # of the time on the shorter side
_LEAST_SHARE = 0.04  # of the run's time, for a phase. The main loop's rows need that much of its time to mark its ends.
_LARGE_TIME, _LARGE_FLOP = 0.25, 0.05  # A phase is large if it has these shares of the greatest that any has.
_SELDOM = 0.25  # A phase's own row takes at most this much time in an interval elsewhere as in one of the phase.


class Activity(NamedTuple):
    """The first two have a row for each loop or function, and a column for each interval."""

    times: NDArray[np.float64]
    ran: Flags
    is_work: Flags  # for each row: it is the program's own, and spends its time neither in a runtime nor the kernel
    flop: NDArray[np.float64]  # for each interval
    least_time: float  # that the samples can tell from chance


def find(activity: Activity) -> list[tuple[str, int, int]]:
    """The name, first interval and stop of each phase, in order. A run that is too short to tell has none."""
    times, count = activity.times, activity.times.shape[1]
    if count < 2 or times.sum() <= activity.least_time:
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
    """`running` has each row's time up to each edge.

    One phase mostly ends in mid-interval, so that interval is left out of the test. It then goes to the side that fits.
    """

    def crossing(ends: Integers, starts: Integers) -> NDArray[np.float64]:
        before, after = running[:, ends] - running[:, [first]], running[:, [stop]] - running[:, starts]
        shorter = np.minimum(before.sum(0), after.sum(0))
        return np.where(shorter >= least, np.minimum(before, after).sum(0) / np.maximum(shorter, least), np.inf)

    edges = np.arange(first, stop)
    at_edges, around = crossing(edges, edges), crossing(edges, edges + 1)
    if min(at_edges.min(), around.min()) > _MOST_CROSSING:
        return []
    near = edges if at_edges.min() <= _MOST_CROSSING else edges[around.argmin() :][:2]
    cut = int(near[at_edges[near - first].argmin()])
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
    is_own = activity.is_work & (outside / max(count - (high - low), 1) <= _SELDOM * inside / (high - low))
    # A row that ends early is the last of the set-up, and one that begins late is the first of the wrap-up.
    middle = (first + stop) / 2
    halves = activity.times[:, first : math.ceil(middle)], activity.times[:, math.floor(middle) : stop]
    lasting = np.minimum(*(half.sum(1) for half in halves))
    is_own &= (lasting > 0) & (lasting >= min(_LEAST_SHARE * lasting.sum(), lasting.max()))
    ran = low + np.flatnonzero(activity.ran[is_own, low:high].any(0))
    return (int(ran[0]), int(ran[-1]) + 1) if len(ran) else (first, stop)


def _named(name: str, cuts: list[int]) -> list[tuple[str, int, int]]:
    return [(f"{name} {n}" if cuts[2:] else name, *ends) for n, ends in enumerate(pairwise(cuts), 1)]
