"""Follows a thread into and out of the selected loops, and gives each access to the shadow of every running one."""

from rooflight.collect.memory.kernels import pages, plain_records, reads
from rooflight.collect.memory.kernels import tables as t
from rooflight.collect.memory.kernels.affine_loops import check_affine_loop
from rooflight.collect.memory.kernels.compiling import subroutine
from rooflight.collect.memory.kernels.entries import (
    KernelTables,
    access,
    depth_of,
    enter,
    flag_running,
    next_iteration,
    shadow_tables,
)
from rooflight.collect.memory.kernels.records import PLAIN, Array, address_of, pieces
from rooflight.store.raw import records


@subroutine
def _in_allocator(tables: KernelTables, words: Array, at: int) -> bool:
    """For a thread inside the allocator: whether to skip this record, since it is of the allocator's own work.

    When the allocator returns a block, the block's shadow is cleared. It is new memory, even at an address that was
    used.
    """
    state, site = tables.state[0], tables.sites[words[at]]
    if site.event == t.LEAVE_ALLOCATOR and words[at + 1] == state.allocator_stack:
        state.allocator_stack = 0
        if site.length > 2 and words[at + 2] and state.block_size:
            if state.depth:
                reads.apply_all_deferred(state, tables.pool, tables.entries[0].first)
            for depth in range(state.depth):
                pages.forget(state, tables.pool, depth, words[at + 2], max(state.block_size, 8))
        elif site.length == 2 and state.block_size:
            flag_running(tables, 0, t.RECYCLES)
    elif t.ITERATE <= site.event <= t.AFFINE_END:
        # An allocator that is linked into the program has loops with probes too. But if this loop was running
        # before the call, the thread has left the allocator by some other way than its return.
        has_left = state.depth == 0
        for depth in range(state.depth):
            has_left |= tables.entries[depth].loop == site.loop
        tables.tallies[site.loop].flags |= records.INTERRUPTED
        if has_left:
            state.allocator_stack = 0
            flag_running(tables, site.loop, records.INTERRUPTED)
            return False
    return bool(site.event != t.FREE)


@subroutine
def check_each(words: Array, at: int, tables: KernelTables, freed: Array, yields: bool) -> int:
    """Check one thread's records from `at` on, up to the end of `words` or a word that is no site's number.

    If it `yields`, it also stops before a later record that starts an outermost loop's entry. Return where it stopped.
    The addresses of freed heap blocks are appended to `freed`, whose first word counts them.
    """
    state, sites, operands = tables.state[0], tables.sites, tables.operands
    first = at
    while at < len(words) and 0 <= words[at] < len(sites):
        if yields and not state.depth and at > first and sites[words[at]].event == t.ITERATE:
            break
        begun, entry = -1, tables.entries[0]  # `begun` is the operand at which the fast path stopped, if any
        if state.allocator_stack:
            if _in_allocator(tables, words, at):
                at += sites[words[at]].length
                continue
        elif state.depth == 1 and entry.checked and sites[words[at]].event <= t.ITERATE:
            tally = tables.tallies[entry.loop]
            at, begun = plain_records.run(
                shadow_tables(tables), entry, tally, tables.pending[0], words, at, sites, tables.muted
            )
            state.clock = max(state.clock, entry.now)
            if at >= len(words) or not 0 <= words[at] < len(sites):
                break
        site = sites[words[at]]
        event = site.event if begun < 0 else t.NO_EVENT
        if t.ITERATE <= event <= t.LEAVE_AT_END:
            stack = words[at + 1] if tables.loops[site.loop].follows_stack else 0
            depth = depth_of(tables, site.loop, stack)
            tables.tallies[site.loop].iterations += event == t.ITERATE
            if event != t.ITERATE:
                if depth >= 0:
                    state.depth = depth
                    if event == t.LEAVE_AT_END:
                        next_iteration(tables, tables.entries[depth])
            elif depth < 0:
                enter(tables, site.loop, stack)
            else:
                state.depth = depth + 1
                next_iteration(tables, tables.entries[depth])
        elif event == t.AFFINE_START:
            if state.affine_site:  # a signal handler has come between its ends
                flag_running(tables, sites[state.affine_site - 1].loop, records.INTERRUPTED)
            state.affine_site = words[at] + 1
            for word in range(1, site.length):
                state.affine_words[word] = words[at + word]
        elif event == t.AFFINE_END and state.affine_site:
            check_affine_loop(tables, sites[state.affine_site - 1], words[at + 1])
            state.affine_site = 0
        elif event == t.FREE:
            freed[0] += 1
            freed[freed[0]] = words[at + 1]
        elif event == t.SYSCALL:
            flag_running(tables, 0, records.MAKES_SYSCALLS)
        elif event == t.ENTER_ALLOCATOR:
            state.allocator_stack, state.block_size = words[at + 1], site.loop > 0
            for word in range(site.loop):
                state.block_size *= words[at + 2 + word]
            if site.loop == t.UNSEEN_BLOCK:
                flag_running(tables, 0, t.RECYCLES)
        # An affine loop's operands are checked at its end, and `free(NULL)` stores nothing.
        has_none = event == t.AFFINE_START or (event == t.ENTER_ALLOCATOR and not words[at + site.length - 1])
        for depth in range(0 if has_none else state.depth):
            for number in range(max(site.first, begun), site.first + site.count):
                operand = operands[number]
                if operand.shape == PLAIN:
                    access(tables, depth, number, address_of(words, at, operand), operand.size, True)
                else:
                    count, size = pieces(words, at, operand, state.lanes)
                    for lane in range(count):
                        access(tables, depth, number, state.lanes[lane], size, False)
        at += site.length
    return at
