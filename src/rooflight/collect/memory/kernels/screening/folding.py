"""Finds *folds*: runs of records in which each word moves by its own fixed step from one *period* to the next.

For example, an outer loop whose iterations record `7, a`, then `7, a + 800`, then `7, a + 1600` has a period of two
words. A period may also hold the two records of an inner affine loop, even one whose length grows, as in a triangle.
Every word of the run is compared, so a fold is exact, whatever the code looks like.

Within a fold, the two ends of each access are linear in the period's number. So if one access lies below another in the
first period and in the last, it does in all. A held fold is its first two periods, a marker for those left out, and
its last two periods. The marker is FOLD, the period's length, and how many periods it stands for.
"""

from rooflight.collect.memory.kernels import tables as t
from rooflight.collect.memory.kernels.compiling import inlined, subroutine
from rooflight.collect.memory.kernels.records import PLAIN, Array

FOLD, MARKER_LENGTH = -1, 3
FEWEST_PERIODS = 7
_BLOCK = 64  # words that are compared at once


@inlined
def _is_linear(words: Array, at: int, period: int, operands: Array, loops: Array, site: Array) -> bool:
    """Whether the accesses of the record at `at` are linear in its words, as those move from period to period."""
    is_linear = True
    for number in range(site.first, site.first + site.count):
        is_linear &= operands[number].shape == PLAIN
    for word in range(1, site.length if site.event == t.AFFINE_START else 0):
        is_linear &= not loops[site.loop].step_words >> word & 1 or words[at + word] == words[at + period + word]
    if t.ITERATE <= site.event <= t.LEAVE_AT_END and loops[site.loop].follows_stack:
        is_linear &= words[at + 1] == words[at + period + 1]
    return is_linear


@inlined
def _period(words: Array, at: int, sites: Array, loop: int) -> int:
    """The number of words up to the next record of the same site, or 0 if those cannot be a period.

    They cannot if they end the held entry of `loop`, or hold a part of an affine loop or of an iteration's start.
    """
    first, end, is_in_affine_loop = sites[words[at]], at, False
    limit = at + min(t.LONGEST_PERIOD, (len(words) - at) // FEWEST_PERIODS)
    while end < limit and 0 <= words[end] < len(sites):
        site = sites[words[end]]
        if site.event == t.ITERATE:
            if site.loop != loop or first.event != t.ITERATE:
                return 0
        elif site.event == t.AFFINE_START or site.event == t.AFFINE_END:
            if is_in_affine_loop != (site.event == t.AFFINE_END):
                return 0
            is_in_affine_loop = not is_in_affine_loop
        elif site.event > t.AFFINE_END or (site.event != t.NO_EVENT and site.loop == loop):
            return 0
        end += site.length
        if end <= limit and words[end] == words[at]:
            return 0 if is_in_affine_loop else end - at
    return 0


@inlined
def _length_of_run(words: Array, at: int, period: int) -> int:
    """How many words from `at` on keep the steps that they have between the first two periods."""
    done, most = 0, len(words) - at - 2 * period
    while done + _BLOCK <= most:
        one, two, three = words[at + done :], words[at + done + period :], words[at + done + 2 * period :]
        bent = 0
        for index in range(_BLOCK):
            bent |= one[index] + three[index] - 2 * two[index]
        if bent:
            break
        done += _BLOCK
    while done < most and words[at + done] + words[at + done + 2 * period] == 2 * words[at + done + period]:
        done += 1
    return done + 2 * period


@subroutine
def find(words: Array, at: int, sites: Array, operands: Array, loops: Array, loop: int) -> tuple[int, int]:
    """Look for a fold that starts at `at`, within an entry of `loop`, or outside all entries if that is 0.

    Return the length of its period and the number of periods, or zeros if there is none.
    """
    period = _period(words, at, sites, loop)
    count = _length_of_run(words, at, period) // period if period else 0
    if count < FEWEST_PERIODS:
        return 0, 0
    place = at
    while place < at + period:
        site = sites[words[place]]
        if words[place + period] != words[place] or not _is_linear(words, place, period, operands, loops, site):
            return 0, 0
        place += site.length
    return period, count
