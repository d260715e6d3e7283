"""Says when in the run some rows are hot, so that set-up code is not taken for the solver."""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from rooflight.analysis.model.runs import StoredRun
from rooflight.analysis.parallel import ticks

_TAIL = 0.05  # The first and the last twentieth of the rows' time are left out, as strays.
_LEAST_INTERVALS = 8
_EARLY, _BRIEF = 0.4, 0.6  # of the run


class HotSpell(NamedTuple):
    """Parts of the run's CPU time, from 0 to 1."""

    start: float
    end: float

    @property
    def is_early(self) -> bool:
        return self.end <= _EARLY

    @property
    def sentence(self) -> str:
        """To append to the evidence. It is empty for what is hot through most of the run."""
        if self.end - self.start >= _BRIEF:
            return ""
        if self.is_early:
            when = f"from {self.start:.0%} to {self.end:.0%}" if self.start >= 0.01 else f"in the first {self.end:.0%}"
            return f" It is hot only {when} of the run: if that is set-up, a longer run gains less."
        return f" It is hot from {self.start:.0%} to {self.end:.0%} of the run."


class HotSpells:
    def __init__(self, times: StoredRun) -> None:
        found = None if times.intervals else ticks.read(times)  # In a range, the user has chosen the phase.
        self._cells = found.cells if found and len(found.cells) else None

    def of(self, rows: Collection[int]) -> HotSpell | None:
        """None in a range, if the result has no ticks, or if the run was too short to tell."""
        if (cells := self._cells) is None:
            return None
        intervals, times = cells["interval"].astype(np.int64), cells["user"].astype(float) + cells["system"]
        # The run is measured by its CPU time, so that the collector's own pauses do not shift the phases.
        whole = np.bincount(intervals, times)
        own = np.bincount(intervals, times * np.isin(cells["row"], list(rows))).cumsum()
        if np.count_nonzero(whole) < _LEAST_INTERVALS or not own[-1]:
            return None
        first, last = np.searchsorted(own, [_TAIL * own[-1], (1 - _TAIL) * own[-1]])
        return HotSpell(float(whole[:first].sum() / whole.sum()), float(whole[: last + 1].sum() / whole.sum()))
