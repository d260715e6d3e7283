"""What a burst of all sets has found in one batch."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rooflight.collect.memory.site_table import Table
from rooflight.collect.memory.streams import Words
from rooflight.store.records import SURPRISE_UNIT


class Finding(NamedTuple):
    """For each of the operands that ran, without the burst's weight."""

    operands: Words
    accesses: Words
    loaded: Words  # bytes, into L1
    sampled: Words  # likewise, going by the sampled sets
    surprises: NDArray[np.float64]  # the bytes loaded beyond what all such bursts would suggest

    def add_squares(self, squares: Table, weight: int) -> None:
        """As records.BURST_SQUARES."""
        shares = abs(self.surprises) / max(abs(self.surprises).sum(), 1)
        square = (weight * self.surprises.sum() / SURPRISE_UNIT) ** 2
        squares["accesses"][self.operands] += self.accesses * weight**2
        squares["bytes"][self.operands, 0, 0] += (shares * square).astype(np.int64)


class Mark:
    """The totals by bursts and by the sample, before a batch is added to them."""

    def __init__(self, by_bursts: Table, by_sample: Table) -> None:
        self._totals = by_bursts["accesses"], by_bursts["bytes"][:, 0, 0], by_sample["bytes"][:, 0, 0]
        self._before = [each.copy() for each in self._totals]

    def found(self, weight: int, sampling: int) -> Finding:
        running = np.flatnonzero(self._totals[0] != self._before[0])
        after = [each[running] for each in self._totals]
        accesses, loaded, sampled = (new - old[running] for new, old in zip(after, self._before, strict=True))
        surprises = (loaded - accesses * (after[1] / after[0])) / weight
        return Finding(running, accesses // weight, loaded // weight, sampled * sampling, surprises)
