"""The thread areas of one process, and the checkpoints that record their counters.

In mid-run, a thread's counters mean nothing without its position and registers (see the overview of `counters`). So
each thread is halted briefly, one at a time, and they are read together.

Counts are recorded by *scope*: the marked region that the thread was in, or the whole run. To *book* an area is to read
it, and credit what it has gained to its thread's scope. That happens whenever the scope changes. A *checkpoint* books
every area and notes the time. Checkpoints are frequent, so that is all: their gains wait, and several are solved and
written to the raw log together, at little more than the cost of one. An interpreter has a million blocks, so all but
reading an area takes time only for the counters that have changed.
"""

import contextlib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rooflight.addresses import CacheAddress, ProcessAddress
from rooflight.collect.instrument.code_cache.address_map import Position
from rooflight.collect.instrument.code_cache.memory import EngineMemory
from rooflight.collect.instrument.code_cache.placement import Placement
from rooflight.collect.instrument.counters.areas import Areas
from rooflight.collect.instrument.counters.counter_map import CounterMap, CountTables, ThreadInBlock, joined
from rooflight.collect.instrument.counters.numbering import Numbering
from rooflight.collect.instrument.counters.solve import (
    EMPTY,
    INDEX_BITS,
    LANE_SHIFT,
    MOST_LANES,
    PATH,
    PATH_BITS,
    Numbers,
    Sparse,
    total,
)
from rooflight.collect.instrument.translate import tables
from rooflight.collect.instrument.translate.source import BACKEND
from rooflight.collect.instrument.translate.translated_module import rows
from rooflight.collect.process.kernel.ptrace import ABI, ThreadLostError
from rooflight.collect.process.stops import Stops
from rooflight.collect.process.threads import TracedThread
from rooflight.collect.recorder import Recorder
from rooflight.isa import area
from rooflight.isa.abi import Registers
from rooflight.isa.assembly import NOTHING, OUTSIDE
from rooflight.store.raw import records

_MOST_UNADDED = 64  # bookings of a scope that are kept apart before they are summed, which bounds their memory


class Unfinished(NamedTuple):
    """The work of a thread in the middle of a block, which its counters do not show."""

    counter_map: CounterMap
    stay: ThreadInBlock
    counter: int  # that of the counted loop or string instruction that it is in, or NOTHING
    amount: int  # what that counter would gain for the work so far
    scope: int


@dataclass(eq=False)
class ThreadArea:
    """One thread area. It outlives its thread, and is then given to a new one."""

    address: ProcessAddress
    thread: TracedThread | None
    scope: int = records.WHOLE  # of the thread that last had it
    booked: Sparse = EMPTY  # its words that were not zero when it was last booked
    booked_work: Unfinished | None = None  # its thread's unfinished work at that time


@dataclass
class _Gain:
    """What has run in one scope since the last checkpoint."""

    counters: list[Sparse] = field(default_factory=list)
    work: Counter[Unfinished] = field(default_factory=Counter)


class _Lane(NamedTuple):
    """What has run in one scope up to a checkpoint, from the one before."""

    time: float
    scope: int
    gain: _Gain


class Counters:
    def __init__(
        self,
        first: TracedThread,
        stops: Stops,
        memory: EngineMemory,
        recorder: Recorder,
        areas: Areas,
        numbering: Numbering,
        position: Callable[[CacheAddress], Position[Placement] | None],
    ) -> None:
        """`first` is any thread of the process, and `position` maps an address in its code cache back."""
        self._space, self._process = first.space, first.process
        self._stops, self._memory, self._recorder, self._position = stops, memory, recorder, position
        self._layout, self._numbering = areas, numbering
        self._areas: list[ThreadArea] = []
        self._free: list[ThreadArea] = []
        self._owned: dict[TracedThread, ThreadArea] = {}
        self._gains: dict[int, _Gain] = defaultdict(_Gain)
        self._unwritten: list[_Lane] = []
        self._risen: list[Sparse] = []  # the new values of the counters that have changed since the last writing
        self._recorded_aside: Counter[Unfinished] = Counter()  # `set_aside` as it was at the last checkpoint
        # The work of threads that were taken out of a block by a signal, by their end, or by the code being retired.
        self.set_aside: Counter[Unfinished] = Counter()

    def area_of(self, thread: TracedThread) -> ProcessAddress:
        return self._owned[thread].address

    @property
    def has_free_area(self) -> bool:
        return bool(self._free)

    def assign(self, thread: TracedThread) -> ProcessAddress:
        """Give a thread an area, and return its address. An ended thread's is reused, without clearing its counters."""
        if not self._free:
            self._areas.append(ThreadArea(self._memory.data(thread, self._layout.size), None))
            self._free.append(self._areas[-1])
        elif self._free[-1].scope != thread.scope:
            self._book(self._free[-1])
        self._owned[thread] = self._free.pop()
        self._owned[thread].thread = thread
        return self.area_of(thread)

    def release(self, thread: TracedThread) -> None:
        """Free the area of a thread that ends or leaves the cache, and set its unfinished work aside."""
        if thread not in self._owned:
            return
        with contextlib.suppress(ThreadLostError):
            if not thread.has_left and (work := self.unfinished(thread, thread.registers())):
                self.set_aside[work] += 1
        self._free.append(self._owned.pop(thread))
        self._free[-1].thread, self._free[-1].scope = None, thread.scope

    def take_up(self, work: Unfinished) -> None:
        """Undo setting `work` aside, because its thread has returned from a signal handler and goes on with it."""
        self.set_aside[work] -= 1
        if not self.set_aside[work]:
            del self.set_aside[work]

    def unfinished(self, thread: TracedThread, registers: Registers) -> Unfinished | None:
        """The work that the counters of a stopped thread with these registers do not show. None outside a block."""
        position = self._position(registers[ABI.PC])
        if position is None or position.node == OUTSIDE or not position.placement.module.counted:
            return None
        counter_map = position.placement.counter_map
        stay = ThreadInBlock(self._layout.path(self.area_of(thread)), position.node, position.address)
        if position.progress == NOTHING:
            return Unfinished(counter_map, stay, NOTHING, 0, thread.scope)
        counter, register, bits, sign, ahead = rows(counter_map.translated.progress, tables.PROGRESS)[
            position.progress
        ].item()
        registers = list(registers)
        BACKEND.recover(registers, position.borrowed, self.area_of(thread), self._space.read)
        start = self._space.read_word(self.area_of(thread) + area.START)
        return Unfinished(
            counter_map, stay, counter, sign * (registers[register] - ahead - start) % 2**bits, thread.scope
        )

    def large_slots(self, least: int) -> Iterator[Numbers]:
        """For each area, the slots whose counters have reached `least`. No thread is halted for it."""
        return (self._layout.large_slots(each.address, each.booked, least) for each in self._areas)

    def book(self, thread: TracedThread) -> None:
        """Credit what a thread has run so far to its present scope. This is cheap: solving waits for a checkpoint."""
        if thread in self._owned:
            self._book(self._owned[thread])

    def _book(self, each: ThreadArea) -> int:
        """Gives how many of its words have changed that were not zero before."""
        content, work = self._read(each)
        gain = self._gains[each.thread.scope if each.thread else each.scope]
        words = np.frombuffer(content, np.int64)
        before, each.booked = each.booked, _nonzero(words)
        gained = words.copy()
        gained[before.keys] -= before.values
        changes = _nonzero(gained)
        gain.counters.append(self._layout.keyed(each.address, content, changes))
        self._risen.append(self._layout.keyed(each.address, content, Sparse(changes.keys, words[changes.keys])))
        if len(gain.counters) > _MOST_UNADDED:
            gain.counters = [total(*gain.counters)]
        if len(self._risen) > _MOST_UNADDED:
            self._risen = [total(*self._risen, combine=np.maximum)]
        for unfinished, count in ((each.booked_work, -1), (work, 1)):
            if unfinished:
                gain.work[unfinished] += count
        each.booked_work = work
        return len(changes.keys) - (len(each.booked.keys) - len(before.keys))

    def checkpoint(self) -> int:
        """Note what has run since the previous checkpoint, until `write`. Gives how many words changed again."""
        changed_again = sum(map(self._book, self._areas))
        for work in self.set_aside.keys() | self._recorded_aside.keys():
            self._gains[work.scope].work[work] += self.set_aside[work] - self._recorded_aside[work]
        self._recorded_aside = self.set_aside.copy()
        now, gains, self._gains = self._recorder.now(), self._gains, defaultdict(_Gain)
        self._unwritten += [_Lane(now, scope, gain) for scope, gain in gains.items()]
        return changed_again

    def write(self, *, last: bool = False) -> None:
        """Record the checkpoints so far. After the `last`, work that is set aside will never end."""
        for counter_map, values in self._numbering.by_counter_map(total(*self._risen, combine=np.maximum)):
            counter_map.trips.note(values)
        self._risen.clear()
        left = [work for work in self.set_aside if last and work.counter != NOTHING]
        while self._unwritten:
            lanes, self._unwritten = self._unwritten[:MOST_LANES], self._unwritten[MOST_LANES:]
            if parts := self._solve(lanes, left):
                by_lane = (_by_lane(joined(each), len(lanes)) for each in zip(*parts, strict=True))
                for (time, scope, _), *counts in zip(lanes, *by_lane, strict=True):
                    if any(map(len, counts)):
                        paths = self._recorder.take_new_paths()
                        self._recorder.write(
                            records.Counts(self._process.number, 0, time, paths, *CountTables(*counts), scope)
                        )

    def _solve(self, lanes: list[_Lane], left: list[Unfinished]) -> list[CountTables]:
        stays: dict[CounterMap, Counter[ThreadInBlock]] = defaultdict(Counter)
        counters = []
        for number, (_, _, gain) in enumerate(lanes):
            counters += [Sparse(part.keys | number << LANE_SHIFT, part.values) for part in gain.counters]
            for work, count in gain.work.items():
                path = work.stay.path | number << PATH_BITS
                if count:
                    stays[work.counter_map][work.stay._replace(path=path)] += count
                if work.counter != NOTHING:
                    key = path << INDEX_BITS | work.counter_map.slots[work.counter]
                    counters.append(Sparse(np.array([key]), np.array([work.amount * count])))
        gains = dict(self._numbering.by_counter_map(total(*counters)))
        return [
            each.tabulate(
                gains.get(each, EMPTY), stays[each], [work.counter for work in left if work.counter_map is each]
            )
            for each in {*gains, *stays, *(work.counter_map for work in left)}
            if each.translated.source.counted  # The first tier counts in any module, to find what is hot.
        ]

    def _read(self, each: ThreadArea) -> tuple[bytes, Unfinished | None]:
        counters = partial(self._layout.read, each.address)
        thread = each.thread
        if thread is None:
            return counters(), None
        if thread.waits_in_kernel():  # It is in no block then, and stopping it could make its system call fail.
            before = counters()
            if thread.waits_in_kernel() and counters() == before:
                return before, None
        with self._stops.halted(thread):
            return counters(), self.unfinished(thread, thread.registers())


def _nonzero(words: NDArray[np.int64]) -> Sparse:
    found = np.flatnonzero(words != 0)  # Searching booleans is several times as fast as searching the numbers.
    return Sparse(found, words[found])


def _by_lane(table: records.Table, count: int) -> list[records.Table]:
    """Split rows by the lanes of their paths, and take those out of the paths."""
    lanes = (table["path"] >> PATH_BITS).astype(np.uint8)
    table["path"] &= PATH
    if count == 1:
        return [table]
    return np.split(table.take(lanes.argsort(kind="stable")), np.bincount(lanes, minlength=count).cumsum()[:-1])
