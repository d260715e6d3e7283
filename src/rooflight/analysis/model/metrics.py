"""Turns the sums that are stored for a row into its shares, its rates and its place under the roofs.

Every report takes these figures from here. A rate is a count over the row's elapsed time, not over its CPU time: a loop
that does 8 GFLOP while 4 threads each spend 1 s in it runs at 8 GFLOPS, and is judged by the roofs for 4 threads.
"""

import functools
import json
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from rooflight.analysis.model.rows import Row, Scope
from rooflight.analysis.model.true_times import disturbance
from rooflight.analysis.roofline.ceilings import Ceilings, RoofVerdict, Work
from rooflight.store.results.queries.code import RowCode
from rooflight.store.results.tables import FiguresRecord

LEAST_SAMPLES = 10
"""A row gets no rate unless it has this many samples for each thread that it keeps busy."""

TOO_SHORT = "too short to time"
NOT_COUNTED = "not counted"
GIGA = 1e9

_Row = TypeVar("_Row", bound=Row)
_Number = TypeVar("_Number", int, float)

# The figures of a row that a run has no record of: it took no time there, and its counts are unknown.
_ABSENT = FiguresRecord._make([None] * len(FiguresRecord._fields))._replace(
    samples=0, total_samples=0, self_time=0.0, total_time=0.0, self_elapsed=0.0, total_elapsed=0.0
)
# The same in a run that measured kernel time.
_ABSENT_FROM_KERNEL = _ABSENT._replace(
    self_system_time=0.0, total_system_time=0.0, self_fault_time=0.0, total_fault_time=0.0,
    self_page_faults=0, total_page_faults=0, system_samples=0, total_system_samples=0,
)  # fmt: skip


@dataclass(frozen=True)
class Basis:
    """What all the rows of a result are measured against."""

    whole_time: float  # user and kernel time
    ceilings: Ceilings
    has_counts: bool
    times_from_counting: bool  # The times are a counting run's, so they may be disturbed.
    has_kernel_time: bool = False
    inconclusive: frozenset[int] = frozenset()  # the IDs of the rows whose races left their slowdown uncertain


class _Rates(NamedTuple):
    """What follows from the times and counts of one scope."""

    threads: float | None  # how many the row kept busy, on average
    bytes: int | None = None
    ai: float | None = None
    gflops: float | None = None
    gintops: float | None = None
    gbps: float | None = None


def make_row(
    kind: type[_Row],
    basis: Basis,
    code: RowCode,
    timed: FiguresRecord | None,
    counted: FiguresRecord | None,
    by_parts: int | None = None,
    **more: object,
) -> _Row:
    """Builds a row of a report from its stored records.

    Args:
        kind: `Row`, or a subclass.
        basis: What the row is measured against.
        code: What and where the row is.
        timed: Its figures in the run that supplies the times, if that run has any.
        counted: Its figures in the run that supplies the counts, likewise.
        by_parts: Its source iterations, if that run is of format 1, whose figures do not have them.
        more: The columns that do not follow from these records.
    """
    times, counts = timed or (_ABSENT_FROM_KERNEL if basis.has_kernel_time else _ABSENT), counted or _ABSENT
    self_time, total_time = times.self_cpu_time, None if times.total_time is None else times.total_cpu_time
    own = _rates(
        self_time, times.self_elapsed, times.all_samples,
        counts.self_flop, counts.self_intop, counts.self_bytes_loaded, counts.self_bytes_stored,
    )  # fmt: skip
    total = _rates(
        total_time, times.total_elapsed, (times.total_samples or 0) + (times.total_system_samples or 0),
        counts.total_flop, counts.total_intop, counts.total_bytes_loaded, counts.total_bytes_stored,
    )  # fmt: skip
    may_be_slowed, is_inconclusive = basis.times_from_counting, code.id in basis.inconclusive
    is_slowed = may_be_slowed and times.self_time and (is_inconclusive or disturbance.is_disturbed(times))
    is_total_slowed = may_be_slowed and times.total_time and (is_inconclusive or disturbance.is_total_disturbed(times))
    source_iterations = counts.source_iterations if by_parts is None else by_parts
    columns = {
        "id": code.id,
        "parent_id": code.parent_id,
        "kind": code.kind,
        "function": code.function,
        "module": code.module,
        "file": code.file,
        "line": code.line,
        "address": code.address,
        "depth": code.depth,
        "innermost": bool(code.innermost),
        "category": code.category,
        "vectorized": None if code.vectorized is None else bool(code.vectorized),
        "isa": code.isa,
        "lanes": code.lanes,
        "vector_bytes": code.vector_bytes,
        "data_types": _listed(code.data_types),
        "traits": _listed(code.traits),
        "samples": times.samples,
        "total_samples": times.total_samples,
        "system_samples": times.system_samples,
        "total_system_samples": times.total_system_samples,
        "self_time": times.self_time,
        "total_time": times.total_time,
        "self_system_time": times.self_system_time,
        "total_system_time": times.total_system_time,
        "self_fault_time": times.self_fault_time,
        "total_fault_time": times.total_fault_time,
        "self_page_faults": times.self_page_faults,
        "total_page_faults": times.total_page_faults,
        "self_elapsed": times.self_elapsed,
        "total_elapsed": times.total_elapsed,
        "self_share": ratio(self_time, basis.whole_time),
        "total_share": ratio(total_time, basis.whole_time),
        "threads": own.threads,
        "total_threads": total.threads,
        "disturbed": bool(is_slowed),
        "total_disturbed": bool(is_total_slowed),
        "mean_trips": None if code.kind == "function" else ratio(counts.iterations, counts.entries),
        "entries": counts.entries,
        "iterations": counts.iterations,
        "min_trips": counts.min_trips,
        "max_trips": counts.max_trips,
        "source_iterations": source_iterations,
        "source_trips": ratio(source_iterations, counts.entries),
        "counted_by": None if counts.iterations is None else "statement" if code.has_statement else "machine code",
        "self_flop": counts.self_flop,
        "self_flop_sp": counts.self_flop_sp,
        "self_flop_dp": counts.self_flop_dp,
        "self_conversions": counts.self_conversions,
        "self_intop": counts.self_intop,
        "self_bytes_loaded": counts.self_bytes_loaded,
        "self_bytes_stored": counts.self_bytes_stored,
        "self_l2_bytes": counts.self_l2_bytes,
        "self_l2_bytes_loaded": counts.self_l2_bytes_loaded,
        "self_l2_bytes_stored": counts.self_l2_bytes_stored,
        "self_l3_bytes": counts.self_l3_bytes,
        "self_l3_bytes_loaded": counts.self_l3_bytes_loaded,
        "self_l3_bytes_stored": counts.self_l3_bytes_stored,
        "self_dram_bytes": counts.self_dram_bytes,
        "self_dram_bytes_loaded": counts.self_dram_bytes_loaded,
        "self_dram_bytes_stored": counts.self_dram_bytes_stored,
        "self_l2_bytes_error": counts.self_l2_bytes_error,
        "self_l3_bytes_error": counts.self_l3_bytes_error,
        "self_dram_bytes_error": counts.self_dram_bytes_error,
        "self_instructions": counts.self_instructions,
        "self_unknown_instructions": counts.self_unknown_instructions,
        "self_calls": counts.self_calls,
        "total_flop": counts.total_flop,
        "total_flop_sp": counts.total_flop_sp,
        "total_flop_dp": counts.total_flop_dp,
        "total_conversions": counts.total_conversions,
        "total_intop": counts.total_intop,
        "total_bytes_loaded": counts.total_bytes_loaded,
        "total_bytes_stored": counts.total_bytes_stored,
        "total_l2_bytes": counts.total_l2_bytes,
        "total_l3_bytes": counts.total_l3_bytes,
        "total_dram_bytes": counts.total_dram_bytes,
        "total_l2_bytes_error": counts.total_l2_bytes_error,
        "total_l3_bytes_error": counts.total_l3_bytes_error,
        "total_dram_bytes_error": counts.total_dram_bytes_error,
        "total_instructions": counts.total_instructions,
        "total_unknown_instructions": counts.total_unknown_instructions,
        "total_calls": counts.total_calls,
        "self_bytes": own.bytes,
        "self_ai": own.ai,
        "self_gflops": own.gflops,
        "self_gintops": own.gintops,
        "self_gbps": own.gbps,
        "total_bytes": total.bytes,
        "total_ai": total.ai,
        "total_gflops": total.gflops,
        "total_gintops": total.gintops,
        "total_gbps": total.gbps,
        "remark": _remark(counts, own) if basis.has_counts else None,
    }
    row = kind(columns, **more)
    if own.gflops is None:
        return row
    return kind(vars(row), **vars(judge(basis.ceilings, row, "self")))


def ratio(amount: float | None, base: float | None) -> float | None:
    """`amount / base`, or None if either is unknown or the base is 0."""
    return amount / base if amount is not None and base else None


def sum_if_known(values: Iterable[_Number | None]) -> _Number | None:
    """The sum, or None if any of the values is unknown."""
    listed = list(values)
    return None if None in listed else sum(value for value in listed if value is not None)


def can_be_timed(samples: int | None, threads: float | None) -> bool:
    """Whether so many samples, spread over so many busy threads, are enough for a rate."""
    return bool(samples and threads and round(samples / threads) >= LEAST_SAMPLES)


def judge(ceilings: Ceilings, row: Row, scope: Scope, operations: str | None = None) -> RoofVerdict:
    """Finds the roof that limits a row, which must have rates in this scope. Waiting and runtimes have none.

    `operations` is "float", "int" or "all". By default it is "float" if the row does any FLOP, and else "int".
    """
    figures = row.figures(scope)
    if row.category != "work" or not (figures.elapsed and figures.threads):
        return RoofVerdict()
    operations = operations or ("float" if figures.flop else "int")
    # A row's traits describe its own instructions, so they do not apply to a total with FLOP from elsewhere.
    traits_apply = scope == "self" or row.total_flop == row.self_flop
    elapsed, is_simulated = figures.elapsed, figures.dram_bytes is not None
    work = Work(
        threads=figures.threads,
        operations=(figures.count_of(operations) or 0) / elapsed,
        bytes=(figures.bytes or 0) / elapsed,
        precisions=precisions(row, scope, operations),
        vectorized=traits_apply and bool(row.vectorized),
        fused=traits_apply and "FMA" in row.traits,
        traffic={level: moved / elapsed for level, moved in figures.traffic.items()} if is_simulated else None,
        needed_level=row.needed_level if scope == "self" or row.total_bytes == row.self_bytes else None,
    )
    return ceilings.judge(work)


def precisions(row: Row, scope: Scope, operations: str) -> tuple[str, ...]:
    """The precisions whose roofs concern a counted row, the main one first. `operations` is "float", "int" or "all"."""
    figures = row.figures(scope)
    single, double = figures.flop_sp or 0, figures.flop_dp or 0
    floats = ("sp",) if single > double else ("dp", "sp") if single else ("dp",)
    integers = ("int64", *(name for name in row.data_types.split(", ") if name.startswith("int")))
    return {"float": floats, "int": integers, "all": floats + integers}[operations]


def _rates(
    time: float | None,
    elapsed: float | None,
    samples: int | None,
    flop: int | None,
    intop: int | None,
    loaded: int | None,
    stored: int | None,
) -> _Rates:
    threads = max(round((time or 0.0) / elapsed, 6), 1.0) if elapsed else None
    if flop is None or intop is None or loaded is None or stored is None:
        return _Rates(threads)
    moved = loaded + stored
    if not (elapsed and can_be_timed(samples, threads)):
        return _Rates(threads, moved, ratio(flop, moved))
    return _Rates(
        threads, moved, ratio(flop, moved), flop / elapsed / GIGA, intop / elapsed / GIGA, moved / elapsed / GIGA
    )


def _remark(counts: FiguresRecord, own: _Rates) -> str | None:
    if counts.self_flop is None:
        return NOT_COUNTED
    if counts.self_unknown_instructions:
        return "has unknown instructions"
    return TOO_SHORT if own.gflops is None else None


@functools.cache
def _listed(stored: str) -> str:
    """Turns a JSON list into text with commas."""
    return ", ".join(json.loads(stored))
