"""The public face of a result: what `rooflight.open` returns. Every report is built on it.

`Result` adds to `Measurements` everything that is derived from them. The modules that derive those things take a
`Measurements`, and never import this module. Advice and the memory findings are imported on first use, because most
commands need neither and should start quickly.
"""

import os
from collections.abc import Callable, Collection
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Self, TypeAlias

from rooflight.analysis.model import joining, runs
from rooflight.analysis.model.measurements import Measurements
from rooflight.analysis.model.notes import Note, notes_about
from rooflight.analysis.model.summary import Summary, summarize
from rooflight.analysis.roofline import dots as roofline
from rooflight.analysis.roofline.dots import Roofline
from rooflight.analysis.timeline import ranges
from rooflight.analysis.timeline.ranges import Moment
from rooflight.analysis.timeline.rows import Timeline, TimelineRow, TimeRange
from rooflight.errors import RooflightError, UsageError
from rooflight.store.project import Project

if TYPE_CHECKING:
    from rooflight.analysis.advice.rows import Finding
    from rooflight.analysis.memory.findings import MemoryFindings
    from rooflight.analysis.timeline.intervals import RunOverTime
    from rooflight.store.trials import TrialRow, TrialSummary

ChartDrawer: TypeAlias = Callable[["Result"], str | None]
"""Draws a result's chart as SVG. Drawing belongs to a higher layer, so whoever opens a result passes this in."""


def open_project(
    folder: str | os.PathLike[str],
    *,
    result: str | int | None = None,
    rank: int | None = None,
    draw_chart: ChartDrawer | None = None,
    all_rows: bool = True,
) -> "Result":
    """Opens a project or a snapshot.

    Args:
        folder: The project's folder, or the snapshot's file.
        result: The label, name or number of one run. By default, the newest runs that belong together are joined.
        rank: The one MPI rank to show. By default, all are.
        draw_chart: Draws the chart that a notebook shows for the result.
        all_rows: If false, the functions that took no time may be summed by module, which is quicker.
    """
    project = runs.project_at(folder)
    if result is None:
        return Result(project, joining.choose(project, rank, all_rows=all_rows), rank, draw_chart)
    named = joining.alone(runs.load(project, runs.named(runs.existing(project), result), rank, all_rows=all_rows))
    return Result(project, replace(named, is_named=True), rank, draw_chart)


class Result(Measurements):
    """Times and counts of one piece of work, and what follows from them. Its rows are frozen dataclasses."""

    def __init__(
        self,
        project: Project,
        sources: joining.JoinedRuns,
        rank: int | None = None,
        draw_chart: ChartDrawer | None = None,
    ) -> None:
        super().__init__(project, sources, rank)
        self._draw_chart = draw_chart
        self.whole = self  # the result that a range was cut from
        self._owns_whole = False

    def __repr__(self) -> str:
        return f"<rooflight result: {self.title}>"

    def _repr_svg_(self) -> str | None:
        """Jupyter calls this to show the result."""
        return self._draw_chart(self) if self._draw_chart else None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._owns_whole:
            self.whole.__exit__()
        for stored in self.sources.runs if self.whole is self or self.sources.whole else ():
            stored.close()
        if "memory" in vars(self):
            self.memory.close()

    def of_rank(self, rank: int) -> "Result":
        whole = Result(self.project, self.whole.sources.of_rank(rank), rank, self._draw_chart)
        return whole._showing(self.range, owns_whole=True) if self.range else whole

    def between(self, start: Moment = None, end: Moment = None) -> "Result":
        """The result for a range of the whole run, which must stay open. Its `range` says what the ends snapped to.

        Each end is seconds, or text such as "200ms", "40%" or the name of a phase. None is the run's own.
        """
        return self.whole._showing(self._snapped(start, end))

    def during(self, phase: str) -> "Result":
        """The result for one of `timeline.phases`, by its name."""
        return self.between(phase, phase)

    def narrowed(self, start: Moment = None, end: Moment = None, phase: str | None = None) -> "Result":
        """The range that these options choose, if any do, in the place of this result: closing it closes both."""
        if phase is not None and (start, end) != (None, None):
            raise UsageError("a phase is a range of its own. Leave out either the phase, or the start and the end.")
        ends = (start, end) if phase is None else (phase, phase)
        return (
            self
            if ends == (None, None)
            else self.whole._showing(self._snapped(*ends), owns_whole=self.whole is self or self._owns_whole)
        )

    def _snapped(self, start: Moment, end: Moment) -> TimeRange:
        return ranges.snap(start, end, self.sources.runs[-1].edges, lambda: self.whole._over_time.phases)

    def _showing(self, chosen: TimeRange, *, owns_whole: bool = False) -> "Result":
        narrowed = Result(self.project, self.sources.between(chosen), self.rank, self._draw_chart)
        narrowed.whole, narrowed._owns_whole = self, owns_whole
        return narrowed

    @cached_property
    def timeline(self) -> Timeline:
        """Its intervals, with the hot rows and the workers in each, and its phases."""
        return self.whole._over_time.timeline(*self._intervals)

    def timeline_rows(self, top: int | None = None) -> list[TimelineRow]:
        """In each interval, every row that has time or FLOP there, or only those of the `top` hottest rows."""
        return self.whole._over_time.rows(*self._intervals, top)

    @property
    def _intervals(self) -> tuple[int, int]:
        stored = self.sources.runs[-1]
        return stored.intervals or (0, len(stored.edges) - 1)

    @cached_property
    def _over_time(self) -> "RunOverTime":
        from rooflight.analysis.timeline.intervals import RunOverTime

        return RunOverTime(self.sources.runs[-1])

    @cached_property
    def summary(self) -> Summary:
        return summarize(self, self.notes)

    @cached_property
    def notes(self) -> list[Note]:
        return notes_about(self)

    def roofline(
        self,
        *,
        operations: str = "float",
        threads: int | None = None,
        with_stacks: bool = False,
        collapse: Collection[int] = (),
        collapse_nodes: Collection[int] = (),
        level: str = "L1",
    ) -> Roofline:
        """The dots and roofs of the roofline chart.

        Args:
            operations: What is charted: "float", "int" or "all".
            threads: The number of threads whose roofs are shown. By default, enough for the most parallel dot.
            with_stacks: Draw each loop by its totals, and under each call path if the result has counts for those.
            collapse: The IDs of rows that are drawn as one dot each, together with all that runs under them.
            collapse_nodes: Nodes of the call tree that are drawn likewise.
            level: The memory level whose traffic gives the dots their intensity: one of `levels`.
        """
        if self.sources.counts is None:
            raise RooflightError(
                f"{self.title} has no counts. Run `rooflight collect roofline`, or pick another run with --result."
                + "".join(f" {note.text}" for note in self.notes if note.topic == "stale")
            )
        if operations not in roofline.OPERATIONS:
            raise UsageError(f"operations must be one of {', '.join(roofline.OPERATIONS)}")
        if level not in self.levels:
            if self.sources.whole:
                raise UsageError("a range has traffic only at L1, since the caches are simulated for the whole run.")
            raise UsageError(
                f"this result has traffic only at {', '.join(self.levels)}. "
                "`collect roofline --cache-simulation` simulates the caches."
            )
        if collapse_nodes and not self.has_stacks:
            raise UsageError("a node has counts only after `rooflight collect roofline --stacks`")
        for number in collapse:
            self.row(number)  # This refuses an ID that the result does not have.
        return roofline.build(self, operations, threads, with_stacks, collapse, collapse_nodes, level)

    def advice(self, id: int | None = None) -> "list[Finding]":
        """What to change, best gain first: in the whole program, or what concerns one row."""
        wanted = None if id is None else str(self.row(id).id)
        return [finding for finding in self._findings if wanted in (None, *finding.row_ids.split(","))]

    def trials(self) -> "tuple[TrialSummary, list[TrialRow]] | None":
        """What `rooflight try` measured for this result's counts: the best changes together, and each one."""
        from rooflight.store import trials

        return trials.read(self.sources.runs[-1].run)

    @cached_property
    def _findings(self) -> "list[Finding]":
        from rooflight.analysis.advice.findings import advise

        tried = None if self.sources.whole else self.trials()  # Their speedups are those of the whole program.
        return advise(self, self.memory, tried[1] if tried else [])

    @cached_property
    def memory(self) -> "MemoryFindings":
        """Access patterns and dependencies."""
        from rooflight.analysis.memory.findings import MemoryFindings

        return MemoryFindings(self)
