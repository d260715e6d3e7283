"""Where the shadow of each page is.

The arena starts with a hash table of pages. A page's block is a header, and then three planes of cells. A cell covers
8 bytes until a smaller access splits the page.
"""

from rooflight.collect.memory.kernels import tables as t
from rooflight.collect.memory.kernels.compiling import inlined, step
from rooflight.collect.memory.kernels.records import Array, Row

PAGE_BITS = 12
PAGE = 1 << PAGE_BITS
_SLOT, SHIFT, WRITTEN, LISTED, LATEST_RANGE, HEADER = 0, 1, 2, 3, 4, 8
GOLDEN = -0x61C8864680B583EB


@step
def forget_pages(state: Row, arena: Array, pages: Array) -> None:
    block = 2 << state.table_bits
    while block < state.used:
        arena[arena[block + _SLOT]] = 0
        size = HEADER + 3 * (PAGE >> arena[block + SHIFT])
        arena[block : block + HEADER] = 0  # they may become cells, and look like stamps
        block += size
    state.used = 2 << state.table_bits
    for page in pages:
        page.start = t.NOWHERE


@step
def _new_block(state: Row, arena: Array, slot: int, key: int, shift: int) -> int:
    block, cells = int(state.used), PAGE >> shift
    if block + HEADER + 3 * cells > state.allowed:
        return 0
    state.used = block + HEADER + 3 * cells
    state.most_used = max(state.most_used, state.used)
    arena[block + _SLOT], arena[block + SHIFT], arena[block + WRITTEN], arena[block + LISTED] = slot, shift, 0, 0
    if arena[slot]:
        old = arena[slot + 1]
        finer = arena[old + SHIFT] - shift
        for cell in range(3 * cells):
            arena[block + HEADER + cell] = arena[old + HEADER + (cell >> finer)]
        for word in (WRITTEN, LISTED, LATEST_RANGE):
            arena[block + word] = arena[old + word]
    arena[slot], arena[slot + 1] = key, block
    return block


@inlined
def _slot_of(state: Row, arena: Array, depth: int, address: int) -> tuple[int, int]:
    """A page's place in the hash table, and its key."""
    key, last = (address >> PAGE_BITS << 5 | depth << 1) | 1, (2 << state.table_bits) - 2
    slot = key * GOLDEN >> 32 & last
    while arena[slot] != key and arena[slot]:
        slot = slot + 2 & last
    return slot, key


@step
def forget(state: Row, arena: Array, depth: int, address: int, size: int) -> None:
    end = address + size
    while address < end:
        stop, (slot, _) = min(end, (address | PAGE - 1) + 1), _slot_of(state, arena, depth, address)
        if arena[slot]:
            block = arena[slot + 1]
            shift = arena[block + SHIFT]
            cells, first = PAGE >> shift, block + HEADER + ((address & PAGE - 1) >> shift)
            for plane in range(first, first + 3 * cells, cells):
                arena[plane : plane + (stop - 1 >> shift) - (address >> shift) + 1] = 0
        address = stop


@inlined
def block_of(state: Row, arena: Array, depth: int, address: int, edges: int) -> int:
    """One whose cells do not straddle `edges`, or 0 if there is no room."""
    slot, key = _slot_of(state, arena, depth, address)
    if arena[slot]:
        block: int = arena[slot + 1]
        if not edges & (1 << arena[block + SHIFT]) - 1:
            return block
    return _new_block(state, arena, slot, key, 0 if edges & 1 else 1 if edges & 2 else 2 if edges & 4 else 3)


@inlined
def fits(page: Row, address: int, size: int) -> bool:
    """Whether an access is whole cells of a page."""
    offset: int = address - page.start
    return not (offset | offset + size - 1) >> PAGE_BITS | (offset | size) & page.inside


@inlined
def page_number(address: int) -> int:
    """Where the recent pages would have it."""
    return address >> PAGE_BITS & t.RECENT_PAGES - 1
