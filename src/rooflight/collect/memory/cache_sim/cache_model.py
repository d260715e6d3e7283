"""The simulated caches of one address space, and which thread uses which."""

from collections.abc import Sequence

import numpy as np

from rooflight.collect.memory.kernels import tables
from rooflight.collect.memory.kernels.vectors import WIDTH
from rooflight.collect.memory.trace.site_table import Table
from rooflight.collect.process.threads import TracedThread
from rooflight.store.machine import Cache


class CacheModel:
    """The tags of all caches for `cpus` CPUs. Each cache's number of sets is rounded to a multiple of `slices`.

    `views[cpu, level]` says where a cache lies in each plane of `tags` (see kernels/caches.py).
    """

    def __init__(self, caches: Sequence[Cache], line: int, slices: int, cpus: int) -> None:
        self.cpus: dict[TracedThread, int] = {}
        self.views = np.zeros((cpus, len(caches)), tables.LEVEL)
        self._used = 1
        size = 0
        for level, cache in enumerate(caches):
            ways = cache.ways or 8
            sets = max(round(cache.size / line / ways / slices), 1)
            room = -(-ways // WIDTH) * WIDTH
            for cpu in range(cpus):
                self.views[cpu, level] = size + cpu // cache.sharing * sets * room, sets, ways, room
            size += -(-cpus // cache.sharing) * sets * room
        words = np.zeros((slices + 2) * size + WIDTH, np.int64)
        aligned = -words.ctypes.data // words.itemsize % WIDTH
        self.tags = words[aligned : aligned - WIDTH].reshape(-1, size)

    def assign_cpu(self, thread: TracedThread) -> None:
        """Put a new thread on the CPU that has the fewest."""
        taken = list(self.cpus.values())
        self.cpus[thread] = min(range(len(self.views)), key=taken.count)
        self._used = max(self._used, self.cpus[thread] + 1)

    @property
    def used_views(self) -> Table:
        """Those of the CPUs that have ever had a thread."""
        return self.views[: self._used]
