"""Where bursts show that the sampled cache sets are unlike the others, they correct the sample's figures."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from rooflight.finalize.arrays import Flags, Integers, Table, sums
from rooflight.finalize.layout import Layout
from rooflight.store.records import (
    BESIDE_DEEP_BURSTS,
    BESIDE_LONG_BURSTS,
    BURST_SQUARES,
    BURSTS,
    DEEP_BURSTS,
    EXACT,
    LONG_BURSTS,
    SAMPLE_METHODS,
    SURPRISE_UNIT,
)

_ENOUGH = 1 << 18  # accesses, and for long bursts the bytes that they moved
_SKEW = 0.025  # the least difference that counts
_SCATTER = 3 << 13  # the least variance of the relative error of short bursts, times their accesses
_MOST_VARIANCE = 0.25**2
_BATCHES = 3  # in a burst, which tend to be alike
_NEXT_TO_NOTHING = 1 << 16  # bytes
_RARE = 0.125  # bytes beyond L1 for each access. Rarer misses crowd into a few sets and moments.
_RARE_SCATTER, _FEW_BYTES = 0.5, 1 << 20
_MOST_SCALING = 8  # of what bursts have hardly seen, such as an instruction's as a multiple of its row's
_UNUSUAL_IN_L1, _UNUSUAL = 0.07, 0.2
_BEYOND_L1, _ACCESSES = slice(0, 2), slice(6, 7)
_DEEPER = (  # the columns of a level, the bursts that have warmed it, and the sample during those
    (slice(2, 4), [LONG_BURSTS, DEEP_BURSTS], [BESIDE_LONG_BURSTS, BESIDE_DEEP_BURSTS]),
    (slice(4, 6), [DEEP_BURSTS], [BESIDE_DEEP_BURSTS]),
)


@dataclass(frozen=True)
class Bursts:
    """`traffic` is at the instructions `at`. Its `values`, like all figures here, are TRAFFIC_COLUMNS and accesses."""

    layout: Layout
    traffic: Table
    at: Integers
    values: Integers
    executions: Integers

    def correct(self, moved: Integers) -> Integers:
        """`moved` has each slot's figures by the sample. Return how many of its bytes beyond L1 are in doubt."""
        by_short = self._by_short
        first, accesses = self._in_row(by_short, _BEYOND_L1), self._in_short_bursts()
        # Bursts may have passed by what the sample shows to come from beyond L2.
        missed = np.maximum(self._in_row(moved, slice(2, 3)), self._in_row(moved, slice(4, 5))) > first
        skew = abs(self._in_row(moved, _BEYOND_L1) - first) * (accesses >= _ENOUGH) * ~missed
        # The more of the difference could be chance, the less of it is believed, unless a long burst bears it out.
        variance = np.maximum(_SCATTER / np.maximum(accesses, 1), self._measured_variance())
        belief = np.maximum(1 - variance * (first / np.maximum(skew, 1)) ** 2, 0) * (variance < _MOST_VARIANCE)
        for level, methods, beside in _DEEPER:
            belief[self._correct_level(moved, level, methods, beside, first) < skew] = 1
        is_rare = self._seen([BURSTS], _BEYOND_L1) < _RARE * self._seen([BURSTS], _ACCESSES)
        change = (by_short - moved)[:, _BEYOND_L1]
        moved[:, _BEYOND_L1] += change * (belief * (~is_rare & (skew > _SKEW * first)))[:, None]
        doubts: Integers = abs(change).sum(1) * (is_rare & (skew > _RARE_SCATTER * np.maximum(first, _FEW_BYTES)))
        return doubts

    def _correct_level(
        self, moved: Integers, level: slice, methods: list[int], beside: list[int], first: Integers
    ) -> NDArray[np.float64]:
        """Add what long bursts saw beyond what the sampled sets did meanwhile. Return their distance from `first`."""
        by_sample, least = moved.copy(), 1.0 * self._has_enough(methods, level)
        sampled, distances = self._in_row(by_sample, level), np.full(len(moved), np.inf)
        if not least.any():
            return distances
        narrow = np.rint(by_sample * self._as_usual(beside, level)[:, None]).astype(np.int64)
        by_narrow = self._in_row(narrow, level)
        # They may see one unrolled copy of an access in place of another, or one array more than another.
        for pooled in (False, True):
            wide = self._scaled_up(methods, pooled)
            by_wide = self._in_row(wide, level)
            # They have met a loop as it usually is if they agree with the short ones, and the sample with itself.
            in_first = abs(self._in_row(wide, _BEYOND_L1) - first)
            in_sample = abs(by_narrow - sampled) / np.maximum(np.maximum(sampled, by_wide), 1)
            oddness = np.maximum(in_first / np.maximum(_UNUSUAL_IN_L1 * first, 1), in_sample / _UNUSUAL)
            is_best, least = oddness < least, np.minimum(oddness, least)
            change = (wide - narrow) * (abs(by_wide - by_narrow) > _SKEW * sampled)[:, None]
            moved[is_best, level] = np.maximum(by_sample + change, 0)[is_best, level]
            distances[is_best] = in_first[is_best]
        return distances

    def _as_usual(self, beside: list[int], level: slice) -> NDArray[np.float64]:
        """How much of their traffic beyond L1 the sampled sets had at `level` in bursts, over the usual."""
        (instructions, index, slots), count = self._instructions, len(self.layout.slots)
        during, always = (self._sums(each, index, len(instructions)) for each in (beside, [*SAMPLE_METHODS]))
        first = during[:, _BEYOND_L1].sum(1, keepdims=True)
        likewise = during * (always[:, _BEYOND_L1].sum(1, keepdims=True) / np.maximum(first, 1))
        found, usual = (self._in_row(sums(slots, each, count), level) for each in (likewise, always * (first > 0)))
        return np.minimum(found / np.maximum(usual, 1), _MOST_SCALING)

    def stay_in_l1(self, least_accesses: int) -> Flags:
        moved = self._in_row(self._by_short, _BEYOND_L1)
        stay: Flags = (self._in_short_bursts() >= least_accesses) & (moved <= _NEXT_TO_NOTHING)
        return stay

    @cached_property
    def _instructions(self) -> tuple[Integers, Integers, Integers]:
        """Those that have traffic, which of them each of `traffic` is at, and their slots."""
        instructions, index = np.unique(self.at, return_inverse=True)
        return instructions, index, self.layout.instruction_slots[instructions]

    @cached_property
    def _by_short(self) -> Integers:
        return self._scaled_up([BURSTS], pooled=False)

    def _measured_variance(self) -> NDArray[np.float64]:
        """Of the relative error of short bursts. It is large where one of them has met a rare spell of misses."""
        loaded = np.maximum(self._seen([BURSTS], slice(0, 1)), 1) / SURPRISE_UNIT
        return _BATCHES * self._seen([BURST_SQUARES], slice(0, 1)) / np.square(loaded)

    def _in_short_bursts(self) -> NDArray[np.float64]:
        """How many accesses of equal weight would say as much as theirs."""
        weighted = self._seen([BURSTS], _ACCESSES).astype(float)
        weighted *= weighted / np.maximum(self._seen([BURST_SQUARES], _ACCESSES), np.maximum(weighted, 1))
        return weighted

    def _has_enough(self, methods: list[int], level: slice) -> Flags:
        return np.minimum(self._seen(methods, _ACCESSES), self._seen(methods, level)) >= _ENOUGH

    def _seen(self, methods: list[int], columns: slice) -> Integers:
        slots = self.layout.instruction_slots[self.at]
        return self._in_row(self._sums(methods, slots, len(self.layout.slots)), columns)

    def _in_row(self, figures: Integers, columns: slice) -> Integers:
        """For each slot, the sum over its row. The parts of a loop share lines, so they are judged together."""
        rows = self.layout.slot_rows
        return sums(rows, figures[:, columns].sum(1), len(self.layout.rows))[rows]

    def _sums(self, methods: list[int], groups: Integers, count: int) -> Integers:
        chosen = np.isin(self.traffic["method"], methods)
        return sums(groups[chosen], self.values[chosen], count)

    def _scaled_up(self, methods: list[int], pooled: bool) -> Integers:
        """Each slot's figures at the rates that these bursts showed for each instruction, or for the whole slot."""
        (instructions, index, slots), count = self._instructions, len(self.layout.slots)
        exact, seen = (self._sums(each, index, len(instructions)) for each in ([EXACT], methods))
        rest = np.maximum(self.executions[instructions] - exact[:, -1], 0)

        def scale_by(groups: Integers, length: int) -> NDArray[np.float64]:
            whole: NDArray[np.float64] = sums(groups, rest, length) / np.maximum(sums(groups, seen[:, -1], length), 1)
            return whole[groups]

        scale = scale_by(slots, count) if pooled else rest / np.maximum(seen[:, -1], 1)
        # A store is charged for lines that it wrote before the burst, even if it hardly runs in it.
        most = _MOST_SCALING * scale_by(self.layout.slot_rows[slots], len(self.layout.rows))
        return sums(slots, exact + np.rint(seen * np.minimum(scale, most)[:, None]).astype(np.int64), count)
