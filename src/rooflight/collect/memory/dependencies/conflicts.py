"""Drives the dependency analysis, which the package's overview describes, and writes its conflicts to the raw log.

Loops that were selected before the run are checked throughout. A run that has yet to choose must check all loops, at
every level of each nest, which is too slow to keep up. It checks them from the start until an allowance is spent, and
from then on in bursts. A thread's probes are all on or all off, so whatever a burst finds is a true dependency, and an
entry that lies within one is checked whole. Affine loops have records only at their ends, and stay on.
"""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from rooflight import log, randomness
from rooflight.collect.memory.dependencies.checker import Allowance, Checker
from rooflight.collect.memory.dependencies.doubts import Doubts
from rooflight.collect.memory.kernels import tables
from rooflight.collect.memory.planning.carried import Carried
from rooflight.collect.memory.planning.for_loops import DependencyPlan
from rooflight.collect.memory.trace.allocations import Heap
from rooflight.collect.memory.trace.buffers import NO_WORDS, ThreadTrace, Words, Workers
from rooflight.collect.memory.trace.loop_tracing import LoopTracing, Selection
from rooflight.collect.memory.trace.site_table import Table
from rooflight.collect.memory.trace.variables import Partition
from rooflight.collect.process.threads import TracedThread
from rooflight.collect.recorder import Recorder
from rooflight.isa.probes import GATE, SWITCHES
from rooflight.store.raw import records
from rooflight.store.selection import Choice

_FIRST_BUFFERS = 256  # the allowance, in full trace buffers of all threads together
_LONGEST_BURST = 32  # buffers
_PAUSE = 0.04  # seconds between bursts, times the number of paused threads
_HELD_SHARE = 4  # held records may take one part in this many of the memory limit, beside the shadow
_OPERAND = (1 << tables.OPERAND_BITS) - 1


@dataclass(eq=False)
class _ThreadCheck:
    """One thread's checkers, and the number of the worker that runs them."""

    worker: int
    checkers: list[Checker]
    buffers_left: int = 1  # of its burst; 0 in a pause


class Dependencies(LoopTracing):
    def __init__(
        self,
        recorder: Recorder,
        selection: Selection,
        plan: DependencyPlan,
        most_entries: int | None,
        most_bytes: int,
    ) -> None:
        """Prepare the analysis, and load or compile its kernel.

        Args:
            most_entries: How many entries of each loop to check in each thread, or None for all.
            most_bytes: The limit for the shadow memory of all threads together.
        """
        self._plan = plan
        super().__init__(recorder, Workers(len(os.sched_getaffinity(0))), selection, plan)
        self.shares_buffers = not isinstance(selection, Choice)  # whose bursts are measured in small buffers
        self._limits = Allowance(most_bytes // 8, most_bytes // 8 // _HELD_SHARE * plan.screens, most_entries)
        self._checks: dict[ThreadTrace, _ThreadCheck] = {}
        self._ended = np.zeros(len(self.plan.loops), tables.TALLY)
        self._found: dict[tuple[int, int], int] = {}  # the least distance, by a finding's key and its variable
        self._registers: dict[str, int] = {}
        self._doubts = Doubts(self.files)
        self._allowance, self._bursts, self._burst_due = _FIRST_BUFFERS, 0, 0.0
        self._random = randomness.generator("dependencies")
        Checker(plan, self.table, self._limits, (0, 0)).check(NO_WORDS, Partition.empty(), ())

    def begin(self, trace: ThreadTrace, creator: TracedThread | None) -> None:
        super().begin(trace, creator)
        levels = self._plan.levels() if self._plan.screens else []
        new = partial(Checker, self._plan, self.table, self._limits, self.stacks[trace.thread])
        checkers = [new(numbers) for numbers in levels] if len(levels) > 1 else [new()]
        self._checks[trace] = _ThreadCheck(self.workers.next_worker(), checkers)
        trace.write(SWITCHES, b"\1")

    def end(self, trace: ThreadTrace) -> None:
        self._submit(trace, NO_WORDS, is_last=True)
        super().end(trace)

        def fold(_: None) -> None:
            self._ended = self._sum([self._checks.pop(trace)])

        # The empty job makes `fold` wait until the worker has finished this thread's records.
        self.workers.submit(lambda: None, fold, self._checks[trace].worker)

    def finish(self) -> None:
        for trace in self.traces.values():
            self._submit(trace, NO_WORDS, is_last=True)
        super().finish()

    def buffer_filled(self, trace: ThreadTrace) -> None:
        self.analyse([trace])
        check, most_entries = self._checks[trace], self._limits.entries
        if isinstance(self.selection, Choice):
            self._charge(trace, check)
        elif most_entries:
            is_beyond = sum(checker.tallies["entries"] for checker in check.checkers) > most_entries
            if np.bincount(self.plan.loops["owner"], is_beyond, len(self.selection)).all():
                _switch_off(trace)
                check.checkers[0].tallies["flags"] |= records.ENTRY_LIMIT

    def _charge(self, trace: ThreadTrace, check: _ThreadCheck) -> None:
        """Count a full buffer against the allowance or the burst, and pause the thread's tracing if that is spent."""
        if self._allowance:
            self._allowance -= 1
            if not self._allowance:
                log.debug("the allowance is spent: checking dependencies in bursts from now on")
        elif check.buffers_left:
            check.buffers_left -= 1
            if not check.buffers_left:
                _switch_off(trace)
                self.workers.submit(check.checkers[0].cut_short, worker=check.worker)
                paused = sum(not each.buffers_left for each in self._checks.values())
                self._burst_due = self.recorder.now() + _PAUSE * paused * self._random.uniform(0.5, 1.5)

    def tick(self, now: float) -> float:
        if self._allowance:
            return super().tick(now)
        if now >= self._burst_due:
            # Bursts of 1, 2, 1, 4, 1, 2, 1, 8... buffers: many short ones meet more loops, and long ones see further.
            self._bursts += 1
            self._burst_due = now + _PAUSE
            for trace in self.traces.values():
                if not (check := self._checks[trace]).buffers_left:
                    check.buffers_left = min(self._bursts & -self._bursts, _LONGEST_BURST)
                    trace.write(SWITCHES, b"\1")
        return min(super().tick(now), self._burst_due)

    def analyse(self, traces: Sequence[ThreadTrace]) -> None:
        for trace in traces:
            words, check = trace.take(), self._checks[trace]
            if trace.thread.scope == records.UNMEASURED:
                self._submit(trace, NO_WORDS, is_last=True)
                for checker in check.checkers:
                    self.workers.submit(checker.abandon, worker=check.worker)
            elif len(words):
                self._submit(trace, words)

    def _submit(self, trace: ThreadTrace, words: Words, *, is_last: bool = False) -> None:
        check, heap = self._checks[trace], self.allocations.heaps[trace.thread.space]
        variables = heap.partition

        def work() -> list[tuple[Words, Table]]:
            everyone = [checker for each in list(self._checks.values()) for checker in each.checkers]
            return [checker.check(words, variables, everyone, is_last=is_last) for checker in check.checkers]

        self.workers.submit(work, partial(self._take_findings, heap, variables), check.worker)

    def _take_findings(self, heap: Heap, then: Partition, outcomes: list[tuple[Words, Table]]) -> None:
        """Take over the results of `Checker.check`. `then` has the variables of when its records were taken."""
        heap.free(outcomes[0][0], then)
        for key, distance, address, _ in (finding for _, findings in outcomes for finding in findings.tolist()):
            self._found[key, then.at(address)] = min(distance, self._found.get((key, then.at(address)), distance))

    def _sum(self, checks: Iterable[_ThreadCheck]) -> Table:
        """Each loop's tallies over these threads and those that have ended."""
        total = self._ended.copy()
        for check in checks:
            for checker in check.checkers:
                checker.add_to(total)
        return total

    def record(self) -> None:
        tallies, operands, targets = self._sum(self._checks.values()), self.table.operands, self.plan.targets
        conflicts, loops, meeting = [], [], set[tuple[int, int]]()
        variables: dict[str, list[Any]] = self.described(variable for _, variable in self._found)
        for (key, variable), distance in self._found.items():
            number, kind = divmod(key >> 2 * tables.OPERAND_BITS, 8)
            source, sink = operands[key >> tables.OPERAND_BITS & _OPERAND], operands[key & _OPERAND]
            if kind == records.PRIVATE and tallies["flags"][number] & tables.BROKEN_PRIVATE:
                kind = records.WAW
            target = targets[number - 1]
            first, second = ((int(each["module"]), int(each["instruction"])) for each in (source, sink))
            meeting |= {(number, first[1]), (number, second[1])}
            storage = variables[str(variable)][0]
            may_be_new = tallies["flags"][number] & tables.RECYCLES and storage in ("heap", "other")
            # A heap block may be a new one at an old address. In a loop with several headers, what looks like two
            # iterations may be one.
            if (may_be_new and kind in (records.WAR, records.WAW, records.PRIVATE)) or (
                not target.has_one_header and (storage == "stack" or distance == 1)
            ):
                kind = records.UNSURE
            else:
                known = self._plan.carried.get(number, Carried())
                kind = self._doubts.kind(kind, (first, second), known, self.module_of(target))
            where = self.loop_id(target), target.start
            conflicts.append((*where, kind, distance, variable, sink["operator"], *first, *second))
        for target in (target for target in targets if target.selected):
            entries, checked, flags, iterations, _, repeated, cleared = tallies[target.number].tolist()
            where, module = (self.loop_id(target), target.start), self.module_of(target)
            flags |= records.REGULAR * (target.number in self._plan.regular)
            carried = self._plan.carried.get(target.number)
            flags |= records.NOT_UNROLLED * bool(carried and carried.is_one_copy)
            flags |= records.MANY_HEADERS * (entries > 0 and not target.has_one_header)
            flags &= ~(tables.BROKEN_PRIVATE | tables.RECYCLES)
            if entries:
                log.debug(
                    "machine loop %d: checked %d of %d entries (%d repeated, %d cleared), flags %#x",
                    target.number, checked, entries, repeated, cleared, flags,
                )  # fmt: skip
            loops.append((*where, entries, checked, flags, module, iterations))
            for each in carried.registers if checked and carried else ():
                # The compiler only saved a load, and nothing in the loop conflicts with that load.
                if each.saved_load and (target.number, each.saved_load) not in meeting:
                    continue
                variable = -self._registers.setdefault(each.name, len(self._registers) + 1)
                variables[str(variable)] = ["register", each.name, records.NO_PATH, 0]
                operator = records.OPERATORS.index(each.operator)
                conflicts.append((*where, each.kind, 1, variable, operator, module, each.source, module, each.sink))
        conflicts.sort()  # The report goes by the first of several alike, which must not depend on when each was found.
        found = np.array(loops, records.TRACED_LOOP), np.zeros(0, records.ACCESS), np.array(conflicts, records.CONFLICT)
        self.recorder.write(records.LoopFindings(self.recorder.take_new_paths(), variables, *found))


def _switch_off(trace: ThreadTrace) -> None:
    """Turn off a thread's probes, both in the loops and in the functions that they call."""
    trace.write(SWITCHES, b"\0")
    trace.write(GATE, bytes(8))
