"""Each thread's trace buffer, and the workers that analyse what is taken from it while the program runs on."""

import ctypes
import itertools
import struct
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from rooflight.addresses import ProcessAddress
from rooflight.collect.memory.trace import rings
from rooflight.collect.process.kernel.ptrace import ThreadLostError, libc
from rooflight.collect.process.threads import TracedThread
from rooflight.isa import probes
from rooflight.log import suppressed

BUFFER_SIZE = 1 << 20  # bytes

Words = NDArray[np.int64]
NO_WORDS: Words = np.zeros(0, np.int64)
"""For a first call of a kernel, which loads or compiles it before the program starts."""
_Result = TypeVar("_Result")
_Vector = ctypes.c_size_t * 2  # a `struct iovec`


@dataclass(eq=False)
class ThreadTrace:
    """One thread's buffer. `area` is its thread area, where the probes keep their cursor and switches."""

    thread: TracedThread
    area: ProcessAddress
    buffer: ProcessAddress
    taken: int = 0  # how many bytes of the buffer have been read
    ring: rings.BufferRing | None = None  # if `buffer` lies in one

    @property
    def size(self) -> int:
        return rings.BUFFER_SIZE if self.ring else BUFFER_SIZE

    def rewind(self) -> None:
        """Empty the buffer. The thread must be stopped."""
        self.taken, limit = 0, self.buffer + self.size - probes.LONGEST_RECORD
        self.thread.space.write(self.area + probes.CURSOR, struct.pack("<2Q", self.buffer, limit))

    def move_on(self, ring: rings.BufferRing, workers: "Workers") -> None:
        """Change to the next buffer of `ring`, once the workers have done with it. Call `rewind` afterwards."""
        ring.jobs[ring.present] = workers.submitted
        ring.present = (ring.present + 1) % rings.BUFFER_COUNT
        workers.finish_first(ring.jobs[ring.present])
        self.ring, self.buffer = ring, ring.address + ring.present * rings.BUFFER_SIZE

    def take(self) -> Words:
        """The records that the thread has written since the last call. It may be running.

        Those of a ring are not copied, so they last only until the jobs end that are submitted before `move_on`.
        """
        size = 0
        with suppressed(ThreadLostError):
            space, cursor = self.thread.space, self.area + probes.CURSOR
            # Linux may copy the cursor a byte at a time while it changes, so trust only two equal readings.
            if not self.thread.has_left and ((end := space.read_word(cursor)) == space.read_word(cursor)):
                size = end - self.buffer - self.taken
        size *= 0 < size <= self.size - self.taken
        if self.ring:
            first, self.taken = (self.buffer - self.ring.address + self.taken) // 8, self.taken + size
            return self.ring.words[first : first + size // 8]
        words = np.empty(size // 8, np.int64)
        if len(words):
            start = self.buffer + self.taken
            local, remote = _Vector(words.ctypes.data, size), _Vector(start, size)
            one = ctypes.c_ulong(1)
            # This is several times faster than reading /proc/PID/mem, but containers may deny it.
            if libc.process_vm_readv(self.thread.tid, local, one, remote, one, ctypes.c_ulong(0)) != size:
                content = self.thread.space.read(start, size)
                words = np.frombuffer(bytearray(content * (len(content) == size)), np.int64)
            self.taken += size
        return words

    def write(self, offset: int, content: bytes) -> None:
        """Write at `offset` in the thread's area, unless the thread has gone."""
        with suppressed(ThreadLostError, OSError):
            self.thread.space.write(self.area + offset, content)


class Workers:
    """`count` threads that run kernels. Each does its work in the order in which it was submitted.

    To bound the memory, the tracer waits when more than `backlog` jobs, plus two for each worker, are unfinished.
    """

    def __init__(self, count: int, backlog: int = 8) -> None:
        self._executors = [ThreadPoolExecutor(1) for _ in range(count)]
        self._turn = itertools.cycle(range(count))
        self._held: deque[tuple[Callable[[], Any], Callable[[Any], None] | None, int]] = deque()
        self._waiting: deque[tuple[Future[Any], Callable[[Any], None] | None]] = deque()
        self._most = backlog + 2 * count
        self.submitted = 0
        self.holds = False
        """Set while a thread of the program waits for the tracer. New work is then held back until `release`, since a
        worker that woke now could take the CPU that the thread needs to go on.
        """

    def next_worker(self) -> int:
        return next(self._turn)

    def submit(
        self, work: Callable[[], _Result], then: Callable[[_Result], None] | None = None, worker: int = 0
    ) -> None:
        """Have worker number `worker` call `work`. The tracer's own thread later calls `then` with the result."""
        self._held.append((work, then, worker))
        self.submitted += 1
        if not self.holds:
            self.release()

    def release(self) -> None:
        """Start the work that was held back."""
        self.holds = False
        if self._held:
            self.collect(leaving=self._most)

    def finish_first(self, count: int) -> None:
        """Wait until the first `count` jobs of the run have ended."""
        if len(self._held) + len(self._waiting) > self.submitted - count:
            self.collect(leaving=self.submitted - count)

    def collect(self, leaving: int = 0) -> None:
        """Start all work, and handle the results in order. Wait until at most `leaving` jobs are unfinished."""
        while self._held:
            work, then, worker = self._held.popleft()
            self._waiting.append((self._executors[worker].submit(work), then))
        while self._waiting and (len(self._waiting) > leaving or self._waiting[0][0].done()):
            future, then = self._waiting.popleft()
            result = future.result()
            if then:
                then(result)
