"""The layouts of the arrays that the kernels work on. A record is its site's number, followed by that site's words."""

import numpy as np


def integers(*names: str) -> list[tuple[str, str]]:
    """The fields of a structured type, each a 64-bit integer."""
    return [(name, "<i8") for name in names]


SITE = np.dtype([(name, "<i4") for name in ("offset", "length", "first", "count", "event", "loop")])
"""One probe site. Its records have `length` words, and describe `count` operands from row `first` of OPERAND.

`offset` is where the site's number stands in the translated module's code. `event` is one of those below, for `loop`.
"""

# Events: what a record says besides its operands. An event's words come right after the site's number.
NO_EVENT = 0
ITERATE = 1  # an iteration of `loop` starts. If the loop `follows_stack`, the word is the stack pointer
LEAVE = 2  # `loop` has ended, if it was running. The word is as for ITERATE
LEAVE_AT_END = 3  # like LEAVE, but the last iteration was a whole one
AFFINE_START = 4  # an affine loop starts. The words are the registers that its FORMs use
AFFINE_END = 5  # an affine loop has ended. The word is its counter
FREE = 6  # the word is the address of a heap block that is being freed
SYSCALL = 7  # the thread makes a system call, whose accesses cannot be seen
# The allocator is called. The words are the stack pointer, and the arguments whose product is the new block's size.
# `loop` says how many of those there are, or is UNSEEN_BLOCK.
ENTER_ALLOCATOR = 8
LEAVE_ALLOCATOR = 9  # it returns, if the first word is that stack pointer. A second word is the new block
UNSEEN_BLOCK = -1  # the new block is not returned in a register, so no probe sees its address

OPERAND = np.dtype(
    integers("instruction", "displacement")
    + [(name, "<i4") for name in ("size", "flags", "module", "loop", "update")]
    + [(name, "<i2") for name in ("word", "shape", "extra", "lanes", "mask", "mask_step")]
    + [(name, "<i2") for name in ("index_step", "index_bits", "index_scale", "operator")],
    align=True,
)
"""One memory operand, mostly as in isa.effects.Operand.

`word`, `extra` and `mask` are indices into the record, or 0 for none: of the address, of a gather's indices or a
string's length, and of the mask. The load and the store of an update share a number from 1 in `update`.

`loop` depends on the analysis. For access patterns it is the innermost loop around the operand. For dependencies it is
usually 0. Otherwise the operand stores that loop's induction variable, or loads a value that is kept for its next
iteration (see planning/kept.py).
"""
LOADS, STORES, IN_MODULE, STREAMING = 1, 2, 4, 8
STRIDED = 16  # its address moves by whole lines, so it may never meet the sampled sets
FRAME_SLOT = 32  # a scalar of the loop's own function, which is private unless it is read before it is written
TALLIED = 64  # its accesses are counted, to be compared with the executions of its instruction
CERTAIN = 256  # a conflict in which it takes part is never in doubt (see dependencies/doubts.py)
QUIET, MOST_QUIET_DEPTH = 1 << 15, 15
"""Shifted left by a loop's `depth`: a slot that holds its counter, or that each iteration writes before reading."""

LOOP = np.dtype(integers("selected", "owner", "has_calls", "follows_stack", "form", "step_words", "depth"))
"""A machine loop that is `selected`, or lies inside one that is.

`owner` is an index among the selected source loops. If it `follows_stack`, its records have the stack pointer, which
tells recursive entries apart. `form` is an affine loop's first row of FORM, and `step_words` has a bit for each word
of its AFFINE_START record on which a step depends. `depth` is its nesting among its function's loops in this table.
"""

MOST_REGISTERS = 12
FORM = np.dtype([("start", "<i8", MOST_REGISTERS + 1), ("step", "<i8", MOST_REGISTERS + 1)])
"""A value in an affine loop: `start + step * iteration`.

Both are linear in the registers at the loop's start. Element 0 is the constant, and the others multiply the words of
the AFFINE_START record. A loop's first form is its counter's, and those of its operands follow.
"""

MOST_LANES = 256

# ---- The cache model ----

MOST_LEVELS = 3
TRAFFIC = np.dtype([("accesses", "<i8"), ("bytes", "<i8", (2, MOST_LEVELS, 2))])
"""One operand's totals. `bytes[is_unsure, level]` has what it loaded into that level, and what that wrote back.

A load is *unsure* if it filled an empty way, and a write-back if it was only made to empty the caches.
"""

LEVEL = np.dtype(integers("start", "sets", "ways", "room"))
"""One cache as a thread sees it, within one plane of the tags. `start` is its first tag, and each set takes `room`."""

# ---- Access patterns ----

SLOTS = 4  # how many strides and variables are counted for each operand
PATTERN = np.dtype(
    integers("count", "steps", "compared", "repeated", "address_bits", "entry_span", "lines", "line_bytes")
    + [(name, "<i8", SLOTS) for name in ("stride", "stride_votes", "variable", "variable_votes", "low", "high")]
)
"""What one operand's addresses have done, in all threads.

`steps` counts the moves from one address to the next, `compared` those that followed another, and `repeated` those that
equalled it. `address_bits` is the OR of all addresses, which gives their alignment. `low` and `high` bound the accesses
to each `variable`. They count from its end, so that heap blocks from one call site can share them.
"""

LAST_ACCESS = np.dtype(
    integers("entry", "iteration", "address", "step", "has_step", "low", "high", "epoch", "start", "end", "variable")
)
"""One thread's last access by an operand.

`low` and `high` bound its addresses in the loop's present entry. `start`, `end` and `variable` remember the last lookup
of a variable, which holds for the call of the kernel whose number is `epoch`.
"""

PROGRESS = np.dtype(integers("running", "entry", "iteration", "records"))
"""One thread's progress through a machine loop."""

RECENT_LINES = 512
RECENT = np.dtype(integers("line", "operand", "touched", "time"))
"""A cache line that was used lately. `operand` brought it in, and `touched` has a bit for each byte used since."""

# ---- Dependencies ----

# A shadow word is `stamp << STAMP_SHIFT | operand << 4 | flags`.
OPERAND_BITS = 20
STAMP_SHIFT = OPERAND_BITS + 4

BROKEN_PRIVATE = 1 << 16
"""A flag beside those of records.TRACED_LOOP: what looked like a temporary was not written in every iteration."""
RECYCLES = 1 << 17
"""Another such flag: the loop may have been given the same heap block again, without that being seen."""

TALLY = np.dtype(integers("entries", "checked", "flags", "iterations", "signature", "repeated", "cleared"))
"""One thread's totals for a machine loop.

`checked` counts the entries that were checked, and `iterations` the ITERATE records. `signature` is a hash of how an
affine loop's operands overlapped when it was last replayed. Of the entries that were held, `repeated` counts those
whose records had been checked before, and `cleared` those of which the shadow saw nothing.
"""

ENTRY = np.dtype(integers("loop", "stack", "first", "now", "private", "private_before", "checked"))
"""A loop that is running. Its iterations have the stamps from `first` to `now`, above those of all earlier entries.

`stack` is its stack pointer, or 0. `private` and `private_before` count the bytes that were written as temporaries in
this iteration and in the one before.
"""

FINDING = np.dtype(integers("key", "distance", "address", "is_new"))
"""A conflict, with its least distance and an address. `key` packs the loop, the kind and the two operands."""
PENDING = np.dtype(integers("address", "source", "sink", "distance"))
"""An update's last load. If that met an earlier iteration's update, the store will show whether it is a reduction."""
MOST_DEPTH, MOST_FINDINGS, MOST_AFFINE_OPERANDS = 16, 1 << 15, 64

PAGE = np.dtype(integers("start", "block", "shift", "inside", "granules"))
"""Remembers where the shadow of a recently used page is, to spare a lookup in the hash table.

`shift` is the logarithm of the granule's size, and `inside` masks the address bits within a granule. Only the outermost
running loop uses these rows. Inner ones write to a spare last row, which is never read.
"""
RECENT_PAGES, NOWHERE = 256, 1 << 62

MOST_RANGES = 1 << 18  # deferred reads; see reads.py

SHADOW = np.dtype(
    [
        *integers("depth", "clock", "table_bits", "used", "most_used", "allowed", "stack_low", "stack_high"),
        *integers("entry_limit", "finding_count", "has_new_findings", "affine_site", "allocator_stack", "block_size"),
        ("changes", "<i8"),
        ("affine_words", "<i8", MOST_REGISTERS + 1),
        *((name, "<i8", MOST_AFFINE_OPERANDS + 1) for name in ("starts", "steps", "lows", "highs", "involved")),
        ("lanes", "<i8", MOST_LANES),
        ("listed", "<i8"),
        # Deferred reads: the address, the size, the shadow word, and the same page's previous range.
        ("ranges", "<i8", (MOST_RANGES, 4)),
    ]
)
"""One thread's state in the dependency analysis.

`depth` is the number of running loops, and `clock` the latest stamp. `used`, `most_used` and `allowed` count words of
its pool. `affine_site` is 1 more than the site at which a running affine loop began, or 0. `allocator_stack` is the
stack pointer at which the thread entered the allocator, or 0. `changes` counts the changes to the findings.
`listed` is the number of `ranges` in use. The arrays from `starts` to `lanes` are scratch space.
"""

# ---- Screening (see screening/) ----

LONGEST_PERIOD, REMEMBERED = 1 << 11, 1 << 18  # words of a period that is folded; entries whose hash is kept

SCREEN = np.dtype(
    [
        *integers("loop", "stack", "used", "room", "most_used", "taken", "digest", "iterations"),
        *integers("last_length", "last_exit", "last_iterations"),
        *integers("earlier", "pair", "alike_pairs", "pairs_end"),
        *integers("epoch", "touched", "groups", "changes", "stretch"),
        ("period", "<i8", 2 * LONGEST_PERIOD),
        ("remembered", "<i8", REMEMBERED),
    ]
)
"""One thread's held entry, which is of `loop` with the stack pointer `stack`. `loop` is 0 if none is held.

Its records take `used` of the `room` words that it may have. Before folding they were `taken` words, whose hash is
`digest`, not counting the first pairs of iterations while those are alike: `earlier` is the hash of all these, `pair`
that of each, and `alike_pairs` their number, or -1 once one has differed. Those that are held end at `pairs_end`.

The last entry had `last_length` words, or 0 if it was long, `last_iterations` iterations, and a last record of the site
`last_exit`. `epoch` numbers the entries that were screened. The last one had `touched` operands in `groups` groups.
`changes` is that of SHADOW when the findings were last read. `stretch` is how many words to check one by one when the
entries of affine loops do not repeat. `period` is scratch space, and `remembered` has the hashes of checked entries.
"""

ATTEMPT = np.dtype([("wait", "<i2"), ("patience", "<i2")])
"""For one site: how many more records to pass before looking for a fold there, and how many were passed last time."""

_SPAN = integers("low", "high", "low_before", "high_before", "now", "disorder")
OPERAND_SPAN = np.dtype(_SPAN + integers("epoch", "group", "trail", "found_in", "found", "found_at"))
"""The bytes from `low` up to `high` hold all that one operand touched in the held entry numbered `epoch`.

`low_before` and `high_before` bound the iterations before iteration `now`. `disorder` has a bit for each direction in
which the iterations do not follow each other. `group` is a row of GROUP_SPAN, or -1. `trail` is a hash of the addresses
of one half of an update. `found` has bits for the conflicts of the loop `found_in` in which it was the later access,
and `found_at` is the address of one at distance 1.
"""

GROUP_SPAN = np.dtype(
    _SPAN + integers("first", "stop", "is_open", "stored_low", "stored_high", "stored_low_before", "stored_high_before")
)
"""The same for a group of operands, which lie from `first` up to `stop` in the list of operands by address.

It `is_open` while the shadow may yet find something in it. The last four fields bound its stores alone.
"""
