"""A rank's measurement as cells. The package's overview says what those are.

The names of the tables and columns are stored in results and must not change.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rooflight.finalize.arrays import Integers, Table, groups, joined, merged
from rooflight.finalize.read.measurement import MeasuredSums

_EMPTY = MeasuredSums.empty()
KEYS = {
    "samples": ("owner", "thread"),
    "faults": ("site", "path"),
    "ranges": ("start", "length", "path"),
    "taken": ("key", "path"),
    "amounts": ("key", "path"),
}
"""For each table of a measurement that can be split by time: the columns that say what a row is of."""
_EXTREMES = {"first": (np.minimum, np.inf), "last": (np.maximum, -np.inf)}


@dataclass(frozen=True)
class Series:
    """One table of a measurement, over time.

    `subjects` has the key columns of each distinct row. `cells` has a `subject` and an `interval`, and the table's
    other columns. It must be sorted by interval to be added up, and may have a subject more than once in one.
    """

    name: str
    subjects: Table
    cells: Table

    @classmethod
    def of(cls, name: str, tables: Sequence[Table], intervals: Integers) -> "Series":
        """`intervals` has the interval of each row of the `tables`, which are like the measurement's of this name."""
        rows = joined([_EMPTY.tables[name], *tables])
        order, starts = groups(*(rows[key] for key in KEYS[name]))
        subjects, cells = (
            np.empty(count, layout) for count, layout in zip((len(starts), len(rows)), layouts(name), strict=True)
        )
        for key in KEYS[name]:
            subjects[key] = rows[key][order[starts]]
        cells["subject"][order] = np.repeat(np.arange(len(starts)), np.diff(starts, append=len(rows)))
        cells["interval"] = intervals
        for column in _figures(name):
            cells[column] = rows[column]
        return cls(name, subjects, cells)

    def regrouped(self, intervals: Integers) -> "Series":
        """`intervals` has the new number of each interval."""
        cells = self.cells.copy()
        cells["interval"] = intervals[cells["interval"]]
        return replace(self, cells=cells).merged()

    def merged(self) -> "Series":
        """The same, with one cell for each interval and subject, in that order."""
        key = self.cells["interval"].astype(np.int64) << 32 | self.cells["subject"]
        how = {column: _EXTREMES.get(column, (np.add,))[0] for column in _figures(self.name)}
        return replace(self, cells=merged(self.cells, (key,), **how))

    @cached_property
    def columns(self) -> dict[str, NDArray[Any]]:
        """Those of `cells`, in the widths and the order in memory that add up quickest."""
        return {
            column: self.cells[column].astype(float if self.cells[column].dtype.kind == "f" else np.int64)
            for column in self.cells.dtype.names or ()
        }

    def rows(self) -> Table:
        """Each cell as a row of the measurement's table."""
        return self._table(self.cells["subject"], {column: self.cells[column] for column in _figures(self.name)})

    def between(self, first: int, stop: int) -> Table:
        """The measurement's table for the intervals from `first` up to, but without, `stop`."""
        chosen = slice(*self.columns["interval"].searchsorted([first, stop]))
        subjects, figures = self.columns["subject"][chosen], {}
        present = np.flatnonzero(np.bincount(subjects, minlength=1))
        for column in _figures(self.name):
            combine, nothing = _EXTREMES.get(column, (np.add, 0))
            totals = np.full(len(self.subjects), nothing, self.columns[column].dtype)
            combine.at(totals, subjects, self.columns[column][chosen])
            figures[column] = totals[present]
        return self._table(present, figures)

    def _table(self, subjects: Integers, figures: Mapping[str, NDArray[Any]]) -> Table:
        rows = np.empty(len(subjects), _EMPTY.tables[self.name].dtype)
        for key in KEYS[self.name]:
            rows[key] = self.subjects[key][subjects]
        for column, values in figures.items():
            rows[column] = values
        return rows


@dataclass(frozen=True)
class History:
    series: dict[str, Series]  # one for each of KEYS
    trips: Table  # of the whole run, since extremes cannot be split

    @classmethod
    def from_stored(cls, arrays: Mapping[str, Table]) -> "History":
        series = {}
        for name in KEYS:
            subjects, cells = layouts(name)
            series[name] = Series(name, arrays[name].astype(subjects), arrays[f"{name} cells"].astype(cells))
        return cls(series, arrays["trips"].astype(_EMPTY.trips.dtype))

    @property
    def arrays(self) -> dict[str, Table]:
        """What a result stores. Its times have single precision, which sampling does not exceed."""
        stored = {"trips": self.trips}
        for name, series in self.series.items():
            stored |= {name: series.subjects, f"{name} cells": series.cells.astype(layouts(name, "<f4")[1])}
        return stored

    def between(self, first: int, stop: int) -> MeasuredSums:
        tables = {name: series.between(first, stop) for name, series in self.series.items()}
        return replace(_EMPTY, trips=self.trips, **tables)


def layouts(name: str, floats: str = "<f8") -> tuple[np.dtype[np.void], np.dtype[np.void]]:
    """Those of a series' subjects and cells."""
    table = _EMPTY.tables[name].dtype
    figures = [(column, floats if table[column].kind == "f" else table[column]) for column in _figures(name)]
    subjects = np.dtype([(key, table[key]) for key in KEYS[name]])
    return subjects, np.dtype([("subject", "<i4"), ("interval", "<i4"), *figures])


def _figures(name: str) -> list[str]:
    return [column for column in _EMPTY.tables[name].dtype.names or () if column not in KEYS[name]]
