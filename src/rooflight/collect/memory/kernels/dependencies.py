"""Follows a thread into and out of the selected loops, and gives each access to the shadow of every running one."""

from typing import NamedTuple

from rooflight.collect.memory.kernels import shadow
from rooflight.collect.memory.kernels import tables as t
from rooflight.collect.memory.kernels.compiling import inlined, kernel, step
from rooflight.collect.memory.kernels.records import PLAIN, Array, Row, address_of, pieces
from rooflight.store import records

_KEPT_WORDS = 1 << 16  # of pages from earlier entries; with more, the shadow would leave the cache
_LATEST_STAMP = 1 << 62 - shadow.STAMP_SHIFT
_MIX = 0x2545F4914F6CDD1D


class Tables(NamedTuple):
    sites: Array
    operands: Array
    loops: Array
    forms: Array
    # The thread's own.
    state: Array
    arena: Array
    entries: Array
    tallies: Array
    findings: Array
    pending: Array  # for each depth and update, its last load


@step
def _enter(tables: Tables, loop: int, stack: int) -> None:
    state, tally = tables.state[0], tables.tallies[loop]
    tally.entries += 1
    if state.depth == t.MOST_DEPTH:
        tally.flags |= records.TOO_DEEP
        return
    if not state.depth and (state.used > (2 << state.table_bits) + _KEPT_WORDS or state.clock > _LATEST_STAMP):
        shadow.forget_pages(state, tables.arena)
        if state.clock > _LATEST_STAMP:
            tables.arena[: state.most_used] = state.clock = 0
    entry = tables.entries[state.depth]
    state.depth += 1
    state.clock += 2
    entry.loop, entry.stack, entry.first, entry.now = loop, stack, state.clock, state.clock
    entry.private = entry.private_before = 0
    entry.checked = tally.entries <= state.entry_limit
    tally.checked += entry.checked


@inlined
def _end_iteration(tables: Tables, entry: Row) -> None:
    if entry.private < entry.private_before:  # what looked like a temporary is not written in every iteration
        tables.tallies[entry.loop].flags |= t.BROKEN_PRIVATE
    entry.private_before, entry.private = entry.private, 0


@inlined
def _next_iteration(tables: Tables, entry: Row) -> None:
    _end_iteration(tables, entry)
    entry.now += 1
    tables.state[0].clock = max(tables.state[0].clock, entry.now)


@inlined
def _running(tables: Tables, loop: int, stack: int) -> int:
    """The depth of a loop in this frame, or -1. Entries in frames that have been unwound are over."""
    state = tables.state[0]
    for depth in range(state.depth - 1, -1, -1):
        entry = tables.entries[depth]
        if entry.loop == loop and entry.stack == stack:
            return depth
        if state.stack_low <= entry.stack < stack <= state.stack_high:
            state.depth = depth
    return -1


@inlined
def _settle(state: Row, findings: Array, entry: Row, pending: Row, address: int) -> bool:
    """At the store of an update: whether it goes where the load came from, which makes a reduction of their chain."""
    is_in_place: bool = pending.address == address
    if pending.distance:
        kind = records.REDUCTION if is_in_place else records.RAW
        shadow.report(
            state, findings, entry.loop, kind, pending.source, pending.sink, pending.distance, pending.address
        )
    pending.distance = 0
    return is_in_place


@step
def _access(tables: Tables, depth: int, number: int, address: int, size: int, in_place: bool) -> None:
    """Unless `in_place`, it is known not to accumulate."""
    state, entry, operand = tables.state[0], tables.entries[depth], tables.operands[number]
    # The frames of callees are gone before the next iteration.
    if not entry.checked or state.stack_low <= address < entry.stack <= state.stack_high:
        return
    pending, accumulates = tables.pending[depth, operand.update], in_place and operand.update != 0
    arena, findings, operands, has_room = tables.arena, tables.findings, tables.operands, True
    if operand.flags & t.LOADS:
        if accumulates:
            pending.address, pending.distance = address, 0
        has_room = shadow.touch(
            state, arena, findings, operands, entry, pending, depth, number, False, accumulates, address, size
        )
    if operand.flags & t.STORES and operand.loop != entry.loop:
        accumulates = accumulates and _settle(state, findings, entry, pending, address)
        has_room &= shadow.touch(
            state, arena, findings, operands, entry, pending, depth, number, True, accumulates, address, size
        )
    if not has_room:
        tables.tallies[entry.loop].flags |= records.OUTGROWN


@step
def _run_simple(
    words: Array, at: int, sites: Array, operands: Array, state: Row, arena: Array, findings: Array, entry: Row,
    pendings: Array, follows_stack: bool,
) -> tuple[int, int]:  # fmt: skip
    """What most records need, in a loop small enough to be quick: one running loop, and accesses to recent pages.

    Return the record where it has stopped, and the operand there; or -1 if its event has not been seen to.
    """
    nearby = state.nearby
    frames = entry.stack if state.stack_low < entry.stack <= state.stack_high else 0
    while at < len(words) and 0 <= words[at] < len(sites):
        site = sites[words[at]]
        if site.event != t.NO_EVENT:
            is_next = site.event == t.ITERATE and site.loop == entry.loop and entry.private >= entry.private_before
            if not is_next or (follows_stack and words[at + 1] != entry.stack):
                break
            entry.private_before, entry.private = entry.private, 0
            entry.now += 1
        for number in range(site.first, site.first + site.count):
            operand = operands[number]
            address = address_of(words, at, operand)
            block, shift = shadow.cell_of(nearby, 0, address, operand.size)
            if not block or operand.shape != PLAIN or state.stack_low <= address < frames:
                return at, number
            pending, accumulates = pendings[operand.update], operand.update != 0
            if operand.flags & t.LOADS:
                if accumulates:
                    pending.address, pending.distance = address, 0
                for cell in range(operand.size >> shift):
                    shadow.touch_cell(
                        state,
                        arena,
                        findings,
                        operands,
                        entry,
                        pending,
                        number,
                        False,
                        accumulates,
                        block,
                        shift,
                        address + (cell << shift),
                    )
            if operand.flags & t.STORES and operand.loop != entry.loop:
                accumulates = accumulates and _settle(state, findings, entry, pending, address)
                for cell in range(operand.size >> shift):
                    shadow.touch_cell(
                        state,
                        arena,
                        findings,
                        operands,
                        entry,
                        pending,
                        number,
                        True,
                        accumulates,
                        block,
                        shift,
                        address + (cell << shift),
                    )
        at += site.length
    return at, -1


@step
def _conflicts(tables: Tables, site: Row, count: int) -> tuple[int, int, bool]:
    """Mark the operands of a span that meet one of its stores.

    Return how many iterations show all that they can do to each other (0 if no two iterations meet), a signature of
    how they lie, and whether those that meet at all are the same access. With equal steps the pattern soon repeats.
    """
    state, operands = tables.state[0], tables.operands
    needed, signature, is_aligned = 0, 1, True
    for one in range(site.count):
        state.involved[one] = 0
    for one in range(site.count):
        if not operands[site.first + one].flags & t.STORES:
            continue
        stride, size = abs(state.steps[one]), operands[site.first + one].size
        for other in range(site.count):
            if state.lows[one] >= state.highs[other] or state.lows[other] >= state.highs[one]:
                continue
            apart, others_size = state.starts[other] - state.starts[one], operands[site.first + other].size
            state.involved[one] = state.involved[other] = 1
            for part in (one << 8 | other, apart, state.steps[one], state.steps[other]):
                signature = (signature ^ part) * _MIX
                signature ^= signature >> 29
            if operands[site.first + other].flags & t.LOADS and operands[site.first + other].loop == site.loop:
                needed = max(needed, 4)
            if state.steps[one] != state.steps[other]:
                needed, is_aligned = count, False
            elif not stride or max(size, others_size) > stride:
                needed, is_aligned = max(needed, 4 + (abs(apart) + size + others_size) // max(stride, 1)), False
            else:
                ahead = apart % stride
                if (ahead < size and ahead != apart) or (stride - ahead < others_size and ahead - stride != apart):
                    needed, is_aligned = max(needed, 4 + abs(apart) // stride), False
    needed = min(needed, count)
    return needed, signature * _MIX ^ needed, is_aligned


@step
def _run_span(tables: Tables, site: Row, end: int) -> None:
    state, operands, loop = tables.state[0], tables.operands, tables.loops[site.loop]
    count = 0
    for index in range(site.count + 1 if site.count else 0):
        form = tables.forms[loop.form + index]
        start = stride = 0
        for word in range(site.length):
            start += form.start[word] * state.span_words[word]
            stride += form.step[word] * state.span_words[word]
        if not index:
            count = (end - start) // stride if stride else 0
            if not 0 < count < 1 << 40:
                _flag_running(tables, site.loop, records.INTERRUPTED)
                return
            continue
        operand = operands[site.first + index - 1]
        start += operand.displacement
        state.starts[index - 1], state.steps[index - 1] = start, stride
        state.lows[index - 1] = start + min(stride * (count - 1), 0)
        state.highs[index - 1] = start + max(stride * (count - 1), 0) + operand.size
    needed, signature, is_aligned = _conflicts(tables, site, count)

    for depth in range(state.depth):
        if tables.entries[depth].checked:
            _give_span(tables, site, count, depth, is_aligned)
    tally, depth = tables.tallies[site.loop], state.depth
    if not loop.selected:
        return
    if needed < 2 or signature == tally.signature:
        tally.entries += 1
        tally.checked += tally.entries <= state.entry_limit
        return
    tally.signature = signature
    _enter(tables, site.loop, 0)
    if state.depth > depth:
        for iteration in range(needed):
            for index in range(site.count):
                if state.involved[index]:
                    address = state.starts[index] + iteration * state.steps[index]
                    _access(tables, depth, site.first + index, address, operands[site.first + index].size, True)
            _next_iteration(tables, tables.entries[depth])
    state.depth = depth


@step
def _give_span(tables: Tables, site: Row, count: int, depth: int, is_aligned: bool) -> None:
    """To a loop around it, for which it is all one iteration. Order matters only among operands that meet."""
    state, operands = tables.state[0], tables.operands
    in_turn = False
    for index in range(site.count):
        operand, stride = operands[site.first + index], abs(state.steps[index])
        is_whole = stride == operand.size or not stride
        if (state.involved[index] and not is_aligned) or (operand.update and not is_whole):
            in_turn = True
    for index in range(site.count):
        number, operand = site.first + index, operands[site.first + index]
        if in_turn and (state.involved[index] or operand.update):
            continue
        if abs(state.steps[index]) == operand.size or not state.steps[index]:
            in_place = state.involved[index] != 0
            _access(tables, depth, number, state.lows[index], state.highs[index] - state.lows[index], in_place)
        else:
            for iteration in range(count):
                _access(
                    tables, depth, number, state.starts[index] + iteration * state.steps[index], operand.size, False
                )
    for iteration in range(count if in_turn else 0):
        for index in range(site.count):
            operand = operands[site.first + index]
            if state.involved[index] or operand.update:
                address = state.starts[index] + iteration * state.steps[index]
                _access(tables, depth, site.first + index, address, operand.size, True)


@step
def _flag_running(tables: Tables, loop: int, flag: int) -> None:
    tables.tallies[loop].flags |= flag
    for depth in range(tables.state[0].depth):
        tables.tallies[tables.entries[depth].loop].flags |= flag


@step
def _in_allocator(tables: Tables, words: Array, at: int) -> bool:
    """Whether the record is one of the allocator's own. A block that it hands out has no past."""
    state, site = tables.state[0], tables.sites[words[at]]
    if site.event == t.LEAVE_ALLOCATOR and words[at + 1] == state.allocator_stack:
        state.allocator_stack = 0
        if site.length > 2 and words[at + 2] and state.block_size:
            for depth in range(state.depth):
                shadow.forget(state, tables.arena, depth, words[at + 2], max(state.block_size, 8))
        elif site.length == 2 and state.block_size:
            _flag_running(tables, 0, t.RECYCLES)
    elif t.ITERATE <= site.event <= t.SPAN_END:  # it has left by some other way
        state.allocator_stack = 0
        _flag_running(tables, site.loop, records.INTERRUPTED)
        return False
    return bool(site.event != t.FREE)


@kernel
def check(words: Array, tables: Tables, freed: Array) -> int:
    """Return how many blocks were freed."""
    state, sites, operands = tables.state[0], tables.sites, tables.operands
    at = free_count = 0
    while at < len(words) and 0 <= words[at] < len(sites):
        begun, entry = -1, tables.entries[0]
        if state.allocator_stack:
            if _in_allocator(tables, words, at):
                at += sites[words[at]].length
                continue
        elif state.depth == 1 and entry.checked:
            follows_stack, pendings = tables.loops[entry.loop].follows_stack != 0, tables.pending[0]
            at, begun = _run_simple(
                words, at, sites, operands, state, tables.arena, tables.findings, entry, pendings, follows_stack
            )
            state.clock = max(state.clock, entry.now)
            if at >= len(words) or not 0 <= words[at] < len(sites):
                break
        site = sites[words[at]]
        event = site.event if begun < 0 else t.NO_EVENT
        if t.ITERATE <= event <= t.LEAVE_AT_END:
            stack = words[at + 1] if tables.loops[site.loop].follows_stack else 0
            depth = _running(tables, site.loop, stack)
            if event != t.ITERATE:
                if depth >= 0:
                    state.depth = depth
                    if event == t.LEAVE_AT_END:
                        _end_iteration(tables, tables.entries[depth])
            elif depth < 0:
                _enter(tables, site.loop, stack)
            else:
                state.depth = depth + 1
                _next_iteration(tables, tables.entries[depth])
        elif event == t.SPAN_START:
            if state.span_site:  # a signal handler has come between its ends
                _flag_running(tables, sites[state.span_site - 1].loop, records.INTERRUPTED)
            state.span_site, state.span_words[0] = words[at] + 1, 1
            for word in range(1, site.length):
                state.span_words[word] = words[at + word]
        elif event == t.SPAN_END and state.span_site:
            _run_span(tables, sites[state.span_site - 1], words[at + 1])
            state.span_site = 0
        elif event == t.FREE:
            freed[free_count] = words[at + 1]
            free_count += 1
        elif event == t.SYSCALL:
            _flag_running(tables, 0, records.MAKES_SYSCALLS)
        elif event == t.ENTER_ALLOCATOR:
            state.allocator_stack, state.block_size = words[at + 1], site.loop > 0
            for word in range(site.loop):
                state.block_size *= words[at + 2 + word]
            if site.loop == t.UNSEEN_BLOCK:
                _flag_running(tables, 0, t.RECYCLES)
        has_none = event == t.SPAN_START or (event == t.ENTER_ALLOCATOR and not words[at + site.length - 1])
        for depth in range(0 if has_none else state.depth):
            for number in range(max(site.first, begun), site.first + site.count):
                operand = operands[number]
                if operand.shape == PLAIN:
                    _access(tables, depth, number, address_of(words, at, operand), operand.size, True)
                else:
                    count, size = pieces(words, at, operand, state.lanes)
                    for lane in range(count):
                        _access(tables, depth, number, state.lanes[lane], size, False)
        at += site.length
    return free_count
