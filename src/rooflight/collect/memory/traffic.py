"""Cache simulation: each operand's traffic beyond each level.

A process's first accesses are all simulated. After that only one set in 64 is, which has been warm from the start.
The edges of tiles can make that set unlike the others in L1, so short bursts of all accesses go through an L1 too.
"""

import math
import random
import struct
from collections.abc import Sequence
from functools import partial

import numpy as np

from rooflight import code_version
from rooflight.collect.memory.kernels import tables
from rooflight.collect.memory.kernels.caches import simulate
from rooflight.collect.memory.planning import for_caches
from rooflight.collect.memory.site_table import ModulePlanner, Table, padded
from rooflight.collect.memory.streams import NO_WORDS, Stream, Words, Workers
from rooflight.collect.memory.tracing import Tracing
from rooflight.collect.process.modules import Module
from rooflight.collect.process.space import AddressSpace
from rooflight.collect.process.threads import Thread
from rooflight.collect.recorder import Recorder
from rooflight.isa import probes
from rooflight.store import records
from rooflight.store.machine import Cache

MOST_SAMPLING = 64
EXACT_WORDS = 12 << 20  # of a process's records: a few million accesses
_BURST_SHARE = 0.2  # of the buffers
_WARMING = 1 << 15  # words
_WARMING_UP = -1  # a scope that is not recorded
_TOGETHER = 0.001  # seconds between looks at the buffers that are not full


class _Model:
    """The caches of one address space. Threads take the CPUs in turn."""

    def __init__(self, caches: Sequence[Cache], line: int, sampling: int, cpus: int) -> None:
        self.words, self.is_sampled, self.looked = 0, False, 0.0
        self.cpus: dict[Thread, int] = {}
        self.views = np.zeros((cpus, len(caches)), tables.LEVEL)
        size = 0
        for level, cache in enumerate(caches):
            ways = cache.ways or 8
            sets = max(round(cache.size / line / ways / sampling), 1) * sampling
            for cpu in range(cpus):
                self.views[cpu, level] = size + cpu // cache.sharing * sets * ways, sets, ways
            size += -(-cpus // cache.sharing) * sets * ways
        self.tags = np.zeros(size, np.int64)

    def seat(self, thread: Thread) -> None:
        taken = list(self.cpus.values())
        self.cpus[thread] = min(range(len(self.views)), key=taken.count)


class Traffic(Tracing):
    def __init__(self, recorder: Recorder, caches: Sequence[Cache], cpus: int, everything: bool) -> None:
        super().__init__(recorder, Workers(1))
        self._caches, self._cpus, self._everything = caches, cpus, everything
        self._line = caches[0].line or 64
        sets = max(caches[0].size // self._line // (caches[0].ways or 8), 1)
        self._sampling = math.gcd(sets, MOST_SAMPLING)
        self._models: dict[AddressSpace, _Model] = {}
        self._traffic: dict[tuple[int, int], Table] = {}  # by scope and method
        self._bursting: set[Stream] = set()
        self._for_bursts = _Model(caches[:1], self._line, self._sampling, 1)
        idle = _Model(caches, self._line, self._sampling, 1)
        self._simulate([NO_WORDS], idle, idle.views, records.WHOLE, records.EXACT)

    def planner(self, module: Module) -> ModulePlanner:
        """Code that is not counted still fills the caches."""
        sites = partial(for_caches.sites, self._line, self._everything)
        return ModulePlanner(
            f"caches {self._line} {self._everything} {code_version.of('collect/memory')}", sites, self.table.number
        )

    def begin(self, stream: Stream, creator: Thread | None) -> None:
        space = stream.thread.space
        if space not in self._models:
            self._models[space] = _Model(self._caches, self._line, self._sampling, self._cpus)
        self._models[space].seat(stream.thread)
        if self._models[space].is_sampled:
            self._narrow(stream)

    def end(self, stream: Stream) -> None:
        self._bursting.discard(stream)
        model = self._models[stream.thread.space]
        del model.cpus[stream.thread]
        if not model.cpus:
            del self._models[stream.thread.space]

    def buffer_filled(self, stream: Stream) -> None:
        model, now = self._models[stream.thread.space], self.recorder.now()
        if now < model.looked + _TOGETHER:
            self.analyse([stream])
        else:
            self.analyse([other for other in self.beside(stream) if other is stream or other not in self._bursting])
            model.looked = self.recorder.now()
        if stream in self._bursting:
            self._bursting.remove(stream)
            self._narrow(stream)
        elif model.is_sampled and len(self._caches) > 1 and random.random() < _BURST_SHARE:
            self._bursting.add(stream)
            stream.write(probes.WINDOW_MASKS, bytes(4 * probes.WINDOW_SIZES))
        elif model.words > EXACT_WORDS and not (model.is_sampled or self._everything):
            self.analyse(self.beside(stream))
            model.is_sampled = True
            for other in self.beside(stream):
                self._narrow(other)

    def _narrow(self, stream: Stream) -> None:
        masks = (max(self._sampling - (1 << size), 0) * self._line for size in range(probes.WINDOW_SIZES))
        stream.write(probes.WINDOW_MASKS, struct.pack(f"<{probes.WINDOW_SIZES}I", *masks))

    def analyse(self, streams: Sequence[Stream]) -> None:
        model = self._models[streams[0].thread.space]
        for scope in {stream.thread.scope for stream in streams}:
            taken = {each: words for each in streams if each.thread.scope == scope and len(words := each.take())}
            if taken:
                model.words += sum(map(len, taken.values()))
                views = model.views[[model.cpus[stream.thread] for stream in taken]]
                method = records.SAMPLED_SETS if model.is_sampled else records.EXACT
                self.workers.submit(partial(self._simulate, list(taken.values()), model, views, scope, method))
            for stream in self._bursting & taken.keys():
                self.workers.submit(partial(self._simulate_burst, taken[stream], scope))

    def _simulate_burst(self, words: Words, scope: int) -> None:
        """Its start only warms the cache."""
        model = self._for_bursts
        warmed = self._simulate([words[:_WARMING]], model, model.views, _WARMING_UP, records.BURSTS)
        self._simulate([words[warmed:]], model, model.views, scope, records.BURSTS)

    def _simulate(self, chunks: list[Words], model: _Model, views: Table, scope: int, method: int) -> int:
        """Return where the first chunk's last record ends."""
        sites, operands = self.table.sites, self.table.operands
        traffic = self._traffic.get((scope, method), np.zeros(0, tables.TRAFFIC))
        if len(traffic) < len(operands):
            traffic = self._traffic[scope, method] = padded(traffic, 2 * len(operands))
        words = np.concatenate(chunks) if len(chunks) > 1 else chunks[0]
        ends, mask = (
            np.cumsum([len(chunk) for chunk in chunks]),
            (self._sampling - 1) * (method == records.SAMPLED_SETS),
        )
        cursors = np.empty_like(ends)
        simulate(
            words, ends, sites, operands, model.tags, views, traffic, self._line.bit_length() - 1,
            self._sampling.bit_length() - 1, mask, for_caches.SAMPLED_SET & mask, cursors,
            np.empty(tables.MOST_LANES, np.int64),
        )  # fmt: skip
        return int(cursors[0])

    def record(self) -> None:
        self._traffic.pop((_WARMING_UP, records.BURSTS), None)
        for (scope, method), traffic in self._traffic.items():
            # One that has been missed must be known of too.
            is_strided = self.table.operands["flags"][: len(traffic)] & tables.STRIDED != 0
            seen = np.union1d(
                np.flatnonzero(traffic["accesses"] | traffic["bytes"].any((1, 2))), np.flatnonzero(is_strided)
            )
            operands, rows = self.table.operands[seen], np.zeros(len(seen), records.TRAFFIC)
            weight = self._sampling if method == records.SAMPLED_SETS else 1
            rows["module"], rows["address"] = operands["module"], operands["instruction"]
            rows["is_strided"], rows["accesses"] = (
                operands["flags"] & tables.STRIDED != 0,
                traffic["accesses"][seen] * weight,
            )
            # The last cache borders on memory, however many there are.
            beyond = [*range(len(self._caches) - 1), tables.MOST_LEVELS - 1]
            for level, names in zip(
                range(len(self._caches)), (records.TRAFFIC_COLUMNS[2 * at :] for at in beyond), strict=True
            ):
                for direction in range(2):
                    rows[names[direction]] = traffic["bytes"][seen, level, direction] * weight
            self.recorder.write(records.Traffic(rows, method, scope))
        self._traffic.clear()
