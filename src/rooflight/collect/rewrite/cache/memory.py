"""Memory that the engine maps into a process. A forked child inherits none of it, and starts a cache of its own."""

import contextlib
import mmap
import resource
from dataclasses import dataclass
from itertools import pairwise

from rooflight.addresses import CacheAddress, ProcessAddress
from rooflight.collect.process.stops import Stops
from rooflight.collect.process.threads import Thread
from rooflight.errors import CollectError

_FLAGS = mmap.MAP_PRIVATE | mmap.MAP_ANONYMOUS | 0x4000  # MAP_NORESERVE
_SMALLEST_ZONE = 8 << 20
_LOWEST = 1 << 20

Window = tuple[ProcessAddress, ProcessAddress]
ANYWHERE: Window = (0, 2**64)


@dataclass
class _Zone:
    free: CacheAddress
    end: CacheAddress


class Memory:
    def __init__(self, stops: Stops, pid: int) -> None:
        self._stops = stops
        self._zones: list[_Zone] = []
        try:
            self.limit = resource.prlimit(pid, resource.RLIMIT_AS)[0] % 2**64  # `ulimit -v`
        except OSError:
            self.limit = 2**64

    def data(self, thread: Thread, size: int) -> ProcessAddress:
        start = self._map(thread, size, mmap.PROT_READ | mmap.PROT_WRITE)
        if mmap.PAGESIZE > 4096:  # A huge page is then up to 512 MiB, and little of this memory is ever touched.
            with contextlib.suppress(OSError):
                self._stops.syscall(thread, "madvise", start, size, mmap.MADV_NOHUGEPAGE)
        return start

    def code(self, thread: Thread, size: int, window: Window = ANYWHERE) -> CacheAddress | None:
        """None if the window has no room."""
        size = _whole_pages(size)
        low, high = window
        zone = next(
            (zone for zone in self._zones if low <= zone.free and zone.free + size <= min(high, zone.end)), None
        )
        if zone is None:
            length = max(size, _SMALLEST_ZONE)
            hint = 0 if window is ANYWHERE else _gap(thread, length, window)
            if hint is None:
                return None
            start = self._map(thread, length, mmap.PROT_READ | mmap.PROT_EXEC, hint)
            self._zones.append(zone := _Zone(start, start + length))
            if not low <= start <= high - size:  # another thread took the gap
                return None
        zone.free += size
        return zone.free - size

    def _map(self, thread: Thread, size: int, protection: int, hint: ProcessAddress = 0) -> ProcessAddress:
        try:
            start = self._stops.syscall(thread, "mmap", hint, size, protection, _FLAGS, -1, 0)
            self._stops.syscall(thread, "madvise", start, size, mmap.MADV_DONTFORK)
        except OSError as error:
            raise CollectError(
                f"cannot map {size >> 20} MB for counting in {thread.process.executable}: {error.strerror}. "
                "Raise `ulimit -v`, or use `collect survey`, which maps nothing."
            ) from None
        return start


def _whole_pages(size: int) -> int:
    return -(-size // mmap.PAGESIZE) * mmap.PAGESIZE


def _gap(thread: Thread, size: int, window: Window) -> ProcessAddress | None:
    """The top of a gap, since the heap grows up into its own. Never the stack's gap, which it grows down into."""
    low, high = window
    middle, starts = (low + high) // 2, []
    areas = thread.space.areas()
    edges = [(_LOWEST, areas[0].start, "")] if areas else []
    edges += [(below.end, above.start, above.path) for below, above in pairwise(areas)]
    for bottom, top, above in edges:
        start = (min(top, high) - size) & -mmap.PAGESIZE
        if start >= max(bottom, low) and above != "[stack]":
            starts.append(start)
    return min(starts, key=lambda start: (start > middle, abs(start - middle)), default=None)
