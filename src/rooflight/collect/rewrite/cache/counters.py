"""The thread areas of one process, and the checkpoints that record their counters.

Counters mean nothing without each thread's position and registers, so a thread's are read together.
"""

import contextlib
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from rooflight.addresses import CacheAddress, ProcessAddress
from rooflight.collect.process.ptrace import ABI, ThreadLostError
from rooflight.collect.process.space import Mapping
from rooflight.collect.process.stops import Stops
from rooflight.collect.process.threads import Thread
from rooflight.collect.recorder import Recorder
from rooflight.collect.rewrite.cache.ledger import Ledger, Stay, Tables
from rooflight.collect.rewrite.cache.memory import Memory
from rooflight.collect.rewrite.cache.placement import Position
from rooflight.collect.rewrite.translation import tables
from rooflight.collect.rewrite.translation.image import Image, rows
from rooflight.collect.rewrite.translation.solve import EMPTY, Numbers, Sparse, total
from rooflight.collect.rewrite.translation.source import BACKEND
from rooflight.errors import CollectError
from rooflight.isa import area
from rooflight.isa.abi import Registers
from rooflight.isa.assembly import NOTHING, OUTSIDE
from rooflight.store import records

_AREA_SIZE = 16 << 20
_AREA_SIZE_WHEN_SCARCE = 2 << 20
_MOST_UNADDED = 64


class Unfinished(NamedTuple):
    """The work of a thread in the middle of a block, which its counters do not show."""

    ledger: Ledger
    stay: Stay
    counter: int  # or NOTHING
    amount: int
    scope: int


@dataclass(eq=False)
class Area:
    address: ProcessAddress
    thread: Thread | None
    scope: int = records.WHOLE  # of the thread that last had it
    booked: Sparse = EMPTY  # its counters, when what they had gained was last given to a scope
    booked_work: Unfinished | None = None


@dataclass
class _Gain:
    """What has run in one scope since the last checkpoint."""

    counters: list[Sparse] = field(default_factory=list)
    work: Counter[Unfinished] = field(default_factory=Counter)


class Counters:
    def __init__(
        self,
        first: Thread,
        stops: Stops,
        memory: Memory,
        recorder: Recorder,
        position: Callable[[CacheAddress], Position | None],
    ) -> None:
        self._space, self._process = first.space, first.process
        self._stops, self._memory, self._recorder, self._position = stops, memory, recorder, position
        self._size = _AREA_SIZE_WHEN_SCARCE if memory.is_scarce else _AREA_SIZE
        self._areas: list[Area] = []
        self._free: list[Area] = []
        self._owned: dict[Thread, Area] = {}
        self._ledgers: dict[Image, Ledger] = {}
        self._used = 0
        self._gains: dict[int, _Gain] = defaultdict(_Gain)
        self._recorded_aside: Counter[Unfinished] = Counter()
        self.set_aside: Counter[Unfinished] = Counter()  # by threads that a signal or their end took out of a block

    def area_of(self, thread: Thread) -> ProcessAddress:
        return self._owned[thread].address

    def assign(self, thread: Thread) -> ProcessAddress:
        """An ended thread's area is used again, and its counters go on from where they were."""
        if not self._free:
            self._areas.append(Area(self._memory.data(thread, self._size), None))
            self._free.append(self._areas[-1])
        elif self._free[-1].scope != thread.scope:
            self._book(self._free[-1])
        self._owned[thread] = self._free.pop()
        self._owned[thread].thread = thread
        return self.area_of(thread)

    def release(self, thread: Thread) -> None:
        if thread not in self._owned:
            return
        with contextlib.suppress(ThreadLostError):
            if not thread.has_left and (work := self.unfinished(thread, thread.registers())):
                self.set_aside[work] += 1
        self._free.append(self._owned.pop(thread))
        self._free[-1].thread, self._free[-1].scope = None, thread.scope

    def take_up(self, work: Unfinished) -> None:
        """A thread goes on with work that was set aside."""
        self.set_aside[work] -= 1
        if not self.set_aside[work]:
            del self.set_aside[work]

    def ledger(self, image: Image, mapping: Mapping) -> Ledger:
        if image not in self._ledgers:
            self._ledgers[image] = Ledger(image, mapping)
        return self._ledgers[image]

    def provide(self, ledger: Ledger) -> None:
        """Find room for the counters that an image has gained."""
        first, self._used = self._used, self._used + ledger.image.counter_count - len(ledger.slots)
        if area.COUNTERS + 8 * self._used > self._size:
            raise CollectError(
                f"{self._process.executable} has run more code than its {self._size // 8:,} counters can cover. "
                "Leave some out with --exclude-modules" + (", or lift `ulimit -v`." if self._memory.is_scarce else ".")
            )
        ledger.slots = np.concatenate([ledger.slots, np.arange(first, self._used)])

    def unfinished(self, thread: Thread, registers: Registers) -> Unfinished | None:
        position = self._position(registers[ABI.PC])
        if position is None or position.node == OUTSIDE or not position.placement.module.counted:
            return None
        ledger, stay = position.placement.ledger, Stay(records.NO_PATH, position.node, position.address)
        if position.progress == NOTHING:
            return Unfinished(ledger, stay, NOTHING, 0, thread.scope)
        counter, register, bits, sign, ahead = rows(ledger.image.progress, tables.PROGRESS)[position.progress].item()
        registers = list(registers)
        BACKEND.recover(registers, position.borrowed, self.area_of(thread), self._space.read)
        start = self._space.read_word(self.area_of(thread) + area.START)
        return Unfinished(ledger, stay, counter, sign * (registers[register] - ahead - start) % 2**bits, thread.scope)

    def book(self, thread: Thread) -> None:
        """Give what a thread has run so far to its present scope. This is cheap: solving waits for a checkpoint."""
        if thread in self._owned:
            self._book(self._owned[thread])

    def _book(self, each: Area) -> None:
        content, work = self._read(each)
        gain = self._gains[each.thread.scope if each.thread else each.scope]
        values = np.frombuffer(content, np.int64).copy()
        before, each.booked = each.booked, _nonzero(values)
        values[before.keys] -= before.values
        gain.counters.append(_nonzero(values))
        if len(gain.counters) > _MOST_UNADDED:
            gain.counters = [total(*gain.counters)]
        for unfinished, count in ((each.booked_work, -1), (work, 1)):
            if unfinished:
                gain.work[unfinished] += count
        each.booked_work = work

    def checkpoint(self, *, last: bool = False) -> None:
        """Record what has run since the last one."""
        greatest = np.zeros(self._used, np.uint64)
        for each in self._areas:
            self._book(each)
            np.maximum.at(greatest, each.booked.keys, each.booked.values.view(np.uint64))
        for work in self.set_aside.keys() | self._recorded_aside.keys():
            self._gains[work.scope].work[work] += self.set_aside[work] - self._recorded_aside[work]
        self._recorded_aside = self.set_aside.copy()
        left = [work for work in self.set_aside if last and work.counter != NOTHING]
        while self._gains:
            scope, gain = self._gains.popitem()
            self._record(scope, gain, greatest.view(np.int64), left)

    def _record(self, scope: int, gain: _Gain, greatest: Numbers, left: list[Unfinished]) -> None:
        gained = np.zeros(self._used, np.int64)
        for keys, values in gain.counters:
            gained[keys] += values
        stays: dict[Ledger, Counter[Stay]] = defaultdict(Counter)
        for work, count in gain.work.items():
            stays[work.ledger][work.stay] += count
            if work.counter != NOTHING:
                gained[work.ledger.slots[work.counter]] += work.amount * count
        parts = []
        for ledger in self._ledgers.values():
            gains = _nonzero(gained[ledger.slots])
            loops = [work.counter for work in left if work.ledger is ledger]
            if len(gains.keys) or any(stays[ledger].values()) or loops:
                parts.append(ledger.tabulate(gains, stays[ledger], _nonzero(greatest[ledger.slots]), loops))
        if parts:
            joined, recorder = Tables(*map(np.concatenate, zip(*parts, strict=True))), self._recorder
            paths = recorder.take_new_paths()
            recorder.write(records.Counts(self._process.number, 0, recorder.now(), paths, *joined, scope=scope))

    def _read(self, each: Area) -> tuple[bytes, Unfinished | None]:
        def counters() -> bytes:
            if len(content := self._space.read(each.address + area.COUNTERS, 8 * self._used)) < 8 * self._used:
                raise ThreadLostError
            return content

        thread = each.thread
        if thread is None:
            return counters(), None
        if thread.waits_in_kernel():  # so it is OUTSIDE, and stopping it could make its call fail
            before = counters()
            if thread.waits_in_kernel() and counters() == before:
                return before, None
        with self._stops.halted(thread):
            return counters(), self.unfinished(thread, thread.registers())


def _nonzero(values: Numbers) -> Sparse:
    keys = np.flatnonzero(values != 0)
    return Sparse(keys, values[keys])
