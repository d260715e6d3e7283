"""The kernel of the dependency analysis. It holds and screens the entries of outermost loops, and follows the rest."""

from rooflight.collect.memory.kernels import tables as t
from rooflight.collect.memory.kernels.affine_loops import overlaps, place_operands
from rooflight.collect.memory.kernels.compiling import inlined, kernel, subroutine
from rooflight.collect.memory.kernels.dependencies import check_each
from rooflight.collect.memory.kernels.entries import KernelTables
from rooflight.collect.memory.kernels.records import Array
from rooflight.collect.memory.kernels.screening import folding, holding, replaying
from rooflight.collect.memory.kernels.screening.holding import ScreenTables

_LONGEST_STRETCH = 1 << 12


@inlined
def _finish_entry(tables: KernelTables, screening: ScreenTables, freed: Array, is_new: bool) -> None:
    """Check the held entry if it `is_new`, and count it, however much of it the shadow has seen."""
    screen = screening.state[0]
    tally = tables.tallies[screen.loop]
    entries, checked, iterations = tally.entries, tally.checked, tally.iterations
    if is_new:
        replaying.check_held_entry(tables, screening, freed)
    tally.repeated += not is_new
    tally.cleared += is_new and tally.entries == entries
    tally.entries, tally.checked, tally.iterations = entries + 1, checked + 1, iterations + screen.iterations
    screen.loop = 0


@subroutine
def _count_alike_entries(tables: KernelTables, words: Array, at: int, period: int, count: int) -> bool:
    """For a fold of affine loops' entries: count all but its first period, if those can show nothing that it does not.

    That is so if the operands of each loop lie alike in the first period and in the last.
    """
    for counts in range(2):
        place = start = at
        while place < at + period:
            site = tables.sites[words[place]]
            if site.event == t.AFFINE_START:
                start = place
            elif site.event == t.AFFINE_END and counts:
                loop = tables.sites[words[start]].loop
                tables.tallies[loop].entries += (count - 1) * tables.loops[loop].selected
                tables.tallies[loop].checked += (count - 1) * tables.loops[loop].selected
            elif site.event == t.AFFINE_END:
                started, layouts = tables.sites[words[start]], (0, 0)
                for is_last in range(2):
                    ahead = is_last * (count - 1) * period
                    trips = place_operands(tables, started, words, start + ahead, words[place + ahead + 1])
                    if trips < 0 or tables.tallies[started.loop].entries + count * period > tables.state[0].entry_limit:
                        return False
                    _, signature, sides, _ = overlaps(tables, started, trips)
                    if is_last and layouts != (signature, sides):
                        return False
                    layouts = signature, sides
            place += site.length
    return True


@inlined
def _pass_affine_loops(tables: KernelTables, screening: ScreenTables, words: Array, at: int, freed: Array) -> int:
    """Check some records from `at` on, where an affine loop starts outside all others. Return where to go on."""
    screen = screening.state[0]
    period, count = folding.find(words, at, tables.sites, tables.operands, tables.loops, 0)
    if count and _count_alike_entries(tables, words, at, period, count):
        screen.stretch = 0
        check_each(words[: at + period], at, tables, freed, False)
        return at + count * period
    screen.stretch = min(2 * screen.stretch + 1, _LONGEST_STRETCH)
    return check_each(words[: at + screen.stretch], at, tables, freed, True)


@kernel
def check(words: Array, tables: KernelTables, screening: ScreenTables, freed: Array, is_last: bool) -> None:
    """Check one thread's records. If they are its last, or the last for a while, an entry that is held ends with them.

    The addresses of freed heap blocks are appended to `freed`, whose first word counts them. Without `room` to hold
    anything, every access goes through the shadow.
    """
    state, screen, sites = tables.state[0], screening.state[0], tables.sites
    at = 0
    while at < len(words) and 0 <= words[at] < len(sites):
        site = sites[words[at]]
        if not screen.loop and screen.room and not (state.depth or state.allocator_stack):
            if site.event == t.NO_EVENT or t.LEAVE <= site.event <= t.LEAVE_AT_END:
                at += site.length
                continue
            is_wanted = site.event == t.ITERATE and tables.tallies[site.loop].entries < state.entry_limit
            if is_wanted and not state.affine_site:
                holding.begin(tables, screen, words, at)
                end = holding.guess_repeat(sites, screen, words, at)
                if end:
                    _finish_entry(tables, screening, freed, False)
                    at = end
                    continue
            elif site.event == t.AFFINE_START and not state.affine_site:
                at = _pass_affine_loops(tables, screening, words, at, freed)
                continue
            else:
                at = check_each(words[: at + 1], at, tables, freed, False)
                continue
        if screen.loop:
            at, outcome = holding.hold(tables, screening, words, at)
            if outcome != holding.UNFIT:
                if outcome != holding.GOES_ON:
                    _finish_entry(tables, screening, freed, outcome == holding.ENDED)
                continue
            replaying.replay(tables, screening, freed, False)
            screen.loop = 0
        at = check_each(words, at, tables, freed, screen.room != 0)
    if is_last and screen.loop:
        _finish_entry(tables, screening, freed, True)
