"""The rows of the survey and of the reports that extend it. docs/reference.md describes each column.

Most figures come in two scopes. "self" covers a row's own instructions, and "total" adds its inner loops and all that
it calls. Code that works on either scope reads them through `Row.figures`. These are not the scopes of the raw log,
which are combinations of regions.
"""

from collections.abc import Callable, Mapping
from dataclasses import MISSING, dataclass, fields
from functools import cache
from operator import itemgetter
from typing import Any, Literal, NamedTuple, TypeAlias

from rooflight.store.results.queries.code import RowCode

Scope: TypeAlias = Literal["self", "total"]


class ScopeFigures(NamedTuple):
    """A row's figures in one scope, under names without the `self_` or `total_`."""

    cpu_time: float | None  # in user code and in the kernel
    elapsed: float | None
    share: float | None
    threads: float | None
    disturbed: bool
    instructions: int | None
    flop: int | None
    flop_sp: int | None
    flop_dp: int | None
    intop: int | None
    bytes_loaded: int | None
    bytes_stored: int | None
    bytes: int | None
    l2_bytes: int | None
    l3_bytes: int | None
    dram_bytes: int | None
    gflops: float | None
    gintops: float | None
    gbps: float | None
    ai: float | None

    @property
    def traffic(self) -> dict[str, int]:
        """The bytes that were moved at each memory level, where they are known. Those beyond L1 are simulated."""
        levels = ("L1", self.bytes), ("L2", self.l2_bytes), ("L3", self.l3_bytes), ("DRAM", self.dram_bytes)
        return {level: moved for level, moved in levels if moved is not None}

    def count_of(self, operations: str) -> int | None:
        """How many "float", "int" or "all" operations were done. None if they were not counted."""
        if self.flop is None or self.intop is None:
            return None
        return {"float": self.flop, "int": self.intop, "all": self.flop + self.intop}[operations]


@dataclass(frozen=True, kw_only=True, init=False)
class Row:
    """A source loop, a function, or a part of a loop. None means not measured.

    The fields are the columns of the survey, in order. docs/reference.md describes them under "Columns".
    """

    # What and where it is.
    id: int
    parent_id: int | None
    kind: str
    function: str
    module: str
    file: str | None
    line: int | None
    address: int
    depth: int
    innermost: bool
    category: str
    part: int | None = None  # of a part: its number within its loop, from 1
    role: str | None = None  # of a part: body, peel, remainder or version

    # Its time. `time` is user seconds summed over threads, and `system_time` is the kernel's on its behalf. `elapsed`
    # is by the clock, and `share` is of all CPU time. These two cover both.
    self_time: float
    total_time: float | None
    self_system_time: float | None = None
    total_system_time: float | None = None
    self_fault_time: float | None = None  # the part of the system time in page faults; the rest is in system calls
    total_fault_time: float | None = None
    self_page_faults: int | None = None
    total_page_faults: int | None = None
    allocated_at: str | None = None  # the place that allocated the blocks with most of its own fault time
    self_elapsed: float
    total_elapsed: float | None
    self_share: float | None
    total_share: float | None
    samples: int
    total_samples: int | None
    system_samples: int | None = None  # those of its kernel time, which the two above leave out
    total_system_samples: int | None = None
    threads: float | None  # how many it kept busy, on average
    total_threads: float | None
    disturbed: bool  # Counting slowed it so much that its time is only an upper bound: see disturbance.py.
    total_disturbed: bool
    slowdown: float | None = None  # what its self time was divided by, if counting's cost was measured: slowdown.py
    self_time_error: float | None = None  # the seconds by which that correction may be off

    # What its own instructions are like. vector_gain.py explains the last two.
    vectorized: bool | None
    isa: str | None
    lanes: int | None
    vector_bytes: int | None
    data_types: str
    traits: str
    vector_gain: float | None = None
    vector_efficiency: float | None = None

    # How often it ran. A loop over 100 elements, 4 at a time, has 1 entry, 25 iterations and 100 source iterations.
    entries: int | None = None  # how often a loop was started and ran at least once; of a function, its calls
    iterations: int | None = None  # of the machine code, over all its entries and parts
    min_trips: int | None = None  # Trips are the iterations of the machine code in one entry.
    mean_trips: float | None = None
    max_trips: int | None = None
    source_iterations: int | None = None  # of the loop as it is written, over all its entries
    source_trips: float | None = None  # those in one entry, on average
    counted_by: str | None = None  # what tells a loop's iterations apart: its "statement", or only the "machine code"

    # The work of its own instructions. The bytes at L2, L3 and DRAM are simulated, and the others are counted.
    self_flop: int | None = None
    self_flop_sp: int | None = None
    self_flop_dp: int | None = None
    self_conversions: int | None = None
    self_intop: int | None = None
    self_bytes_loaded: int | None = None
    self_bytes_stored: int | None = None
    self_bytes: int | None = None
    self_l2_bytes: int | None = None
    self_l2_bytes_loaded: int | None = None
    self_l2_bytes_stored: int | None = None
    self_l3_bytes: int | None = None
    self_l3_bytes_loaded: int | None = None
    self_l3_bytes_stored: int | None = None
    self_dram_bytes: int | None = None
    self_dram_bytes_loaded: int | None = None
    self_dram_bytes_stored: int | None = None
    self_l2_bytes_error: int | None = None
    self_l3_bytes_error: int | None = None
    self_dram_bytes_error: int | None = None
    self_instructions: int | None = None
    self_unknown_instructions: int | None = None  # executions whose work is unknown, and so missing from the above
    self_calls: int | None = None
    self_gflops: float | None = None  # This and the next two are rates over the elapsed time.
    self_gintops: float | None = None
    self_gbps: float | None = None
    self_ai: float | None = None  # arithmetic intensity: FLOP for each byte

    # The same, with its inner loops and all that it calls.
    total_flop: int | None = None
    total_flop_sp: int | None = None
    total_flop_dp: int | None = None
    total_conversions: int | None = None
    total_intop: int | None = None
    total_bytes_loaded: int | None = None
    total_bytes_stored: int | None = None
    total_bytes: int | None = None
    total_l2_bytes: int | None = None
    total_l3_bytes: int | None = None
    total_dram_bytes: int | None = None
    total_l2_bytes_error: int | None = None
    total_l3_bytes_error: int | None = None
    total_dram_bytes_error: int | None = None
    total_instructions: int | None = None
    total_unknown_instructions: int | None = None
    total_calls: int | None = None
    total_gflops: float | None = None
    total_gintops: float | None = None
    total_gbps: float | None = None
    total_ai: float | None = None

    # What limits its own time, as experiments show (analysis/limits/).
    limit: str | None = None
    limit_gain: float | None = None  # how many times faster it would be without that limit
    limit_level: str | None = None  # for memory: cache or DRAM
    limit_line: int | None = None  # of the instruction that is most at fault
    second_limit: str | None = None  # one that is nearly as large
    second_limit_gain: float | None = None
    limit_remark: str | None = None  # why the limit is unknown
    needed_level: str | None = None  # the furthest that its data are shown to come from: L1, cache or DRAM

    # Where it stands under the roofs.
    roof: str | None = None  # the name of the nearest roof above it
    headroom: float | None = None  # that roof over its rate
    max_headroom: float | None = None  # the top roof over its rate
    bound_level: str | None = None  # the memory level whose simulated traffic takes longest at its roof

    # How evenly its self time is spread: `imbalance` among its threads, and the others among MPI ranks.
    imbalance: float | None = None
    team_threads: int | None = None  # that shared it or were meant to, if it is in a parallel region or is serialized
    serialized_by: str | None = None  # what kept its threads from running side by side: "turns" or "pinning"
    rank_min_time: float | None = None
    rank_mean_time: float | None = None
    rank_max_time: float | None = None
    rank_imbalance: float | None = None
    slowest_rank: int | None = None

    remark: str | None = None  # why figures are missing or too low, such as "too short to time"

    def __init__(self, known: Mapping[str, Any] | None = None, /, **columns: Any) -> None:
        """Takes the columns as keywords, or as the mapping `known`, which the keywords override.

        It replaces the constructor that a frozen dataclass generates, which takes ten times as long for so many fields.
        """
        kind: type = type(self)
        defaults, required = _columns_of(kind)
        values = defaults.copy()
        values |= known or {}
        values |= columns
        if len(values) > len(defaults) or MISSING in required(values):
            wrong = [name for name, value in values.items() if name not in defaults or value is MISSING]
            raise TypeError(f"{kind.__name__} lacks, or has no place for: {', '.join(wrong)}")
        object.__setattr__(self, "__dict__", values)

    def figures(self, scope: Scope) -> ScopeFigures:
        if scope == "self":
            return ScopeFigures(
                self.self_cpu_time,
                self.self_elapsed,
                self.self_share,
                self.threads,
                self.disturbed,
                self.self_instructions,
                self.self_flop,
                self.self_flop_sp,
                self.self_flop_dp,
                self.self_intop,
                self.self_bytes_loaded,
                self.self_bytes_stored,
                self.self_bytes,
                self.self_l2_bytes,
                self.self_l3_bytes,
                self.self_dram_bytes,
                self.self_gflops,
                self.self_gintops,
                self.self_gbps,
                self.self_ai,
            )
        return ScopeFigures(
            self.total_cpu_time,
            self.total_elapsed,
            self.total_share,
            self.total_threads,
            self.total_disturbed,
            self.total_instructions,
            self.total_flop,
            self.total_flop_sp,
            self.total_flop_dp,
            self.total_intop,
            self.total_bytes_loaded,
            self.total_bytes_stored,
            self.total_bytes,
            self.total_l2_bytes,
            self.total_l3_bytes,
            self.total_dram_bytes,
            self.total_gflops,
            self.total_gintops,
            self.total_gbps,
            self.total_ai,
        )

    @property
    def self_cpu_time(self) -> float:
        """Its user time, and its time in the kernel where that was measured."""
        return self.self_time + (self.self_system_time or 0.0)

    @property
    def total_cpu_time(self) -> float | None:
        return None if self.total_time is None else self.total_time + (self.total_system_time or 0.0)

    @property
    def all_samples(self) -> int:
        """Those behind `self_cpu_time`."""
        return self.samples + (self.system_samples or 0)

    @property
    def all_total_samples(self) -> int:
        return (self.total_samples or 0) + (self.total_system_samples or 0)

    @property
    def user_elapsed(self) -> float:
        """The part of its elapsed time that it spent in its own instructions."""
        return self.self_elapsed * self.self_time / self.self_cpu_time if self.self_system_time else self.self_elapsed

    @property
    def simulated_errors(self) -> dict[str, int | None]:
        """How many bytes the row's own traffic at each level beyond L1 may be from that of a full simulation."""
        return {"L2": self.self_l2_bytes_error, "L3": self.self_l3_bytes_error, "DRAM": self.self_dram_bytes_error}

    @property
    def simulated_loads_and_stores(self) -> dict[str, tuple[int | None, int | None]]:
        """The row's own bytes loaded and stored at each level beyond L1. Totals are not split in this way."""
        return {
            "L2": (self.self_l2_bytes_loaded, self.self_l2_bytes_stored),
            "L3": (self.self_l3_bytes_loaded, self.self_l3_bytes_stored),
            "DRAM": (self.self_dram_bytes_loaded, self.self_dram_bytes_stored),
        }

    @property
    def limit_name(self) -> str | None:
        """Its limit as reports write it, such as "memory (DRAM)" or "chain + divider"."""
        level, second = (
            f" ({self.limit_level})" * bool(self.limit_level),
            f" + {self.second_limit}" * bool(self.second_limit),
        )
        return self.limit and self.limit + level + second

    @property
    def place(self) -> str:
        return place_of(self)

    @property
    def title(self) -> str:
        return title_of(self)


@dataclass(frozen=True, kw_only=True, init=False)
class TreeRow(Row):
    """A loop or function under one call path."""

    node: int
    parent_node: int | None
    level: int
    path: str


@dataclass(frozen=True, kw_only=True, init=False)
class Dot(Row):
    """A row as the roofline sees it: by its self figures, or by its totals."""

    scope: Scope
    node: int | None = None
    path: str | None = None
    time: float
    share: float
    roof_threads: int  # the number of threads whose roofs it is judged by
    rate: float | None  # billions of operations a second
    intensity: float | None  # operations for each byte; None also if the row touches no memory
    l2_intensity: float | None = None  # by simulated traffic
    l3_intensity: float | None = None
    dram_intensity: float | None = None
    bound: bool  # its time is an upper bound, and its rate a lower one
    off_chart: str | None  # why it has no dot


@cache
def _columns_of(kind: type) -> tuple[dict[str, Any], Callable[[dict[str, Any]], Any]]:
    """The default of each column, in order, and a function that gets the values of the columns that have none."""
    defaults = {column.name: column.default for column in fields(kind)}
    return defaults, itemgetter(*(name for name, default in defaults.items() if default is MISSING))


def place_of(row: Row | RowCode) -> str:
    """`file:line`, or without debug information the module and address."""
    if row.file:
        name = row.file.rpartition("/")[2]
        return f"{name}:{row.line}" if row.line else name
    return f"{row.module}+{row.address:#x}" if row.address else row.module


def title_of(row: Row | RowCode) -> str:
    return row.function if row.kind == "function" else f"loop in {row.function} at {place_of(row)}"


def is_ambiguous_loop(row: Row) -> bool:
    """Whether it is a loop that was counted, but whose entries and iterations the compiler has mixed with another's."""
    return row.kind == "loop" and bool(row.self_instructions) and row.iterations is None
