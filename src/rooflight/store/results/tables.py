"""One typed, immutable record for each table of a result's database.

A record's fields are its table's columns, in the same order, and hold the values as SQLite does: a flag is 0 or 1, a
list is JSON text, and None means "not measured". schema.sql says what each column means.

The records are named tuples because a large result has hundreds of thousands of rows, and SQLite takes and gives a
tuple without any conversion. Always build one with keywords. A column named `count` hides the method `tuple.count`,
which is what the `type: ignore` comments permit.
"""

from typing import NamedTuple


class RunRecord(NamedTuple):
    """The command that was run and how it was measured. A result has one."""

    analysis: str
    name: str | None
    command: str
    directory: str
    started: float
    version: str
    options: str
    inputs: str
    sampling_method: str | None
    sampling_interval: float | None
    counted: int
    stacks: int
    log_bytes: int
    searched: int | None


class RankRecord(NamedTuple):
    """One raw log: an MPI rank, or the whole run outside MPI."""

    rank: int | None
    host: str
    machine: int
    started: float
    complete: int
    status: int | None
    elapsed: float
    user_time: float | None
    system_time: float | None
    translation_time: float | None
    own_elapsed: float | None
    peak_memory: int | None
    cpu_time: float
    samples: int
    processes: int
    threads: int
    cpus: str | None
    busy_threads: int | None = None
    sampled_system_time: float | None = None
    page_faults: int | None = None


class RegionRecord(NamedTuple):
    """What one rank measured in one named region."""

    rank: int | None
    name: str
    entries: int | None
    elapsed: float | None
    waited: float | None
    samples: int | None
    cpu_time: float | None
    inserted_time: float | None
    instructions: int | None
    inserted_instructions: int | None
    unknown_instructions: int | None
    flop: int | None
    flop_sp: int | None
    flop_dp: int | None
    conversions: int | None
    intop: int | None
    bytes_loaded: int | None
    bytes_stored: int | None
    system_time: float | None = None
    page_faults: int | None = None


class MachineRecord(NamedTuple):
    """A host's processor and caches, as the collector described them."""

    id: int
    description: str


class NoticeRecord(NamedTuple):
    """Something that the user should know about the run, such as what could not be measured."""

    rank: int | None
    topic: str
    text: str


class ModuleRecord(NamedTuple):
    """An executable, a library, or code that was generated at run time."""

    id: int
    name: str
    path: str
    content_id: str
    kind: str
    architecture: str | None
    own: int
    executable: int
    counted: int
    has_symbols: int
    has_lines: int
    missing_debug_files: int | None = None


class ModuleTimeRecord(NamedTuple):
    """The time that was sampled in one module."""

    module: int
    time: float
    uncounted_time: float | None
    system_time: float | None = None


class FileRecord(NamedTuple):
    """A source file, with its text if that was kept."""

    id: int
    path: str
    state: str
    text: str | None
    trust: str | None = None
    found_at: str | None = None


class ProducerRecord(NamedTuple):
    """A compiler with its version and flags."""

    id: int
    text: str


class RowRecord(NamedTuple):
    """A function or a source loop: one line of a report."""

    id: int
    parent_id: int | None
    kind: str
    function: str
    symbol: str | None
    module: int
    address: int
    file: int | None
    line: int | None
    depth: int
    innermost: int
    category: str
    producer: int | None
    vectorized: int | None
    isa: str | None
    lanes: int | None
    vector_bytes: int | None
    data_types: str
    traits: str
    has_statement: int | None = None


class PartRecord(NamedTuple):
    """One machine loop, or one straight-line remainder, of a source loop."""

    row: int
    part: int
    role: str
    is_loop: int
    address: int
    extents: str
    vectorized: int
    isa: str | None
    lanes: int | None
    vector_bytes: int | None
    data_types: str
    traits: str
    source_iterations_each: int | None


class NodeRecord(NamedTuple):
    """A node of the call tree: a row under one call path."""

    id: int
    parent: int | None
    row: int


class FiguresRecord(NamedTuple):
    """The times and counts of a row, of one of its parts, or of a node of the call tree."""

    node: int
    row: int
    part: int
    samples: int
    total_samples: int | None
    self_time: float
    total_time: float | None
    self_elapsed: float
    total_elapsed: float | None
    self_inserted_time: float
    total_inserted_time: float | None
    self_inserted_instructions: int | None
    total_inserted_instructions: int | None
    entries: int | None
    iterations: int | None
    min_trips: int | None
    max_trips: int | None
    self_instructions: int | None
    total_instructions: int | None
    self_unknown_instructions: int | None
    total_unknown_instructions: int | None
    self_calls: int | None
    total_calls: int | None
    self_flop: int | None
    total_flop: int | None
    self_flop_sp: int | None
    total_flop_sp: int | None
    self_flop_dp: int | None
    total_flop_dp: int | None
    self_conversions: int | None
    total_conversions: int | None
    self_intop: int | None
    total_intop: int | None
    self_bytes_loaded: int | None
    total_bytes_loaded: int | None
    self_bytes_stored: int | None
    total_bytes_stored: int | None
    self_l2_bytes: int | None
    self_l2_bytes_loaded: int | None
    self_l2_bytes_stored: int | None
    total_l2_bytes: int | None
    self_l3_bytes: int | None
    self_l3_bytes_loaded: int | None
    self_l3_bytes_stored: int | None
    total_l3_bytes: int | None
    self_dram_bytes: int | None
    self_dram_bytes_loaded: int | None
    self_dram_bytes_stored: int | None
    total_dram_bytes: int | None
    self_l2_bytes_error: int | None = None
    self_l3_bytes_error: int | None = None
    self_dram_bytes_error: int | None = None
    total_l2_bytes_error: int | None = None
    total_l3_bytes_error: int | None = None
    total_dram_bytes_error: int | None = None
    self_system_time: float | None = None
    total_system_time: float | None = None
    self_fault_time: float | None = None
    total_fault_time: float | None = None
    self_page_faults: int | None = None
    total_page_faults: int | None = None
    system_samples: int | None = None
    total_system_samples: int | None = None
    source_iterations: int | None = None

    @property
    def self_cpu_time(self) -> float:
        """Its user time, and its time in the kernel where that was measured."""
        return self.self_time + (self.self_system_time or 0.0)

    @property
    def all_samples(self) -> int:
        return self.samples + (self.system_samples or 0)

    @property
    def user_elapsed(self) -> float:
        return self.self_elapsed * self.self_time / self.self_cpu_time if self.self_system_time else self.self_elapsed

    @property
    def total_cpu_time(self) -> float:
        return (self.total_time or 0.0) + (self.total_system_time or 0.0)


class ThreadRecord(NamedTuple):
    """A thread that has samples."""

    id: int
    rank: int | None
    process: int
    number: int
    tid: int
    started: float
    ended: float
    time: float


class ThreadTimeRecord(NamedTuple):
    """The self time of one row in one thread."""

    row: int
    thread: int
    samples: int
    self_time: float


class TeamRecord(NamedTuple):
    """The threads of one rank that shared a row, or were meant to."""

    row: int
    rank: int | None
    threads: int
    idle: int
    hindrance: str | None


class TimelineRecord(NamedTuple):
    """When one rank's threads were in each row."""

    rank: int | None
    interval: float
    cells: bytes


class AllocationRecord(NamedTuple):
    """The page faults of one row in the blocks of one allocation site."""

    row: int
    site: int
    page_faults: int
    fault_time: float


class AllocationSiteRecord(NamedTuple):
    """A line that allocates memory."""

    id: int
    function: str
    module: int
    address: int
    file: str | None
    line: int | None
    allocator: str | None
    blocks: int
    returned: int
    bytes: int
    caller_file: str | None
    caller_line: int | None


class MixRecord(NamedTuple):
    """How often a row executed the instructions of one class."""

    row: int
    category: str
    extension: str | None
    data_type: str | None
    lanes: int
    count: int  # type: ignore[assignment]
    flop: int
    loads: int
    stores: int


class InstructionRecord(NamedTuple):
    """One machine instruction of a row."""

    id: int
    row: int
    part: int
    address: int
    text: str | None
    file: int | None
    line: int | None
    category: str
    extension: str | None
    data_type: str | None
    lanes: int


class InstructionFiguresRecord(NamedTuple):
    """The samples and counts of one instruction."""

    instruction: int
    samples: int
    time: float
    count: int | None  # type: ignore[assignment]
    flop: int | None
    intop: int | None
    bytes_loaded: int | None
    bytes_stored: int | None


class InstructionFlowRecord(NamedTuple):
    """How an instruction of a hot row reaches memory, and whether the next iteration waits for it."""

    instruction: int
    loads: int
    stores: int
    access: str | None
    stride: int | None
    used: int
    fetched: int
    written: int
    carries: str | None
    link: str | None
    callee: str | None
    operator: str | None
    source_stride: float | None


class RemarkRecord(NamedTuple):
    """One remark of the compiler's about a hot loop."""

    row: int
    vectorized: int
    text: str


class UnknownInstructionRecord(NamedTuple):
    """An instruction that ran, and whose work Rooflight does not know."""

    row: int
    address: int
    text: str | None
    count: int  # type: ignore[assignment]


class PackedRecord(NamedTuple):
    """Compressed arrays, from which the figures of a single rank are worked out."""

    name: str
    content: bytes


class TracedLoopRecord(NamedTuple):
    """How much of a selected loop `map` or `dependencies` traced in one rank."""

    rank: int | None
    loop: int
    header: int
    entries: int
    checked: int
    flags: int


class AccessRecord(NamedTuple):
    """The addresses that one memory operand of a traced loop went through."""

    rank: int | None
    loop: int
    module: int
    address: int
    text: str | None
    file: str | None
    line: int | None
    role: str | None
    source_iterations: int | None
    loads: int
    stores: int
    is_indexed: int
    size: int
    element_bytes: int | None
    count: int  # type: ignore[assignment]
    steps: int
    compared: int
    repeated: int
    stride: int
    stride_votes: int
    address_bits: int
    span: int
    entry_span: int
    lines: int
    line_bytes: int
    variable: str
    storage: str
    variable_bytes: int | None
    is_displaced: int | None = None


class ConflictRecord(NamedTuple):
    """A dependency between the iterations of a traced loop."""

    rank: int | None
    loop: int
    header: int
    kind: str
    distance: int
    variable: str
    storage: str
    operator: str | None
    source_file: str | None
    source_line: int | None
    sink_file: str | None
    sink_line: int | None


class SourceLoopRecord(NamedTuple):
    """What the source says of a traced loop as a whole."""

    loop: int
    file: str
    obstacle: str | None
    parallel_obstacle: str | None
    takes_simd: int
    safe_length: int | None
    directive: str | None
    doubts: str | None
    settled: int


class SourceVariableRecord(NamedTuple):
    """A variable that the source of a traced loop carries between iterations, or that needs a clause."""

    loop: int
    variable: str
    kind: str
    storage: str | None
    distance: int | None
    operator: str | None
    source_line: int
    sink_line: int
    parallel_clause: str | None
    simd_clause: str | None
    lacking: int
    remark: str | None


class CaptureRecord(NamedTuple):
    """A moment at which a hot loop was replayed and timed, or at which that failed."""

    id: int
    rank: int | None
    time: float
    row: int | None
    paused: float
    failure: str | None


class CaptureFigureRecord(NamedTuple):
    capture: int
    name: str
    value: float


class CapturePartRecord(NamedTuple):
    capture: int
    row: int
    part: int
    instructions: int


class RaceRecord(NamedTuple):
    id: int
    rank: int | None
    passes: int


class RaceHeatRecord(NamedTuple):
    race: int
    plain: float
    counted: float


class RacePartRecord(NamedTuple):
    race: int
    row: int
    part: int
    instructions: int


class CaptureCulpritRecord(NamedTuple):
    capture: int
    name: str
    row: int
    address: int


class CaptureOperandRecord(NamedTuple):
    """What one capture's address log shows of a memory operand."""

    capture: int
    row: int
    address: int
    size: int
    loads: int
    stores: int
    is_indexed: int
    count: int  # type: ignore[assignment]
    stride: int
    stride_votes: int
    lines: int
    line_bytes: int
    splits: int


TABLE_NAMES: dict[type[NamedTuple], str] = {
    RunRecord: "run",
    RankRecord: "ranks",
    RegionRecord: "regions",
    MachineRecord: "machines",
    NoticeRecord: "notices",
    ModuleRecord: "modules",
    ModuleTimeRecord: "module_times",
    FileRecord: "files",
    ProducerRecord: "producers",
    RowRecord: "rows",
    PartRecord: "parts",
    NodeRecord: "nodes",
    FiguresRecord: "figures",
    ThreadRecord: "threads",
    ThreadTimeRecord: "thread_times",
    TeamRecord: "teams",
    TimelineRecord: "timelines",
    AllocationRecord: "allocations",
    AllocationSiteRecord: "allocation_sites",
    MixRecord: "mix",
    InstructionRecord: "instructions",
    InstructionFiguresRecord: "instruction_figures",
    InstructionFlowRecord: "instruction_flow",
    RemarkRecord: "remarks",
    UnknownInstructionRecord: "unknown_instructions",
    PackedRecord: "packed",
    TracedLoopRecord: "traced_loops",
    AccessRecord: "accesses",
    ConflictRecord: "conflicts",
    SourceLoopRecord: "source_loops",
    SourceVariableRecord: "source_variables",
    CaptureRecord: "captures",
    CaptureFigureRecord: "capture_figures",
    CapturePartRecord: "capture_parts",
    CaptureCulpritRecord: "capture_culprits",
    CaptureOperandRecord: "capture_operands",
    RaceRecord: "races",
    RaceHeatRecord: "race_heats",
    RacePartRecord: "race_parts",
}
"""The table that holds each kind of record."""
