"""Keeps the reads of a page that has not been written. Most never matter, so a range of them is only put on a list.

Each page chains its ranges in the thread's list. They reach the cells when the page is first written.
"""

from rooflight.collect.memory.kernels import tables as t
from rooflight.collect.memory.kernels.compiling import inlined, rarely, step
from rooflight.collect.memory.kernels.pages import HEADER, LATEST_RANGE, LISTED, PAGE, SHIFT, block_of
from rooflight.collect.memory.kernels.records import Array, Row


@inlined
def note(arena: Array, read: int, cells: int, tag: int, first: int) -> None:
    """The two latest iterations are kept, in whatever order they come."""
    before = arena[read]
    if before < first << t.STAMP_SHIFT:
        arena[read] = tag
    elif (before ^ tag) >> t.STAMP_SHIFT:
        arena[read], arena[read + cells] = max(before, tag), max(arena[read + cells], min(before, tag))


@step
def note_range(arena: Array, block: int, address: int, size: int, tag: int) -> None:
    """Likewise, without a branch."""
    shift = arena[block + SHIFT]
    cells, count = PAGE >> shift, size >> shift
    start = block + HEADER + cells + ((address & PAGE - 1) >> shift)
    reads, older = arena[start : start + count], arena[start + cells : start + cells + count]
    for index in range(count):
        before, is_again = reads[index], not (reads[index] ^ tag) >> t.STAMP_SHIFT
        reads[index] = before if is_again else max(before, tag)
        older[index] = max(older[index], 0 if is_again else min(before, tag))


@inlined
def put_off(state: Row, arena: Array, block: int, address: int, size: int, tag: int, first: int) -> None:
    """For the outermost entry, whose first stamp is `first`."""
    if rarely(state.listed == t.MOST_RANGES):
        settle_all(state, arena, first)
    listed, before = state.listed, arena[block + LATEST_RANGE] if arena[block + LISTED] == first else -1
    state.ranges[listed, 0], state.ranges[listed, 1] = address, size
    state.ranges[listed, 2], state.ranges[listed, 3] = tag, before
    arena[block + LISTED], arena[block + LATEST_RANGE], state.listed = first, listed, listed + 1


@step
def settle(state: Row, arena: Array, block: int, first: int) -> None:
    listed = arena[block + LATEST_RANGE] if arena[block + LISTED] == first else -1
    arena[block + LISTED] = 0
    while listed >= 0:
        note_range(arena, block, state.ranges[listed, 0], state.ranges[listed, 1], state.ranges[listed, 2])
        listed = state.ranges[listed, 3]


@step
def settle_all(state: Row, arena: Array, first: int) -> None:
    for listed in range(state.listed):
        if state.ranges[listed, 3] < 0:
            settle(state, arena, block_of(state, arena, 0, state.ranges[listed, 0], 0), first)
    state.listed = 0
