"""Gives the counters of all of a process's images one numbering: their slots."""

import bisect
from collections.abc import Iterator

import numpy as np

from rooflight.collect.process.space import Mapping
from rooflight.collect.recorder import Recorder
from rooflight.collect.rewrite.cache.ledger import Ledger
from rooflight.collect.rewrite.translation.image import Image
from rooflight.collect.rewrite.translation.solve import Sparse


class Numbering:
    def __init__(self, recorder: Recorder) -> None:
        self.used = 0
        self._recorder = recorder
        self._ledgers: dict[Image, Ledger] = {}
        # Each batch of slots: the first, its ledger, and the first's counter there.
        self._firsts: list[int] = []
        self._owners: list[Ledger] = []
        self._counters: list[int] = []

    def ledger(self, image: Image, mapping: Mapping) -> Ledger:
        if image not in self._ledgers:
            self._ledgers[image] = Ledger(image, mapping, self._recorder, len(self._ledgers))
        return self._ledgers[image]

    def provide(self, ledger: Ledger) -> None:
        """Number the counters that an image has gained."""
        if gained := ledger.image.counter_count - len(ledger.slots):
            self._firsts.append(self.used)
            self._owners.append(ledger)
            self._counters.append(len(ledger.slots))
            ledger.slots.frombytes(np.arange(self.used, self.used + gained).tobytes())
            self.used += gained

    def owner(self, slot: int) -> tuple[Ledger, int]:
        batch = bisect.bisect_right(self._firsts, slot) - 1
        return self._owners[batch], self._counters[batch] + slot - self._firsts[batch]

    def by_ledger(self, figures: Sparse) -> Iterator[tuple[Ledger, Sparse]]:
        """Figures by slot become figures by counter, and stay in order."""
        firsts, ledgers = np.array(self._firsts, np.int64), list(self._ledgers.values())
        batches = firsts.searchsorted(figures.indices, "right") - 1
        keys = figures.keys + (np.array(self._counters, np.int64) - firsts)[batches]
        numbers = np.array([owner.number for owner in self._owners], np.int64)[batches]
        order = numbers.argsort(kind="stable")
        for part in np.split(order, np.flatnonzero(np.diff(numbers[order])) + 1) if len(order) else ():
            yield ledgers[numbers[part[0]]], Sparse(keys[part], figures.values[part])
