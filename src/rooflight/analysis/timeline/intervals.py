"""Builds the timeline of one run from each row's and thread's figures in every interval."""

from collections.abc import Iterator
from functools import cached_property
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from rooflight.analysis.model.metrics import GIGA, LEAST_SAMPLES
from rooflight.analysis.model.runs import StoredRun
from rooflight.analysis.timeline import phases
from rooflight.analysis.timeline.rows import Interval, LoopTime, Phase, Timeline, TimelineRow, WorkerTime
from rooflight.finalize.arrays import Integers, Table, sums
from rooflight.finalize.timeline import row_series
from rooflight.finalize.timeline.row_series import RowSeries

_Number = TypeVar("_Number", np.int64, np.float64)

_MOST_HOT = 24
_HOT_SHARE = 0.02  # of the time of some phase, or of the FLOP
_LEAST_SHARE = 0.002  # of all the time
_WAITING = ("openmp_wait", "mpi")


class RunOverTime:
    """A run's figures by interval. Its matrices have a row for each of `ids`, and a column for each interval."""

    def __init__(self, stored: StoredRun) -> None:
        self._stored, self.edges = stored, stored.edges
        with stored.reading_timeline() as kept:
            self._series = series = row_series.of_job(kept) if kept else _as_one_interval(stored)
            self._has_kernel_time = stored.has_kernel_time and kept is not None
            self.ids = np.union1d(series.times["row"], series.work["row"][series.work["flop"] != 0])
            self._lines = stored.queries.code.lines()
            self._threads = {each.id: each for each in stored.queries.threads.threads()}
            if not (
                np.isin(self.ids, list(self._lines)).all()
                and np.isin(series.times["thread"], list(self._threads)).all()
            ):
                raise ValueError("it refers to what is not there")
            self._uncounted = set(stored.queries.figures.uncounted_rows())
            corrections = np.array([stored.correction(row) if kept else 1.0 for row in self.ids.tolist()])
            self._user = series.times["time"] / corrections[self.ids.searchsorted(series.times["row"])]
            self._times = self._matrix(series.times, self._user)
            self._system = self._matrix(series.times, series.times["system"])
            self._flop = self._matrix(series.work, series.work["flop"])

    def _matrix(self, cells: Table, values: NDArray[_Number]) -> NDArray[_Number]:
        count, is_listed = len(self.edges) - 1, np.isin(cells["row"], self.ids)
        places = self.ids.searchsorted(cells["row"][is_listed]) * count + cells["interval"][is_listed]
        return sums(places, values[is_listed], len(self.ids) * count).reshape(len(self.ids), count)

    @cached_property
    def phases(self) -> list[Phase]:
        times, found = self._times + self._system, []
        for name, first, stop in self._phases:
            own = times[:, first:stop].sum(1)
            hottest = int(self.ids[own.argmax()]) if own.any() else None
            has_ended = ~self._executed[:, first + 1 : stop].any(1) & self._executed[:, first].astype(bool)
            left = float(times[has_ended, first].sum()) if name == phases.MAIN_LOOP and stop - first > 1 else 0.0
            found.append(Phase(name, self.edges[first], self.edges[stop], hottest, left))
        return found

    @cached_property
    def _executed(self) -> Integers:
        return self._matrix(self._series.work, self._series.work["instructions"]).clip(0)

    @cached_property
    def _phases(self) -> list[tuple[str, int, int]]:
        stored, user, executed = self._stored, self._times, self._executed
        is_counted, least = executed.sum(1, keepdims=True) > 0, LEAST_SAMPLES * stored.sample_time
        # Counts show when a row ran far better than its samples do.
        spread = executed * (user.sum(1) / np.maximum(executed.sum(1), 1))[:, None]
        times = np.where(is_counted, spread, user) + self._system
        ran = np.where(is_counted, executed > 0, times > 0)
        # Inlined copies of a loop are the same code. A row with a sample or two and no counts seems to have run only
        # then, so all such rows are taken as one too.
        is_rare = ~is_counted[:, 0] & (times.sum(1) < least)
        places: dict[tuple[str, object], int] = {}
        groups = np.zeros(len(self.ids), np.int64)
        for index, (id, rare) in enumerate(zip(self.ids.tolist(), is_rare.tolist(), strict=True)):
            _, category, file, line = self._lines[id]
            place = None if rare else (file, line) if line else id
            groups[index] = places.setdefault((category, place), len(places))
        categories = np.array([category for category, _ in places], str)
        times, ran = sums(groups, times, len(places)), sums(groups, ran, len(places))
        kept = times.any(1) & ~np.isin(categories, _WAITING)
        is_work = (categories == "work") & (2 * sums(groups, user.sum(1), len(places)) > times.sum(1))
        flop = self._flop.sum(0).clip(0).astype(float)
        return phases.find(phases.Activity(times[kept], ran[kept], is_work[kept], flop, least))

    def timeline(self, first: int, stop: int) -> Timeline:
        """That of the intervals from `first` up to, but without, `stop`."""
        series, edges, is_counted = self._series, self.edges, self._stored.counted
        hot, workers = self._hot(first, stop), self._workers()
        cpu_times = (self._times + self._system).sum(0).tolist()
        work, count = series.work, len(edges)
        flop, moved = (sums(work["interval"], work[name], count).tolist() for name in ("flop", "bytes"))
        rates = [[rate / GIGA if is_counted and rate >= 0 else None for rate in both] for both in series.rates.tolist()]
        intervals = [
            Interval(
                start=edges[interval],
                end=edges[interval + 1],
                cpu_time=cpu_times[interval],
                flop=flop[interval] if is_counted else None,
                bytes=moved[interval] if is_counted else None,
                gflops=rates[interval][0],
                gbps=rates[interval][1],
                loops=[LoopTime(*each[:4]) for each in self._loops(hot, interval)],
                workers=workers[interval],
            )
            for interval in range(first, stop)
        ]
        shown = [phase for phase in self.phases if phase.start < edges[stop] and phase.end > edges[first]]
        return Timeline(self._stored.run.name, intervals, shown, self.ids[hot].tolist())

    def rows(self, first: int, stop: int, top: int | None) -> list[TimelineRow]:
        """For each of these intervals, those of the `top` hottest rows that have time or FLOP in it."""
        chosen, edges, code = self._ranked(first, stop)[:top], self.edges, self._stored.code
        names = {interval: name for name, low, high in self._phases for interval in range(low, high)}
        return [
            TimelineRow(
                edges[interval], edges[interval + 1], names.get(interval), id,
                (own := code[id]).kind, own.function, own.file, own.line, own.category, time, system, flop, moved,
            )
            for interval in range(first, stop)
            for id, time, system, flop, moved in self._loops(chosen, interval)
        ]  # fmt: skip

    def _ranked(self, first: int, stop: int) -> Integers:
        """The indices of the rows, in the survey's order for these intervals."""
        times, flop = (each[:, first:stop].sum(1) for each in (self._times + self._system, self._flop))
        return np.lexsort((-flop, -times))

    def _hot(self, first: int, stop: int) -> Integers:
        times, is_hot = self._times + self._system, np.zeros(len(self.ids), bool)
        stretches = [(first, stop), *((max(low, first), min(high, stop)) for _, low, high in self._phases)]
        for low, high in stretches:
            own = times[:, low:high].sum(1)
            is_hot |= own > max(_HOT_SHARE * own.sum(), _LEAST_SHARE * times[:, first:stop].sum())
        flop = self._flop[:, first:stop].sum(1)
        is_hot |= flop > _HOT_SHARE * flop.sum()
        ranked = self._ranked(first, stop)
        is_hot[ranked[:3]] = times[ranked[:3], first:stop].any(1) | is_hot[ranked[:3]]
        return ranked[is_hot[ranked]][:_MOST_HOT]

    @cached_property
    def _bytes(self) -> Integers:
        return self._matrix(self._series.work, self._series.work["bytes"])

    def _loops(
        self, chosen: Integers, interval: int
    ) -> Iterator[tuple[int, float, float | None, int | None, int | None]]:
        """The ID, user time, kernel time, FLOP and bytes of those `chosen` rows that are active in the interval."""
        columns = (each[chosen, interval].tolist() for each in (self._times, self._system, self._flop, self._bytes))
        for id, time, system, flop, moved in zip(self.ids[chosen].tolist(), *columns, strict=True):
            if time or system or flop or moved:
                kernel, is_counted = system if self._has_kernel_time else None, id not in self._uncounted
                yield id, time, kernel, flop if is_counted else None, moved if is_counted else None

    def _workers(self) -> list[list[WorkerTime]]:
        """For each interval. They are the ranks if several are shown, and otherwise the threads."""
        cells, is_job = self._series.times, len(self._stored.ranks) > 1
        names: dict[int, tuple[int | None, int | None, int | None]] = {
            each.id: (each.rank, None, None) if is_job else (each.rank, each.process, each.number)
            for each in self._threads.values()
        }
        listed = sorted(set(names.values()), key=lambda name: [part or 0 for part in name])
        numbers = {name: number for number, name in enumerate(listed)}
        threads, index = np.unique(cells["thread"], return_inverse=True)
        workers = np.array([numbers[names[thread]] for thread in threads.tolist()], np.int64)[index]
        waiting = self._user * cells["is_waiting"]
        times = self._user - waiting, waiting, cells["system"], cells["time"] - self._user
        keys, index = np.unique(cells["interval"] << 32 | workers, return_inverse=True)
        found: list[list[WorkerTime]] = [[] for _ in self.edges[1:]]
        added_up = sums(index, np.column_stack(times), len(keys)).tolist()
        for key, (work, waits, system, added) in zip(keys.tolist(), added_up, strict=True):
            kernel = system if self._has_kernel_time else None
            rank, process, thread = listed[key & 0xFFFFFFFF]
            found[key >> 32].append(WorkerTime(rank, process, thread, work, waits, kernel, added))
        return found


def _as_one_interval(stored: StoredRun) -> RowSeries:
    """For a result that keeps no history."""
    times = [
        (0, each.row, each.thread, stored.code[each.row].category in _WAITING, each.self_time, 0.0)
        for each in stored.queries.threads.thread_times()
    ]
    work = [
        (0, row, each.self_instructions, each.self_flop, (each.self_bytes_loaded or 0) + (each.self_bytes_stored or 0))
        for row, each in stored.figures.items()
        if each.self_instructions and each.self_flop is not None
    ]
    done, elapsed = stored.queries.figures.sums_of_work(), max(rank.elapsed for rank in stored.ranks)
    rates = np.array([[done.flop, done.bytes]], float) / (elapsed if elapsed and stored.has_end else np.nan)
    return RowSeries(np.array(times, row_series.TIMES), np.array(work, row_series.WORK_DONE), rates)
