"""Tracks the selected loops that a thread is in. An *entry* is one execution of a loop. Depth 0 is the outermost."""

from typing import NamedTuple

from rooflight.collect.memory.kernels import pages, shadow
from rooflight.collect.memory.kernels import tables as t
from rooflight.collect.memory.kernels.compiling import inlined, subroutine
from rooflight.collect.memory.kernels.records import Array, Row
from rooflight.store.raw import records

# Blocks from earlier entries are reused up to this many words. With more, the shadow would not fit the CPU's cache.
_KEPT_WORDS = 1 << 16
_LATEST_STAMP = 1 << 62 - t.STAMP_SHIFT  # beyond this the stamps start again, before they can overflow


class KernelTables(NamedTuple):
    """The arrays of the dependency analysis, with the layouts in tables.py. All threads share the first four."""

    sites: Array
    operands: Array
    loops: Array
    forms: Array
    # The thread's own.
    state: Array
    pool: Array
    pages: Array
    entries: Array
    tallies: Array
    findings: Array
    pending: Array  # for each depth and update, its last load
    muted: Array  # for each operand, whether screening has shown that the shadow can do without it


@subroutine
def enter(tables: KernelTables, loop: int, stack: int) -> None:
    """Begin an entry of `loop`, inside the running ones. `stack` is its stack pointer, or 0 if not recorded."""
    state, tally = tables.state[0], tables.tallies[loop]
    tally.entries += 1
    if state.depth == t.MOST_DEPTH:
        tally.flags |= records.TOO_DEEP
        return
    if not state.depth and (state.used > (2 << state.table_bits) + _KEPT_WORDS or state.clock > _LATEST_STAMP):
        pages.forget_pages(state, tables.pool, tables.pages)
        if state.clock > _LATEST_STAMP:
            tables.pool[: state.most_used] = state.clock = 0
    if not state.depth:
        state.listed = 0
    entry = tables.entries[state.depth]
    state.depth += 1
    state.clock += 2
    entry.loop, entry.stack, entry.first, entry.now = loop, stack, state.clock, state.clock
    entry.private = entry.private_before = 0
    entry.checked = tally.entries <= state.entry_limit
    tally.checked += entry.checked


@inlined
def next_iteration(tables: KernelTables, entry: Row) -> None:
    shadow.advance(entry, tables.tallies[entry.loop])
    tables.state[0].clock = max(tables.state[0].clock, entry.now)


@inlined
def depth_of(tables: KernelTables, loop: int, stack: int) -> int:
    """The depth at which `loop` is running with this stack pointer, or -1.

    It also ends the entries whose frames have been unwound, as by an exception.
    """
    state = tables.state[0]
    for depth in range(state.depth - 1, -1, -1):
        entry = tables.entries[depth]
        if entry.loop == loop and entry.stack == stack:
            # With no stack pointer to go by, this may be an old entry that was left unseen, as by a jump through a
            # pointer. The later entries, which now end, may then really be running still.
            for later in range(depth + 1, 0 if stack else state.depth):
                tables.tallies[tables.entries[later].loop].flags |= records.INTERRUPTED
            return depth
        if state.stack_low <= entry.stack < stack <= state.stack_high:
            state.depth = depth
    return -1


@inlined
def shadow_tables(tables: KernelTables) -> shadow.ShadowTables:
    return shadow.ShadowTables(tables.state, tables.pool, tables.pages, tables.findings, tables.operands)


@inlined
def access(tables: KernelTables, depth: int, number: int, address: int, size: int, in_place: bool) -> None:
    """Check one access by operand `number`, for the running loop at `depth`.

    If `in_place` is false, the access does not count as accumulating, even if its operand belongs to an update.
    """
    state, entry, update = tables.state[0], tables.entries[depth], tables.operands[number].update
    # The frames of callees are gone before the next iteration.
    if not entry.checked or tables.muted[number] or state.stack_low <= address < entry.stack <= state.stack_high:
        return
    pending, accumulates = tables.pending[depth, update], in_place and update != 0
    if not shadow.touch(shadow_tables(tables), entry, pending, depth, number, accumulates, address, size):
        tables.tallies[entry.loop].flags |= records.OUTGROWN


@subroutine
def flag_running(tables: KernelTables, loop: int, flag: int) -> None:
    """Set a flag of records.TRACED_LOOP on all running loops, and on `loop`, which may be 0 for none."""
    tables.tallies[loop].flags |= flag
    for depth in range(tables.state[0].depth):
        tables.tallies[tables.entries[depth].loop].flags |= flag
