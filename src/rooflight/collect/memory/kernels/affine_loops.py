"""Checks an affine loop from the records at its two ends. dependencies/__init__.py has an example."""

from rooflight.collect.memory.kernels import shadow
from rooflight.collect.memory.kernels import tables as t
from rooflight.collect.memory.kernels.compiling import inlined
from rooflight.collect.memory.kernels.entries import (
    KernelTables,
    access,
    enter,
    flag_running,
    next_iteration,
    shadow_tables,
)
from rooflight.collect.memory.kernels.records import Array, Row
from rooflight.store.raw import records

_MIX = 0x2545F4914F6CDD1D  # an odd multiplier for hashing
_ROUNDS_IN_PLACE = 3  # Accesses that do not move change nothing after this many, within one outer iteration.


@inlined
def overlaps(tables: KernelTables, site: Row, count: int) -> tuple[int, int, int, bool]:
    """Set `state.involved` for the operands whose range overlaps a store's, in a loop of `count` iterations.

    Returns:
        How many iterations must be replayed to show every conflict. That is few if the steps are equal, since the
            pattern then repeats, and 0 if no two iterations meet.
        A hash of how the operands overlap. An entry with the same hash as the last need not be replayed.
        A hash of which operand lies below which, of those that do not overlap.
        Whether operands that overlap do so only within one iteration.
    """
    state, operands = tables.state[0], tables.operands
    needed, signature, sides, is_aligned = 0, 1, 0, True
    for one in range(site.count):
        state.involved[one] = 0
    for one in range(site.count):
        if not operands[site.first + one].flags & t.STORES:
            continue
        stride, size = abs(state.steps[one]), operands[site.first + one].size
        for other in range(site.count):
            if state.lows[one] >= state.highs[other] or state.lows[other] >= state.highs[one]:
                sides = sides * _MIX + 1 + (state.lows[one] < state.lows[other])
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
    return needed, signature * _MIX ^ needed, sides, is_aligned


@inlined
def place_operands(tables: KernelTables, site: Row, words: Array, at: int, end: int) -> int:
    """Work out the start, step and range of each operand, in the thread's state, for one entry of an affine loop.

    `site` is that of its AFFINE_START record, which is at `words[at]`. `end` is its counter's last value. Return the
    number of iterations, which is 0 for a loop without operands, or -1 if the two records do not belong together.
    """
    state, first_form = tables.state[0], tables.loops[site.loop].form
    count = 0
    for index in range(site.count + 1 if site.count else 0):
        form = tables.forms[first_form + index]
        start, stride = form.start[0], form.step[0]
        for word in range(1, site.length):
            start += form.start[word] * words[at + word]
            stride += form.step[word] * words[at + word]
        if not index:
            count = (end - start) // stride if stride else 0
            if not 0 < count < 1 << 40:
                return -1
            continue
        operand = tables.operands[site.first + index - 1]
        start += operand.displacement
        state.starts[index - 1], state.steps[index - 1] = start, stride
        state.lows[index - 1] = start + min(stride * (count - 1), 0)
        state.highs[index - 1] = start + max(stride * (count - 1), 0) + operand.size
    return count


@inlined
def check_affine_loop(tables: KernelTables, site: Row, end: int) -> None:
    """Check a loop that has ended, both for itself and for the running loops around it.

    `site` is that of its AFFINE_START record, whose words are in the thread's state. `end` is its counter's last value.
    """
    state, operands, loop = tables.state[0], tables.operands, tables.loops[site.loop]
    count = place_operands(tables, site, state.affine_words, 0, end)
    if count < 0:
        flag_running(tables, site.loop, records.INTERRUPTED)
        return
    needed, signature, _, is_aligned = overlaps(tables, site, count)

    for depth in range(state.depth):
        if tables.entries[depth].checked:
            _give_to_outer_loop(tables, site, count, depth, is_aligned)
    tally, depth = tables.tallies[site.loop], state.depth
    if not loop.selected:
        return
    if needed < 2 or signature == tally.signature:
        tally.entries += 1
        tally.checked += tally.entries <= state.entry_limit
        return
    tally.signature = signature
    enter(tables, site.loop, 0)
    if state.depth > depth:
        for iteration in range(needed):
            for index in range(site.count):
                if state.involved[index]:
                    address = state.starts[index] + iteration * state.steps[index]
                    access(tables, depth, site.first + index, address, operands[site.first + index].size, True)
            next_iteration(tables, tables.entries[depth])
    state.depth = depth


@inlined
def _give_to_outer_loop(tables: KernelTables, site: Row, count: int, depth: int, is_aligned: bool) -> None:
    """Give the affine loop's accesses to the running loop at `depth`, for which they are all in one iteration.

    An operand without gaps is given as one range. Those whose order matters are given iteration by iteration.
    """
    state, operands, entry = tables.state[0], tables.operands, tables.entries[depth]
    in_turn = False
    for index in range(site.count):
        operand, stride = operands[site.first + index], abs(state.steps[index])
        is_whole = stride == operand.size or not stride
        if (state.involved[index] and not is_aligned) or (operand.update and not is_whole):
            in_turn |= not tables.muted[site.first + index]
    for index in range(site.count):
        number, operand = site.first + index, operands[site.first + index]
        if tables.muted[number] or (in_turn and (state.involved[index] or operand.update)):
            continue
        if abs(state.steps[index]) == operand.size or not state.steps[index]:
            low, size = state.lows[index], state.highs[index] - state.lows[index]
            if depth or entry.stack or not shadow.read_recent_range(shadow_tables(tables), entry, number, low, size):
                access(tables, depth, number, low, size, state.involved[index] != 0)
        else:
            for iteration in range(count):
                access(tables, depth, number, state.starts[index] + iteration * state.steps[index], operand.size, False)
    rounds = 0
    for index in range(site.count if in_turn else 0):
        if (state.involved[index] or operands[site.first + index].update) and not tables.muted[site.first + index]:
            rounds = max(rounds, count if state.steps[index] else min(count, _ROUNDS_IN_PLACE))
    for iteration in range(rounds):
        for index in range(site.count):
            operand = operands[site.first + index]
            if state.involved[index] or operand.update:
                address = state.starts[index] + iteration * state.steps[index]
                access(tables, depth, site.first + index, address, operand.size, True)
