"""Which dots and roofs a cache-aware roofline shows."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from rooflight.analysis import call_tree, metrics
from rooflight.analysis.ceilings import whole_threads
from rooflight.analysis.rows import Dot, Row, TreeRow
from rooflight.store.machine import Roof

if TYPE_CHECKING:
    from rooflight.analysis.result import Result

OPERATIONS = ("float", "int", "all")
NO_OPERATIONS = {"float": "no FLOP", "int": "no integer operations", "all": "no arithmetic"}
RUNTIME = "waiting or in runtimes"
NOT_SIMULATED = "no simulated traffic"
NEEDS_STACKS = "makes calls, so its total needs --stacks"

_MOST_OF_THE_JOB = 0.7


@dataclass(frozen=True)
class Roofline:
    operations: str  # one of OPERATIONS
    threads: int  # those that `roofs` are for
    roofs: list[Roof]
    serial_roofs: list[Roof]  # one thread's, where serial dots stand among parallel ones
    rows: list[Dot]  # the hottest first, with those that are off the chart
    level: str = "L1"  # whose bytes place the dots

    @property
    def dots(self) -> list[Dot]:
        return [row for row in self.rows if row.off_chart is None]


def build(
    result: "Result",
    operations: str,
    threads: int | None,
    with_stacks: bool,
    collapse: Collection[int],
    collapse_nodes: Collection[int],
    level: str = "L1",
) -> Roofline:
    rows: Sequence[Row]
    if result.has_stacks and (with_stacks or collapse or collapse_nodes):
        rows = call_tree.collapse(result.top_down(), collapse, collapse_nodes)
    else:
        rows = [row for row in result.sampled_rows(collapse) if not call_tree.is_inside(row, collapse, result.code)]
    dots = []
    for row in rows:
        collapsed = row.id in collapse or (isinstance(row, TreeRow) and row.node in collapse_nodes)
        if collapsed or (with_stacks and row.kind == "loop" and (row.total_samples or row.total_flop)):
            dots.append(dot_of(result, row, "total", operations, collapsed, level))
        elif row.samples or row.self_flop:
            dots.append(dot_of(result, row, "self", operations, collapsed, level))
    dots.sort(key=lambda dot: -dot.time)
    drawn = [dot for dot in dots if dot.off_chart is None]
    if threads is None:
        threads = max((dot.roof_threads for dot in drawn), default=result.ceilings.cores_used)
        if len(result.sources.times.ranks) > 1 or threads >= _MOST_OF_THE_JOB * result.ceilings.cores_used:
            threads = max(threads, result.ceilings.cores_used)
    roofs = _relevant(result.roofs(threads), drawn, operations)
    serial = threads > 1 and any(dot.roof_threads == 1 for dot in drawn)
    return Roofline(
        operations, threads, roofs, _relevant(result.roofs(1), drawn, operations) if serial else [], dots, level
    )


def dot_of(result: "Result", row: Row, scope: str, operations: str, collapsed: bool = False, level: str = "L1") -> Dot:
    fields = {name: value for name, value in vars(row).items() if name not in ("parent_node", "level")}
    own = scope == "self"
    count = metrics.operation_count(fields, scope, operations)
    timed = fields[f"{scope}_gflops"] is not None
    if timed:
        fields |= vars(metrics.judge(result.ceilings, fields, scope, operations if count else None))
    intensities = {name: metrics.ratio(count, moved) for name, moved in metrics.traffic(fields, scope).items()}
    off_chart: str | None
    if row.category != "work" and not collapsed:
        off_chart = RUNTIME
    elif count is None:
        off_chart = metrics.NOT_COUNTED if row.self_flop is None else NEEDS_STACKS
    elif count and level not in intensities:
        off_chart = NOT_SIMULATED
    else:
        off_chart = NO_OPERATIONS[operations] if not count else None if timed else metrics.TOO_SHORT
    return Dot(
        **fields,
        scope=scope,
        time=fields[f"{scope}_time"] or 0.0,
        share=fields[f"{scope}_share"] or 0.0,
        roof_threads=whole_threads((row.threads if own else row.total_threads) or 1),
        rate=metrics.ratio(count, fields[f"{scope}_elapsed"] * metrics.GIGA) if timed else None,
        intensity=intensities.get(level),
        l2_intensity=intensities.get("L2"),
        l3_intensity=intensities.get("L3"),
        dram_intensity=intensities.get("DRAM"),
        bound=row.disturbed if own else row.total_disturbed,
        off_chart=off_chart,
    )


def _relevant(roofs: Sequence[Roof], dots: Sequence[Dot], operations: str) -> list[Roof]:
    """Every memory roof, the compute roofs of the main precision, and the peak of any other that a dot uses."""
    time_in = {"int64" if operations == "int" else "dp": 0.0}
    used = set()
    for dot in dots:
        main, *others = metrics.precisions(vars(dot), dot.scope, operations)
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
