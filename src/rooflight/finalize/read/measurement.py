"""What was measured, added up over time. It does not depend on any binary.

Code is named by keys. A key is `module << ADDRESS_BITS | address`, with the module's number within the run and the
module's own address. Call paths are numbered across all ranks of the run.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields

import numpy as np

from rooflight.finalize.arrays import Table, joined, merged, table
from rooflight.store.raw.records import TRAFFIC_COLUMNS, UNWATCHED

ADDRESS_BITS = 48
ADDRESS_MASK = (1 << ADDRESS_BITS) - 1
MOST_MODULES = 1 << 15
"""As many as fit above the address in a signed 64-bit key."""

PATH = np.dtype([("parent", "<i8"), ("key", "<i8")])
THREAD = np.dtype(
    [(name, "<i8") for name in ("rank", "process", "number", "tid")] + [("started", "<f8"), ("ended", "<f8")]
)
"""`rank` is the index of the thread's log among the run's logs, and not its MPI rank."""
SAMPLES = np.dtype(
    [("owner", "<i8"), ("thread", "<i4"), ("samples", "<i4"), ("time", "<f8")]
    + [(name, "<f8") for name in ("inserted", "first", "last", "system", "fault_time", "faults")]
    + [("system_samples", "<i4")]
)
"""The sum of one thread's samples of one owner. The owner is at first a call path, and later a slot, row or node.

`inserted` is the part of `time` that was spent in the engine's code. `first` and `last` are the moments of the first
and last sample. `time` is user time and `system` is the kernel's, of which `fault_time` went to `faults` page faults.
`samples` and `system_samples` count the samples of the two.
"""
SUMMED_TIMES = ("time", "inserted", "system", "fault_time", "faults")
FAULTS = np.dtype([("path", "<i8"), ("site", "<i8"), ("faults", "<f8"), ("time", "<f8")])
"""The page faults of one call path in the blocks that the path `site` allocated. See records.KERNEL_SAMPLE."""
UNWATCHED_SITE = -1
RANGE = np.dtype([("start", "<i8"), ("path", "<i4"), ("length", "<i4"), ("count", "<i8"), ("inserted", "<i8")])
TALLY = np.dtype([("key", "<i8"), ("path", "<i8"), ("count", "<i8")])
TRIPS = np.dtype([("key", "<i8"), ("path", "<i8"), ("least", "<i8"), ("most", "<i8")])
TRAFFIC_SUMS = ("accesses", *TRAFFIC_COLUMNS)
TRAFFIC = np.dtype([(name, "<i8") for name in ("key", "path", "is_strided", "method", *TRAFFIC_SUMS)])


@dataclass(frozen=True)
class MeasuredSums:
    """Sums for one rank or for all. The tables are like those of the raw records, with keys for addresses.

    The names of these fields, and of the arrays' columns, are stored in results and must not change. A result of
    several ranks gives each rank's arrays back as they were written, so an older one lacks any field or column that is
    added here: see `from_stored`.
    """

    threads: Table
    samples: Table
    ranges: Table
    taken: Table
    amounts: Table
    trips: Table
    traffic: Table
    faults: Table

    @classmethod
    def from_stored(cls, tables: Mapping[str, Table]) -> "MeasuredSums":
        """Make it of the `tables` that a result kept. The tables and columns that it was too old to have are empty."""
        made = {}
        for name, empty in cls.empty().tables.items():
            stored = tables.get(name, empty)
            made[name] = np.zeros(len(stored), empty.dtype)
            for column in stored.dtype.names or ():
                made[name][column] = stored[column]
        return cls(**made)

    @classmethod
    def empty(cls) -> "MeasuredSums":
        return cls(*(np.empty(0, layout) for layout in (THREAD, SAMPLES, RANGE, TALLY, TALLY, TRIPS, TRAFFIC, FAULTS)))

    @property
    def tables(self) -> dict[str, Table]:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    def __len__(self) -> int:
        return sum(map(len, self.tables.values()))


def of_user_samples(raw: Table) -> Table:
    """A row of SAMPLES for each one of records.SAMPLE."""
    samples = _placed(raw)
    samples["samples"], samples["time"] = 1, raw["weight"]
    samples["inserted"] = samples["time"] * (raw["inserted"] > 0)
    return samples


def of_kernel_samples(raw: Table) -> Table:
    """A row of SAMPLES for each one of records.KERNEL_SAMPLE."""
    samples = _placed(raw)
    samples["system_samples"] = raw["weight"] > 0
    samples["system"], samples["faults"] = raw["weight"], raw["faults"]
    samples["fault_time"] = raw["weight"] * (raw["faults"] > 0)
    return samples


def of_faults(raw: Table) -> Table:
    """A row of FAULTS for each one of records.KERNEL_SAMPLE."""
    sites = np.where(raw["site"] == UNWATCHED, UNWATCHED_SITE, raw["site"].astype(np.int64))
    return table(FAULTS, raw["path"], sites, raw["faults"], raw["weight"])


def _placed(raw: Table) -> Table:
    samples = np.zeros(len(raw), SAMPLES)
    samples["owner"], samples["thread"] = raw["path"], raw["thread"]
    samples["first"] = samples["last"] = raw["time"]
    return samples


def merged_samples(samples: Table) -> Table:
    """One row for each owner and thread, in that order."""
    key = samples["owner"] << 32 | samples["thread"]
    added = dict.fromkeys(("samples", "system_samples", *SUMMED_TIMES), np.add)
    return merged(samples, (key,), first=np.minimum, last=np.maximum, **added)


def combined(measurements: Sequence[MeasuredSums]) -> MeasuredSums:
    """The sum of measurements whose threads, paths and modules are numbered alike."""
    columns = zip(*(each.tables.values() for each in [MeasuredSums.empty(), *measurements]), strict=True)
    threads, samples, ranges, taken, amounts, trips, traffic, faults = (joined(tables) for tables in columns)
    return MeasuredSums(
        threads,
        merged_samples(samples),
        merged(ranges, (ranges["start"], ranges["length"], ranges["path"]), count=np.add, inserted=np.add),
        merged(taken, (taken["key"], taken["path"]), count=np.add),
        merged(amounts, (amounts["key"], amounts["path"]), count=np.add),
        merged(trips, (trips["key"], trips["path"]), least=np.minimum, most=np.maximum),
        merged(
            traffic,
            (traffic["key"], traffic["is_strided"] + 2 * traffic["method"]),
            **dict.fromkeys(TRAFFIC_SUMS, np.add),
        ),
        merged(faults, (faults["path"], faults["site"] - UNWATCHED_SITE), faults=np.add, time=np.add),
    )


class Accumulator:
    """Adds up measurements as they come, in memory that is bounded by the size of their sum.

    Each summing sorts everything, so it waits until the pending rows are twice as many as the last sum had.
    """

    def __init__(self) -> None:
        self._pending: list[MeasuredSums] = []
        self._size, self._limit = 0, 1 << 19

    def add(self, measurement: MeasuredSums) -> None:
        self._pending.append(measurement)
        self._size += len(measurement)
        if self._size > self._limit:
            self._pending = [self.total()]
            self._size = len(self._pending[0])
            self._limit = max(self._limit, 2 * self._size)

    def total(self) -> MeasuredSums:
        return combined(self._pending)
