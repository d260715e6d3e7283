"""The kernel's state for one thread, and the calls of the kernel."""

import mmap
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from rooflight.collect.memory.kernels import tables
from rooflight.collect.memory.kernels.entries import KernelTables
from rooflight.collect.memory.kernels.screening.checking import check
from rooflight.collect.memory.kernels.screening.holding import ScreenTables
from rooflight.collect.memory.planning.for_loops import DependencyPlan
from rooflight.collect.memory.trace.buffers import NO_WORDS, Words
from rooflight.collect.memory.trace.site_table import SiteTable, Table, padded
from rooflight.collect.memory.trace.variables import Partition
from rooflight.errors import CollectError
from rooflight.store.raw import records

_LEAST_BLOCK = 1536  # words of shadow for a page, at least: three for each of 512 granules
_NO_RESERVE = 0x4000  # MAP_NORESERVE


class Allowance(NamedTuple):
    """What the checkers of all threads may use together."""

    shadow_words: int
    held_words: int  # with 0, nothing is screened
    entries: int | None  # of each loop in each thread; None for all


class Checker:
    """Checks the selected loops in `numbers` for one thread, whose stack has the bounds `stack`. None is all loops.

    The arrays are those of `KernelTables` and `ScreenTables`.
    """

    def __init__(
        self,
        plan: DependencyPlan,
        table: SiteTable,
        allowance: Allowance,
        stack: tuple[int, int],
        numbers: Sequence[int] | None = None,
    ) -> None:
        self._plan, self._table, self._allowance = plan, table, allowance
        self._loops, self._sites = plan.loops, table.sites[:0]
        if numbers is not None:
            self._loops = plan.loops.copy()
            self._loops["selected"] = np.isin(np.arange(len(plan.loops)), numbers)
        self._state = state = np.zeros(1, tables.SHADOW)
        state["table_bits"] = (allowance.shadow_words // _LEAST_BLOCK).bit_length() + 1
        self._table_words = state["used"] = state["most_used"] = 2 << int(state["table_bits"][0])
        state["stack_low"], state["stack_high"] = stack
        state["entry_limit"] = allowance.entries or 2**62
        self._pool = self._held = NO_WORDS
        self._pages = np.full(tables.RECENT_PAGES + 1, tables.NOWHERE, tables.PAGE)
        self._entries = np.zeros(tables.MOST_DEPTH, tables.ENTRY)
        self._findings = np.zeros(tables.MOST_FINDINGS, tables.FINDING)
        self._pending = np.zeros((tables.MOST_DEPTH, plan.update_count + 1), tables.PENDING)
        self._screen = np.zeros(1, tables.SCREEN)
        self._attempts = np.zeros(0, tables.ATTEMPT)
        self._spans, self._groups = np.zeros(0, tables.OPERAND_SPAN), np.zeros(0, tables.GROUP_SPAN)
        self._order, self._muted = np.zeros(0, np.int64), np.zeros(0, np.bool_)
        self.tallies = np.zeros(len(plan.loops), tables.TALLY)

    def check(
        self, words: Words, variables: Partition, others: Sequence["Checker"], *, is_last: bool = False
    ) -> tuple[Words, Table]:
        """Run the kernel, on a worker's thread. Return the heap blocks that were freed, and the new findings.

        Args:
            variables: As they were when the records were taken.
            others: The checkers with which it shares the allowance.
            is_last: Whether the running loops end with these records, as far as they will be seen.
        """
        if is_last and not len(words) and not self._screen["loop"][0]:
            return NO_WORDS, self._findings[:0]
        state, sites, operands = self._state, self._own_sites(), self._table.operands
        self._make_room(len(sites), len(operands), others)
        shared = sites, operands, self._loops, self._plan.forms
        own = state, self._pool, self._pages, self._entries, self.tallies, self._findings, self._pending, self._muted
        screening = self._screen, self._held, self._attempts, self._spans, self._groups, self._order, variables.starts
        freed = np.empty(len(words) // 2 + 1, np.int64)
        freed[0] = 0
        check(words, KernelTables(*shared, *own), ScreenTables(*screening), freed, is_last)
        new_findings = self._findings[:0]
        if state["has_new_findings"][0]:
            new_findings = self._findings[self._findings["is_new"] != 0]
            state["has_new_findings"] = self._findings["is_new"] = 0
        if state["finding_count"][0] > tables.MOST_FINDINGS // 2:
            self.tallies["flags"] |= records.TOO_MANY
        if state["finding_count"][0] > tables.MOST_FINDINGS // 4:  # All have been handed on, so they can make room.
            state["finding_count"] = self._findings["key"] = 0
        return freed[1 : freed[0] + 1].copy(), new_findings

    def _own_sites(self) -> Table:
        """The table of sites, without the starts and ends of the loops that other checkers follow."""
        sites = self._table.sites
        if self._loops is self._plan.loops:
            return sites
        if len(sites) != len(self._sites):
            self._sites = sites = sites.copy()
            ends = np.flatnonzero((sites["event"] >= tables.ITERATE) & (sites["event"] <= tables.LEAVE_AT_END))
            sites["event"][ends[self._loops["selected"][sites["loop"][ends]] == 0]] = tables.NO_EVENT
        return self._sites

    def _make_room(self, site_count: int, operand_count: int, others: Sequence["Checker"]) -> None:
        """Grow the arrays to fit the code that has been translated, and take a share of what the others have left."""
        state, (shadow_words, held_words, _) = self._state, self._allowance
        if not len(self._pool):
            self._pool, self._held = _reserve(self._table_words + shadow_words), _reserve(held_words + 1)
        others = [other for other in others if other is not self]
        taken = sum(int(other._state["most_used"][0]) - self._table_words for other in others)
        state["allowed"] = max(self._table_words + shadow_words - taken, state["most_used"][0])
        taken = sum(int(other._screen["most_used"][0]) for other in others)
        self._screen["room"] = held_words and max(held_words - taken, self._screen["most_used"][0], 1)
        if self._pending.shape[1] <= (updates := self._plan.update_count):  # loops have been added
            self._pending = np.pad(self._pending, ((0, 0), (0, updates + 1)))
        if len(self._attempts) < site_count:
            self._attempts = padded(self._attempts, 2 * site_count)
        if len(self._muted) < operand_count:
            self._order, self._muted = np.zeros(2 * operand_count, np.int64), np.zeros(2 * operand_count, np.bool_)
            self._spans, self._groups = padded(self._spans, len(self._muted)), padded(self._groups, len(self._muted))

    def abandon(self) -> None:
        """Forget the running loops, since records from outside the measured window are being dropped."""
        self._state["depth"] = self._state["affine_site"] = self._state["allocator_stack"] = 0

    def cut_short(self) -> None:
        """At the end of a burst, end the running loops and flag them as checked in part."""
        self.tallies["flags"][self._entries["loop"][: self._state["depth"][0]]] |= records.SAMPLED
        self._state["depth"] = self._state["allocator_stack"] = 0

    def add_to(self, total: Table) -> None:
        """Add its tallies to `total`. An entry that is checked at its end, and has not reached that, is flagged."""
        state, held = self._state[0], self._screen["loop"][0]
        for name in ("entries", "checked", "iterations", "repeated", "cleared"):
            total[name] += self.tallies[name]
        total["flags"] |= self.tallies["flags"]
        if held:
            total["entries"][held] += 1
            total["checked"][held] += 1
            total["flags"][held] |= records.INTERRUPTED
        if state["affine_site"]:
            around = [self._table.sites["loop"][state["affine_site"] - 1], *self._entries["loop"][: state["depth"]]]
            total["flags"][around] |= records.INTERRUPTED


def _reserve(words: int) -> Words:
    """Map a pool of memory. Its pages cost nothing until they are used."""
    try:
        memory = mmap.mmap(-1, 8 * words, mmap.MAP_PRIVATE | mmap.MAP_ANONYMOUS | _NO_RESERVE)
    except OSError as error:
        raise CollectError(f"cannot map the shadow memory: {error.strerror}. Give a smaller --memory-limit.") from None
    return np.frombuffer(memory, np.int64)
