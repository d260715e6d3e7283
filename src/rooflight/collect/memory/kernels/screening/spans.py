"""Bounds what each operand touched in the held entry, and finds the groups of operands in which a conflict can lie.

A *span* is the range from the lowest byte touched to the highest. A load whose span meets no store's cannot conflict.
The other operands form *groups*, of spans that overlap. A group is clear if each iteration's accesses to it lie above
those of all earlier iterations, or each one's below. So is a slot that static analysis has found to be quiet.
"""

from rooflight.collect.memory.kernels import tables as t
from rooflight.collect.memory.kernels.affine_loops import place_operands
from rooflight.collect.memory.kernels.compiling import inlined, rarely, subroutine
from rooflight.collect.memory.kernels.entries import KernelTables
from rooflight.collect.memory.kernels.records import PLAIN, Array, Row, address_of, pieces
from rooflight.collect.memory.kernels.screening.folding import FOLD, MARKER_LENGTH
from rooflight.collect.memory.kernels.screening.holding import ScreenTables, mixed

_NOT_RISING, _NOT_FALLING = 1, 2
_TANGLED = _NOT_RISING | _NOT_FALLING
# For a group also: a load does not lie above, or below, all stores of earlier iterations.
_LOAD_NOT_ABOVE, _LOAD_NOT_BELOW = 4, 8
_MAY_READ_STORES = _LOAD_NOT_ABOVE | _LOAD_NOT_BELOW
_BEYOND = (1 << 63) - 1


@inlined
def is_half_of_update(operand: Row) -> bool:
    """Whether it is an update's load or store, of which only the run shows that it has the other half's address."""
    return bool(operand.update != 0 and operand.flags & (t.LOADS | t.STORES) != t.LOADS | t.STORES)


@inlined
def _empty(span: Row) -> None:
    span.low, span.high, span.now, span.disorder = _BEYOND, -_BEYOND, -1, 0


@inlined
def _widen(span: Row, now: int, low: int, high: int) -> None:
    if span.now != now:
        span.now, span.low_before, span.high_before = now, span.low, span.high
    span.disorder |= (low < span.high_before) * _NOT_RISING | (high > span.low_before) * _NOT_FALLING
    span.low, span.high = min(span.low, low), max(span.high, high)


@inlined
def _widen_group(group: Row, operand: Row, now: int, low: int, high: int) -> None:
    if group.now != now:
        group.stored_low_before, group.stored_high_before = group.stored_low, group.stored_high
    _widen(group, now, low, high)
    if operand.flags & t.LOADS:
        group.disorder |= (low < group.stored_high_before) * _LOAD_NOT_ABOVE
        group.disorder |= (high > group.stored_low_before) * _LOAD_NOT_BELOW
    if operand.flags & t.STORES:
        group.stored_low, group.stored_high = min(group.stored_low, low), max(group.stored_high, high)


@inlined
def may_read_stores(group: Row) -> bool:
    """Whether an iteration may load what an earlier one has stored, as far as is known."""
    return bool(group.disorder & _MAY_READ_STORES == _MAY_READ_STORES)


@inlined
def _note(
    tables: KernelTables, screening: ScreenTables, by_group: bool, number: int, now: int, low: int, high: int
) -> None:
    """Widen the span of operand `number`, or that of its group, by an access in iteration `now`."""
    state, screen, span = tables.state[0], screening.state[0], screening.spans[number]
    # The frames of callees are gone before the next iteration.
    if rarely(high <= screen.stack) and state.stack_low <= low and screen.stack <= state.stack_high:
        return
    if by_group:
        _widen_group(screening.groups[span.group], tables.operands[number], now, low, high)
        return
    if rarely(span.epoch != screen.epoch):
        span.epoch, span.trail, screening.order[screen.touched] = screen.epoch, 0, number
        screen.touched += 1
        _empty(span)
    _widen(span, now, low, high)
    if rarely(tables.operands[number].update != 0) and is_half_of_update(tables.operands[number]):
        span.trail = mixed(span.trail + low) + high


@inlined
def _is_wanted(screening: ScreenTables, by_group: bool, number: int) -> bool:
    span = screening.spans[number]
    return not by_group or (span.epoch == screening.state[0].epoch and span.group >= 0)


@subroutine
def _measure(tables: KernelTables, screening: ScreenTables, by_group: bool) -> bool:
    """Go through the held records, for the operands' spans or the groups'. Return False if they make no sense."""
    state, sites, held = tables.state[0], tables.sites, screening.held[: screening.state[0].used]
    at, now, affine_at = 0, 0, -1
    while at < len(held):
        if rarely(held[at] == FOLD):
            at += MARKER_LENGTH
            continue
        site = sites[held[at]]
        end = at + site.length
        if site.event == t.AFFINE_START or site.event == t.ITERATE:
            if rarely(affine_at >= 0):
                return False
            if site.event == t.AFFINE_START:
                affine_at, at = at, end
                continue
            now += 1
        elif site.event == t.AFFINE_END and affine_at >= 0:
            started = sites[held[affine_at]]
            if rarely(place_operands(tables, started, held, affine_at, held[at + 1]) < 0):
                return False
            for index in range(started.count):
                if _is_wanted(screening, by_group, started.first + index):
                    _note(
                        tables, screening, by_group, started.first + index, now, state.lows[index], state.highs[index]
                    )
            affine_at = -1
        elif site.event == t.NO_EVENT:  # Records of one site in a row are of one iteration, and are taken together.
            while end < len(held) and held[end] == held[at]:
                end += site.length
        for number in range(site.first, site.first + site.count):
            operand = tables.operands[number]
            if not _is_wanted(screening, by_group, number):
                continue
            if rarely(operand.shape != PLAIN or is_half_of_update(operand)):
                for place in range(at, end, site.length):
                    count, size = pieces(held, place, operand, state.lanes)
                    for lane in range(count):
                        _note(tables, screening, by_group, number, now, state.lanes[lane], state.lanes[lane] + size)
                continue
            low = high = address_of(held, at, operand)
            place = at + site.length
            while place < end:
                address = address_of(held, place, operand)
                low, high, place = min(low, address), max(high, address), place + site.length
            _note(tables, screening, by_group, number, now, low, high + operand.size)
        at = end
    return affine_at < 0


@inlined
def _sort(order: Array, spans: Array) -> None:
    """Sort operands by their lowest address, with Shell's method."""
    gap = 1
    while gap < len(order) // 9:
        gap = 3 * gap + 1
    while gap:
        for index in range(gap, len(order)):
            number, place = order[index], index
            while place >= gap and spans[order[place - gap]].low > spans[number].low:
                order[place], place = order[place - gap], place - gap
            order[place] = number
        gap //= 3


@inlined
def _form_groups(operands: Array, screening: ScreenTables) -> None:
    """Give each operand its group, or -1 if it is a load that meets no store."""
    screen, spans = screening.state[0], screening.spans
    order = screening.order[: screen.touched]
    _sort(order, spans)
    next_store = _BEYOND
    for index in range(len(order) - 1, -1, -1):
        span = spans[order[index]]
        if operands[order[index]].flags & t.STORES:
            next_store = span.low
        span.group = 0 if next_store < span.high else -1
    screen.groups, stored_up_to = 0, -_BEYOND
    for index in range(len(order)):
        span = spans[order[index]]
        if span.group < 0 and span.low >= stored_up_to:
            continue
        if operands[order[index]].flags & t.STORES:
            stored_up_to = max(stored_up_to, span.high)
        if not screen.groups or span.low >= screening.groups[screen.groups - 1].high:
            group = screening.groups[screen.groups]
            group.low, group.high, group.first = span.low, span.high, index
            screen.groups += 1
        group = screening.groups[screen.groups - 1]
        span.group, group.high, group.stop = screen.groups - 1, max(group.high, span.high), index + 1


@subroutine
def open_groups(tables: KernelTables, screening: ScreenTables) -> bool:
    """Form the held entry's groups, and mark as open those that are not clear by their operands' own spans.

    Return False if the records make no sense.
    """
    screen, spans = screening.state[0], screening.spans
    screen.epoch, screen.touched, screen.groups = screen.epoch + 1, 0, 0
    if not _measure(tables, screening, False):
        return False
    _form_groups(tables.operands, screening)
    depth = tables.loops[screen.loop].depth
    quiet = t.QUIET << depth if depth <= t.MOST_QUIET_DEPTH else 0
    for index in range(screen.groups):
        group, members, is_quiet = screening.groups[index], 0, True
        group.disorder = 0
        for number in screening.order[group.first : group.stop]:
            span, operand = spans[number], tables.operands[number]
            if span.group == index:
                members += 1
                is_quiet &= operand.flags & quiet != 0 and span.low == group.low and span.high == group.high
                # A load whose value is kept for the next iteration conflicts even with a store of its own iteration.
                is_kept = operand.loop == screen.loop and operand.flags & t.LOADS
                group.disorder |= _TANGLED if is_kept else span.disorder
        group.is_open = not is_quiet and (members > 1 or group.disorder == _TANGLED)
        group.disorder = _TANGLED * (group.disorder == _TANGLED) | _MAY_READ_STORES
    return True


@subroutine
def close_orderly_groups(tables: KernelTables, screening: ScreenTables) -> None:
    """Measure the groups, and close those whose iterations follow each other through memory."""
    groups = screening.groups[: screening.state[0].groups]
    for group in groups:
        disorder = group.disorder & _TANGLED
        _empty(group)
        group.stored_low, group.stored_high, group.disorder = group.low, group.high, disorder
    _measure(tables, screening, True)
    for group in groups:
        group.is_open &= group.disorder & _TANGLED == _TANGLED
