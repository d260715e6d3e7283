"""Simulates write-allocate, write-back LRU caches. A level need not hold the lines of the levels before it.

A set is a list of tags, from the most to the least recently used. A tag's high bits name a line. Its low bits
are the *owner*: 1 more than the number of the operand that made the line dirty, or 0 if it is clean. The owner is
charged for the write-back. An empty way is 0, and comes after the others.

`tags` has a *plane* for each slice of the sets, which holds that slice of every cache. Two more planes follow, for the
resident's cold twin and for the visitor. Within a plane, a line is known by the number of its *page*, which is the run
of lines that has one in each slice.

`totals` has a row of tables.TRAFFIC for each operand that has been met, and `places` has the number of that row, or 0.
Its last element counts the rows. Most operands are never met, and so take no memory.
"""

from rooflight.collect.memory.kernels.compiling import inlined, kernel, rarely, subroutine
from rooflight.collect.memory.kernels.records import PLAIN, Array, Row, address_of, pieces
from rooflight.collect.memory.kernels.tables import LOADS, STORES, STREAMING, TALLIED
from rooflight.collect.memory.kernels.vectors import WIDTH, find, push

WARM, COLD, VISITING = SIMULATIONS = range(3)
"""The indices into `totals` and `places`. WARM is the resident slice, or all slices."""
ALL_SLICES, NO_VISITOR = -1, -1

_QUEUED, _FLAG_BITS = 256, 16
_SECOND = 2 * (_QUEUED + 4)
QUEUES = 2 * _SECOND
"""Accesses wait in two queues, for the warm slices and for the visitor, so that each loop here is short and tight.

An entry is a line's number, and a word with the bytes used of a non-temporal store, the flags, and the operand.
"""

OWNER_BITS = 21
_OWNER = (1 << OWNER_BITS) - 1
_PAGE = (1 << 63 - OWNER_BITS) - 1


@inlined
def _row(totals: Array, places: Array, number: int) -> Row:
    if rarely(places[number] == 0):
        places[len(places) - 1] += 1
        places[number] = places[len(places) - 1]
    return totals[places[number]]


@inlined
def _set_of(cache: Row, page: int) -> int:
    """The index of the first tag of the set that the page's line belongs to."""
    sets = cache.sets
    return int(cache.start + (page & sets - 1 if not sets & sets - 1 else page % sets) * cache.room)


@inlined
def _way_of(plane: Array, first: int, ways: int, page: int) -> int:
    """The way that holds the page's line, or at least `ways` if there is none."""
    searched, way = WIDTH, find(plane, first, page, OWNER_BITS)
    while rarely((way == searched) & (way < ways)):
        way += find(plane, first + searched, page, OWNER_BITS)
        searched += WIDTH
    return way


@inlined
def _bring(plane: Array, first: int, ways: int, page: int, owner: int) -> int:
    """Make a line the most recently used of its set. Return -1 if it was there, and otherwise the evicted tag."""
    way = _way_of(plane, first, ways, page)
    displaced = plane[first + min(way, ways - 1)]
    is_there = way < ways
    tag = displaced if is_there & (displaced & _OWNER != 0) else page << OWNER_BITS | owner
    left = min(way, ways - 1)
    while rarely(left >= WIDTH):
        left -= WIDTH
        push(plane, first + left + 1, WIDTH - 1, plane[first + left])
    push(plane, first, left, tag)
    return -1 if is_there else int(displaced)


@inlined
def _write_back(
    plane: Array, levels: Array, level: int, tag: int, size: int, is_unsure: int, totals: Array, places: Array
) -> None:
    """If `tag`, which `level` has evicted, is dirty, write it to the next level. That may evict another in turn."""
    while tag & _OWNER:
        _row(totals, places, (tag & _OWNER) - 1).bytes[is_unsure, level, 1] += size
        level += 1
        if level == len(levels):
            return
        first = _set_of(levels[level], tag >> OWNER_BITS)
        way = _way_of(plane, first, levels[level].ways, tag >> OWNER_BITS)
        if way < levels[level].ways:
            plane[first + way] = tag
            return
        tag = _bring(plane, first, levels[level].ways, tag >> OWNER_BITS, tag & _OWNER)


@subroutine
def _bypass(plane: Array, levels: Array, page: int, used: int, own: Row) -> None:
    """A non-temporal store of `used` bytes goes to memory, and takes its line out of the caches."""
    for level in range(len(levels)):
        own.bytes[0, level, 1] += used
        first = kept = _set_of(levels[level], page)
        for way in range(first, first + levels[level].ways):
            tag, plane[way] = plane[way], 0
            if tag >> OWNER_BITS != page:
                plane[kept] = tag
                kept += 1


@subroutine
def _run(
    queue: Array, length: int, tags: Array, first_plane: int, slices: int, levels: Array, totals: Array, places: Array,
    shift: int, spread: int,
) -> None:  # fmt: skip
    """Simulate `length` queued accesses. Each goes to the plane `first_plane + (line & slices)`."""
    size, nearest = 1 << shift, levels[0]
    for at in range(length):
        line, number, flags = queue[2 * at], queue[2 * at + 1] & _OWNER, queue[2 * at + 1] >> OWNER_BITS
        plane, page, own = tags[first_plane + (line & slices)], line >> spread & _PAGE, _row(totals, places, number)
        own.accesses += flags & TALLIED != 0
        if rarely(flags & (STREAMING | LOADS) == STREAMING):
            _bypass(plane, levels, page, flags >> _FLAG_BITS, own)
            continue
        tag = plane[_set_of(nearest, page)]
        if tag >> OWNER_BITS == page and (tag & _OWNER or not flags & STORES):
            continue  # Nothing changes if it is the most recent line again.
        owner = number + 1 if flags & STORES else 0
        for level in range(len(levels)):
            evicted = _bring(plane, _set_of(levels[level], page), levels[level].ways, page, owner)
            if evicted < 0:
                break
            own.bytes[int(evicted == 0), level, 0] += size
            _write_back(plane, levels, level, evicted, size, 0, totals, places)
            owner = 0


@inlined
def _enqueue(
    queues: Array, warm: int, visiting: int, line: int, word: int, warm_lines: int, visited_lines: int
) -> tuple[int, int]:
    """Add an access to the queues that it belongs in, which have these lengths, and return the new lengths.

    Of every 64 lines, `warm_lines` and `visited_lines` have a bit for those that each queue takes.
    """
    queues[2 * warm] = queues[_SECOND + 2 * visiting] = line
    queues[2 * warm + 1] = queues[_SECOND + 2 * visiting + 1] = word
    return warm + (warm_lines >> (line & 63) & 1), visiting + (visited_lines >> (line & 63) & 1)


@subroutine
def _sift(
    words: Array, at: int, stop: int, sites: Array, operands: Array, queues: Array, warm: int, visiting: int,
    shift: int, warm_lines: int, visited_lines: int,
) -> tuple[int, int, int, int]:  # fmt: skip
    """Queue the accesses of the records from `at` to `stop`, as long as they are simple and there is room.

    Return where it stopped, the first operand there that is left (or -1 at the end), and the queues' lengths.
    """
    either = warm_lines | visited_lines
    while at < stop and 0 <= words[at] < len(sites):
        site = sites[words[at]]
        for number in range(site.first, site.first + site.count):
            operand = operands[number]
            low, flags = address_of(words, at, operand), int(operand.flags)
            line, last = low >> shift, low + operand.size - 1 >> shift
            if rarely(last - line >> 1 | operand.shape ^ PLAIN | flags & STREAMING != 0):
                return at, number, warm, visiting
            if (either >> (line & 63) | either >> (last & 63)) & 1:
                if rarely(warm | visiting >= _QUEUED):
                    return at, number, warm, visiting
                word = flags << OWNER_BITS | number
                warm, visiting = _enqueue(queues, warm, visiting, line, word, warm_lines, visited_lines)
                if last != line:
                    word &= ~(TALLIED << OWNER_BITS)
                    warm, visiting = _enqueue(queues, warm, visiting, last, word, warm_lines, visited_lines)
        at += site.length
    return at, -1, warm, visiting


@subroutine
def _run_queues(
    queues: Array, warm: int, visiting: int, tags: Array, levels: Array, totals: Array, places: Array, shift: int,
    spread: int, visitor: int,
) -> None:  # fmt: skip
    mask = (1 << spread) - 1
    _run(queues, warm, tags, 0, mask, levels, totals[WARM], places[WARM], shift, spread)
    if visitor != NO_VISITOR:
        _run(queues, warm, tags, mask + COLD, 0, levels, totals[COLD], places[COLD], shift, spread)
        second = queues[_SECOND:]
        _run(second, visiting, tags, mask + VISITING, 0, levels, totals[VISITING], places[VISITING], shift, spread)


@inlined
def _enqueue_any(
    words: Array, at: int, operand: Row, number: int, lanes: Array, queues: Array, warm: int, visiting: int,
    tags: Array, levels: Array, totals: Array, places: Array, shift: int, spread: int, resident: int, visitor: int,
    warm_lines: int, visited_lines: int,
) -> tuple[int, int]:  # fmt: skip
    """Like `_enqueue`, for all lines of an operand of any shape. It runs the queues when they are full."""
    mask, count, size, lanes[0] = (1 << spread) - 1, 1, int(operand.size), address_of(words, at, operand)
    if operand.shape != PLAIN:
        count, size = pieces(words, at, operand, lanes)
    for lane in range(count):
        low, end, line = lanes[lane], lanes[lane] + size, lanes[lane] >> shift
        while True:
            if warm | visiting >= _QUEUED:
                _run_queues(queues, warm, visiting, tags, levels, totals, places, shift, spread, visitor)
                warm = visiting = 0
            if resident != ALL_SLICES:
                line += min(resident - line & mask, mask if visitor == NO_VISITOR else visitor - line & mask)
            if line << shift >= end:
                break
            used = min(end, line + 1 << shift) - max(low, line << shift)
            flags = int(operand.flags) & ~(TALLIED * (line != low >> shift))
            word = (used << _FLAG_BITS | flags) << OWNER_BITS | number
            warm, visiting = _enqueue(queues, warm, visiting, line, word, warm_lines, visited_lines)
            line += 1
    return warm, visiting


@kernel
def simulate(
    words: Array, starts: Array, lengths: Array, sites: Array, operands: Array, tags: Array, threads: Array,
    totals: Array, places: Array, shift: int, spread: int, resident: int, visitor: int, is_last: bool, cursors: Array,
    lanes: Array, queues: Array,
) -> None:  # fmt: skip
    """Run the records of some threads through the caches, and add to each operand's totals.

    The threads take short turns, since they ran side by side and may share a cache.

    Args:
        words: The records of all threads. Each thread has `lengths` words from its element of `starts`.
        tags: The contents of all caches.
        threads: For each thread, a row of tables.LEVEL for each level.
        totals: One array for each of SIMULATIONS, as has `places`.
        shift: The logarithm of the line size.
        spread: The logarithm of the number of slices.
        resident: The slice that is always simulated, or ALL_SLICES.
        visitor: The other slice that is simulated, or NO_VISITOR.
        is_last: Whether the visit ends here, so that the two cold planes of the caches in `threads` are emptied.
        cursors: A copy of `starts`, which is advanced to where each thread's reading has stopped.
        lanes: Scratch space for one operand's addresses.
        queues: Scratch space of QUEUES words.
    """
    turns, warm_lines, visited_lines = 1 + (len(words) >> 7) * (len(starts) > 1), 0, 0
    for line in range(64):
        warm_lines |= (resident == ALL_SLICES or line & (1 << spread) - 1 == resident) << line
        visited_lines |= (line & (1 << spread) - 1 == visitor) << line
    for turn in range(1, turns + 1):
        for thread in range(len(starts)):
            at, stop = cursors[thread], starts[thread] + lengths[thread] * turn // turns
            levels, warm, visiting = threads[thread], 0, 0
            while True:
                at, first, warm, visiting = _sift(
                    words, at, stop, sites, operands, queues, warm, visiting, shift, warm_lines, visited_lines
                )
                if first < 0:
                    break
                site = sites[words[at]]
                for number in range(first, site.first + site.count):
                    warm, visiting = _enqueue_any(
                        words, at, operands[number], number, lanes, queues, warm, visiting, tags, levels, totals,
                        places, shift, spread, resident, visitor, warm_lines, visited_lines,
                    )  # fmt: skip
                at += site.length
            _run_queues(queues, warm, visiting, tags, levels, totals, places, shift, spread, visitor)
            cursors[thread] = at
    for cold in range(COLD, VISITING + 1 if is_last else 0):
        _empty(tags[(1 << spread) - 1 + cold], threads, 1 << shift, totals[cold], places[cold])


@subroutine
def _empty(plane: Array, threads: Array, size: int, totals: Array, places: Array) -> None:
    """Write back all dirty lines of these threads' caches, as unsure traffic, and leave the caches empty."""
    for level in range(threads.shape[1]):
        for thread in range(len(threads)):
            cache = threads[thread, level]
            for first in range(cache.start, cache.start + cache.sets * cache.room, cache.room):
                for way in range(first, first + cache.ways):
                    tag, plane[way] = plane[way], 0
                    if not tag:
                        break
                    _write_back(plane, threads[thread], level, tag, size, 1, totals, places)
