"""The thread areas of one process, and the checkpoints that record their counters.

Counters mean nothing without each thread's position and registers, so a thread's are read together.
"""

import contextlib
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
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
from rooflight.collect.rewrite.translation.solve import Numbers, Sparse
from rooflight.collect.rewrite.translation.source import BACKEND
from rooflight.errors import CollectError
from rooflight.isa import area
from rooflight.isa.abi import Registers
from rooflight.isa.assembly import NOTHING, OUTSIDE
from rooflight.store import records

_AREA_SIZE = 16 << 20
_AREA_SIZE_WHEN_SCARCE = 2 << 20


class Unfinished(NamedTuple):
    """The work of a thread in the middle of a block, which its counters do not show."""

    ledger: Ledger
    stay: Stay
    counter: int  # or NOTHING
    amount: int


@dataclass(eq=False)
class Area:
    address: ProcessAddress
    thread: Thread | None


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
        self._recorded: Numbers = np.empty(0, np.int64)
        self.set_aside: Counter[Unfinished] = Counter()  # by threads that a signal or their end took out of a block

    def area_of(self, thread: Thread) -> ProcessAddress:
        return self._owned[thread].address

    def assign(self, thread: Thread) -> ProcessAddress:
        """An ended thread's area is used again, and its counters go on from where they were."""
        if not self._free:
            self._areas.append(Area(self._memory.data(thread, self._size), None))
            self._free.append(self._areas[-1])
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
        self._free[-1].thread = None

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
            return Unfinished(ledger, stay, NOTHING, 0)
        counter, register, bits, sign, ahead = rows(ledger.image.progress, tables.PROGRESS)[position.progress].item()
        registers = list(registers)
        BACKEND.recover(registers, position.borrowed, self.area_of(thread), self._space.read)
        start = self._space.read_word(self.area_of(thread) + area.START)
        return Unfinished(ledger, stay, counter, sign * (registers[register] - ahead - start) % 2**bits)

    def checkpoint(self, *, keep: bool = True, last: bool = False) -> None:
        """Record what has run since the last one or, without `keep`, forget it."""
        sums, greatest = np.zeros(self._used, np.int64), np.zeros(self._used, np.uint64)
        unfinished = self.set_aside.copy()
        for each in self._areas:
            content, work = self._read(each)
            sums += np.frombuffer(content, np.int64)
            np.maximum(greatest, np.frombuffer(content, np.uint64), out=greatest)
            if work:
                unfinished[work] += 1
        stays: dict[Ledger, Counter[Stay]] = {ledger: Counter() for ledger in self._ledgers.values()}
        for work, count in unfinished.items():
            stays[work.ledger][work.stay] += count
            if work.counter != NOTHING:
                sums[work.ledger.slots[work.counter]] += work.amount * count
        gained = sums - np.pad(self._recorded, (0, self._used - len(self._recorded)))
        self._recorded = sums

        parts = []
        for ledger in self._ledgers.values():
            gains = _nonzero(gained[ledger.slots])
            left = [work.counter for work in unfinished if last and work.ledger is ledger and work.counter != NOTHING]
            if len(gains.keys) or stays[ledger] != ledger.stays or left:
                parts.append(
                    ledger.tabulate(gains, stays[ledger], _nonzero(greatest[ledger.slots].view(np.int64)), left)
                )
        if parts and keep:
            joined = Tables(*map(np.concatenate, zip(*parts, strict=True)))
            recorder = self._recorder
            recorder.write(records.Counts(self._process.number, 0, recorder.now(), recorder.take_new_paths(), *joined))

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
    keys = np.flatnonzero(values)
    return Sparse(keys, values[keys])
