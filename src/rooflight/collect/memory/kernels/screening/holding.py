"""Collects the records of an outermost loop's entry, folded where they repeat, until the entry ends.

The iterations of a time loop have the same records, or two sets by turns. So while each pair of long iterations has the
hash of the first pair, only two pairs are held. The others would leave the shadow as they found it, but for its stamps.
"""

from typing import NamedTuple

import numpy as np

from rooflight.collect.memory.kernels import tables as t
from rooflight.collect.memory.kernels.compiling import inlined, rarely
from rooflight.collect.memory.kernels.entries import KernelTables
from rooflight.collect.memory.kernels.pages import GOLDEN
from rooflight.collect.memory.kernels.records import Array, Row
from rooflight.collect.memory.kernels.screening import folding

# How `hold` ends.
GOES_ON = 0  # the records have run out
ENDED = 1  # the entry has ended, and is held whole
REPEATS = 2  # the entry has ended, and its records are those of one that has been checked
UNFIT = 3  # the next record cannot be held, so the entry must be checked access by access

_MOST_PATIENCE = 255
_PAIRS_HELD = 2
_WAYS = 8  # hashes in one set of those that are remembered
_MIXERS = np.uint64(0xBF58476D1CE4E5B9), np.uint64(0x94D049BB133111EB)


class ScreenTables(NamedTuple):
    """One thread's arrays for screening, with the layouts in tables.py."""

    state: Array
    held: Array  # the words of the held records
    attempts: Array  # by site
    spans: Array  # by operand
    groups: Array
    order: Array  # the operands that the held entry touched
    edges: Array  # the addresses at which variables start, in order


@inlined
def mixed(word: int) -> int:
    """A hash of one word, in which each bit depends on all of the word's. It is SplitMix64's."""
    bits = np.uint64(word)
    bits = (bits ^ bits >> np.uint64(30)) * _MIXERS[0]
    bits = (bits ^ bits >> np.uint64(27)) * _MIXERS[1]
    return int(np.int64(bits ^ bits >> np.uint64(31)))


@inlined
def begin(tables: KernelTables, screen: Row, words: Array, at: int) -> None:
    """Start to hold the entry whose first record is at `at`."""
    screen.loop = tables.sites[words[at]].loop
    screen.stack = words[at + 1] if tables.loops[screen.loop].follows_stack else 0
    screen.used = screen.taken = screen.digest = screen.iterations = screen.earlier = screen.alike_pairs = 0


@inlined
def _hash(screen: Row, words: Array) -> None:
    """Add `words` to the entry's hash. It is a sum, so that it does not depend on where the buffers end."""
    digest, place = 0, screen.taken * GOLDEN
    for index in range(len(words)):
        digest += mixed(words[index] + place)
        place += GOLDEN
    screen.digest += digest
    screen.taken += len(words)


@inlined
def _is_remembered(screen: Row, remembers: bool) -> bool:
    """Whether an earlier entry had the held one's hash. If not, and it `remembers`, that replaces an old one."""
    digest = screen.digest + screen.earlier + screen.iterations
    first = digest & t.REMEMBERED - _WAYS
    for place in range(first, first + _WAYS):
        if screen.remembered[place] == digest != 0:
            return True
    if remembers:
        for place in range(first + _WAYS - 1, first, -1):
            screen.remembered[place] = screen.remembered[place - 1]
        screen.remembered[first] = digest
    return False


@inlined
def guess_repeat(sites: Array, screen: Row, words: Array, at: int) -> int:
    """For an entry that begins at `at`: where it ends, if it is as long as the last and repeats any. Otherwise 0.

    That spares a short entry the walk through its records.
    """
    end = at + screen.last_length
    if not at < end <= len(words) or words[end - sites[screen.last_exit].length] != screen.last_exit:
        return 0
    _hash(screen, words[at:end])
    screen.iterations = screen.last_iterations
    if _is_remembered(screen, False):
        return int(end)
    screen.digest = screen.taken = screen.iterations = 0
    return 0


@inlined
def _keep(screen: Row, held: Array, words: Array) -> None:
    room = held[screen.used :]
    for index in range(len(words)):
        room[index] = words[index]
    screen.used += len(words)


@inlined
def _end_pair(screen: Row, held: Array, unhashed: Array, unkept: Array) -> None:
    """End a pair of iterations with these words, and drop it if it repeats all earlier ones."""
    _hash(screen, unhashed)
    is_alike = not screen.alike_pairs or screen.digest == screen.pair
    screen.alike_pairs, screen.pair = screen.alike_pairs + 1 if is_alike else -1, screen.digest
    screen.earlier, screen.digest, screen.taken = mixed(screen.earlier + screen.digest), 0, 0
    if screen.alike_pairs <= _PAIRS_HELD:
        _keep(screen, held, unkept)
        screen.pairs_end = screen.used
    screen.most_used, screen.used = max(screen.most_used, screen.used), screen.pairs_end


@inlined
def _outcome_of_event(tables: KernelTables, screen: Row, site: Row, words: Array, at: int) -> int:
    """What the event of the record at `at` means for the held entry."""
    if site.event > t.AFFINE_END:
        return UNFIT
    loop = tables.loops[site.loop]
    if site.event >= t.AFFINE_START:
        return UNFIT if loop.selected else GOES_ON
    stack = words[at + 1] if loop.follows_stack else 0
    if site.loop != screen.loop:  # The exit of a loop that is not running says nothing, unless the stack has unwound.
        return UNFIT if site.event == t.ITERATE or stack > screen.stack != 0 else GOES_ON
    return UNFIT if stack != screen.stack else GOES_ON if site.event == t.ITERATE else ENDED


@inlined
def hold(tables: KernelTables, screening: ScreenTables, words: Array, at: int) -> tuple[int, int]:
    """Hold records from `at` on. Return the index of the first that was not taken, and why."""
    screen, held, sites = screening.state[0], screening.held, tables.sites
    # A fold leaves out more than its marker takes, so there is room for all records or else none is taken.
    if rarely(screen.used + len(words) - at > screen.room):
        return at, UNFIT
    first = kept = calm_until = at  # no fold starts before `calm_until`
    outcome, iterations, number = GOES_ON, 0, 0
    marker_at, period, skipped, iterations_before = -1, 0, 0, 0
    while at < len(words):
        if rarely(at == marker_at):
            _keep(screen, held, words[kept:at])
            held[screen.used], held[screen.used + 1], held[screen.used + 2] = folding.FOLD, period, skipped
            screen.used += folding.MARKER_LENGTH
            iterations += (iterations - iterations_before) // 2 * skipped
            at = kept = at + period * skipped
        number = words[at]
        if rarely(not 0 <= number < len(sites)):
            outcome = UNFIT
            break
        site = sites[number]
        if site.event != t.NO_EVENT:
            outcome = _outcome_of_event(tables, screen, site, words, at)
            if rarely(outcome != GOES_ON):
                at += site.length * (outcome == ENDED)
                break
            if rarely(screen.alike_pairs >= 0) and site.event == t.ITERATE and screen.iterations + iterations:
                is_long = screen.taken + at - first > t.LONGEST_PERIOD and at >= calm_until
                if not is_long:
                    screen.alike_pairs = -1
                elif not screen.iterations + iterations & 1:
                    _end_pair(screen, held, words[first:at], words[kept:at])
                    first = kept = at
        length, repeats = site.length, 1
        if at >= calm_until:
            attempt = screening.attempts[number]
            if rarely(attempt.wait == 0):
                period, count = folding.find(words, at, sites, tables.operands, tables.loops, screen.loop)
                attempt.wait = attempt.patience = 0 if count else min(2 * attempt.patience + 1, _MOST_PATIENCE)
                if count:
                    marker_at, skipped, iterations_before = at + 2 * period, count - 4, iterations
                    calm_until = at + count * period
            else:
                attempt.wait -= 1
                if site.event == t.NO_EVENT or (site.event == t.ITERATE and not screen.stack):
                    end = min(len(words), at + t.LONGEST_PERIOD)
                    while at + length < end and words[at + length] == number:
                        at, repeats = at + length, repeats + 1
        iterations += repeats * (site.event == t.ITERATE)
        at += length
    screen.iterations += iterations
    _hash(screen, words[first:at])
    if outcome == ENDED:
        screen.last_length = screen.taken * (screen.taken <= t.LONGEST_PERIOD and not screen.earlier)
        screen.last_exit, screen.last_iterations = number, screen.iterations
        if _is_remembered(screen, True):
            return at, REPEATS
    _keep(screen, held, words[kept:at])
    screen.most_used = max(screen.most_used, screen.used)
    return at, outcome
