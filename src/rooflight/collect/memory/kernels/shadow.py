"""Shadow memory: for each byte that a running loop has touched, the iterations that last wrote and read it.

The arena starts with a hash table of pages. A page's block is a header, and then three planes of cells: the last
write, the last read of a value from before its iteration, and the one before that. A cell covers 8 bytes until a
smaller access splits the page. It holds a stamp, an operand and flags. Stamps only grow, so nothing is ever cleared.
"""

from rooflight.collect.memory.kernels import tables as t
from rooflight.collect.memory.kernels.compiling import inlined, step
from rooflight.collect.memory.kernels.records import Array, Row
from rooflight.store import records

PAGE_BITS = 12
STAMP_SHIFT = t.OPERAND_BITS + 4
_PAGE = 1 << PAGE_BITS
_SLOT, _SHIFT, _WRITTEN, _HEADER = 0, 1, 2, 8
_OPERAND = (1 << t.OPERAND_BITS) - 1
_GOLDEN = -0x61C8864680B583EB

# The flags of a write.
_CONSUMED = 1  # its own iteration has read it
_UNBROKEN = 2  # every iteration so far has written here
_ACCUMULATED = 4  # its iteration has only accumulated here
_RUNNING = 8  # onto what another had


@inlined
def report(state: Row, findings: Array, loop: int, kind: int, source: int, sink: int, distance: int, at: int) -> None:
    key = ((loop << 3 | kind) << t.OPERAND_BITS | source) << t.OPERAND_BITS | sink
    index = key * _GOLDEN >> 40 & t.MOST_FINDINGS - 1
    while findings[index].key != key and findings[index].key:
        index = index + 1 & t.MOST_FINDINGS - 1
    finding = findings[index]
    if not finding.key:
        state.finding_count += 1
        if state.finding_count > t.MOST_FINDINGS // 2:
            return
    elif finding.distance <= distance:
        return
    finding.key, finding.distance, finding.address, finding.is_new = key, distance, at, 1
    state.has_news = 1


@step
def forget_pages(state: Row, arena: Array) -> None:
    block = 2 << state.table_bits
    while block < state.used:
        arena[arena[block + _SLOT]] = 0
        size = _HEADER + 3 * (_PAGE >> arena[block + _SHIFT])
        arena[block + _SLOT] = arena[block + _WRITTEN] = 0  # they may become cells, and look like stamps
        block += size
    state.used = 2 << state.table_bits
    state.nearby[:] = 0


@step
def _new_block(state: Row, arena: Array, slot: int, key: int, shift: int) -> int:
    block, cells = int(state.used), _PAGE >> shift
    if block + _HEADER + 3 * cells > state.allowed:
        return 0
    state.used = block + _HEADER + 3 * cells
    state.most_used = max(state.most_used, state.used)
    arena[block + _SLOT], arena[block + _SHIFT], arena[block + _WRITTEN] = slot, shift, 0
    if arena[slot]:
        old = arena[slot + 1]
        finer = arena[old + _SHIFT] - shift
        for cell in range(3 * cells):
            arena[block + _HEADER + cell] = arena[old + _HEADER + (cell >> finer)]
        arena[block + _WRITTEN] = arena[old + _WRITTEN]
        state.nearby[:] = 0
    arena[slot], arena[slot + 1] = key, block
    return block


@inlined
def _slot_of(state: Row, arena: Array, depth: int, address: int) -> tuple[int, int]:
    """A page's place in the hash table, and its key."""
    key, last = (address >> PAGE_BITS << 5 | depth << 1) | 1, (2 << state.table_bits) - 2
    slot = key * _GOLDEN >> 32 & last
    while arena[slot] != key and arena[slot]:
        slot = slot + 2 & last
    return slot, key


@step
def forget(state: Row, arena: Array, depth: int, address: int, size: int) -> None:
    end = address + size
    while address < end:
        stop, (slot, _) = min(end, (address | _PAGE - 1) + 1), _slot_of(state, arena, depth, address)
        if arena[slot]:
            block = arena[slot + 1]
            shift = arena[block + _SHIFT]
            cells, first = _PAGE >> shift, block + _HEADER + ((address & _PAGE - 1) >> shift)
            for plane in range(first, first + 3 * cells, cells):
                arena[plane : plane + (stop - 1 >> shift) - (address >> shift) + 1] = 0
        address = stop


@inlined
def _block_of(state: Row, arena: Array, depth: int, address: int, edges: int) -> int:
    """One whose cells do not straddle `edges`, or 0 if there is no room."""
    slot, key = _slot_of(state, arena, depth, address)
    if arena[slot]:
        block: int = arena[slot + 1]
        if not edges & (1 << arena[block + _SHIFT]) - 1:
            return block
    return _new_block(state, arena, slot, key, 0 if edges & 1 else 1 if edges & 2 else 2 if edges & 4 else 3)


@inlined
def _note_read(arena: Array, read: int, cells: int, tag: int) -> None:
    before = arena[read]
    if before >> STAMP_SHIFT != tag >> STAMP_SHIFT:
        arena[read + cells], arena[read] = before, tag


@inlined
def _read(
    state: Row, arena: Array, findings: Array, operands: Array, entry: Row, pending: Row, number: int,
    accumulates: bool, cell: int, cells: int, at: int,
) -> None:  # fmt: skip
    written = arena[cell]
    stamp, source = written >> STAMP_SHIFT, written >> 4 & _OPERAND
    if stamp >= entry.first:
        goes_on = accumulates and written & _ACCUMULATED and operands[source].operator == operands[number].operator
        if stamp == entry.now:
            arena[cell] = written | _CONSUMED
            if (written & _RUNNING and not goes_on) or operands[number].loop == entry.loop:
                report(state, findings, entry.loop, records.RAW, source, number, 1, at)
            return
        if goes_on:  # its store will show whether it is a reduction
            pending.source, pending.sink, pending.distance = source, number, entry.now - stamp
            return
        report(state, findings, entry.loop, records.RAW, source, number, entry.now - stamp, at)
    _note_read(arena, cell + cells, cells, entry.now << STAMP_SHIFT | number << 4)


@inlined
def _write(
    state: Row, arena: Array, findings: Array, operands: Array, entry: Row, number: int, accumulates: bool,
    cell: int, cells: int, at: int,
) -> None:  # fmt: skip
    written = arena[cell]
    stamp, source, flags = written >> STAMP_SHIFT, written >> 4 & _OPERAND, _ACCUMULATED * accumulates
    if stamp == entry.now:
        if written & _RUNNING and not accumulates:
            report(state, findings, entry.loop, records.WAW, source, number, 1, at)
        flags = written & (_CONSUMED | _UNBROKEN | (_ACCUMULATED | _RUNNING) * accumulates)
    else:
        if stamp < entry.first:
            flags |= _UNBROKEN * (entry.now == entry.first)
        elif accumulates and written & _ACCUMULATED:
            flags |= _RUNNING
        elif operands[number].flags & t.FRAME_SLOT:
            pass
        elif written & _CONSUMED and written & _UNBROKEN and stamp == entry.now - 1:
            flags |= _UNBROKEN
            entry.private += _PAGE // cells
            report(state, findings, entry.loop, records.PRIVATE, source, number, 1, at)
        else:
            report(state, findings, entry.loop, records.WAW, source, number, entry.now - stamp, at)
        read = arena[cell + cells]
        if read >> STAMP_SHIFT == entry.now:
            read = arena[cell + 2 * cells]
        if read >> STAMP_SHIFT >= max(stamp, entry.first) and not flags & _RUNNING:
            report(
                state,
                findings,
                entry.loop,
                records.WAR,
                read >> 4 & _OPERAND,
                number,
                entry.now - (read >> STAMP_SHIFT),
                at,
            )
    arena[cell] = entry.now << STAMP_SHIFT | number << 4 | flags


@step
def _note_reads(reads: Array, older: Array, tag: int) -> None:
    for index in range(len(reads)):
        before, is_again = reads[index], reads[index] >> STAMP_SHIFT == tag >> STAMP_SHIFT
        older[index], reads[index] = older[index] if is_again else before, before if is_again else tag


@inlined
def _near(depth: int, address: int) -> int:
    return 2 * ((address >> PAGE_BITS) + 97 * depth & t.NEARBY - 1)


@inlined
def cell_of(nearby: Array, depth: int, address: int, size: int) -> tuple[int, int]:
    """For an access that is a few whole cells of a recent page: its block and that block's shift. Otherwise 0."""
    near = _near(depth, address)
    block, shift = nearby[near + 1] >> 2, nearby[near + 1] & 3
    is_near = nearby[near] == address >> PAGE_BITS << 4 | depth and (address & _PAGE - 1) + size <= _PAGE
    return block if is_near and not (address | size) & (1 << shift) - 1 else 0, shift


@inlined
def touch_cell(
    state: Row, arena: Array, findings: Array, operands: Array, entry: Row, pending: Row, number: int, is_store: bool,
    accumulates: bool, block: int, shift: int, address: int,
) -> None:  # fmt: skip
    cell, cells = block + _HEADER + ((address & _PAGE - 1) >> shift), _PAGE >> shift
    if is_store:
        arena[block + _WRITTEN] = entry.first
        _write(state, arena, findings, operands, entry, number, accumulates, cell, cells, address)
    elif arena[block + _WRITTEN] == entry.first:
        _read(state, arena, findings, operands, entry, pending, number, accumulates, cell, cells, address)
    else:
        _note_read(arena, cell + cells, cells, entry.now << STAMP_SHIFT | number << 4)


@inlined
def _is_uniform(arena: Array, first: int, count: int, cells: int) -> bool:
    differing = 0
    for plane in range(first, first + 3 * cells, cells):
        for cell in range(plane, plane + count):
            differing |= arena[cell] ^ arena[plane]
    return not differing


@step
def touch(
    state: Row, arena: Array, findings: Array, operands: Array, entry: Row, pending: Row, depth: int, number: int,
    is_store: bool, accumulates: bool, address: int, size: int,
) -> bool:  # fmt: skip
    """Return False if the arena is full."""
    end = address + size
    while address < end:
        stop = min(end, (address | _PAGE - 1) + 1)
        block = _block_of(state, arena, depth, address, address | stop)
        if not block:
            return False
        shift, near = arena[block + _SHIFT], _near(depth, address)
        state.nearby[near], state.nearby[near + 1] = address >> PAGE_BITS << 4 | depth, block << 2 | shift
        cells, count = _PAGE >> shift, stop - address >> shift
        first = block + _HEADER + ((address & _PAGE - 1) >> shift)
        if count > 1 and not is_store and arena[block + _WRITTEN] != entry.first:
            reads, older, tag = first + cells, first + 2 * cells, entry.now << STAMP_SHIFT | number << 4
            _note_reads(arena[reads : reads + count], arena[older : older + count], tag)
        else:
            # Cells that are all alike stay so, and the first can stand for them.
            private, are_alike = entry.private, count > 3 and _is_uniform(arena, first, count, cells)
            for at in range(address, address + 1 if are_alike else stop, 1 << shift):
                touch_cell(
                    state, arena, findings, operands, entry, pending, number, is_store, accumulates, block, shift, at
                )
            for plane in range(first, first + 3 * cells * are_alike, cells):
                value = arena[plane]
                for cell in range(plane, plane + count):
                    arena[cell] = value
            entry.private += (entry.private - private) * (count - 1) * are_alike
        address = stop
    return True
