"""Signals in a rewritten program. A handler sees the program's own addresses and registers, and may change them."""

import signal
import struct
import time
from collections.abc import Callable
from typing import NamedTuple

from rooflight.addresses import CacheAddress, ProcessAddress
from rooflight.collect.process import ptrace
from rooflight.collect.process.ptrace import ABI, libc
from rooflight.collect.process.stops import ALL_SIGNALS, FAULTS, Stops, is_request, signals_masked
from rooflight.collect.process.threads import Thread
from rooflight.collect.rewrite.cache.code_cache import CodeCache
from rooflight.collect.rewrite.cache.counters import Unfinished
from rooflight.collect.rewrite.cache.placement import Placement
from rooflight.collect.rewrite.timers import Timers
from rooflight.collect.rewrite.translation.source import BACKEND
from rooflight.isa import area
from rooflight.isa.abi import Registers
from rooflight.isa.assembly import REPEAT

_INFO = struct.Struct("<iii4xQ")  # number, errno, code, and a fault's address
_FAULT_BITS = sum(1 << number - 1 for number in FAULTS)
_TRAP_BIT = 1 << signal.SIGTRAP - 1
_SI_TIMER, _SI_KERNEL = -2, 0x80
_OF_INTERVAL_TIMERS = (signal.SIGALRM, signal.SIGVTALRM, signal.SIGPROF)
_MOST_REMEMBERED = 1024  # a handler that leaves by longjmp never comes back for its own


class Interruption(NamedTuple):
    placement: Placement
    pc: CacheAddress
    work: Unfinished | None
    words: dict[ProcessAddress, int]  # of the thread area


class Signals:
    def __init__(self, stops: Stops, serve: Callable[[Thread], None]) -> None:
        """`serve` answers a request that a thread makes while it is being stepped."""
        self._stops, self._serve = stops, serve
        self.timers = Timers(stops)
        self._interrupted: dict[Thread, dict[tuple[ProcessAddress, ProcessAddress], Interruption]] = {}
        self._lost_ignoring: set[Thread] = set()

    def forget(self, thread: Thread) -> None:
        self._interrupted.pop(thread, None)
        self.timers.forget(thread)

    def deliver(self, thread: Thread, cache: CodeCache, number: int) -> None:
        """Take a thread that has stopped for a signal to the start of its handler."""
        began, info = time.monotonic(), ptrace.get_signal_info(thread.tid)
        _, _, code, fault_address = _INFO.unpack_from(info)
        registers = thread.registers()
        if number in FAULTS and code > 0:
            if fault_address == registers[ABI.PC] and (position := cache.position(fault_address)):
                info = info[:16] + position.original.to_bytes(8, "little") + info[24:]
            self._undo(thread, cache, registers)
        else:
            registers = self.settle(thread, cache)
        work = cache.counters.unfinished(thread, registers)

        # The kernel builds the frame, and decides whether a system call restarts, from the cache's address.
        ptrace.set_signal_info(thread.tid, info)
        stop = self._stops.advance(thread, ptrace.SINGLESTEP, number)
        if ptrace.event_of(stop.status) or ptrace.signal_of(stop.status) != signal.SIGTRAP:
            self._stops.give_up(stop)
        in_handler = thread.registers()
        if cache.position(in_handler[ABI.PC]):  # another thread has just taken the handler away
            return
        own = cache.counters.area_of(thread)
        saved_pc = ABI.saved_pc_address(in_handler)
        if position := cache.position(pc := cache.space.read_word(saved_pc)):
            cache.space.write_word(saved_pc, position.original)
            if position.kind == REPEAT:
                pc = position.placement.clean_point(position.mark - 1)
            words = {own + word: cache.space.read_word(own + word) for word in cache.areas.KEPT_ACROSS_SIGNALS}
            interrupted = self._interrupted.setdefault(thread, {})
            interrupted[position.original, registers[ABI.SP]] = Interruption(position.placement, pc, work, words)
            if len(interrupted) > _MOST_REMEMBERED:
                del interrupted[next(iter(interrupted))]
        if work:
            cache.counters.set_aside[work] += 1
        self.restore_ignoring(thread, cache)
        cache.areas.redirected(own, in_handler[ABI.SP])
        cache.enter(thread, in_handler, in_handler[ABI.PC])
        if code == _SI_TIMER or (code == _SI_KERNEL and number in _OF_INTERVAL_TIMERS):
            self.timers.delivered(thread, number, began)

    def resume(self, thread: Thread, cache: CodeCache) -> None:
        """A thread has returned from a handler, to an address of the program's."""
        registers = thread.registers()
        address = registers[ABI.PC]
        before = self._interrupted.get(thread, {}).pop((address, registers[ABI.SP]), None)
        if before and not before.placement.retired and not before.placement.region.checked:
            registers[ABI.PC] = before.pc
            for word, value in before.words.items():
                cache.space.write_word(word, value)
            if cache.counters.unfinished(thread, registers) == before.work:  # the handler left its loop alone
                if before.work:
                    cache.counters.take_up(before.work)
                thread.set_registers(registers)
                return
        cache.enter(thread, registers, address)

    def settle(self, thread: Thread, cache: CodeCache) -> Registers:
        """Step a thread out of inserted code."""
        registers = thread.registers()
        if _is_clean(cache, registers):
            return registers
        if thread.has_signal("SigIgn", signal.SIGTRAP):  # a step puts it back to its default
            self._lost_ignoring.add(thread)
        sent = []
        # A fault that is blocked would lose its handler.
        mask = (ALL_SIGNALS & ~_FAULT_BITS | ptrace.get_signal_mask(thread.tid)) & ~_TRAP_BIT
        with signals_masked(thread, mask):
            while not _is_clean(cache, registers):
                stop = self._stops.advance(thread, ptrace.SINGLESTEP)
                number = ptrace.signal_of(stop.status)
                if is_request(thread, stop.status):
                    self._serve(thread)
                    continue
                registers = thread.registers()
                _, _, code, sender = _INFO.unpack_from(ptrace.get_signal_info(thread.tid))
                # Some kernels report a step over a system call as a signal that nobody has sent.
                if code <= 0 and (sender or number != signal.SIGTRAP):
                    sent.append(number)
                elif number != signal.SIGTRAP:  # it will fault again when it goes on
                    self._undo(thread, cache, registers)
        for number in sent:
            libc.syscall(ABI.SYSCALLS["tkill"], thread.tid, number)
        return registers

    def restore_ignoring(self, thread: Thread, cache: CodeCache) -> None:
        if thread in self._lost_ignoring:
            self._lost_ignoring.remove(thread)
            action = cache.counters.area_of(thread) + area.TRACER_SCRATCH
            cache.space.write(action, struct.pack("<4Q", signal.SIG_IGN, 0, 0, 0))
            self._stops.syscall(thread, "rt_sigaction", signal.SIGTRAP, action, 0, 8)

    @staticmethod
    def _undo(thread: Thread, cache: CodeCache, registers: Registers) -> None:
        """Put a thread that has faulted back at the start of the program's instruction."""
        position = cache.position(registers[ABI.PC])
        if position and not position.clean:
            BACKEND.recover(registers, position.borrowed, cache.counters.area_of(thread), cache.space.read)
            registers[ABI.SP] += position.pushed
            registers[ABI.PC] = position.placement.clean_point(position.mark)
            thread.set_registers(registers)


def _is_clean(cache: CodeCache, registers: Registers) -> bool:
    position = cache.position(registers[ABI.PC])
    return position is None or position.clean
