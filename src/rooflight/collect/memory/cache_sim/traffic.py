"""Drives the cache simulation, which the package's overview describes, and records each operand's traffic."""

import math
import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import partial

import numpy as np

from rooflight import code_version, log, randomness
from rooflight.collect.memory.cache_sim import visits
from rooflight.collect.memory.cache_sim.cache_model import CacheModel
from rooflight.collect.memory.cache_sim.totals import OperandTotals, listed
from rooflight.collect.memory.cache_sim.visits import EXACTLY, RESIDENT_SLICE, REST, VISIT_SECONDS, Tour, Visit
from rooflight.collect.memory.kernels import tables
from rooflight.collect.memory.kernels.caches import ALL_SLICES, NO_VISITOR, QUEUES, simulate
from rooflight.collect.memory.planning import for_caches
from rooflight.collect.memory.trace.buffers import NO_WORDS, ThreadTrace, Words, Workers
from rooflight.collect.memory.trace.site_table import ModulePlanner, Table
from rooflight.collect.memory.trace.tracing import Tracing
from rooflight.collect.process.modules import LoadedModule
from rooflight.collect.process.space import AddressSpace
from rooflight.collect.process.threads import TracedThread
from rooflight.collect.recorder import Recorder
from rooflight.isa import probes
from rooflight.store.machine import Cache
from rooflight.store.raw import records

EXACT_WORDS = 6 << 20  # words of a process's records before sampling starts: a few million accesses
_BACKLOG = 48  # batches: some slices are recorded faster than they are simulated
_TOGETHER = 0.001  # the least seconds between reads of the other threads' buffers
_MOST_TOURING = 0.1  # the share of the tracer's time that changing visitors may take, if there are many threads


class _Simulated(CacheModel):
    """`words` counts the process's records, and `looked` is when the buffers of all its threads were last read."""

    words, looked = 0, 0.0
    tour: Tour | None = None  # once sampling has started


class CacheSimulation(Tracing):
    def __init__(self, recorder: Recorder, caches: Sequence[Cache], cpus: int, everything: bool) -> None:
        """Simulate `caches` for `cpus` CPUs. With `everything`, all accesses are simulated and nothing is sampled."""
        super().__init__(recorder, Workers(1, _BACKLOG))
        self.shares_buffers = True
        self._caches, self._cpus, self._everything = caches, cpus, everything
        self._line = caches[0].line or 64
        sets = max(caches[0].size // self._line // (caches[0].ways or 8), 1)
        self._slices = math.gcd(sets, probes.PAGE // self._line)
        self._resident = RESIDENT_SLICE % self._slices
        self._draws = randomness.generator("cache simulation")
        self._models: dict[AddressSpace, _Simulated] = {}
        self._totals: dict[tuple[int, int], list[OperandTotals]] = defaultdict(list)  # by scope and group
        self._listed: Counter[int] = Counter()  # for each scope, how many operands the log has been told of
        log.debug("simulating %s for %d CPUs, in %d slices", caches, cpus, self._slices)
        idle = CacheModel(caches, self._line, self._slices, 1)
        self._simulate(idle, [NO_WORDS], idle.views, records.WHOLE, EXACTLY)

    def planner(self, module: LoadedModule) -> ModulePlanner:
        """Every module gets probes, since code that is not reported still fills the caches."""
        sites = partial(for_caches.sites, self._line, self._everything)
        return ModulePlanner(
            f"caches {self._line} {self._everything} {code_version.of('collect/memory')}", sites, self.table.number
        )

    def begin(self, trace: ThreadTrace, creator: TracedThread | None) -> None:
        space = trace.thread.space
        if space not in self._models:
            self._models[space] = _Simulated(self._caches, self._line, self._slices, self._cpus)
        self._models[space].assign_cpu(trace.thread)
        if tour := self._models[space].tour:
            self._let_through([trace], tour.visit)

    def end(self, trace: ThreadTrace) -> None:
        model = self._models[trace.thread.space]
        del model.cpus[trace.thread]
        if not model.cpus:
            self._end_visit(model, trace.thread.scope)
            del self._models[trace.thread.space]

    def buffer_filled(self, trace: ThreadTrace) -> None:
        model = self._models[trace.thread.space]
        starts_tour = model.words > EXACT_WORDS and not (model.tour or self._everything or self._slices == 1)
        if self.recorder.now() < model.looked + _TOGETHER and not starts_tour:
            self.analyse([trace])
            return
        self.analyse(self.in_same_space(trace))
        model.looked = self.recorder.now()
        if starts_tour:
            log.debug("process %d: simulating only two slices from now on", trace.thread.process.pid)
            model.tour = Tour(trace.thread.process.pid, self._slices, self._draws)
            self._let_through(self.in_same_space(trace), model.tour.visit)

    def tick(self, now: float) -> float:
        began = time.thread_time()
        for model in self._models.values():
            if model.tour and (visit := model.tour.next_visit(model.words)) != model.tour.visit:
                traces = [self.traces[thread] for thread in model.cpus]
                # The threads run on meanwhile, and neither visitor may lose an access.
                self._let_through(traces, model.tour.visit, visit)
                self.analyse(traces)
                self._end_visit(model, traces[0].thread.scope)
                model.tour.visit = visit
                self._let_through(traces, visit)
        pause = math.inf if self._everything else max(VISIT_SECONDS / 2, (time.thread_time() - began) / _MOST_TOURING)
        return min(super().tick(now), now + pause)

    def _let_through(self, traces: Sequence[ThreadTrace], *visiting: Visit) -> None:
        """Have the probes of these threads record the accesses to the resident slice and to the `visiting` ones."""
        chosen = (each.slice for each in visiting if each.slice != NO_VISITOR)
        table = visits.distances(self._line, self._slices, self._resident, *chosen)
        for trace in traces:
            trace.write(probes.DISTANCES, table)

    def _end_visit(self, model: _Simulated, scope: int) -> None:
        if model.tour and model.tour.visit != REST:
            self.workers.submit(partial(self._simulate, model, [], model.used_views, scope, model.tour.visit))

    def analyse(self, traces: Sequence[ThreadTrace]) -> None:
        model = self._models[traces[0].thread.space]
        by_scope: dict[int, dict[ThreadTrace, Words]] = defaultdict(dict)
        for trace in traces:
            if len(words := trace.take()):
                by_scope[trace.thread.scope][trace] = words
                model.words += len(words)
        for scope, taken in by_scope.items():
            views = model.views[[model.cpus[trace.thread] for trace in taken]]
            visit = model.tour.visit if model.tour else EXACTLY
            self.workers.submit(partial(self._simulate, model, list(taken.values()), views, scope, visit))

    def _simulate(self, model: CacheModel, chunks: list[Words], views: Table, scope: int, visit: Visit) -> None:
        """Simulate what some threads have recorded side by side. Without any `chunks`, end the visit."""
        sites, operands = self.table.sites, self.table.operands
        totals = self._totals[scope, visit.group]
        if not totals or totals[-1].room < len(operands):
            totals.append(OperandTotals(scope, visit.group, 2 * len(operands)))
        lengths = np.array([len(chunk) for chunk in chunks], np.int64)
        starts = lengths.cumsum() - lengths
        resident = ALL_SLICES if visit == EXACTLY else self._resident
        simulate(
            chunks[0] if len(chunks) == 1 else np.concatenate([NO_WORDS, *chunks]), starts, lengths, sites, operands,
            model.tags, views, totals[-1].rows, totals[-1].places, self._line.bit_length() - 1,
            self._slices.bit_length() - 1, resident, visit.slice, not chunks,
            starts.copy(), np.empty(tables.MOST_LANES, np.int64), np.empty(QUEUES, np.int64),
        )  # fmt: skip

    def record(self) -> None:
        operands = self.table.operands
        for (scope, group), totals in self._totals.items():
            for each in totals:
                for record in each.as_records(operands, len(self._caches), self._slices):
                    self.recorder.write(record)
            if group != EXACTLY.group and len(new := operands[self._listed[scope] :]):
                self._listed[scope] = len(operands)
                rows = listed(new[new["flags"] & tables.TALLIED != 0])
                self.recorder.write(records.Traffic(rows, records.PROBED, scope))
        self._totals.clear()
