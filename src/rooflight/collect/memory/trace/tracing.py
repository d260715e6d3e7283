"""What the three memory analyses share: giving threads their buffers, and emptying those when they are full."""

from collections.abc import Sequence
from typing import Protocol

from rooflight import log
from rooflight.addresses import ProcessAddress
from rooflight.collect.instrument.code_cache.code_cache import CodeCache
from rooflight.collect.instrument.code_cache.memory import EngineMemory
from rooflight.collect.instrument.code_cache.placement import SiteNumbering
from rooflight.collect.instrument.translate.probes import Planner
from rooflight.collect.memory.trace.buffers import BUFFER_SIZE, ThreadTrace, Workers
from rooflight.collect.memory.trace.rings import BufferRing, confinement
from rooflight.collect.memory.trace.site_table import SiteTable
from rooflight.collect.process.modules import LoadedModule
from rooflight.collect.process.observer import Observer
from rooflight.collect.process.space import AddressSpace
from rooflight.collect.process.threads import TracedThread
from rooflight.collect.recorder import Recorder
from rooflight.isa import area, probes
from rooflight.isa.area import RequestKind

RECORD_PERIOD = 5.0  # seconds between writes of the findings so far
_MOST_RINGS = 256  # A machine has only some thousand segments, and the program may need them too.


class NumberingPlanner(Planner, SiteNumbering, Protocol):
    """A planner serves both the translator and the code cache. With this type, mypy checks it for both."""


class Tracing(Observer):
    """The base class of the analyses. The methods that the engine calls are described in `engine.Probes`."""

    # Whether a new process may take over the operand numbers of one that has ended, even with its modules at other
    # addresses. That keeps the table small when a script starts many processes.
    REUSES_OPERANDS = True

    def __init__(self, recorder: Recorder, workers: Workers) -> None:
        self.recorder, self.workers = recorder, workers
        self.table = SiteTable()
        self.traces: dict[TracedThread, ThreadTrace] = {}
        # The address of each buffer, by its thread area. A thread that reuses an area reuses the buffer.
        self._buffers: dict[AddressSpace, dict[ProcessAddress, ProcessAddress]] = {}
        self._rings: dict[AddressSpace, dict[ProcessAddress, BufferRing | None]] = {}  # likewise
        self._memories: dict[AddressSpace, EngineMemory] = {}
        self._usual: object = None  # the confinement of the first thread
        self.shares_buffers = False
        """Whether a thread that has filled its buffer gets a ring. An analysis that sets this must only hand records on
        to the workers, and keep none.
        """
        self._record_due = RECORD_PERIOD

    def planner(self, module: LoadedModule) -> NumberingPlanner | None:
        raise NotImplementedError

    def analyse(self, traces: Sequence[ThreadTrace]) -> None:
        """Take the new records of these threads, which share an address space, and give them to the workers."""
        raise NotImplementedError

    def record(self) -> None:
        """Write the findings so far. The workers are idle."""
        raise NotImplementedError

    def begin(self, trace: ThreadTrace, creator: TracedThread | None) -> None:
        """Prepare for a thread that is about to start. `creator` is the thread that started it, if any."""

    def end(self, trace: ThreadTrace) -> None:
        """Forget a thread that has ended. All of its records have been given to the workers."""

    def buffer_filled(self, trace: ThreadTrace) -> None:
        """The thread is stopped with a full buffer, which is rewound after this call."""
        self.analyse([trace])

    def in_same_space(self, trace: ThreadTrace) -> list[ThreadTrace]:
        """The traces of all running threads that share this one's address space."""
        return [other for other in self.traces.values() if other.thread.space is trace.thread.space]

    def adopt(self, thread: TracedThread, cache: CodeCache, creator: TracedThread | None) -> None:
        own, buffers = cache.counters.area_of(thread), self._buffers.setdefault(thread.space, {})
        self._memories[thread.space] = cache.memory
        self._usual = self._usual or confinement(thread)
        if own not in buffers:
            buffers[own] = cache.memory.data(thread, BUFFER_SIZE)
        trace = ThreadTrace(thread, own, buffers[own])
        thread.space.write(own + probes.CURSOR, bytes(area.COUNTERS - probes.CURSOR))
        trace.rewind()
        self.begin(trace, creator)
        self.traces[thread] = trace

    def serve(self, thread: TracedThread, request: int, target: ProcessAddress, arguments: list[int]) -> None:
        if request == RequestKind.TRACE:
            self.workers.holds = True
            self.buffer_filled(trace := self.traces[thread])
            if self.shares_buffers and (ring := self._ring_for(trace)):
                trace.move_on(ring, self.workers)
            trace.rewind()

    def _ring_for(self, trace: ThreadTrace) -> BufferRing | None:
        space = trace.thread.space
        if trace.area not in (rings := self._rings.setdefault(space, {})):
            has_room = sum(map(len, self._rings.values())) < _MOST_RINGS
            rings[trace.area] = (
                BufferRing.for_thread(trace.thread, self._memories[space], self._usual) if has_room else None
            )
        return rings[trace.area]

    def request_answered(self) -> None:
        """The thread is running again, so the workers may start."""
        self.workers.release()

    def watches_lookups(self, thread: TracedThread) -> bool:
        return False

    def book(self, thread: TracedThread) -> None:
        if thread in self.traces:
            self.analyse([self.traces[thread]])

    def thread_ending(self, thread: TracedThread) -> None:
        if trace := self.traces.get(thread):
            self.analyse([trace])
            del self.traces[thread]
            self.end(trace)
            if not self.in_same_space(trace):
                del self._buffers[thread.space], self._memories[thread.space]
                self._rings.pop(thread.space, None)
                if self.REUSES_OPERANDS:
                    self.workers.collect()
                    self.table.release(thread.space)

    def tick(self, now: float) -> float:
        if now >= self._record_due:
            for trace in self.traces.values():
                self.analyse([trace])
            self._write_findings()
            self._record_due = self.recorder.now() + RECORD_PERIOD
        return self._record_due

    def finish(self) -> None:
        self._write_findings()

    def _write_findings(self) -> None:
        self.workers.collect()
        log.debug("writing the findings so far: %d sites, %d operands", len(self.table.sites), len(self.table.operands))
        self.record()
