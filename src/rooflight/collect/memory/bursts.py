"""Spells in which more sets are simulated, since the edges of tiles can make the sampled ones unlike the others.

Short bursts have every set, and know only of L1. They come at random, and more often for code whose figure is not
settled. Where they find the sample skewed, a long one has a run of neighbouring sets. It warms the deeper levels, and
lasts through the slow cycles of a nest's outer loops.
"""

import random
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from rooflight.collect.memory.site_table import Table, padded
from rooflight.collect.memory.streams import BUFFER_SIZE, Words
from rooflight.store.machine import Cache

WARMING_WORDS = 1 << 15  # for L1
_SHORT = BUFFER_SIZE // 9  # words: nearly a buffer
_CHANCE = 0.15  # that a buffer is followed by a burst
_EVIDENCE, _LEAST_MISSES = 1 << 18, 1 << 12  # accesses in all short bursts, and misses in one
_SKEW, _UNEVEN = 0.025, 0.5  # how far the sampled sets' L1 traffic is off: on the whole, and in one burst
_AGREED, _DISPUTED = 1 << 19, 1 << 23  # accesses in short bursts that settle a figure, by whether the sample is skewed
_FOCUSED_WORDS, _FOCUSED_SHARE = 4 * _SHORT, 0.3  # of one burst, and of all words, for code that is not settled
_LONG_SETS, _LONG_RECORDS = (
    24,
    0.5,
)  # of the 64 that one is sampled from, and the share of records that probes then make
_WARM = 1.5  # times a cache's size has been loaded into it
_FILLINGS = {1: 40, 2: 4}  # likewise, by level, in a whole long burst
_LONG_WORDS = range(8 * _SHORT, 250 * _SHORT)  # but a long run can afford more
_LONG_SHARE = 0.15  # of all words, beyond which no long burst begins


@dataclass(eq=False)
class Burst:
    """Of the threads that share its last level. The tracer counts `words_left` down, and the worker does the rest."""

    levels: int
    sets: int
    words_left: int
    warm_levels: int = 0
    _misses: NDArray[np.float64] | float = 0.0  # by level, as if in all sets
    _lines: dict[tuple[int, int], int] = field(default_factory=dict)  # of each level's caches that have been used

    def warm_up(self, views: Table, weight: float) -> None:
        self._misses = misses = self._misses + weight * views["misses"].sum(0)
        for own in views.tolist():
            self._lines |= {(level, start): sets * ways for level, (start, sets, ways, _) in enumerate(own)}
        level = max(self.warm_levels, 1)
        held = sum(lines for (its, _), lines in self._lines.items() if its == level)
        if level < self.levels and misses[level] > _WARM * held:
            self.warm_levels = level + 1


class Schedule:
    def __init__(self, caches: Sequence[Cache], sampling: int) -> None:
        self._caches, self._sampling = caches, sampling
        self.words = self._long_words = self._focused_words = 0
        self._operands = np.zeros(0, [("accesses", np.int64), ("is_settled", bool)])
        self._wanted: Burst | None = None

    def charge(self, burst: Burst) -> None:
        self._long_words += burst.words_left * (burst.levels > 1)
        self._focused_words += burst.words_left * (burst.levels == 1 and burst.words_left > _SHORT)

    def draw(self, operand: int) -> Burst | None:
        """What is to follow a buffer of sampled accesses that ends with this operand's."""
        if len(self._caches) < 2:
            return None
        wanted, self._wanted = self._wanted, None
        if wanted and self._long_words <= _LONG_SHARE * self.words:
            return wanted
        is_settled = self._operands["is_settled"][operand : operand + 1].any()
        if not is_settled and self._focused_words <= _FOCUSED_SHARE * self.words:
            return Burst(1, self._sampling, _FOCUSED_WORDS)
        return Burst(1, self._sampling, _SHORT) if random.random() * self._caches[0].sharing < _CHANCE else None

    def review(self, words: int, accesses: Words, sampled: Table, short: Table, misses: tuple[int, int]) -> None:
        """Call for a long burst if need be, after `words` of a short one, in which each operand made `accesses`.

        The tables have their totals by the sample and by short bursts. The `misses` of L1 are those of this one, alike.
        """
        running = np.flatnonzero((accesses > 0) & (sampled["accesses"] > 0))

        def expected(totals: Table) -> NDArray[np.float64]:
            """Bytes, by level and direction."""
            return np.tensordot(accesses[running] / totals["accesses"][running], totals["bytes"][running], 1)

        by_sample, by_bursts = expected(sampled), expected(short)[0].sum()
        skew = abs(by_sample[0].sum() - by_bursts) / max(by_bursts, 1)
        is_uneven = misses[1] > _LEAST_MISSES and abs(misses[0] - misses[1]) > _UNEVEN * misses[1]
        known = self._operands = padded(self._operands, len(accesses))
        known["accesses"][running] += accesses[running]
        evidence = known["accesses"][running].sum()
        known["is_settled"][np.flatnonzero(accesses)] = evidence > (_DISPUTED if skew > 2 * _SKEW else _AGREED)
        self._wanted = None
        if evidence < _EVIDENCE or not (skew > _SKEW or is_uneven):
            return
        sets, length = min(_LONG_SETS, self._sampling), _LONG_WORDS.start
        most = max(_LONG_WORDS.stop, int(_LONG_SHARE * self.words))
        for level in range(1, len(self._caches)):
            to_fill = words * _LONG_RECORDS * self._caches[level].size / max(by_sample[level, 0], 1)
            if 2 * _WARM * to_fill > most:
                break
            length = min(max(length, int(_FILLINGS[level] * to_fill)), most)
            self._wanted = Burst(level + 1, sets, length)
