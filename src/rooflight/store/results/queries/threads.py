"""Queries about how time is spread over threads and ranks.

A worker is what the work is shared among: a whole rank if several ranks are shown, and otherwise a thread.
"""

from collections.abc import Collection
from typing import NamedTuple

from rooflight.store.results.queries.reader import SubjectQueries
from rooflight.store.results.tables import ThreadRecord, ThreadTimeRecord, TimelineRecord

_TIMES = "thread_times JOIN threads ON threads.id = thread_times.thread"
_OF_SHOWN_RANKS = "coalesce(rank, 0) IN (SELECT coalesce(rank, 0) FROM ranks)"
_WAITING_ROWS = "SELECT id FROM rows WHERE category IN ('openmp_wait', 'mpi')"


class RowInThread(NamedTuple):
    """The self time of one row in one thread. Processes and threads are numbered within their rank, from 1."""

    row: int
    rank: int | None
    process: int
    thread: int
    samples: int
    self_time: float


class RowOverThreads(NamedTuple):
    """The self time of one row, over the threads in which it was sampled."""

    row: int
    greatest: float
    whole: float
    threads: int
    most_samples: int  # in one thread


class RowTeams(NamedTuple):
    """The teams of one row, in all the ranks that are shown. See the table `teams`."""

    row: int
    threads: int
    idle: int
    hindrance: str | None


class RowOverRanks(NamedTuple):
    """The self time of one row, over the ranks in which it was sampled."""

    row: int
    slowest_rank: int | None
    greatest: float
    least: float
    whole: float
    ranks: int


class RowInWorker(NamedTuple):
    """The self time of one row in one worker. `process` and `thread` are None for a whole rank."""

    rank: int | None
    process: int | None
    thread: int | None
    row: int
    time: float


class WorkerTimes(NamedTuple):
    """All the time of one worker. `process` and `thread` are None for a whole rank."""

    rank: int | None
    process: int | None
    thread: int | None
    work_time: float
    waiting_time: float  # in the OpenMP and MPI runtimes


class ThreadQueries(SubjectQueries):
    def threads(self) -> list[ThreadRecord]:
        return self._read.records(ThreadRecord, "SELECT * FROM threads")

    def thread_times(self) -> list[ThreadTimeRecord]:
        return self._read.records(ThreadTimeRecord, "SELECT * FROM thread_times")

    def rows_in_threads(self, row: int | None = None) -> list[RowInThread]:
        """The times of one row, or by default of all, ordered by row and then by thread."""
        condition, values = ("", ()) if row is None else ("WHERE row = ?", (row,))
        return self._read.records(
            RowInThread,
            f"SELECT row, rank, process, number AS thread, samples, self_time FROM {_TIMES} {condition}"
            " ORDER BY row, rank, process, number",
            *values,
        )

    def rows_over_threads(self) -> list[RowOverThreads]:
        """One record for each row that took user time."""
        return self._read.records(
            RowOverThreads,
            "SELECT row, max(self_time) AS greatest, sum(self_time) AS whole, count(*) AS threads,"
            " max(samples) AS most_samples FROM thread_times WHERE self_time > 0 GROUP BY row",
        )

    def teams(self) -> dict[int, RowTeams]:
        """By the row's ID."""
        found = self._read.records(
            RowTeams,
            "SELECT row, sum(threads) AS threads, sum(idle) AS idle, min(hindrance) AS hindrance FROM teams"
            f" WHERE {_OF_SHOWN_RANKS} GROUP BY row",
        )
        return {each.row: each for each in found}

    def timelines(self) -> list[TimelineRecord]:
        return self._read.records(
            TimelineRecord, f"SELECT rank, interval, cells FROM timelines WHERE {_OF_SHOWN_RANKS}"
        )

    def rows_over_ranks(self) -> list[RowOverRanks]:
        """One record for each row that took time."""
        # Beside a lone max(), SQLite gives the other columns of the row that has the maximum. That finds the slowest
        # rank, and is why min() needs a subquery of its own.
        return self._read.records(
            RowOverRanks,
            f"WITH sums AS (SELECT row, rank, sum(self_time) AS time FROM {_TIMES} GROUP BY row, rank)"
            " SELECT * FROM (SELECT row, rank AS slowest_rank, max(time) AS greatest FROM sums GROUP BY row)"
            " JOIN (SELECT row, min(time) AS least, sum(time) AS whole, count(*) AS ranks FROM sums GROUP BY row)"
            " USING (row) WHERE whole > 0",
        )

    def mpi_times(self) -> dict[int | None, float]:
        """By rank, the time in the MPI library. A rank that has none is left out."""
        return self._read.mapping(
            f"SELECT rank, sum(self_time) FROM {_TIMES}"
            " WHERE row IN (SELECT id FROM rows WHERE category = 'mpi') GROUP BY rank"
        )

    def busy_threads(self, least_share: float) -> dict[int | None, int]:
        """By MPI rank, how many threads have at least this share of the time of the rank's busiest thread.

        It covers the whole job even when one rank is shown, which is what `main.` selects.
        """
        return self._read.mapping(
            "SELECT rank, count(*) FROM main.threads"
            " JOIN (SELECT rank, max(time) AS most FROM main.threads GROUP BY rank) USING (rank)"
            " WHERE time >= ? * most GROUP BY rank",
            least_share,
        )

    def worker_times(self, *, whole_ranks: bool) -> list[WorkerTimes]:
        """One record for each worker that was sampled, in their order. The workers are ranks, or else threads."""
        return self._read.records(
            WorkerTimes,
            f"SELECT rank, process, thread, total(self_time * (row NOT IN ({_WAITING_ROWS}))) AS work_time,"
            f" total(self_time * (row IN ({_WAITING_ROWS}))) AS waiting_time FROM {_by_worker(whole_ranks)}"
            " GROUP BY 1, 2, 3 ORDER BY 1, 2, 3",
        )

    def rows_in_workers(self, rows: Collection[int], *, whole_ranks: bool) -> list[RowInWorker]:
        """The times of the rows with these IDs in each worker that sampled them."""
        return self._read.records(
            RowInWorker,
            f"SELECT rank, process, thread, row, sum(self_time) AS time FROM {_by_worker(whole_ranks)}"
            f" WHERE row IN ({', '.join('?' * len(rows))}) GROUP BY 1, 2, 3, 4",
            *rows,
        )


def _by_worker(whole_ranks: bool) -> str:
    worker = "rank, NULL AS process, NULL AS thread" if whole_ranks else "rank, process, number AS thread"
    return f"(SELECT {worker}, row, self_time FROM {_TIMES})"
