"""Lists a project's runs, and opens one for reading, finalizing it first if need be."""

import contextlib
import copy
import math
import os
import re
import sqlite3
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from rooflight import log
from rooflight.analysis.model.lazy_table import LazyTable
from rooflight.analysis.model.true_times import disturbance, slowdown, time_changes
from rooflight.errors import RooflightError, UsageError
from rooflight.store.folders import INTEL_FORMAT
from rooflight.store.machine import Machine
from rooflight.store.privacy import masking
from rooflight.store.project import Project, Run
from rooflight.store.results import database
from rooflight.store.results.queries import Queries
from rooflight.store.results.queries.code import RowCode
from rooflight.store.results.queries.run import TimedModule
from rooflight.store.results.rescaling import Rescaling
from rooflight.store.results.tables import FiguresRecord

if TYPE_CHECKING:
    from rooflight.finalize.timeline.stored import StoredTimeline

_LEAST_CORRECTED = 1.04  # A race is not more exact than this.
_BUSY_ABOVE = 0.15  # A run that waited for CPUs for this share of its time was on a busy machine.


@dataclass(frozen=True)
class RunRow:
    """One line of `rooflight results`."""

    run: str
    state: str  # complete, incomplete, unfinalized or unreadable
    name: str | None = None
    analysis: str | None = None
    started: str | None = None  # ISO 8601, in the reader's time zone
    elapsed: float | None = None
    ranks: int | None = None
    status: int | None = None
    command: str | None = None
    problem: str | None = None  # why it is unreadable


class StoredRun:
    """One finalized run, open for reading: all of it, or with `rank` the figures of that rank alone.

    It keeps what most reports need. Anything else is read through `queries`.

    Attributes:
        header: The command and its options.
        ranks: The ranks that are shown. A run without MPI has one, whose number is None.
        job_ranks: All the ranks of the job, even if only one is shown.
        rescaling: How its times were corrected, or changed to those of another run, if they were.
        slowdowns: By ID, how much counting slowed the rows for which that was measured.
        inconclusive: The IDs of those whose slowdown stayed uncertain, so that their times are upper bounds.
        intervals: The first interval and the stop of the range that it shows, or None if it shows the whole run.
    """

    def __init__(self, run: Run, rank: int | None = None) -> None:
        self.run, self.rank = run, rank
        self.rescaling: Rescaling | None = None
        self.slowdowns: dict[int, slowdown.Slowdown] = {}
        self.inconclusive = frozenset[int]()
        self.intervals: tuple[int, int] | None = None
        self._whole, self._file = self, _identity(run.database_path)
        self._connection = database.connect(run.database_path)
        self.queries = Queries(self._connection, run.database_path)
        self.header = self.queries.run.header()
        self.job_ranks = self.ranks = self.queries.run.ranks()
        if rank is not None and [record.rank or 0 for record in self.ranks] != [rank]:
            from rooflight.finalize.ranks import rank_view

            self.queries.close()
            self._connection = rank_view.connect(run.database_path, rank)
            self.queries = Queries(self._connection, run.database_path)
            self.ranks = [record for record in self.job_ranks if record.rank == rank]

    def corrected(self) -> "StoredRun":
        """Takes out of its times what counting was measured to have added, and returns itself."""
        self.slowdowns = slowdown.of_rows(self.queries.captures) if self.counted else {}
        self.inconclusive = frozenset(row for row, each in self.slowdowns.items() if not each.is_certain)
        factors = {
            row: 1 / each.factor
            for row, each in self.slowdowns.items()
            if each.factor > _LEAST_CORRECTED or disturbance.is_disturbed(self.figures[row])
        }
        if factors:
            cleared = factors.keys() - self.inconclusive
            self.rescale(time_changes.rescaling(self.queries, factors, cleared))
        return self

    def rescale(self, by: Rescaling) -> None:
        self.queries.rescale(by)
        self.rescaling = by
        self._forget_figures()

    def _forget_figures(self) -> None:
        self.ranks = self.queries.run.ranks()
        for name in ("modules", "figures", "active", "flop", "sample_time", "system_samples"):
            vars(self).pop(name, None)

    def between(self, first: int, stop: int) -> "StoredRun":
        """The whole run's intervals from `first` up to, but without, `stop`, with the same corrections of its times."""
        from rooflight.finalize.timeline import range_view

        path, narrowed = self.run.database_path, copy.copy(self)
        with self.reading_timeline() as kept, contextlib.ExitStack() as on_failure:
            assert kept, "A run without a history has only one interval."
            connection = on_failure.enter_context(contextlib.closing(self._connect_again()))
            factors, cleared = (self.rescaling.factors, self.rescaling.cleared) if self.rescaling else ({}, ())
            details = range_view.narrow(connection, kept, first, stop, factors, cleared)
            on_failure.pop_all()
        narrowed.queries, narrowed.intervals = Queries(connection, path, details), (first, stop)
        narrowed._forget_figures()
        shown, whole = set(narrowed.queries.figures.rows()), self.code
        narrowed.code = LazyTable(lambda row: whole[row] if row in shown else None, narrowed.queries.code.all_rows)
        return narrowed

    def _connect_again(self) -> sqlite3.Connection:
        if _identity(self.run.database_path) != self._file:
            raise RooflightError(f"{self.run.folder} has been finalized again since it was opened. Open it again.")
        return database.connect(self.run.database_path)

    @contextlib.contextmanager
    def reading_timeline(self) -> "Iterator[StoredTimeline | None]":
        """Gives None for a result without a history. Within the block, a failure is put down to damaged arrays."""
        from rooflight.finalize.ranks.stored_inputs import unless_damaged

        with unless_damaged(f"the timeline of {self.run.name} cannot be read ({{}})."):
            yield self._whole._timeline

    @cached_property
    def _timeline(self) -> "StoredTimeline | None":
        from rooflight.finalize.timeline.stored import StoredTimeline

        return StoredTimeline(self._connection, self.rank) if StoredTimeline.exists(self._connection) else None

    @property
    def edges(self) -> list[float]:
        """Those of the whole run's intervals."""
        with self.reading_timeline() as kept:
            return kept.clock.edges.tolist() if kept else [0.0, max(record.elapsed for record in self.job_ranks)]

    def own_clock(self, rank: int | None) -> tuple[float, float, float]:
        """When a rank's clock started, by the timeline's. Then the start and end of what is shown, by the rank's."""
        with self.reading_timeline() as kept:
            return kept.own_clock(rank, self.intervals) if kept else (0.0, 0.0, math.inf)

    def correction(self, row: int) -> float:
        """What the row's time in a counting run has been divided by."""
        return 1 / self.rescaling.factors.get(row, 1.0) if self.rescaling and self.counted else 1.0

    def was_slowed(self, figures: FiguresRecord) -> bool:
        """Whether counting slowed a row noticeably, even if its time has been corrected."""
        is_doubtful = figures.row in self.inconclusive or disturbance.is_disturbed(figures)
        return is_doubtful or self.correction(figures.row) > 1 + disturbance.DISTURBED_ABOVE

    def close(self) -> None:
        self.queries.close()

    @property
    def title(self) -> str:
        label = f' "{self.header.name}"' if self.header.name else ""
        return f"{self.run.name}{label} ({self.header.analysis})"

    @property
    def counted(self) -> bool:
        return self.header.counted

    @property
    def complete(self) -> bool:
        return all(record.complete for record in self.job_ranks)

    @property
    def has_end(self) -> bool:
        """False if the program ran on unmeasured. Its elapsed time then covers more than its counts do."""
        return all(record.translation_time is not None for record in self._whole.ranks)

    @property
    def cpu_time(self) -> float:
        """The user time of all rows."""
        return float(sum(record.cpu_time for record in self.ranks))

    @property
    def has_kernel_time(self) -> bool:
        """False if it was collected before kernel time was charged to rows, or if its sampler failed."""
        return any(record.sampled_system_time is not None for record in self.job_ranks)

    @property
    def whole_time(self) -> float:
        """The user and kernel time of all rows, which shares are of."""
        return self.cpu_time + sum(record.sampled_system_time or 0.0 for record in self.ranks)

    @property
    def was_busy(self) -> bool | None:
        """Whether other jobs kept it waiting for CPUs. None if that is not known."""
        ranks = self._whole.ranks
        if any(record.own_elapsed is None for record in ranks):
            return None
        return any(
            (record.own_elapsed or 0.0) < (1 - _BUSY_ABOVE) * (record.elapsed - (record.translation_time or 0.0))
            for record in ranks
        )

    @cached_property
    def system_samples(self) -> int:
        return sum(figures.system_samples or 0 for figures in self.active.values())

    @property
    def samples(self) -> int:
        return sum(record.samples for record in self.ranks)

    @cached_property
    def sample_time(self) -> float:
        """The seconds that one sample stands for. On a busy machine that is more than the sampling interval."""
        return max(self.header.sampling_interval or 0.0, self.cpu_time / max(self.samples, 1))

    @cached_property
    def machines(self) -> dict[int, Machine]:
        """By the ID that a rank's `machine` holds."""
        return self.queries.run.machines()

    @property
    def machine(self) -> Machine:
        """That of the first rank shown."""
        return self.machines[self.ranks[0].machine]

    @cached_property
    def modules(self) -> list[TimedModule]:
        """The hottest first."""
        return self.queries.run.modules()

    @cached_property
    def figures(self) -> LazyTable[FiguresRecord]:
        """The times and counts of each loop and function, by ID."""
        return LazyTable(self.queries.figures.of_row, self.queries.figures.of_all_rows)

    @cached_property
    def active(self) -> dict[int, FiguresRecord]:
        """The figures of the rows that took time, by ID. In a large program these are a small part."""
        found = self.queries.figures.of_timed_rows()
        self.figures.remember(found)
        return found

    @cached_property
    def flop(self) -> dict[int, int]:
        """The self FLOP of the rows that did any, by ID."""
        return self.queries.figures.flop_by_row()

    @cached_property
    def code(self) -> LazyTable[RowCode]:
        """What and where each loop and function is, by ID."""
        return LazyTable(self.queries.code.row, self.queries.code.all_rows)


def _identity(path: Path) -> tuple[int, int] | None:
    with contextlib.suppress(OSError):
        status = path.stat()
        return status.st_ino, status.st_mtime_ns
    return None


def project_at(path: str | os.PathLike[str]) -> Project:
    """The project or snapshot that the user names, for reading."""
    project = Project(Path(path))
    if not project.is_snapshot:
        project.free_unneeded()
        return project
    from rooflight.store.snapshot import reading

    return reading.read(project.folder)


def is_run_folder(path: Path) -> bool:
    """Whether it is one of the runs of the project above it."""
    return path.is_dir() and path.resolve() in (
        run.folder.resolve() for run in project_at(path.resolve().parent).runs()
    )


def load(project: Project, run: Run, rank: int | None = None, *, all_rows: bool = True) -> StoredRun:
    """Opens a run, or one rank of it. If its database is missing or out of date, it is finalized first.

    Without `all_rows`, the functions that took no time may be summed by module (finalize/code/put_off.py).
    """
    all_rows |= rank is not None
    if database.needs_finalizing(run, all_rows=all_rows):
        from rooflight.finalize.pipeline import finalize

        try:
            finalize(project, run, all_rows=all_rows or not database.lacks_result(run))
        except OSError as error:
            raise RooflightError(
                f"cannot finalize {run.folder}: {error.strerror}. Copy the project to where you can write."
            ) from error
    log.debug("opening %s%s", run.folder, "" if rank is None else f", rank {rank}")
    return StoredRun(run, rank).corrected()


def existing(project: Project) -> list[Run]:
    """The runs that hold anything, oldest first. It is an error if there are none."""
    runs = [run for run in project.runs() if not run.is_empty()]
    if not runs and project.is_intels:
        raise RooflightError(f"{project.folder} {INTEL_FORMAT} Collect again into another --project-dir.")
    if not runs:
        raise RooflightError(
            f"no results in {project.folder}. Run `rooflight collect roofline -- ./app`, or give --project-dir."
        )
    return runs


def describe(run: Run) -> RunRow:
    """What a run is, without finalizing it."""
    try:
        if database.lacks_result(run):
            return _describe_raw(run)
        with contextlib.closing(StoredRun(run)) as stored:
            statuses = [record.status for record in stored.ranks if record.status is not None]
            header, state = stored.header, "complete" if stored.complete else "incomplete"
            return replace(
                _run_row(run, state, header.name, header.analysis, header.started, header.command),
                elapsed=max(record.elapsed for record in stored.ranks),
                ranks=len(stored.ranks),
                status=max(statuses, default=None),
            )
    except (RooflightError, OSError) as error:
        log.debug("%s is unreadable: %s", run.name, error)
        return RunRow(run.name, "unreadable", problem=str(error))


def named(runs: Sequence[Run], wanted: str | int) -> Run:
    """The run with this name, or else the newest with this label, or else the one with this number or folder."""
    return all_named(runs, wanted)[0]


def all_named(runs: Sequence[Run], wanted: str | int) -> list[Run]:
    """Every run that the user may mean by `wanted`, the likeliest first. A run's exact name matches that run alone."""
    text = str(wanted).strip().rstrip("/")
    if exact := [run for run in runs if run.name == text]:
        return exact
    labels = [(run, describe(run).name) for run in reversed(runs)]
    number = re.fullmatch(r"(?:run[\W_]?)?(\d{1,18})", text, re.IGNORECASE)

    def matches() -> Iterator[Run]:
        yield from (run for run, label in labels if label == text)
        yield from (run for run in runs if number and run.number == int(number[1]))
        yield from (run for run in runs if os.path.abspath(run.folder) == os.path.abspath(text))  # noqa: PTH100
        yield from (run for run, label in labels if label and label.casefold() == text.casefold())

    if found := list(dict.fromkeys(matches())):
        return found
    raise UsageError(f"the project has no run {text!r}. `rooflight results` lists its runs.")


def _describe_raw(run: Run) -> RunRow:
    """Describes a run that is not finalized, from the first record of its logs."""
    from rooflight.store.raw import rawlog, records

    problem = f"{run.folder} has no records yet"
    for path in run.logs():
        try:
            if isinstance(start := next(rawlog.read(path), None), records.Start):
                row = _run_row(run, "unfinalized", start.name, start.analysis, start.started, start.command)
                return replace(row, ranks=len(run.logs()))
        except rawlog.DamagedLogError as error:
            problem = str(error)
    raise RooflightError(problem)


def _run_row(run: Run, state: str, name: str | None, analysis: str, started: float, command: Sequence[str]) -> RunRow:
    local_time = datetime.fromtimestamp(started).astimezone().isoformat(timespec="seconds")
    return RunRow(run.name, state, name, analysis, local_time, command=masking.shown(command))
