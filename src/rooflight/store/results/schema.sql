-- One finalized run. It holds sums; rates, shares and roofs are worked out from them when it is read.
-- Times are seconds, sizes bytes, addresses the module's own. NULL means not measured. Lists are JSON.
-- Any change here, other than to a comment, needs a new formats.FORMAT_VERSION: see store/__init__.py.

CREATE TABLE run (                    -- one row
    analysis TEXT NOT NULL,
    name TEXT,
    command TEXT NOT NULL,            -- list
    directory TEXT NOT NULL,
    started REAL NOT NULL,            -- Unix time
    version TEXT NOT NULL,            -- of the collector
    options TEXT NOT NULL,            -- JSON: records.Start.options
    inputs TEXT NOT NULL,             -- JSON: records.Start.inputs
    sampling_method TEXT,
    sampling_interval REAL,
    counted INTEGER NOT NULL,         -- whether it has counts
    stacks INTEGER NOT NULL,          -- whether they were taken under each call path
    log_bytes INTEGER NOT NULL,       -- of the raw logs that it was made from
    searched INTEGER                  -- SearchPaths.fingerprint, if the user's binaries, lines or sources were missing
);

CREATE TABLE ranks (                  -- one row for each raw log
    rank INTEGER,                     -- NULL outside MPI
    host TEXT NOT NULL,
    machine INTEGER NOT NULL REFERENCES machines,
    started REAL NOT NULL,
    complete INTEGER NOT NULL,        -- 0 if the program was ended early, or the log is cut short or damaged
    status INTEGER,
    elapsed REAL NOT NULL,            -- of what was measured; if the log has no end, up to its last record
    user_time REAL,                   -- as the kernel reports it; NULL if a part of the run is left out
    system_time REAL,
    translation_time REAL,
    own_elapsed REAL,                 -- without its waits for a CPU or for the collector; NULL as user_time
    peak_memory INTEGER,              -- resident data, over all its processes
    cpu_time REAL NOT NULL,           -- of the samples: the sum of all self_time
    samples INTEGER NOT NULL,
    processes INTEGER NOT NULL,
    threads INTEGER NOT NULL,         -- the most that were alive at once
    cpus TEXT,                        -- list: those that an MPI rank may run on
    busy_threads INTEGER,             -- the most that ran side by side for a noticeable time, or were a team
    sampled_system_time REAL,         -- the sum of all self_system_time
    page_faults INTEGER               -- the sum of all self_page_faults
);

CREATE TABLE regions (                -- one row for each named region and rank; NULL if it fired too often to follow
    rank INTEGER,
    name TEXT NOT NULL,
    entries INTEGER,
    elapsed REAL,                     -- while any thread had it open
    waited REAL,                      -- for the collector, within `elapsed`
    samples INTEGER,
    cpu_time REAL,
    inserted_time REAL,
    instructions INTEGER,
    inserted_instructions INTEGER,
    unknown_instructions INTEGER,
    flop INTEGER,
    flop_sp INTEGER,
    flop_dp INTEGER,
    conversions INTEGER,
    intop INTEGER,
    bytes_loaded INTEGER,
    bytes_stored INTEGER,
    system_time REAL,
    page_faults INTEGER
);

CREATE TABLE machines (id INTEGER PRIMARY KEY, description TEXT NOT NULL);  -- JSON: records.Start.machine

CREATE TABLE notices (rank INTEGER, topic TEXT NOT NULL, text TEXT NOT NULL);  -- rank is NULL if it holds for all

CREATE TABLE modules (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    path TEXT NOT NULL,
    content_id TEXT NOT NULL,         -- the same for the same build
    kind TEXT NOT NULL,               -- file, vdso, jit, anonymous, unknown
    architecture TEXT,                -- x86_64, aarch64; NULL if its file was not found
    own INTEGER NOT NULL,             -- built by the user, not installed
    executable INTEGER NOT NULL,      -- the program of some process, not a library
    counted INTEGER NOT NULL,
    has_symbols INTEGER NOT NULL,
    has_lines INTEGER NOT NULL,
    missing_debug_files INTEGER       -- how many .dwo files, or files that dwz shares, were not found
);

CREATE TABLE module_times (
    module INTEGER PRIMARY KEY REFERENCES modules,
    time REAL NOT NULL,
    uncounted_time REAL,              -- sampled in code that has no counts; NULL in a run without counts
    system_time REAL
);

CREATE TABLE files (
    id INTEGER PRIMARY KEY,
    path TEXT NOT NULL,               -- as the debug information gives it
    state TEXT NOT NULL,              -- kept, edited (since the build), missing, skipped (no row that matters uses it)
    text TEXT,                        -- only if kept
    trust TEXT,                       -- that the text is what was compiled: proven, plausible or doubtful
    found_at TEXT                     -- the file that the text is from, if that lay under a search path
);

CREATE TABLE producers (id INTEGER PRIMARY KEY, text TEXT NOT NULL);  -- compiler, version and flags

CREATE TABLE rows (                   -- each function and source loop that ran or was sampled
    id INTEGER PRIMARY KEY,           -- the project's ID: the same row has it in every run of one build
    parent_id INTEGER REFERENCES rows,  -- of a loop, the loop or function around it
    kind TEXT NOT NULL,               -- function, loop
    function TEXT NOT NULL,           -- readable, without parameters; of a loop, the function that it is written in
    symbol TEXT,                      -- of the machine function that holds it, as the linker spells it
    module INTEGER NOT NULL REFERENCES modules,
    address INTEGER NOT NULL,
    file INTEGER REFERENCES files,
    line INTEGER,
    depth INTEGER NOT NULL,           -- 0 for a function, 1 for an outermost loop
    innermost INTEGER NOT NULL,       -- no loop inside it, whether it ran or not
    category TEXT NOT NULL,           -- work, openmp_wait, mpi, interpreter, compiler, garbage_collector
    producer INTEGER REFERENCES producers,
    -- The rest describe its own instructions: those that ran, or in a survey those of the parts that were sampled.
    vectorized INTEGER,               -- NULL for a function
    isa TEXT,                         -- the newest extension that it uses
    lanes INTEGER,                    -- vector length, in elements
    vector_bytes INTEGER,
    data_types TEXT NOT NULL,         -- list
    traits TEXT NOT NULL,             -- list: those of isa.facts.Facts, and "calls"
    has_statement INTEGER             -- a loop's counts follow its statement in the source; NULL in format 1
);

CREATE TABLE parts (                  -- the machine loops and straight-line remainders of a source loop
    row INTEGER NOT NULL REFERENCES rows,
    part INTEGER NOT NULL,            -- from 1
    role TEXT NOT NULL,               -- body, peel, remainder, version
    is_loop INTEGER NOT NULL,         -- 0 for straight-line code: see `entries` in `figures`
    address INTEGER NOT NULL,         -- of its header
    extents TEXT NOT NULL,            -- list of [start, end], inner loops included
    vectorized INTEGER NOT NULL,
    isa TEXT,
    lanes INTEGER,
    vector_bytes INTEGER,
    data_types TEXT NOT NULL,
    traits TEXT NOT NULL,
    source_iterations_each INTEGER,   -- source iterations in one of its own, where unrolling and lanes show it
    PRIMARY KEY (row, part)
) WITHOUT ROWID;

CREATE TABLE nodes (                  -- the call tree: a row under one call path. Recursion folds onto the earlier frame.
    id INTEGER PRIMARY KEY,           -- from 1; a parent comes before its children
    parent INTEGER REFERENCES nodes,
    row INTEGER NOT NULL REFERENCES rows
);

-- Figures of a row (node = 0, part = 0), of one of its parts (node = 0, part > 0), or of a tree node (node > 0, part = 0).
-- Counts are NULL in a survey, in code that was not counted, and for nodes unless run.stacks.
-- Total counts are also NULL where calls were made, unless run.stacks. A part has no totals.
CREATE TABLE figures (
    node INTEGER NOT NULL,
    row INTEGER NOT NULL REFERENCES rows,
    part INTEGER NOT NULL,
    samples INTEGER NOT NULL,
    total_samples INTEGER,
    self_time REAL NOT NULL,
    total_time REAL,
    self_elapsed REAL NOT NULL,       -- already at least self_time over the CPUs allowed
    total_elapsed REAL,               -- NULL where samples cannot show what a function reached by a tail call
    -- The next four show how far counting disturbed the times.
    self_inserted_time REAL NOT NULL, -- the part of self_time that was sampled in the engine's code
    total_inserted_time REAL,
    self_inserted_instructions INTEGER,
    total_inserted_instructions INTEGER,
    -- A straight-line part has NULL in the next four, although running it can count as an entry of its loop's row.
    entries INTEGER,                  -- how often a loop was started and ran at least once; of a function, its calls
    iterations INTEGER,               -- of the machine loops, summed over the parts; not those of the source
    min_trips INTEGER,                -- the fewest and the most such iterations in one entry
    max_trips INTEGER,
    self_instructions INTEGER,
    total_instructions INTEGER,
    self_unknown_instructions INTEGER,  -- executions whose work the tables do not know: other counts are then lower bounds
    total_unknown_instructions INTEGER,
    self_calls INTEGER,               -- calls and tail calls that it made
    total_calls INTEGER,
    self_flop INTEGER,
    total_flop INTEGER,
    self_flop_sp INTEGER,
    total_flop_sp INTEGER,
    self_flop_dp INTEGER,
    total_flop_dp INTEGER,
    self_conversions INTEGER,
    total_conversions INTEGER,
    self_intop INTEGER,
    total_intop INTEGER,
    self_bytes_loaded INTEGER,
    total_bytes_loaded INTEGER,
    self_bytes_stored INTEGER,
    total_bytes_stored INTEGER,
    -- Simulated traffic between a level and the one before it; NULL without --cache-simulation.
    self_l2_bytes INTEGER,
    self_l2_bytes_loaded INTEGER,
    self_l2_bytes_stored INTEGER,
    total_l2_bytes INTEGER,
    self_l3_bytes INTEGER,
    self_l3_bytes_loaded INTEGER,
    self_l3_bytes_stored INTEGER,
    total_l3_bytes INTEGER,
    self_dram_bytes INTEGER,
    self_dram_bytes_loaded INTEGER,
    self_dram_bytes_stored INTEGER,
    total_dram_bytes INTEGER,
    -- How far that traffic may be from a full simulation's, in bytes; NULL if that was not measured.
    self_l2_bytes_error INTEGER,
    self_l3_bytes_error INTEGER,
    self_dram_bytes_error INTEGER,
    total_l2_bytes_error INTEGER,
    total_l3_bytes_error INTEGER,
    total_dram_bytes_error INTEGER,
    -- Time in the kernel, which self_time and total_time leave out. The fault time is the part of it in page faults.
    self_system_time REAL,
    total_system_time REAL,
    self_fault_time REAL,
    total_fault_time REAL,
    self_page_faults INTEGER,
    total_page_faults INTEGER,
    system_samples INTEGER,           -- how many samples the system time rests on
    total_system_samples INTEGER,
    source_iterations INTEGER,        -- how often the body of the loop's statement began
    PRIMARY KEY (node, row, part)
) WITHOUT ROWID;

CREATE TABLE threads (                -- those with samples
    id INTEGER PRIMARY KEY,
    rank INTEGER,
    process INTEGER NOT NULL,         -- numbered within the rank, from 1
    number INTEGER NOT NULL,          -- likewise
    tid INTEGER NOT NULL,
    started REAL NOT NULL,
    ended REAL NOT NULL,
    time REAL NOT NULL
);

CREATE TABLE thread_times (           -- gives each row's time by thread and by rank; absent means no self time
    row INTEGER NOT NULL REFERENCES rows,
    thread INTEGER NOT NULL REFERENCES threads,
    samples INTEGER NOT NULL,
    self_time REAL NOT NULL,
    PRIMARY KEY (row, thread)
) WITHOUT ROWID;

CREATE TABLE teams (                  -- for the rows that are in a parallel region, or whose threads took turns
    row INTEGER NOT NULL REFERENCES rows,
    rank INTEGER,
    threads INTEGER NOT NULL,         -- that shared the row in this rank, or were meant to
    idle INTEGER NOT NULL,            -- those of them that have no time in it
    hindrance TEXT                    -- what kept them from running side by side: turns, pinning
);

CREATE TABLE timelines (              -- one row for each rank: the times of `thread_times`, tick by tick
    rank INTEGER,
    interval REAL NOT NULL,           -- the length of each
    cells BLOB NOT NULL               -- packed: see finalize/threads/ticks.py
);

CREATE TABLE allocations (            -- a row's own page faults, by the call that allocated the block which they were in
    row INTEGER NOT NULL REFERENCES rows,
    site INTEGER NOT NULL REFERENCES allocation_sites,
    page_faults INTEGER NOT NULL,
    fault_time REAL NOT NULL,
    PRIMARY KEY (row, site)
) WITHOUT ROWID;

CREATE TABLE allocation_sites (       -- a line that allocates memory, in the program's own code if any was on the stack
    id INTEGER PRIMARY KEY,
    function TEXT NOT NULL,
    module INTEGER NOT NULL REFERENCES modules,
    address INTEGER NOT NULL,
    file TEXT,
    line INTEGER,
    allocator TEXT,                   -- the function that it calls
    blocks INTEGER NOT NULL,          -- how many it was seen to get from the kernel; only parts of a run are watched
    returned INTEGER NOT NULL,        -- how many of those went back to the kernel before it got another
    bytes INTEGER NOT NULL,           -- of the largest
    caller_file TEXT,                 -- the next line of the user's on the stack
    caller_line INTEGER
);

CREATE TABLE mix (                    -- the instructions that a row itself executed; they add up to self_instructions
    row INTEGER NOT NULL REFERENCES rows,
    category TEXT NOT NULL,           -- isa.facts.Facts.category
    extension TEXT,
    data_type TEXT,
    lanes INTEGER NOT NULL,
    count INTEGER NOT NULL,
    flop INTEGER NOT NULL,
    loads INTEGER NOT NULL,           -- how many of `count` read memory
    stores INTEGER NOT NULL
);
CREATE INDEX mix_by_row ON mix (row);

CREATE TABLE instructions (           -- a row's own. They and `mix` are kept for rows that matter: see docs/results.md.
    id INTEGER PRIMARY KEY,
    row INTEGER NOT NULL REFERENCES rows,
    part INTEGER NOT NULL,            -- 0 in a function
    address INTEGER NOT NULL,
    text TEXT,
    file INTEGER REFERENCES files,    -- in the frame of the row, so inlined code stands at its call
    line INTEGER,
    category TEXT NOT NULL,
    extension TEXT,
    data_type TEXT,
    lanes INTEGER NOT NULL
);
CREATE INDEX instructions_by_row ON instructions (row);

CREATE TABLE instruction_figures (
    instruction INTEGER PRIMARY KEY REFERENCES instructions,
    samples INTEGER NOT NULL,
    time REAL NOT NULL,
    count INTEGER,
    flop INTEGER,
    intop INTEGER,
    bytes_loaded INTEGER,
    bytes_stored INTEGER
);

CREATE TABLE instruction_flow (       -- for hot rows, without the paths that a loop hardly takes
    instruction INTEGER PRIMARY KEY REFERENCES instructions,
    loads INTEGER NOT NULL,
    stores INTEGER NOT NULL,
    -- How its address moves: stack, unknown, and in innermost loops also fixed, stream (by `stride`), strided (by a
    -- variable) or indirect (by what the loop loads). NULL if it touches no memory.
    access TEXT,
    stride INTEGER,                   -- bytes in an iteration of the machine loop
    used INTEGER NOT NULL,            -- at a stream's first instruction: its new bytes in each iteration
    fetched INTEGER NOT NULL,         -- the same, rounded up to whole cache lines
    written INTEGER NOT NULL,         -- at a stream's first store: the bytes of the lines that it changes
    carries TEXT,                     -- reduction or recurrence, if the next iteration waits for it
    link TEXT,                        -- in the longest such chain, how the value comes in: register, memory, address
    callee TEXT,
    operator TEXT,                    -- of a reduction: +, *, min, max, &, |, ^
    source_stride REAL                -- bytes in an iteration of the source loop, where that is known
);

CREATE TABLE remarks (                -- what the compiler's optimization record says of a hot loop, in its order
    row INTEGER NOT NULL REFERENCES rows,
    vectorized INTEGER NOT NULL,
    text TEXT NOT NULL                -- without the statements that it quotes
);

CREATE TABLE unknown_instructions (   -- executed, and not in the tables; over all ranks
    row INTEGER NOT NULL REFERENCES rows,
    address INTEGER NOT NULL,
    text TEXT,
    count INTEGER NOT NULL
);

-- Named entries: the "analyser version" as digits (analyser.py), and the arrays from which the figures of a part of the
-- run are worked out. finalize/ranks/ has "shared" and "rank N", and finalize/timeline/ has "timeline" and "history N".
CREATE TABLE packed (name TEXT PRIMARY KEY, content BLOB NOT NULL);

-- What `map` and `dependencies` found in each rank. `loop` is the ID of one of the loops in run.options.select.
CREATE TABLE traced_loops (           -- records.TRACED_LOOP
    rank INTEGER,
    loop INTEGER NOT NULL,
    header INTEGER NOT NULL,
    entries INTEGER NOT NULL,
    checked INTEGER NOT NULL,
    flags INTEGER NOT NULL
);

CREATE TABLE accesses (               -- a memory operand, as far as it was traced
    rank INTEGER,
    loop INTEGER NOT NULL,
    module INTEGER NOT NULL REFERENCES modules,
    address INTEGER NOT NULL,
    text TEXT,
    file TEXT,
    line INTEGER,
    role TEXT,                        -- as in `parts`
    source_iterations INTEGER,        -- how many iterations of its source loop one machine iteration advances by
    loads INTEGER NOT NULL,
    stores INTEGER NOT NULL,
    is_indexed INTEGER NOT NULL,      -- a gather or a scatter, each of whose lanes is an access
    size INTEGER NOT NULL,
    element_bytes INTEGER,
    count INTEGER NOT NULL,
    steps INTEGER NOT NULL,           -- accesses that followed another in one entry; a step is their distance
    compared INTEGER NOT NULL,        -- steps that followed another step
    repeated INTEGER NOT NULL,        -- those of `compared` that were as long as the step before
    stride INTEGER NOT NULL,          -- the most frequent step, for each machine iteration
    stride_votes INTEGER NOT NULL,    -- at least this many steps had that length
    address_bits INTEGER NOT NULL,    -- the OR of all its addresses, which shows their alignment
    span INTEGER NOT NULL,            -- from its lowest to its highest byte in its main variable
    entry_span INTEGER NOT NULL,      -- the largest such distance within one entry
    lines INTEGER NOT NULL,           -- cache lines that it was the first to reach
    line_bytes INTEGER NOT NULL,      -- the bytes of those lines that any operand used soon after
    variable TEXT NOT NULL,
    storage TEXT NOT NULL,
    variable_bytes INTEGER,
    is_displaced INTEGER              -- the compiler took it out of its source loop, so its steps are another loop's
);

CREATE TABLE conflicts (              -- records.CONFLICT
    rank INTEGER,
    loop INTEGER NOT NULL,
    header INTEGER NOT NULL,
    kind TEXT NOT NULL,
    distance INTEGER NOT NULL,        -- the least, in machine iterations
    variable TEXT NOT NULL,
    storage TEXT NOT NULL,
    operator TEXT,
    source_file TEXT,
    source_line INTEGER,
    sink_file TEXT,
    sink_line INTEGER
);

-- The moments at which a hot loop was replayed and timed: see store/raw/captures.py. Each speaks for a short stretch.
CREATE TABLE captures (
    id INTEGER PRIMARY KEY,
    rank INTEGER,
    time REAL NOT NULL,
    row INTEGER REFERENCES rows,      -- where the thread was; NULL if `failure` holds for every row
    paused REAL NOT NULL,             -- for how long the thread was stopped
    failure TEXT
);

CREATE TABLE capture_figures (        -- the time of the stretch under each experiment, and the sizes of its data
    capture INTEGER NOT NULL REFERENCES captures,
    name TEXT NOT NULL,
    value REAL NOT NULL
);

CREATE TABLE capture_parts (          -- how many instructions of each part the stretch ran
    capture INTEGER NOT NULL REFERENCES captures,
    row INTEGER NOT NULL REFERENCES rows,
    part INTEGER NOT NULL,            -- 0 in a function
    instructions INTEGER NOT NULL
);

CREATE TABLE capture_culprits (       -- the instruction that is most at fault for the limit of this name
    capture INTEGER NOT NULL REFERENCES captures,
    name TEXT NOT NULL,
    row INTEGER NOT NULL REFERENCES rows,
    address INTEGER NOT NULL
);

CREATE TABLE capture_operands (       -- captures.REPLAYED_OPERAND
    capture INTEGER NOT NULL REFERENCES captures,
    row INTEGER NOT NULL REFERENCES rows,
    address INTEGER NOT NULL,
    size INTEGER NOT NULL,
    loads INTEGER NOT NULL,
    stores INTEGER NOT NULL,
    is_indexed INTEGER NOT NULL,
    count INTEGER NOT NULL,
    stride INTEGER NOT NULL,
    stride_votes INTEGER NOT NULL,
    lines INTEGER NOT NULL,
    line_bytes INTEGER NOT NULL,
    splits INTEGER NOT NULL
);

-- What the source says of the selected loops, in all ranks. A loop is absent if its statement could not be found.
-- `conflicts` does not have what these account for.
CREATE TABLE source_loops (
    loop INTEGER NOT NULL,
    file TEXT NOT NULL,               -- of its statement, and of the lines in `source_variables`
    obstacle TEXT,                    -- why no directive fits it
    parallel_obstacle TEXT,           -- why none that starts threads does
    takes_simd INTEGER NOT NULL,      -- 0 for a loop over iterators, before which GCC refuses `omp simd`
    safe_length INTEGER,              -- the `safelen` of its directive
    directive TEXT,                   -- what it has already: parallel, simd, or "parallel simd"
    doubts TEXT,                      -- what could not be read, or may have been hidden from the run
    settled INTEGER NOT NULL          -- the source alone shows all that its iterations share
);

CREATE TABLE source_variables (
    loop INTEGER NOT NULL,
    variable TEXT NOT NULL,
    kind TEXT NOT NULL,               -- RAW, WAR, WAW, reduction, private, linear, unsure
    storage TEXT,                     -- where the run found it, if it did
    distance INTEGER,                 -- the least, in source iterations
    operator TEXT,
    source_line INTEGER NOT NULL,
    sink_line INTEGER NOT NULL,
    parallel_clause TEXT,             -- what it needs for threads; empty if nothing, NULL if no clause would do
    simd_clause TEXT,                 -- likewise for vectors
    lacking INTEGER NOT NULL,         -- the loop's own directive does not have that clause
    remark TEXT
);

-- The seconds that a stretch took without and with counting: see Race in store/raw/captures.py.
CREATE TABLE races (
    id INTEGER PRIMARY KEY,
    rank INTEGER,
    passes INTEGER NOT NULL
);

CREATE TABLE race_heats (             -- each under other conditions
    race INTEGER NOT NULL REFERENCES races,
    plain REAL NOT NULL,
    counted REAL NOT NULL
);

CREATE TABLE race_parts (             -- how many instructions of each part the stretch ran
    race INTEGER NOT NULL REFERENCES races,
    row INTEGER NOT NULL REFERENCES rows,
    part INTEGER NOT NULL,            -- 0 in a function
    instructions INTEGER NOT NULL
);
