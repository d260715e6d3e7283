"""Memory that the engine maps into a process, where it takes nothing from the program.

- A forked child inherits none of it, and starts a cache of its own.
- It is never in the way of the heap, which `brk` grows upwards, or of the stack, which grows down.
- It gets no huge pages, since little of it is ever touched, and `mlockall` passes it by (locking.py).
- If the program runs out of address space because of it, the process leaves the cache and it is all unmapped.
"""

import mmap
import resource
from dataclasses import dataclass
from itertools import pairwise

from rooflight.addresses import CacheAddress, ProcessAddress
from rooflight.collect.process.kernel.proc_files import raise_if_out_of_descriptors
from rooflight.collect.process.stops import Stops
from rooflight.collect.process.threads import TracedThread
from rooflight.errors import CannotCountError
from rooflight.log import suppressed

_FLAGS = mmap.MAP_PRIVATE | mmap.MAP_ANONYMOUS | 0x4000  # MAP_NORESERVE
_DONT_FORK, _NO_HUGE_PAGES, _MAY_MOVE = 10, 15, 1  # for madvise and mremap
_SMALLEST_ZONE = 8 << 20  # Memory for code is mapped in zones of at least this size, so that many arenas share one.
_LOWEST = 1 << 20  # Nothing is mapped below this address.
_LOW_PROGRAM = 1 << 31  # A program that is not position-independent lies below this address.
# The room to keep free above such a program: so many bytes for each byte of its code, up to a limit.
_ROOM_FOR_EACH_BYTE, _MOST_ROOM = 32, 512 << 20

Window = tuple[ProcessAddress, ProcessAddress]
ANYWHERE: Window = (0, 2**64)


@dataclass
class _Zone:
    """A mapping for code, which is handed out from `free` upwards."""

    free: CacheAddress
    end: CacheAddress


class EngineMemory:
    """What the engine has mapped in one process. A `thread` that is passed must be stopped: it makes the calls."""

    def __init__(self, stops: Stops, thread: TracedThread) -> None:
        self._stops, self._pid = stops, thread.process.pid
        self._zones: list[_Zone] = []
        self.ranges: list[Window] = []
        self.locks_new_mappings = False  # after mlockall(MCL_FUTURE)

    def limit(self, which: int = resource.RLIMIT_AS) -> int:
        """The process's present soft limit on a resource, by default that of `ulimit -v`. Huge if there is none."""
        try:
            return resource.prlimit(self._pid, which)[0] % 2**64
        except OSError:
            return 2**64

    @property
    def tightest_limit(self) -> int:
        """The lower of `ulimit -v` and `ulimit -d`, which both count the engine's data."""
        return min(self.limit(), self.limit(resource.RLIMIT_DATA))

    @property
    def is_limited(self) -> bool:
        """Whether `ulimit -v` or `-d` is set, so that the engine's memory is taken from the program's."""
        return self.tightest_limit < 2**63

    @property
    def size(self) -> int:
        return sum(end - start for start, end in self.ranges)

    def data(self, thread: TracedThread, size: int) -> ProcessAddress:
        """Map `size` bytes of zeros that the process can read and write."""
        return self._map(thread, _whole_pages(size), mmap.PROT_READ | mmap.PROT_WRITE)

    def attach(self, thread: TracedThread, segment: int, size: int) -> ProcessAddress:
        """Map the System V segment with this ID, which has `size` bytes. Raises OSError if the process may not."""
        start = self._stops.syscall(thread, "shmat", segment, 0, 0)
        self.ranges.append((start, start + size))
        self._stops.syscall(thread, "madvise", start, size, _DONT_FORK)
        return start

    def code(self, thread: TracedThread, size: int, window: Window = ANYWHERE) -> CacheAddress | None:
        """Give `size` bytes of executable memory within the address range `window`, or None if that has no room."""
        size = _whole_pages(size)
        low, high = window
        zone = next(
            (zone for zone in self._zones if low <= zone.free and zone.free + size <= min(high, zone.end)), None
        )
        if zone is None:
            length = max(size, _SMALLEST_ZONE)
            hint = 0 if window is ANYWHERE else _gap(thread, length, window, self._stops.syscall(thread, "brk", 0))
            if hint is None:
                return None
            start = self._map(thread, length, mmap.PROT_READ | mmap.PROT_EXEC, hint)
            self._zones.append(zone := _Zone(start, start + length))
            if not low <= start <= high - size:  # another thread took the gap
                return None
        zone.free += size
        return zone.free - size

    def make_room_below_heap(self, thread: TracedThread) -> None:
        """Move the start of the heap up, to leave room for translated code. Call it at a program's first instruction.

        Translated code must lie within 2 GB of its module. A program that is not position-independent has nothing free
        below it, and its heap above. So the heap is grown and the new part unmapped, which leaves a gap such as address
        randomization might have left anyway.
        """
        code = sum(
            area.end - area.start
            for area in thread.space.areas()
            if area.end < _LOW_PROGRAM and "x" in area.permissions
        )
        if code:
            start = _whole_pages(self._stops.syscall(thread, "brk", 0))
            size = min(2 * _SMALLEST_ZONE + _ROOM_FOR_EACH_BYTE * code, _MOST_ROOM)
            if start < _LOW_PROGRAM and self._stops.syscall(thread, "brk", start + size) == start + size:
                self._stops.syscall(thread, "munmap", start, size)

    def unmap(self, thread: TracedThread) -> None:
        """Give all of it back. No thread may be in the cache any more."""
        while self.ranges:
            start, end = self.ranges.pop()
            self._stops.syscall(thread, "munmap", start, end - start)

    def _map(self, thread: TracedThread, size: int, protection: int, hint: ProcessAddress = 0) -> ProcessAddress:
        def call(name: str, *arguments: int) -> int:
            return self._stops.syscall(thread, name, *arguments)

        try:
            # After mlockall(MCL_FUTURE), a new mapping is locked and filled at once. So map one page, unlock it, and
            # grow that.
            if self.locks_new_mappings:
                call("munlock", page := call("mmap", hint, mmap.PAGESIZE, protection, _FLAGS, -1, 0), mmap.PAGESIZE)
                start = call("mremap", page, mmap.PAGESIZE, size, _MAY_MOVE)
            else:
                start = call("mmap", hint, size, protection, _FLAGS, -1, 0)
            self.ranges.append((start, start + size))
            call("madvise", start, size, _DONT_FORK)
        except OSError as error:
            raise_if_out_of_descriptors(error)
            raise CannotCountError(
                f"has no room for {size >> 20} MB of ours: {error.strerror} (see `ulimit -v`)"
            ) from None
        with suppressed(OSError):  # a kernel without huge pages
            call("madvise", start, size, _NO_HUGE_PAGES)
        return start


def _whole_pages(size: int) -> int:
    return -(-size // mmap.PAGESIZE) * mmap.PAGESIZE


def _gap(thread: TracedThread, size: int, window: Window, heap_end: ProcessAddress) -> ProcessAddress | None:
    """Choose a free address for `size` bytes within `window`, preferably just below the module in its middle.

    It is at the top of a gap, where the kernel too would put a mapping. The gap that the stack grows into is never
    used, nor the part of the window that the heap would grow into.
    """
    low, high = window
    middle, starts = (low + high) // 2, []
    areas = thread.space.areas()
    edges = [(_LOWEST, areas[0].start, "")] if areas else []
    edges += [(below.end, above.start, above.path) for below, above in pairwise(areas)]
    for bottom, top, above in edges:
        is_in_heaps_way = bottom <= _whole_pages(heap_end) <= high < top
        start = (min(heap_end if is_in_heaps_way else top, high) - size) & -mmap.PAGESIZE
        if start >= max(bottom, low) and above != "[stack]":
            starts.append(start)
    return min(starts, key=lambda start: (start > middle, abs(start - middle)), default=None)
