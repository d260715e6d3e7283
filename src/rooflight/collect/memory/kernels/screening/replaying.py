"""Gives the records of the held entry to the shadow, with the operands muted that are in no open group."""

from rooflight.collect.memory.kernels import tables as t
from rooflight.collect.memory.kernels.compiling import inlined, subroutine
from rooflight.collect.memory.kernels.dependencies import check_each
from rooflight.collect.memory.kernels.entries import KernelTables
from rooflight.collect.memory.kernels.records import Array
from rooflight.collect.memory.kernels.screening import settled, spans
from rooflight.collect.memory.kernels.screening.folding import FOLD, MARKER_LENGTH
from rooflight.collect.memory.kernels.screening.holding import ScreenTables

_NEVER = 1 << 62
_PIECE = 1 << 9  # words that are replayed between two looks at whether groups have been settled


@subroutine
def _mute(tables: KernelTables, screening: ScreenTables) -> None:
    """Mute the operands that are in no open group. The two halves of an update are muted only together."""
    order = screening.order[: screening.state[0].touched]
    for number in order:
        group = screening.spans[number].group
        tables.muted[number] = group < 0 or not screening.groups[group].is_open
    for number in order:
        if not tables.muted[number] and spans.is_half_of_update(tables.operands[number]):
            for other in order:
                tables.muted[other] &= tables.operands[other].update != tables.operands[number].update


@inlined
def _adds_nothing(tables: KernelTables, held: Array, at: int, period: int) -> bool:
    """Whether the periods of the marker at `held[at]` only repeat accesses of the same iteration, or are muted."""
    place = at - period
    while place < at:
        site = tables.sites[held[place]]
        if site.event == t.ITERATE:
            return False
        for number in range(site.first, site.first + site.count):
            word = place + tables.operands[number].word
            if not tables.muted[number] and (site.event != t.NO_EVENT or held[word] != held[word - period]):
                return False
        place += site.length
    return True


@subroutine
def replay(tables: KernelTables, screening: ScreenTables, freed: Array, is_screened: bool) -> None:
    """Replay the held records. If the entry `is_screened`, stop as soon as no group is open."""
    state, screen, held = tables.state[0], screening.state[0], screening.held
    at = period = left = 0  # `left` periods of the marker before `at` are yet to be replayed
    changes, look_at = state.changes, _NEVER
    while at < screen.used:
        # A variable's other conflicts tell which of the source's it is. So wait for an iteration without a new one.
        if is_screened and changes != state.changes:
            changes, look_at = state.changes, tables.entries[0].now + 2
        if tables.entries[0].now >= look_at:
            if not settled.close_settled_groups(tables, screening):
                return
            _mute(tables, screening)
            look_at = _NEVER
        if left:  # They are worked out backwards from the two periods that follow.
            count = min(left, max(_PIECE // period, 1))
            for index in range(count):
                for word in range(period):
                    step = held[at + period + word] - held[at + word]
                    screen.period[index * period + word] = held[at + word] - (left - index) * step
            check_each(screen.period[: count * period], 0, tables, freed, False)
            left -= count
        elif held[at] == FOLD:
            period = held[at + 1]
            left = 0 if _adds_nothing(tables, held, at, period) else held[at + 2]
            at += MARKER_LENGTH
        else:
            at = check_each(held[: min(at + _PIECE, screen.used)], at, tables, freed, False)


@subroutine
def check_held_entry(tables: KernelTables, screening: ScreenTables, freed: Array) -> None:
    """Screen the held entry, of which no more is to come, and replay what is left."""
    if not spans.open_groups(tables, screening):
        replay(tables, screening, freed, False)
    elif settled.close_settled_groups(tables, screening):
        spans.close_orderly_groups(tables, screening)
        if not settled.close_settled_groups(tables, screening):
            return
        _mute(tables, screening)
        replay(tables, screening, freed, True)
        tables.state[0].depth = tables.state[0].affine_site = 0
        for number in screening.order[: screening.state[0].touched]:
            tables.muted[number] = False
