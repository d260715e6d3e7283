"""Samples threads by stopping them, where perf events are denied or cannot hold a thread's stack.

A sample says where a thread is. It weighs the user time that the kernel has booked to the thread since the last one.
"""

import contextlib
import math
import os
import random
from dataclasses import dataclass

from rooflight.binary.unwind_expression import WORD
from rooflight.collect.process import ptrace
from rooflight.collect.process.ptrace import ABI, ThreadLostError
from rooflight.collect.process.space import AddressSpace
from rooflight.collect.process.threads import Thread
from rooflight.collect.recorder import Recorder
from rooflight.collect.sampling.pace import PTRACE_INTERVAL, Pace
from rooflight.collect.sampling.perf_ring import FRAMES
from rooflight.collect.sampling.profile import Profile

CLOCK_TICK = 1 / os.sysconf("SC_CLK_TCK")
MOST_IDLE_STRETCH = 8
CHUNK_WORDS = 512


class LiveStack:
    """The stack of a stopped thread, however deep, read as it is needed."""

    def __init__(self, space: AddressSpace, base: int) -> None:
        self._space = space
        self._base = base
        self._chunks: dict[int, memoryview] = {}

    def __getitem__(self, index: int) -> int:
        number, within = divmod(index, CHUNK_WORDS)
        if (chunk := self._chunks.get(number)) is None:
            content = self._space.read(self._base + 8 * CHUNK_WORDS * number & WORD, 8 * CHUNK_WORDS)
            chunk = self._chunks[number] = memoryview(content)[: len(content) & -8].cast("Q")
        return chunk[within]


class _Clock:
    """A thread's state and times, from files that stay open."""

    def __init__(self, thread: Thread) -> None:
        self._files = []
        for name in ("stat", "schedstat"):  # not every kernel has the second
            with contextlib.suppress(FileNotFoundError):
                self._files.append(os.open(f"/proc/{thread.process.pid}/task/{thread.tid}/{name}", os.O_RDONLY))
        self._ticks = 0, 0
        self._whole = 0.0
        self.in_requests = 0.0  # kernel time in the engine's requests, as samples have found it

    def _read(self, which: int) -> bytes:
        try:
            return os.pread(self._files[which], 512, 0)
        except (OSError, IndexError):
            raise ThreadLostError from None

    def state(self) -> bytes:
        fields = self._read(0).rpartition(b")")[2].split(None, 13)
        self._ticks = int(fields[11]), int(fields[12])
        return fields[0]

    def advance(self) -> float:
        """Read the time of a stopped thread, and give what it has gained."""
        exact = int(self._read(1).split()[0]) / 1e9 if len(self._files) > 1 else 0.0
        before, self._whole = self._whole, exact or sum(self._ticks) * CLOCK_TICK
        return self._whole - before

    def user_time(self) -> float:
        """The whole is exact. The kernel's part is as of `state`, and up to a tick more than is shown there."""
        system = self._ticks[1] * CLOCK_TICK
        return self._whole - min(max(self.in_requests, system), system + CLOCK_TICK)

    def close(self) -> None:
        for descriptor in self._files:
            os.close(descriptor)


@dataclass(eq=False)
class _Watch:
    thread: Thread
    clock: _Clock
    booked: float  # the user time that samples stand for, or that came before them
    due: float
    interval: float
    samples: int = 0
    age: float = 0.0  # time on a CPU or blocked, but not that spent waiting for a CPU or for the collector
    idle: int = 0  # looks in a row that found it blocked


class PtraceSource:
    def __init__(self, profile: Profile, recorder: Recorder, pace: Pace) -> None:
        self._profile = profile
        self._recorder = recorder
        self._pace = pace
        self._watches: dict[Thread, _Watch] = {}

    def add(self, thread: Thread) -> None:
        try:
            clock = _Clock(thread)
        except OSError as error:
            self._recorder.notice("sampling", f"some threads were not timed: {error.strerror}. Raise `ulimit -n`.")
            return
        now, interval = self._recorder.now(), self._pace.interval(PTRACE_INTERVAL, 0, 0)
        watch = self._watches[thread] = _Watch(thread, clock, 0.0, now + interval * random.random(), interval)
        clock.state()
        clock.advance()
        watch.booked = clock.user_time()

    def remove(self, thread: Thread) -> None:
        if watch := self._watches.pop(thread, None):
            with contextlib.closing(watch.clock), contextlib.suppress(ThreadLostError):
                watch.clock.state()
                watch.clock.advance()
                self._profile.add_rest(thread, watch.clock.user_time() - watch.booked)

    def tick(self, now: float) -> None:
        """Threads that are nearly due are taken too, and share the jitter, so that one waking serves them all."""
        jitter = 0.5 + random.random()
        for watch in self._watches.values():
            if watch.due - now < watch.interval / 2:
                with contextlib.suppress(ThreadLostError):
                    self._interrupt(watch)
                watch.interval = self._pace.interval(PTRACE_INTERVAL, watch.age, watch.samples)
                watch.interval *= min(1 + watch.idle // 16, MOST_IDLE_STRETCH)
                watch.due = now + watch.interval * jitter

    def due(self) -> float:
        return min((watch.due for watch in self._watches.values()), default=math.inf)

    def _interrupt(self, watch: _Watch) -> None:
        """Without waiting: a thread that has no core stops only when it gets one."""
        if watch.thread.stopped:
            return
        if (state := watch.clock.state()) == b"R":  # a stop makes some blocking calls fail
            watch.idle = 0
            ptrace.call(ptrace.INTERRUPT, watch.thread.tid)
        elif state != b"t":  # which waits for the collector
            watch.idle += 1
            watch.age += watch.interval

    def sample(self, thread: Thread) -> None:
        if not (watch := self._watches.get(thread)):
            return
        registers = FRAMES.from_prstatus(thread.registers())
        gain, size = watch.clock.advance(), len(ABI.SYSCALL_CODE)
        watch.age += gain
        # A call that is to restart may have been put back on its instruction.
        if any(thread.space.read(registers[FRAMES.PC] - back, size) == ABI.SYSCALL_CODE for back in (size, 0)):
            # The program's own calls say little: on a busy machine, they are where a thread loses its CPU.
            if self._profile.is_in_engine(thread, registers[FRAMES.PC]):
                watch.clock.in_requests += min(gain, watch.interval)
            return
        if (weight := watch.clock.user_time() - watch.booked) <= 0:
            return
        if not thread.measured:
            watch.booked += weight
            return
        stack = LiveStack(thread.space, registers[FRAMES.SP])
        path, inserted, _ = self._profile.place(thread, registers, stack, live=True)
        if path is None:
            return
        self._profile.add(thread, path, weight, inserted)
        watch.booked += weight
        watch.samples += 1
