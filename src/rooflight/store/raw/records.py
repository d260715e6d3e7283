"""The raw records that a collector writes, in the order it learns things. One log holds one rank of one run.

Code is named by module and module address. Modules, processes, threads and paths are numbered within their log.
Times are seconds since the program started, unless said otherwise.
"""

from dataclasses import dataclass, field
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from rooflight.store.raw.captures import Capture, Race

Table: TypeAlias = NDArray[np.void]
"""A structured array with one of the layouts below."""

NO_PATH = 0
NO_MODULE = 0
MERGED = 1
"""The address of a frame in NO_MODULE that says that there were too many call paths.

Below such a frame, calls may have left no frame of their own.
"""
WHOLE, UNMEASURED = 0, 1
"""The two scopes that every run has. A *scope* is a number that says which regions were open for a sample or count.

WHOLE is outside all named regions, and UNMEASURED is outside the part of the run that is measured. Each combination of
regions that occurs gets a higher number, and `Window.scopes` lists the regions of each.
"""

PATH = np.dtype([("parent", "<u4"), ("module", "<u4"), ("address", "<u8")])
"""One frame under its caller's. Paths are numbered from 1 in the order written, and NO_PATH is the root.

A caller's address lies inside its call instruction (the return address less one). A sample's own is exact.
"""

SAMPLE = np.dtype(
    [
        ("thread", "<u4"),
        ("path", "<u4"),
        ("time", "<f8"),
        ("weight", "<f4"),
        ("inserted", "u1"),
        ("asleep", "<f4"),
        ("company", "u1"),
    ]
)
"""`weight` is the user CPU time that it stands for. `inserted` is 1 in code that the engine added.

`asleep` is how long the thread slept since its previous sample. Waiting for a CPU is not sleep. `company` is one of the
values below: whether another thread was awake at about this time, if the collector looked.
"""
NOT_LOOKED, ALONE, ACCOMPANIED, HOLDS_LOCK = range(4)
"""HOLDS_LOCK says that it was alone, and that one of the sleeping threads waited for a lock."""

KERNEL_SAMPLE = np.dtype(
    [("thread", "<u4"), ("path", "<u4"), ("time", "<f8"), ("weight", "<f4"), ("faults", "<f4"), ("site", "<u4")]
)
"""`weight` is the kernel time that it stands for: in page faults if it stands for any `faults`, else in system calls.

`site` is the path that allocated the block of the fault. It is NO_PATH if no such call was seen, as for a static array,
and UNWATCHED if nobody was looking.
"""
UNWATCHED = 2**32 - 1

ALLOCATION = np.dtype([("path", "<u4"), ("blocks", "<i8"), ("returned", "<i8"), ("largest", "<i8")])
"""How many more blocks a path was seen to get from the kernel, how many went back, and the bytes of the largest."""

RANGE = np.dtype(
    [("path", "<u4"), ("module", "<u4"), ("start", "<u8"), ("end", "<u8"), ("count", "<i8"), ("inserted", "<i8")]
)
"""Each instruction of a linear sweep from `start` to `end` ran `count` more times.

Ranges may overlap or repeat, and one may be negative to correct another: only their sum means anything.
`inserted` is the number of instructions that the engine ran for them, in all.
"""

TALLY = np.dtype([("path", "<u4"), ("module", "<u4"), ("address", "<u8"), ("count", "<i8")])
"""A figure to add up for one instruction."""

TRIPS = np.dtype([("path", "<u4"), ("module", "<u4"), ("header", "<u8"), ("least", "<i8"), ("most", "<i8")])
"""The extremes so far of how often a machine loop's header ran in one entry. A `least` of 0 makes them unknown."""

NO_EMPTY_ARRIVALS = 2**63 - 1
"""As `most`, it says that the function around `header` ran where loops that are left before any iteration go unseen."""

TRAFFIC_COLUMNS = tuple(f"{level}_bytes_{way}" for level in ("l2", "l3", "dram") for way in ("loaded", "stored"))
TRAFFIC = np.dtype([(name, "<i8") for name in ("module", "address", "is_strided", "accesses", *TRAFFIC_COLUMNS)])
"""The bytes that one operand made the simulated caches move.

An operand that `is_strided` moves by whole lines, and so may meet the sampled sets too often or too seldom.
"""
EXACT, RESIDENT, RESIDENT_ALONE, PROBED, FIRST_VISIT = 0, 10, 11, 12, 13
COLD_SURE, COLD_UNSURE, VISITOR_SURE, VISITOR_UNSURE = VISIT_PARTS = range(4)
VISIT_GROUPS = 8
"""The `method` of a Traffic record says what it holds. The overview of collect/memory/cache_sim explains the terms.

- EXACT: every access and every set. A process starts so.
- RESIDENT, RESIDENT_ALONE: after that, the resident slice, during visits and between them.
- PROBED: no figures. It lists the operands whose `accesses` are counted, with those that no slice has met.
- From FIRST_VISIT on, each of VISIT_GROUPS has one method for each of VISIT_PARTS: the sure and the unsure traffic of
  the resident's cold twin, and of the visitors. The accesses are with the sure traffic.
"""
FORMER_METHODS, FORMER_SAMPLE, FORMER_SPELLS = range(1, 10), (1, 5, 6, 9), 2
"""The methods that only format 1 has. Those of FORMER_SAMPLE add up to a resident slice. FORMER_SPELLS has short spells
in all sets of L1. The others are ignored.
"""

TRACED_LOOP = np.dtype(
    [(name, "<i8") for name in ("loop", "header", "entries", "checked", "flags", "module", "iterations")]
)
"""A machine loop of the selected loop whose ID is `loop`. For access patterns, `entries` only says whether it ran.

In a run that chooses its loops, `loop` only numbers the machine loops, here and in ACCESS and CONFLICT. Finalizing
then finds each by `module` and `header`, and compares the `iterations` that were traced with those that were counted.
"""
# The bits of a traced loop's `flags`.
SAMPLED = 1  # It was traced in bursts, so only some of its iterations were seen.
REGULAR = 2  # It has no stores, or its addresses move by fixed steps.
ENTRY_LIMIT = 4  # Tracing stopped because every selected loop had been entered as often as was asked for.
OUTGROWN = 8  # Its footprint outgrew --memory-limit.
INTERRUPTED = 16  # One of its entries could not be followed from its start to its end.
MAKES_SYSCALLS = 32  # It makes system calls, whose accesses are not seen.
TOO_MANY = 64  # There were more conflicts than could be kept.
TOO_DEEP = 128  # It recursed too deeply to follow.
MANY_HEADERS = 256  # Its iterations do not all start at one block.
NOT_UNROLLED = 512  # Its code shows for certain that it is not unrolled.

ACCESS = np.dtype(
    [(name, "<i8") for name in ("loop", "module", "address", "loads", "stores", "is_indexed", "size", "count")]
    + [(name, "<i8") for name in ("steps", "compared", "repeated", "stride", "stride_votes", "address_bits")]
    + [(name, "<i8") for name in ("span", "entry_span", "lines", "line_bytes", "variable", "start")]
)
"""One traced memory operand. The `accesses` table of schema.sql describes the columns, apart from `start`.

That is the lowest address that the operand touched in its main variable, less the address at which the variable ends.
"""

CONFLICTS = ("", "RAW", "WAR", "WAW", "reduction", "private", "reuse", "unsure")
RAW, WAR, WAW, REDUCTION, PRIVATE, REUSE, UNSURE = range(1, len(CONFLICTS))
"""REUSE and UNSURE may or may not be dependencies. REUSE is a value that is kept for the next iteration."""
OPERATORS = ("", "+", "*", "min", "max", "&", "|", "^", "min or max")
CONFLICT = np.dtype(
    [(name, "<i8") for name in ("loop", "header", "kind", "distance", "variable", "operator")]
    + [(name, "<i8") for name in ("source_module", "source", "sink_module", "sink")]
)
"""Two instructions that meet in different iterations. `kind` and `operator` index the names above."""


@dataclass(frozen=True)
class Start:
    """The first record."""

    version: str
    analysis: str
    name: str | None
    command: list[str]
    directory: str
    host: str
    rank: int | None
    started: float  # Unix time
    options: dict[str, Any]  # those that change what is measured, such as "stacks" and "modules"
    inputs: dict[str, str]  # a fingerprint of each file that the command line names: see store/inputs.py
    machine: dict[str, Any]  # store.machine.Machine
    job_size: int | None = None  # the ranks of the job, measured or not
    cpus: list[int] | None = None  # that a rank may run on. The machine's are those of all ranks on its host.
    host_cpus: int | None = None  # how many the host has, whether the job may use them or not


@dataclass(frozen=True)
class Sampling:
    method: str  # "perf" or "ptrace"
    interval: float


@dataclass(frozen=True)
class Module:
    """Comes before any record that uses its number."""

    number: int  # from 1
    path: str  # or a name in brackets
    content_id: str  # as Elf.content_id; the project keeps a copy under it unless the module is installed
    kind: str  # "file", "vdso", "jit" (all ELF), or "anonymous" (its bytes come as Code records)
    counted: bool
    own: bool | None = None  # whether the user builds it (binary.provenance.ownership); None if that was not recorded


@dataclass(frozen=True)
class Code:
    """Bytes of an anonymous module. Code that is replaced at the same address belongs to a new module."""

    module: int
    address: int
    content: NDArray[np.uint8]


@dataclass(frozen=True)
class Process:
    """A program image: there is a new one after each fork and each exec."""

    number: int  # from 1
    parent: int  # or 0
    pid: int
    executable: str
    time: float


@dataclass(frozen=True)
class Thread:
    number: int  # from 1
    process: int
    tid: int
    time: float


@dataclass(frozen=True)
class ThreadEnd:
    number: int
    time: float


@dataclass(frozen=True)
class Affinity:
    """The CPUs that a thread may run on, for its samples from here on. At first they are those of its rank."""

    thread: int
    cpus: list[int]


@dataclass(frozen=True)
class IdlePlace:
    """Where a thread was as it ended, if it ran too little to get a sample. That shows which runtime it belongs to."""

    thread: int
    path: int


@dataclass(frozen=True)
class Samples:
    paths: Table  # PATH: those that are new
    samples: Table  # SAMPLE
    scope: int = WHOLE


@dataclass(frozen=True)
class KernelSamples:
    """A log without any such record has no measure of kernel time. They come late, so their times are not in order."""

    paths: Table  # PATH: those that are new
    samples: Table  # KERNEL_SAMPLE
    allocations: Table  # ALLOCATION; they hold for all scopes
    scope: int = WHOLE


@dataclass(frozen=True)
class Counts:
    """What one process did since its last Counts. Any prefix of these records adds up to a state that it was in."""

    process: int
    thread: int  # 0 for all of its threads together
    time: float
    paths: Table  # PATH: those that are new, in the same numbering as Samples
    ranges: Table  # RANGE
    taken: Table  # TALLY: how often a conditional branch was taken
    # TALLY: active lanes or string elements, for the `*_each` figures of isa.facts.Facts. At an exit from the test of a
    # loop that tests at its top: how often it was the way out before any iteration had ended.
    amounts: Table
    trips: Table  # TRIPS
    scope: int = WHOLE


@dataclass(frozen=True)
class Traffic:
    """The traffic since the last such record. That of a slice has been scaled up to all the sets."""

    operands: Table  # TRAFFIC
    method: int
    scope: int = WHOLE


@dataclass(frozen=True)
class LoopFindings:
    """All that `map` or `dependencies` has found so far. Each such record replaces the one before."""

    paths: Table  # PATH: those that are new
    variables: dict[str, list[Any]]  # by number: storage, a symbol or register, the path that allocated it, its size
    loops: Table  # TRACED_LOOP
    accesses: Table  # ACCESS
    conflicts: Table  # CONFLICT


@dataclass(frozen=True)
class Window:
    """The part of the run that has been measured so far, and its named regions. Each replaces the one before."""

    time: float
    partial: bool  # whether any of the run is left out
    elapsed: float
    waited: float  # for the collector, within `elapsed`
    scopes: list[list[str] | None]  # by number, the regions that each lies in; None if it is left out
    regions: dict[str, list[float] | None]  # entries, elapsed and waited; None if it was not followed to the end


@dataclass(frozen=True)
class Notice:
    """Something that the user should know when reading this result."""

    topic: str
    text: str


@dataclass(frozen=True)
class End:
    """The last record. A log without one is incomplete."""

    status: int  # as a shell reports it
    elapsed: float
    user_time: float
    system_time: float
    translation_time: float  # while threads waited for the collector; not the program's own
    complete: bool = field(default=True)  # False if a signal or the user ended the program early
    peak_memory: int | None = None  # bytes of data, over all its processes
    own_elapsed: float | None = None  # without its waits for a CPU or for the collector
    machine: dict[str, Any] | None = None  # replaces the first record's, if doubtful roofs were measured again
    is_followed: bool = True  # False if a part of the program ran on unmeasured, so `elapsed` covers more than the rest
    is_timed: bool = True  # False if sampling failed while counting went on
    inputs: dict[str, str] | None = None  # all that was found of them. It replaces the first record's.


Record: TypeAlias = (
    Start
    | Sampling
    | Module
    | Code
    | Process
    | Thread
    | ThreadEnd
    | Affinity
    | IdlePlace
    | Samples
    | KernelSamples
    | Counts
    | Traffic
    | LoopFindings
    | Capture
    | Race
    | Window
    | Notice
    | End
)
