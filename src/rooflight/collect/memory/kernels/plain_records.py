"""The fast path of `dependencies.check_each`, for when one loop is running and its operands are plain.

It does what the general path would, in loops that are small enough to be quick. `tally` is the running loop's, and
`pendings` has a row of tables.PENDING for each update.
"""

from rooflight.collect.memory.kernels import pages, reads, shadow
from rooflight.collect.memory.kernels import tables as t
from rooflight.collect.memory.kernels.compiling import inlined, rarely, subroutine
from rooflight.collect.memory.kernels.records import PLAIN, Array, Row, address_of
from rooflight.store.raw import records

_FEWEST_REPEATS, _MOST_REPEATS = 8, 512
_MOST_OPERANDS = 62  # so that a set of a site's operands fits in a word


@inlined
def _frames_end(state: Row, entry: Row) -> int:
    """The stack address below which the frames of callees lie, or 0. Those are gone before the next iteration."""
    return int(entry.stack) if state.stack_low < entry.stack <= state.stack_high else 0


@subroutine
def _touch_anywhere(
    tables: shadow.ShadowTables, entry: Row, tally: Row, pendings: Array, number: int, address: int
) -> None:
    """The slower way, for an access that `shadow.touch_recent` cannot take."""
    operand = tables.operands[number]
    if not shadow.touch(tables, entry, pendings[operand.update], 0, number, operand.update != 0, address, operand.size):
        tally.flags |= records.OUTGROWN


@subroutine
def _read_column(
    tables: shadow.ShadowTables,
    entry: Row,
    tally: Row,
    pendings: Array,
    number: int,
    words: Array,
    at: int,
    site: Row,
    count: int,
) -> None:
    """Note the loads of operand `number` in `count` consecutive records of `site`, ahead of their other operands."""
    pool, operand, first, now = tables.pool, tables.operands[number], entry.first, entry.now
    size, length, rise = operand.size, site.length, int(site.event == t.ITERATE) << t.STAMP_SHIFT
    tag, at = (now << t.STAMP_SHIFT | number << 4) + rise, at + operand.word
    end, displacement = at + count * length, operand.displacement
    while at < end:
        address = words[at] + displacement
        page = tables.pages[pages.page_number(address)]
        if pages.fits(page, address, size) and pool[page.block + pages.WRITTEN] != first:
            start, last, inside = page.start - displacement, (1 << pages.PAGE_BITS) - size, page.inside
            plane, shift, granules = page.block + pages.HEADER + page.granules, page.shift, page.granules
            while at < end:
                offset = words[at] - start
                if (offset | last - offset) < 0 or offset & inside:
                    break
                reads.note(pool, plane + (offset >> shift), granules, tag, first)
                if rarely(size > inside + 1):
                    for more in range(1, size >> shift):
                        reads.note(pool, plane + (offset >> shift) + more, granules, tag, first)
                at, tag = at + length, tag + rise
        else:
            entry.now = tag >> t.STAMP_SHIFT
            _touch_anywhere(tables, entry, tally, pendings, number, address)
            at, tag = at + length, tag + rise
    entry.now = now


@inlined
def _apart_from_stores(tables: shadow.ShadowTables, entry: Row, words: Array, at: int, site: Row, count: int) -> int:
    """A bit for each load that overlaps no store of these `count` records, so that it may be taken out of order."""
    state, stores, apart = tables.state[0], 0, 0
    for index in range(site.count):
        stores |= int(tables.operands[site.first + index].flags & t.STORES != 0) << index
    for index in range(site.count if stores else 0):
        operand = tables.operands[site.first + index]
        low = high = address_of(words, at, operand) - operand.displacement
        for repeat in range(count if operand.word else 0):
            word = words[at + operand.word + repeat * site.length]
            low, high = min(low, word), max(high, word)
        state.lows[index], state.highs[index] = low + operand.displacement, high + operand.displacement + operand.size
    for index in range(site.count):
        operand = tables.operands[site.first + index]
        is_apart = operand.word != 0 and not operand.update and not stores >> index & 1
        address = address_of(words, at, operand)
        page = tables.pages[pages.page_number(address)]
        if pages.fits(page, address, operand.size) and tables.pool[page.block + pages.WRITTEN] == entry.first:
            is_apart = False  # in a page that has been written, `_read_column` is no faster
        for other in range(site.count if stores else 0):
            if (
                stores >> other & 1
                and state.lows[index] < state.highs[other]
                and state.lows[other] < state.highs[index]
            ):
                is_apart = False
        apart |= int(is_apart) << index
    return apart


@subroutine
def _read_ahead(
    tables: shadow.ShadowTables, entry: Row, tally: Row, pendings: Array, words: Array, at: int, site: Row, muted: Array
) -> tuple[int, int]:
    """Where records of one site follow each other, take its loads one operand at a time, which saves most lookups.

    Return where those records end, and a bit for each operand that is left to do.
    """
    count, most = 1, min(_MOST_REPEATS, (len(words) - at) // site.length)
    # The index of the stack pointer in the record, if it has one.
    same = int(entry.stack != 0 and site.event == t.ITERATE)
    while count < most:
        ahead = at + count * site.length
        if words[ahead] != words[at] or words[ahead + same] != words[at + same]:
            break
        count += 1
    is_plain = site.count <= _MOST_OPERANDS
    for number in range(site.first, site.first + site.count):
        is_plain &= tables.operands[number].shape == PLAIN
    if not is_plain:
        return at + count * site.length, -1
    apart = _apart_from_stores(tables, entry, words, at, site, count)
    for index in range(site.count):
        if muted[site.first + index]:
            apart |= 1 << index
        elif apart >> index & 1:
            _read_column(tables, entry, tally, pendings, site.first + index, words, at, site, count)
    return at + count * site.length, (1 << site.count) - 1 & ~apart


@subroutine
def run(
    tables: shadow.ShadowTables,
    entry: Row,
    tally: Row,
    pendings: Array,
    words: Array,
    at: int,
    sites: Array,
    muted: Array,
) -> tuple[int, int]:
    """Check records from `at` on, until one needs the general path.

    Return that record's index, and the operand at which to go on. The operand is -1 if none of the record has been
    handled, not even its event.
    """
    state = tables.state[0]
    frames, repeats_end, left = _frames_end(state, entry), 0, -1
    while at < len(words) and 0 <= words[at] < len(sites):
        site = sites[words[at]]
        is_next = site.event == t.ITERATE and site.loop == entry.loop
        if rarely(not is_next and site.event != t.NO_EVENT):
            break
        if rarely(is_next and entry.stack != 0 and words[at + 1] != entry.stack):
            break
        if at >= repeats_end:
            left, ahead = -1, at + (_FEWEST_REPEATS - 1) * site.length
            if rarely(ahead < len(words) and words[ahead] == words[at] == words[at + site.length]):
                repeats_end, left = _read_ahead(tables, entry, tally, pendings, words, at, site, muted)
                if not left and not is_next:
                    at = repeats_end
                    continue
        if is_next:
            shadow.advance(entry, tally)
            tally.iterations += 1
        number, stop, waiting = site.first, site.first + site.count, left
        while number < stop and waiting:
            if waiting & 1 and not muted[number]:
                operand = tables.operands[number]
                address = address_of(words, at, operand)
                if rarely(operand.shape != PLAIN):
                    return at, number
                is_gone = rarely(address < frames) and state.stack_low <= address
                if not is_gone and rarely(not shadow.touch_recent(tables, entry, pendings, number, address)):
                    _touch_anywhere(tables, entry, tally, pendings, number, address)
            number, waiting = number + 1, waiting >> 1
        at += site.length
    return at, -1
