"""Spells in which more sets are simulated, since the edges of tiles can make the sampled ones unlike the others.

Short bursts have every set, and know only of L1. They come by a chance that falls as code runs on, and falls later
where they scatter and dispute the sample. Where they find it skewed, a long one has a run of neighbouring sets. It
warms the deeper levels, and lasts through the slow cycles of a nest's outer loops.
"""

import random
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rooflight.collect.memory.site_table import Table, padded
from rooflight.collect.memory.streams import BUFFER_SIZE, Words
from rooflight.store.machine import Cache

_BUFFER = BUFFER_SIZE // 9  # words: nearly all
_SHORT = 3 * _BUFFER
_WEIGHTS = range(2, 32)  # a short burst follows one in so many buffers, and stands for them all
_AGREED, _DISPUTED = 3, 24  # the bursts that code is given before the weight rises
_SHORT_SHARE, _SPARING_WEIGHT = 0.25, 4  # of all words, and beyond that the least weight without a dispute
_EVIDENCE, _LEAST_MISSES = 1 << 18, 1 << 12  # accesses in all short bursts, and misses in one
_SKEW, _UNEVEN = 0.025, 0.5  # how far the sampled sets' L1 traffic is off: on the whole, and in one burst
_LONG_SETS = 24  # of the 64 that one is sampled from
_LONG_RECORDS = 0.5  # the share of all records that the probes then make
_WARM = 1.5  # times a cache's size has been loaded into it
_FILLINGS = {1: 40, 2: 4}  # likewise, by level, in a whole long burst
_LONG_WORDS = range(8 * _BUFFER, 250 * _BUFFER)  # but a long run can afford more
_LONG_SHARE = 0.15  # of all words, beyond which no long burst begins
_LONG_SPACING = 4  # times as long code must have run for its next long burst

_HISTORY = np.dtype(
    [(name, "<f8") for name in ("buffers", "accesses", "scatter", "is_disputed", "weight", "next_long")]
)
"""Of an operand: the buffers that its short bursts stand for, its accesses in them, and what is to come.

`scatter` is how far the latest bursts have been from their mean.
"""


class Finding(NamedTuple):
    """Of one batch of a short burst."""

    words: int
    operands: Words  # those that ran
    accesses: Words  # of each
    surprise: float  # bytes that were loaded into L1 beyond what all short bursts would suggest
    misses: int  # of L1, with those that warmed it
    sampled_misses: int  # likewise, going by the sampled sets


@dataclass(eq=False)
class Burst:
    """Of the threads that share its last level. The tracer counts `words_left` down, and the worker does the rest."""

    levels: int
    sets: int
    words_left: int
    weight: int = 1
    warming_words: int = 1 << 15  # that a short one has yet to go through
    warm_levels: int = 0  # of a long one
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
        self.words = self._long_words = self._short_words = 0
        self._history = np.zeros(0, _HISTORY)
        self._wanted: tuple[Burst, Words] | None = None  # with the operands that it is for

    def draw(self, operand: int) -> Burst | None:
        """What is to follow a buffer of sampled accesses that ends with this operand's."""
        if len(self._caches) < 2:
            return None
        wanted, self._wanted, history = self._wanted, None, self._history
        if wanted and self._long_words <= _LONG_SHARE * self.words:
            burst, operands = wanted
            history["next_long"][operands] = _LONG_SPACING * history["buffers"][operands]
            self._long_words += burst.words_left
            return burst
        own = history[operand : operand + 1]
        least = _WEIGHTS.start if self._short_words <= _SHORT_SHARE * self.words else _SPARING_WEIGHT
        weight = int(own["weight"].max(initial=1 if own["is_disputed"].any() else least))
        if random.random() * weight >= 1:
            return None
        self._short_words += _SHORT
        return Burst(1, self._sampling, _SHORT, weight)

    def review(self, burst: Burst, found: Finding, sampled: Table, short: Table) -> None:
        """Plan for the operands that have run. The tables have their totals by the sample and by short bursts."""
        running, accesses = found.operands, found.accesses
        if not len(running):
            return

        def expected(totals: Table, chosen: NDArray[np.bool] | slice) -> NDArray[np.float64]:
            """Bytes, by level and direction."""
            own = totals[running[chosen]]
            return np.tensordot(accesses[chosen] / own["accesses"], own["bytes"], 1)

        def past(name: str) -> float:
            return float(np.average(history[name][running], weights=accesses))

        compared = sampled["accesses"][running] > 0
        by_sample, by_bursts = expected(sampled, compared), expected(short, compared)[0].sum()
        skew = abs(by_sample[0].sum() - by_bursts) / max(by_bursts, 1)
        scatter = abs(found.surprise) / max(expected(short, slice(None))[0, 0], 1)
        history = self._history = padded(self._history, len(short))
        history["buffers"][running] += burst.weight * found.words / _SHORT
        history["accesses"][running] += accesses
        history["scatter"][running] = max(0.9 * past("scatter"), scatter)
        history["is_disputed"][running] = is_disputed = min(skew, past("scatter")) > 2 * _SKEW
        history["weight"][running] = min(past("buffers") / (_DISPUTED if is_disputed else _AGREED), _WEIGHTS.stop)

        is_uneven = found.misses > _LEAST_MISSES and abs(found.sampled_misses / found.misses - 1) > _UNEVEN
        is_due = history["accesses"][running].sum() > _EVIDENCE and past("buffers") > past("next_long")
        long = self._long_burst(by_sample[:, 0] / found.words) if is_due and (skew > _SKEW or is_uneven) else None
        self._wanted = (long, running) if long else None

    def _long_burst(self, loaded: NDArray[np.float64]) -> Burst | None:
        """To the deepest level that it can warm, if a short burst loads so many bytes into each for one word."""
        burst, length, most = None, _LONG_WORDS.start, max(_LONG_WORDS.stop, int(_LONG_SHARE * self.words))
        for level, cache in enumerate(self._caches[1:], 1):
            to_fill = _LONG_RECORDS * cache.size / max(loaded[level], 1e-9)
            if 2 * _WARM * to_fill > most:
                break
            length = min(max(length, int(_FILLINGS[level] * to_fill)), most)
            burst = Burst(level + 1, min(_LONG_SETS, self._sampling), length)
        return burst
