"""Decides which rows a roofline shows as dots, why the others are off the chart, and which roofs go with them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from rooflight.analysis.limits.row_limits import LimitColumns
from rooflight.analysis.model import call_tree, metrics
from rooflight.analysis.model.measurements import Measurements
from rooflight.analysis.model.rows import Dot, Row, Scope, TreeRow
from rooflight.analysis.roofline import callers
from rooflight.analysis.roofline.ceilings import RoofVerdict, whole_threads
from rooflight.store.machine import Roof

OPERATIONS = ("float", "int", "all")
NO_OPERATIONS = {"float": "no FLOP", "int": "no integer operations", "all": "no arithmetic"}
RUNTIME = "waiting or in runtimes"
NOT_SIMULATED = "no simulated traffic"
NEEDS_STACKS = "makes calls, so its total needs --stacks"

# If the most parallel dot keeps this share of the job's cores busy, the chart shows the roofs for all those cores.
_MOST_OF_THE_JOB = 0.7


class ChartEntry(NamedTuple):
    """A row with its place on or off the chart.

    It is much lighter than a `Dot`. A large program has tens of thousands of rows that are off the chart, of which most
    reports only give the number.
    """

    row: Row
    scope: Scope
    off_chart: str | None  # why it has no dot
    verdict: RoofVerdict | None  # if it has a rate

    @property
    def time(self) -> float:
        return (self.row.self_cpu_time if self.scope == "self" else self.row.total_cpu_time) or 0.0

    @property
    def share(self) -> float:
        return (self.row.self_share if self.scope == "self" else self.row.total_share) or 0.0

    def dot(self, operations: str, level: str) -> Dot:
        """The row as a dot, for a chart of these operations against the traffic at this memory level."""
        columns, figures = vars(self.row).copy(), self.row.figures(self.scope)
        if isinstance(self.row, TreeRow):
            del columns["parent_node"], columns["level"]  # A Dot has no place for these.
        if self.verdict:
            columns |= vars(self.verdict)
        if self.scope == "total" and self.row.total_instructions != self.row.self_instructions:
            columns |= LimitColumns(limit_remark="a limit is that of a row's own instructions")._asdict()
        count = figures.count_of(operations)
        intensities = {name: metrics.ratio(count, moved) for name, moved in figures.traffic.items()}
        return Dot(
            columns,
            scope=self.scope,
            time=self.time,
            share=self.share,
            roof_threads=whole_threads(figures.threads or 1),
            rate=metrics.ratio(count, (figures.elapsed or 0.0) * metrics.GIGA) if self.verdict else None,
            intensity=intensities.get(level),
            l2_intensity=intensities.get("L2"),
            l3_intensity=intensities.get("L3"),
            dram_intensity=intensities.get("DRAM"),
            bound=figures.disturbed,
            off_chart=self.off_chart,
        )


@dataclass(frozen=True)
class Roofline:
    """The contents of one chart, before they are laid out."""

    operations: str  # one of OPERATIONS
    threads: int  # the number of threads that `roofs` are for
    roofs: list[Roof]
    serial_roofs: list[Roof]  # the roofs for one thread, if the chart has serial dots among parallel ones
    entries: list[ChartEntry]  # the hottest first
    level: str = "L1"  # the memory level whose traffic gives the dots their intensity
    callers: dict[int, str] = field(default_factory=dict)  # by node, for the rows that ran under several call paths

    def under(self, dot: Dot) -> str:
        """What follows a dot's name to tell it from the same row's other dots."""
        return f" under {self.callers[dot.node]}" if dot.node in self.callers else ""

    @cached_property
    def rows(self) -> list[Dot]:
        """Every entry, including those that are off the chart."""
        return [entry.dot(self.operations, self.level) for entry in self.entries]

    @cached_property
    def dots(self) -> list[Dot]:
        """The entries that are on the chart."""
        return _drawn(self.entries, self.operations, self.level)


def build(
    result: Measurements,
    operations: str,
    threads: int | None,
    with_stacks: bool,
    collapse: Collection[int],
    collapse_nodes: Collection[int],
    level: str = "L1",
    among: Sequence[Row] | None = None,
) -> Roofline:
    """Chooses a chart's dots and roofs. `result` must have counts. `Result.roofline` describes the other parameters.

    A chart without stacks looks only at the rows `among`, if those are given.
    """
    rows: Sequence[Row]
    tree: list[TreeRow] = []
    if result.has_stacks and (with_stacks or collapse or collapse_nodes):
        rows = call_tree.collapse(tree := result.top_down(), collapse, collapse_nodes)
    else:
        rows = result.sampled_rows(collapse) if among is None else among
        rows = [row for row in rows if not call_tree.is_inside(row, collapse, result.code)] if collapse else rows
    entries = []
    for row in rows:
        collapsed = row.id in collapse or (isinstance(row, TreeRow) and row.node in collapse_nodes)
        if collapsed or (with_stacks and row.kind == "loop" and (row.total_samples or row.total_flop)):
            entries.append(entry_of(result, row, "total", operations, collapsed, level))
        elif row.samples or row.self_flop:
            entries.append(entry_of(result, row, "self", operations, collapsed, level))
    entries.sort(key=lambda entry: -entry.time)
    drawn = _drawn(entries, operations, level)
    if threads is None:
        threads = max((dot.roof_threads for dot in drawn), default=result.ceilings.cores_used)
        if len(result.sources.times.ranks) > 1 or threads >= _MOST_OF_THE_JOB * result.ceilings.cores_used:
            threads = max(threads, result.ceilings.cores_used)
    roofs = _relevant(result.roofs(threads), drawn, operations)
    serial = threads > 1 and any(dot.roof_threads == 1 for dot in drawn)
    serial_roofs = _relevant(result.roofs(1), drawn, operations) if serial else []
    return Roofline(operations, threads, roofs, serial_roofs, entries, level, callers.distinguishing(tree))


def _drawn(entries: Sequence[ChartEntry], operations: str, level: str) -> list[Dot]:
    return [entry.dot(operations, level) for entry in entries if entry.off_chart is None]


def entry_of(result: Measurements, row: Row, scope: Scope, operations: str, collapsed: bool, level: str) -> ChartEntry:
    """Decides whether a row can be drawn by its figures in `scope`, and judges it if it has a rate.

    `operations` and `level` are as for `build`. A `collapsed` row is drawn even if it is waiting or a runtime's.
    """
    figures = row.figures(scope)
    count, timed = figures.count_of(operations), figures.gflops is not None
    off_chart: str | None
    if row.category != "work" and not collapsed:
        off_chart = RUNTIME
    elif count is None:
        off_chart = metrics.NOT_COUNTED if row.self_flop is None else NEEDS_STACKS
    elif count and level not in figures.traffic:
        off_chart = NOT_SIMULATED
    else:
        off_chart = NO_OPERATIONS[operations] if not count else None if timed else metrics.TOO_SHORT
    verdict = metrics.judge(result.ceilings, row, scope, operations if count else None) if timed else None
    return ChartEntry(row, scope, off_chart, verdict)


def _relevant(roofs: Sequence[Roof], dots: Sequence[Dot], operations: str) -> list[Roof]:
    """The roofs that are worth drawing for these dots.

    They are every memory roof, the add and vector FMA roofs of the precision that takes most of the time, the peak of
    each precision that a dot uses, and any roof that limits a dot with 1% of the time or more.
    """
    time_in = {"int64" if operations == "int" else "dp": 0.0}
    used = set()
    for dot in dots:
        main, *others = metrics.precisions(dot, dot.scope, operations)
        time_in[main] = time_in.get(main, 0.0) + dot.time
        used |= {main, *others}
    main = max(time_in, key=lambda precision: time_in[precision])
    named = {dot.roof for dot in dots if dot.share >= 0.01}
    peaks = {
        max((roof for roof in roofs if roof.precision == precision), key=lambda roof: roof.value, default=None)
        for precision in used | {main}
    }
    return [
        roof
        for roof in roofs
        if roof.kind == "memory"
        or roof in peaks
        or roof.name in named
        or (roof.precision == main and (roof.operation == "add" or (roof.vector and roof.operation == "fma")))
    ]
