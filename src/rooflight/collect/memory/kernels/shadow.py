"""Shadow memory: the rules by which an access conflicts with an earlier one. dependencies/__init__.py has an example.

Each granule has three words (see pages.py): its last write, and its last two reads by different iterations. A read of
what its own iteration wrote is not among those. Each word packs a stamp, an operand and flags. Stamps only grow, so a
word from before `entry.first` means "untouched", and nothing needs clearing between entries.

In these functions, `granule` is the pool's index of the last write, and `granules` the distance from one plane to the
next. `at` is the program's address, for the report. `accumulates` says that the access is part of an update, and
`pending` is that update's row of tables.PENDING. A conflict's `source` is its earlier operand, and `sink` the later.
"""

from typing import NamedTuple

from rooflight.collect.memory.kernels import reads
from rooflight.collect.memory.kernels import tables as t
from rooflight.collect.memory.kernels.compiling import inlined, rarely, subroutine
from rooflight.collect.memory.kernels.pages import (
    GOLDEN,
    HEADER,
    LISTED,
    PAGE,
    SHIFT,
    WRITTEN,
    block_of,
    fits,
    page_number,
)
from rooflight.collect.memory.kernels.records import Array, Row
from rooflight.collect.memory.kernels.tables import STAMP_SHIFT
from rooflight.store.raw import records

_OPERAND = (1 << t.OPERAND_BITS) - 1
_FEW_GRANULES = 2  # a read of no more than this is noted at once, not deferred

# The flags of a write.
_CONSUMED = 1  # its own iteration has read it
_UNBROKEN = 2  # every iteration so far has written here
_ACCUMULATED = 4  # its iteration has only accumulated here
_RUNNING = 8  # it accumulated onto an earlier iteration's value, so any other use sees a partial result


class ShadowTables(NamedTuple):
    """The part of `KernelTables` that these rules need."""

    state: Array
    pool: Array
    pages: Array
    findings: Array
    operands: Array


@subroutine
def _add_finding(state: Row, findings: Array, key: int, distance: int, at: int) -> None:
    """Put a conflict in the hash table, or lower its distance. New ones are dropped once the table is half full."""
    index = key * GOLDEN >> 40 & t.MOST_FINDINGS - 1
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
    state.has_new_findings, state.changes = 1, state.changes + 1


@inlined
def _report(tables: ShadowTables, entry: Row, kind: int, source: int, sink: int, distance: int, at: int) -> None:
    """Record a conflict. Nearly always it is known already, which one lookup shows."""
    key = ((entry.loop << 3 | kind) << t.OPERAND_BITS | source) << t.OPERAND_BITS | sink
    known = tables.findings[key * GOLDEN >> 40 & t.MOST_FINDINGS - 1]
    if rarely(known.key != key) or rarely(known.distance > distance):
        _add_finding(tables.state[0], tables.findings, key, distance, at)


@inlined
def _read(
    tables: ShadowTables, entry: Row, pending: Row, number: int, accumulates: bool, granule: int, granules: int, at: int
) -> None:
    """A load conflicts with an earlier iteration's store (RAW), unless both are accumulating with the same operator."""
    pool, operands = tables.pool, tables.operands
    written = pool[granule]
    stamp, source = written >> STAMP_SHIFT, written >> 4 & _OPERAND
    if stamp >= entry.first:
        goes_on = accumulates and written & _ACCUMULATED != 0 and operands[source].operator == operands[number].operator
        if stamp == entry.now:
            pool[granule] = written | _CONSUMED
            if (written & _RUNNING and not goes_on) or operands[number].loop == entry.loop:
                _report(tables, entry, records.RAW, source, number, 1, at)
            return
        if goes_on:  # the update's store will show whether it is a reduction
            pending.source, pending.sink, pending.distance = source, number, entry.now - stamp
            return
        _report(tables, entry, records.RAW, source, number, entry.now - stamp, at)
    reads.note(pool, granule + granules, granules, entry.now << STAMP_SHIFT | number << 4, entry.first)


@inlined
def _write(
    tables: ShadowTables, entry: Row, number: int, accumulates: bool, granule: int, granules: int, at: int
) -> None:
    """A store conflicts with an earlier iteration's store (WAW) or load (WAR), except in reductions and temporaries."""
    pool = tables.pool
    written = pool[granule]
    stamp, source, flags = written >> STAMP_SHIFT, written >> 4 & _OPERAND, _ACCUMULATED * accumulates
    if stamp == entry.now:
        if written & _RUNNING and not accumulates:
            _report(tables, entry, records.WAW, source, number, 1, at)
        flags = written & (_CONSUMED | _UNBROKEN | (_ACCUMULATED | _RUNNING) * accumulates)
    elif stamp >= entry.first and accumulates and written & _ACCUMULATED:
        flags |= _RUNNING
    else:
        if stamp < entry.first:
            flags |= _UNBROKEN * (entry.now == entry.first)
        elif tables.operands[number].flags & t.FRAME_SLOT:
            pass
        elif written & _CONSUMED and written & _UNBROKEN and stamp == entry.now - 1:
            flags |= _UNBROKEN
            entry.private += PAGE // granules
            _report(tables, entry, records.PRIVATE, source, number, 1, at)
        else:
            _report(tables, entry, records.WAW, source, number, entry.now - stamp, at)
        read = pool[granule + granules]
        if read >> STAMP_SHIFT == entry.now:
            read = pool[granule + 2 * granules]
        if read >> STAMP_SHIFT >= max(stamp, entry.first):
            _report(tables, entry, records.WAR, read >> 4 & _OPERAND, number, entry.now - (read >> STAMP_SHIFT), at)
    pool[granule] = entry.now << STAMP_SHIFT | number << 4 | flags


@inlined
def _touch_granule(
    tables: ShadowTables,
    entry: Row,
    pending: Row,
    number: int,
    accumulates: bool,
    granule: int,
    granules: int,
    start: int,
    at: int,
) -> None:
    """Apply an operand's load, and then its store, to one granule. The whole access begins at the address `start`."""
    operand = tables.operands[number]
    if operand.flags & t.LOADS:
        _read(tables, entry, pending, number, accumulates, granule, granules, at)
    if operand.flags & t.STORES and operand.loop != entry.loop:
        # It is a reduction only if the store goes to the address that the update loaded from.
        if accumulates:
            accumulates = pending.address == start
            if pending.distance:
                kind = records.REDUCTION if accumulates else records.RAW
                _report(tables, entry, kind, pending.source, pending.sink, pending.distance, pending.address)
                pending.distance = 0
        _write(tables, entry, number, accumulates, granule, granules, at)


@inlined
def advance(entry: Row, tally: Row) -> None:
    """Go on to the next iteration. If this one wrote fewer temporaries than the one before, they are not private."""
    if rarely(entry.private < entry.private_before):
        tally.flags |= t.BROKEN_PRIVATE
    entry.now, entry.private_before, entry.private = entry.now + 1, entry.private, 0


@inlined
def _begin(operand: Row, pending: Row, accumulates: bool, address: int) -> None:
    """Remember the address that an update loads from."""
    if accumulates and operand.flags & t.LOADS:
        pending.address, pending.distance = address, 0


@inlined
def _accumulates_again(tables: ShadowTables, entry: Row, number: int, granule: int, at: int) -> bool:
    """A short cut through `_touch_granule`, for an update of what an earlier iteration has only updated."""
    written, operand = tables.pool[granule], tables.operands[number]
    stamp, source = written >> STAMP_SHIFT, written >> 4 & _OPERAND
    is_update = operand.flags & t.LOADS and operand.flags & t.STORES and operand.loop != entry.loop
    if not (is_update and entry.first <= stamp < entry.now and written & _ACCUMULATED):
        return False
    if tables.operands[source].operator != operand.operator:
        return False
    _report(tables, entry, records.REDUCTION, source, number, entry.now - stamp, at)
    tables.pool[granule] = entry.now << STAMP_SHIFT | number << 4 | _ACCUMULATED | _RUNNING
    return True


@inlined
def touch_recent(tables: ShadowTables, entry: Row, pendings: Array, number: int, address: int) -> bool:
    """The fast form of `touch`, for the outermost loop. Unless a recent page fits, it only returns False."""
    pool, operand, page = tables.pool, tables.operands[number], tables.pages[page_number(address)]
    if rarely(not fits(page, address, operand.size)):
        return False
    granule, left = page.block + HEADER + (address - page.start >> page.shift), operand.size
    if operand.flags & t.STORES:
        if rarely(pool[page.block + LISTED] == entry.first):
            return False
        pool[page.block + WRITTEN] = entry.first
    elif not operand.update and pool[page.block + WRITTEN] != entry.first:
        while left:
            reads.note(
                pool, granule + page.granules, page.granules, entry.now << STAMP_SHIFT | number << 4, entry.first
            )
            granule, left = granule + 1, left - page.inside - 1
        return True
    if operand.update and left == page.inside + 1 and _accumulates_again(tables, entry, number, granule, address):
        return True
    pending, accumulates = pendings[operand.update], operand.update != 0
    _begin(operand, pending, accumulates, address)
    while True:
        _touch_granule(tables, entry, pending, number, accumulates, granule, page.granules, address, address)
        granule, left = granule + 1, left - page.inside - 1
        if not rarely(left != 0):
            return True


@inlined
def read_recent_range(tables: ShadowTables, entry: Row, number: int, address: int, size: int) -> bool:
    """Defer the outermost loop's load from a recent page that has not been written. Otherwise return False."""
    operand, page = tables.operands[number], tables.pages[page_number(address)]
    if operand.flags & t.STORES or operand.update or not fits(page, address, size):
        return False
    if tables.pool[page.block + WRITTEN] == entry.first:
        return False
    tag = entry.now << STAMP_SHIFT | number << 4
    reads.defer(tables.state[0], tables.pool, page.block, address, size, tag, entry.first)
    return True


@inlined
def _are_alike(pool: Array, first: int, count: int, granules: int, stale: int) -> bool:
    """Whether `count` granules from `first` on have the same history. All words up to `stale` mean "untouched"."""
    differing = margins = 0
    for plane in range(first, first + 3 * granules, granules):
        model, values = pool[plane], pool[plane : plane + count]
        if model <= stale:
            for index in range(count):
                margins |= stale - values[index]
        else:
            for index in range(count):
                differing |= values[index] ^ model
    return not differing and margins >= 0


@subroutine
def touch(
    tables: ShadowTables, entry: Row, pending: Row, depth: int, number: int, accumulates: bool, start: int, size: int
) -> bool:
    """Check an access of `size` bytes at `start`, for the loop at `depth`. Return False if the pool is full."""
    pool, operand, address, end = tables.pool, tables.operands[number], start, start + size
    _begin(operand, pending, accumulates, start)
    while address < end:
        stop = min(end, (address | PAGE - 1) + 1)
        block = block_of(tables.state[0], pool, depth, address, address | stop)
        if not block:
            return False
        shift, page = pool[block + SHIFT], tables.pages[t.RECENT_PAGES if depth else page_number(address)]
        granules, count = PAGE >> shift, stop - address >> shift
        page.start, page.inside = address & -PAGE, (1 << shift) - 1
        page.block, page.shift, page.granules = block, shift, granules
        first = block + HEADER + ((address & PAGE - 1) >> shift)
        if operand.flags & t.STORES:
            if pool[block + LISTED] == entry.first:
                reads.apply_deferred(tables.state[0], pool, block, entry.first)
            pool[block + WRITTEN] = entry.first
        if pool[block + WRITTEN] != entry.first:
            tag = entry.now << STAMP_SHIFT | number << 4
            if depth or count <= _FEW_GRANULES:
                reads.note_range(pool, block, address, stop - address, tag)
            else:
                reads.defer(tables.state[0], pool, block, address, stop - address, tag, entry.first)
        else:
            # Granules with the same history get the same result, so check the first and copy it to the others.
            private, stale = entry.private, (entry.first << STAMP_SHIFT) - 1
            are_alike = count > 3 and _are_alike(pool, first, count, granules, stale)
            for granule in range(first, first + (1 if are_alike else count)):
                _touch_granule(
                    tables,
                    entry,
                    pending,
                    number,
                    accumulates,
                    granule,
                    granules,
                    start,
                    address + (granule - first << shift),
                )
            for plane in range(first, first + 3 * granules * are_alike, granules):
                value, values = pool[plane], pool[plane : plane + count]
                for index in range(count if value > stale and value != values[1] else 0):
                    values[index] = value
            entry.private += (entry.private - private) * (count - 1) * are_alike
        address = stop
    return True
