"""Keep a rank's single samples, with their times, until the rows that they belong to are known.

All else that a log holds is added up as it is read. These cannot be, since finalize/threads/ asks when each thread was
in each row. A job of many ranks has too many for memory, so they wait in a temporary file.
"""

import tempfile
import weakref
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from rooflight.finalize.arrays import Integers, Table, joined
from rooflight.store.raw import records

_OF_BOTH = [("thread", "<i4"), ("path", "<i4"), ("time", "<f8"), ("weight", "<f4")]
MOMENT = np.dtype(
    [*_OF_BOTH, ("asleep", "<f4"), ("company", "u1"), ("inserted", "u1"), ("faults", "<f4"), ("site", "<u4")]
)
"""As records.SAMPLE or KERNEL_SAMPLE, with the run's numbers for threads and paths.

`asleep` is NaN if the log is too old to say.
"""

_MOST_IN_MEMORY = 64 << 20


@dataclass(frozen=True)
class RankMoments:
    user: Table  # MOMENT, by thread and then by time
    kernel: Table  # MOMENT, in no order. Its `weight` is kernel time.
    idle_places: dict[int, int]  # by thread, the path of records.IdlePlace
    cpus: dict[int, tuple[int, ...]]  # by thread, the CPUs that it had for most of its time, unless they are its rank's


class MomentReader:
    """Takes the records of one log."""

    def __init__(self) -> None:
        self._batches: list[tuple[Table, int, bool]] = []  # with their scope, and whether they are of the kernel
        self._idle_places: dict[int, int] = {}
        self._pinnings: dict[int, list[tuple[float, tuple[int, ...]]]] = {}  # by thread: since when, and to what
        self._latest = -1.0  # the time of the last sample so far

    def take(self, record: records.Record) -> None:
        match record:
            case records.Samples() | records.KernelSamples():
                self._batches.append((_moments(record.samples), record.scope, not isinstance(record, records.Samples)))
                self._latest = float(record.samples["time"].max(initial=self._latest))
            case records.IdlePlace():
                self._idle_places[record.thread] = record.path
            case records.Affinity() if record.cpus and all(type(cpu) is int for cpu in record.cpus):
                self._pinnings.setdefault(record.thread, []).append((self._latest, tuple(record.cpus)))

    def finish(self, first_thread: int, paths: Integers, is_measured: Callable[[int], bool]) -> RankMoments:
        """`first_thread` and `paths` turn the log's numbers into the run's. `is_measured` is asked of each scope."""

        def gathered(of_kernel: bool) -> Table:
            batches = [rows for rows, scope, kind in self._batches if kind == of_kernel and is_measured(scope)]
            rows = joined([np.empty(0, MOMENT), *batches])
            rows["thread"] += first_thread
            rows["path"] = paths[rows["path"]]
            is_watched = rows["site"] != records.UNWATCHED
            rows["site"][is_watched] = paths[rows["site"][is_watched]]
            return rows

        user = gathered(of_kernel=False)
        user = user.take(np.lexsort((user["time"], user["thread"])))
        threads = user["thread"] - first_thread
        pinned = {
            first_thread + thread: _main_pinning(user[slice(*threads.searchsorted([thread, thread + 1]))], changes)
            for thread, changes in self._pinnings.items()
        }
        return RankMoments(
            user,
            gathered(of_kernel=True),
            {first_thread + thread: int(paths[path]) for thread, path in self._idle_places.items()},
            {thread: cpus for thread, cpus in pinned.items() if cpus},
        )


def _main_pinning(samples: Table, changes: list[tuple[float, tuple[int, ...]]]) -> tuple[int, ...]:
    """The CPUs that the thread of these `samples` had for most of its time, or () if those were its rank's."""
    periods = np.searchsorted([since for since, _ in changes], samples["time"], "left")
    times: dict[tuple[int, ...], float] = defaultdict(float)
    for cpus, time in zip([(), *(cpus for _, cpus in changes)], np.bincount(periods, samples["weight"]), strict=False):
        times[cpus] += time
    return max(times, key=times.__getitem__, default=())


def _moments(samples: Table) -> Table:
    moments = np.zeros(len(samples), MOMENT)
    moments["asleep"] = np.nan
    for name in set(MOMENT.names or ()).intersection(samples.dtype.names or ()):
        moments[name] = samples[name]
    return moments


class MomentStore:
    """The moments of all ranks, which can be read back in the same order."""

    def __init__(self) -> None:
        self._file = tempfile.SpooledTemporaryFile(_MOST_IN_MEMORY)  # noqa: SIM115
        weakref.finalize(self, self._file.close)
        self._ranks: list[tuple[int, int, dict[int, int], dict[int, tuple[int, ...]]]] = []

    def add(self, rank: RankMoments) -> None:
        sizes = [self._file.write(rows.tobytes()) for rows in (rank.user, rank.kernel)]
        self._ranks.append((sizes[0], sizes[1], rank.idle_places, rank.cpus))

    def __iter__(self) -> Iterator[RankMoments]:
        self._file.seek(0)
        for user_bytes, kernel_bytes, idle_places, cpus in self._ranks:
            user, kernel = (np.frombuffer(self._file.read(size), MOMENT) for size in (user_bytes, kernel_bytes))
            yield RankMoments(user, kernel, idle_places, cpus)
