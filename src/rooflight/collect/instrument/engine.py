"""Keeps every thread of the program in the code cache, and answers its requests.

The package's overview follows one request from start to end.
"""

import contextlib
import struct
import time
from collections.abc import Callable, Mapping
from functools import partial
from typing import Protocol

from rooflight.addresses import CacheAddress, ProcessAddress
from rooflight.collect.cluster.exchange import Exchange
from rooflight.collect.instrument import way_out
from rooflight.collect.instrument.code_cache.address_map import MappedCode, Position
from rooflight.collect.instrument.code_cache.code_cache import CodeCache
from rooflight.collect.instrument.code_cache.journal import Journal
from rooflight.collect.instrument.code_cache.sources import TranslationLibrary
from rooflight.collect.instrument.counters.checkpoints import Checkpoints
from rooflight.collect.instrument.departures import Departures
from rooflight.collect.instrument.first_tier import promotion
from rooflight.collect.instrument.signals import Signals
from rooflight.collect.instrument.stepping import Stepper
from rooflight.collect.instrument.system_calls import SystemCalls, is_short_of_memory
from rooflight.collect.instrument.translate.probes import Planner
from rooflight.collect.instrument.translate.source import BACKEND
from rooflight.collect.process.kernel.ptrace import ABI, ThreadLostError
from rooflight.collect.process.modules import LoadedModule
from rooflight.collect.process.observer import Observer
from rooflight.collect.process.space import AddressSpace
from rooflight.collect.process.stops import is_injected
from rooflight.collect.process.threads import TracedThread
from rooflight.collect.process.tracer import Tracer
from rooflight.collect.recorder import Recorder
from rooflight.isa import area
from rooflight.isa.abi import Registers
from rooflight.isa.area import RequestKind

_LINK_DELAY = 0.02  # Linking halts all running threads, so links are gathered for this many seconds and made together.
_LONG_WAIT = 5.0  # seconds of translating, after which the user is told why the run is slow
_ASKED = struct.Struct("<QQqQ3Q")  # the thread area from TARGET to ARGUMENTS
_ANSWER = struct.Struct("<Qq")  # DESTINATION and REQUEST

Hook = Callable[[TracedThread, list[int]], None]
"""Called with a function's first three arguments, before it runs."""


class Probes(Protocol):
    """What the engine needs from a memory analysis."""

    def planner(self, module: LoadedModule) -> Planner | None:
        """Give what chooses the probe sites in `module`, or None if it gets no probes."""

    def adopt(self, thread: TracedThread, cache: CodeCache, creator: TracedThread | None) -> None:
        """Prepare a new thread, which has just been given its area. `creator` is the thread that started it, if any."""

    def serve(self, thread: TracedThread, request: int, target: ProcessAddress, arguments: list[int]) -> None:
        """Answer a request. `target` is the program's address, and `arguments` are the first three of its call."""

    def watches_lookups(self, thread: TracedThread) -> bool:
        """Whether each of the thread's returns and indirect branches is to be served, as a RequestKind.MISS."""

    def book(self, thread: TracedThread) -> None:
        """Take in what the thread's probes have recorded so far, under its present scope."""


class Engine(Observer):
    def __init__(
        self, tracer: Tracer, recorder: Recorder, journal: Journal, hooks: Mapping[str, Hook], stacks: bool
    ) -> None:
        """Prepare to count the program that `tracer` runs.

        Args:
            journal: Takes a copy of the address maps, for rescuing the program if the tracer dies.
            hooks: What to call when the program enters a function, by the function's name.
            stacks: Whether to count under each call path.
        """
        self.waited = 0.0  # seconds that threads have spent on the engine's work
        self._tracer, self._stops, self._recorder, self._hooks = tracer, tracer.stops, recorder, hooks
        self._journal = journal
        self._library = TranslationLibrary(recorder, tracer.child.has_seccomp, hooks, stacks)
        self._stepper = Stepper(tracer.stops, partial(self._serve, stepping=True))
        self._signals = Signals(tracer.stops, self._stepper, self._enter)
        self._calls = SystemCalls(tracer, recorder, self._signals, self._stepper, self._enter)
        self.departures = Departures(tracer, recorder, self._stepper, self._remove)
        self._caches: dict[AddressSpace, CodeCache] = {}
        self._arenas: way_out.Arenas | None = None  # once the program is being let go
        self._checkpoints, self._next_promotion = Checkpoints(recorder), 0.0
        self._translating, self._has_explained = 0.0, False
        self._probes: Probes | None = None

    def add_probes(self, probes: Probes) -> None:
        """Attach a memory analysis. Call it before the program starts."""
        self._probes, self._library.planner = probes, probes.planner

    def share_translations(self, exchange: Exchange | None) -> None:
        """Share the work of translating with the other ranks of this host, through `exchange`."""
        self._library.exchange = exchange

    def save_translations(self) -> None:
        self._library.save()

    def locate(self, space: AddressSpace, pc: CacheAddress) -> tuple[ProcessAddress, int, bool, int]:
        """Map a sample at `pc` back to the program. The sampler's `Locate` describes the four results."""
        cache = self._caches.get(space)
        if not (position := cache and cache.position(pc)):
            is_ours = cache is not None and is_injected(space, pc)
            return 0 if is_ours else pc, 0, is_ours, 0
        in_runtime = pc - position.placement.arena < position.placement.translated.runtime_size
        module = position.placement.translated.module_at(pc - position.placement.arena, position.address)
        return 0 if in_runtime else position.original, position.pushed, not position.clean, module

    def position(self, space: AddressSpace, pc: CacheAddress) -> Position[MappedCode] | None:
        cache = self._caches.get(space)
        return cache.position(pc) if cache else None

    def owns(self, space: AddressSpace, address: ProcessAddress) -> bool:
        """Whether `address` is in memory that the engine has mapped."""
        cache = self._caches.get(space)
        return cache is not None and any(start <= address < end for start, end in cache.memory.ranges)

    def call_site(self, thread: TracedThread) -> ProcessAddress:
        """The program's instruction for which a stopped thread is making a system call in a routine of ours, or 0."""
        cache = self._cache_of(thread)
        return cache.space.read_word(cache.counters.area_of(thread) + area.TARGET) if cache else 0

    def _cache_of(self, thread: TracedThread) -> CodeCache | None:
        """None if the thread runs the program's own code."""
        return None if thread.is_left_out else self._caches.get(thread.space)

    def thread_started(self, thread: TracedThread, creator: TracedThread | None) -> None:
        """Put a new thread in the cache, and make the cache if it is the first of its address space.

        It is first moved to the program's own code, where it can stay if anything goes wrong.
        """
        began, pc = time.monotonic(), thread.registers()[ABI.PC]
        parent = self._caches.get(creator.space) if creator else None
        if creator and parent:
            way_out.return_to_program(thread, parent.position, creator)
        if creator and (creator.is_left_out or self.departures.has_begun(creator.space)):
            self.departures.leave_out(thread)
            self._finish_stop(thread, self._caches.get(thread.space))
            return
        cache = self._caches.get(thread.space)
        with self.departures.on_failure(thread):
            if is_first := cache is None:
                cache = CodeCache(thread, self._stops, self._library, self._recorder, self._journal)
            assert cache
            if not creator:
                cache.memory.make_room_below_heap(thread)
            cache.adopt(thread)
            if is_first and creator and parent:
                areas = cache.counters.area_of(thread), parent.areas, parent.counters.area_of(creator)
                cache.areas.inherit(*areas, thread.registers()[ABI.SP])
            if self._probes:
                self._probes.adopt(thread, cache, creator)
            if is_first:
                address = thread.registers()[ABI.PC]
                pc = (
                    entry_stub + BACKEND.ENTRY_STUB_SIZE
                    if (entry_stub := cache.entry_stub(thread, address))
                    else address
                )
                self._caches[thread.space] = cache
                thread.space.on_change.append(cache.forget)
                self.waited += time.monotonic() - began
            with self._stops.repairable():
                cache.attach(thread, pc)
            return
        self.departures.leave_out(thread)
        self._finish_stop(thread, cache)

    def thread_declined(self, thread: TracedThread, creator: TracedThread) -> None:
        """A new thread will not be traced, so it must not stay at an address in its creator's cache."""
        self._tracer.ending.is_followed = False
        if parent := self._caches.get(creator.space):
            way_out.return_to_program(thread, parent.position, creator)

    def thread_ending(self, thread: TracedThread) -> None:
        if cache := self._caches.get(thread.space):
            self._remove(thread, cache)
        self.departures.forget(thread)

    def _remove(self, thread: TracedThread, cache: CodeCache) -> None:
        self._signals.forget(thread)
        cache.remove(thread)
        if not cache.threads:
            del self._caches[thread.space]
            thread.space.on_change.remove(cache.forget)
            cache.counters.checkpoint()
            cache.counters.write(last=True)

    def move_out(self, thread: TracedThread, *, keeps_counts: bool) -> None:
        """Return a stopped thread to the program's own code, when the whole program is being let go (`Release`).

        Without `keeps_counts` it uses as little of the engine's state as it can, since the engine may have failed
        halfway.
        """
        # Note all arenas now. A cache is dropped with its last thread, but a child which that thread has just forked
        # may still be at one of its addresses.
        if self._arenas is None:
            self._arenas = {each.process.pid: cache.arenas for cache in self._caches.values() for each in cache.threads}
        locate, parent = way_out.locate_for(thread, self._arenas)
        stepper = Stepper(self._stops, self._answer_without_serving if keeps_counts else lambda thread: None)
        stepper.settle(thread, locate)
        for each in (stepper, self._stepper):
            each.restore_ignoring(thread)
        if keeps_counts and (cache := self._cache_of(thread)):
            cache.counters.release(thread)
        way_out.return_to_program(thread, locate, parent)

    def signal_arriving(self, thread: TracedThread, number: int) -> bool:
        """Deliver a signal that the program has a handler for, and return True. Others are left to the tracer."""
        if not ((cache := self._cache_of(thread)) and thread.has_signal("SigCgt", number)):
            return False
        self._signals.deliver(thread, cache, number)
        self._finish_stop(thread, cache)
        return True

    def thread_interrupted(self, thread: TracedThread) -> None:
        self._finish_stop(thread, self._cache_of(thread))

    def _finish_stop(self, thread: TracedThread, cache: CodeCache | None) -> None:
        """If the process is leaving `cache`, where the thread was when it stopped, use this stop to move it out."""
        if cache and self.departures.has_begun(thread.space):
            if not thread.is_left_out:
                self.departures.move_out(thread, cache)
            self.departures.hold(thread, cache)
            self._tracer.wake(self, self._recorder.now())

    def _enter(self, thread: TracedThread, cache: CodeCache, registers: Registers, address: ProcessAddress) -> None:
        """Send a thread, in a clean state, to the program's code at `address`, translated if possible."""
        registers[ABI.PC] = address
        thread.set_registers(registers)
        if not self.departures.has_begun(thread.space):
            with self.departures.on_failure(thread):
                cache.enter(thread, registers, address)
                return
        self.departures.move_out(thread, cache)
        self._tracer.wake(self, self._recorder.now())

    def tick(self, now: float) -> float:
        """Do the periodic work that is due at `now`, and give the time at which to be called next."""
        next_call = self._recorder.now() + self.departures.call_threads(self._caches)
        if now >= self._next_promotion:
            staying = (cache for cache in self._caches.values() if not self.departures.has_begun(cache.space))
            self._next_promotion = promotion.promote_hot(staying) + self._recorder.now()
        for cache in self._caches.values():
            if cache.awaits_links and not self.departures.has_begun(cache.space):
                cache.install_links()
        if now >= self._checkpoints.due:
            self._checkpoints.take(cache.counters for cache in self._caches.values())
            self._explain_waiting()
        next_release = self._recorder.now() + self._signals.timers.release()
        return min(self._checkpoints.due, self._next_promotion, next_release, next_call)

    def _explain_waiting(self) -> None:
        if self._translating > _LONG_WAIT and not self._has_explained:
            self._has_explained = True
            self._recorder.tell("translating code that runs for the first time. Later runs will find it in the cache.")

    def book(self, thread: TracedThread) -> None:
        """Credit what a thread has run so far to its present scope. Call it before that scope changes."""
        if cache := self._caches.get(thread.space):
            cache.counters.book(thread)
        if self._probes:
            self._probes.book(thread)

    def checkpoint(self) -> None:
        """Record what has run since the previous checkpoint, in every process."""
        self._checkpoints.take((cache.counters for cache in self._caches.values()), at_once=True)

    def request_made(self, thread: TracedThread) -> None:
        began, cache = time.monotonic(), self._cache_of(thread)
        self._serve(thread, stepping=False)
        self._finish_stop(thread, cache)
        self.waited += time.monotonic() - began

    def _serve(self, thread: TracedThread, stepping: bool) -> None:
        """Read the request from the thread's area, and answer it. Without an answer, the thread leaves the cache.

        `stepping` says that the thread made it while being stepped to a clean point, as before a signal handler.
        """
        if not (cache := self._cache_of(thread)):
            return
        space, own = cache.space, cache.counters.area_of(thread)
        if len(asked := space.read(own + area.TARGET, _ASKED.size)) < _ASKED.size:
            raise ThreadLostError
        target, destination, request, number, *arguments = _ASKED.unpack(asked)
        number &= 0xFFFFFFFF
        if request == RequestKind.UNSUPPORTED:
            self.departures.begin(thread, f"runs an instruction at {_describe(space, target)} that cannot be relocated")
        elif request == RequestKind.SYSCALL and (reason := BACKEND.vet_syscall(number, arguments)):
            self.departures.begin(thread, reason)
        elif is_short_of_memory(thread, cache, request, number, arguments):
            self.departures.begin(thread, "needs the address space that counting takes (see `ulimit -v`)")
        if self.departures.has_begun(space):
            self._answer_without_serving(thread)
            return

        if request in (RequestKind.MISS, RequestKind.STALE):
            if not (destination := self._destination(thread, cache, request, target, arguments)):
                return
        elif request == RequestKind.HOOK and (placement := cache.placement_at(target)):
            self._hooks[self._library.hooks[placement.module][target - placement.bias]](thread, arguments)
        elif self._probes and request in (RequestKind.TRACE, RequestKind.ALLOCATION):
            self._probes.serve(thread, request, target, arguments)
            if self._probes.watches_lookups(thread):
                cache.hide_entry_stubs(thread, True)
        space.write(own + area.DESTINATION, _ANSWER.pack(destination, -request))
        # A thread that is being stepped stops short of the system call, and will make this request again after its
        # handler.
        if request == RequestKind.SYSCALL and not stepping:
            self._before_exec(thread, cache, number)
            if self._calls.serve(thread, cache, number, arguments):
                self._tracer.wake(self, self._recorder.now())
        if cache.awaits_links:
            self._tracer.wake(self, self._recorder.now() + _LINK_DELAY)

    def _destination(
        self, thread: TracedThread, cache: CodeCache, request: int, target: ProcessAddress, arguments: list[int]
    ) -> CacheAddress | None:
        """Where a thread goes on after a MISS or STALE request. None if the code cannot be translated."""
        if request == RequestKind.STALE:
            cache.discard_stale(target)
            cache.areas.redirected(cache.counters.area_of(thread))
        elif self._probes and self._probes.watches_lookups(thread):
            self._probes.serve(thread, request, target, arguments)
            cache.hide_entry_stubs(thread, self._probes.watches_lookups(thread))
        with self.departures.on_failure(thread):
            began = time.process_time()
            entry_stub = cache.entry_stub(thread, target)
            self._translating += time.process_time() - began
            if request == RequestKind.STALE:
                return entry_stub + BACKEND.ENTRY_STUB_SIZE if entry_stub else target
            return entry_stub or cache.leave()
        return None

    def _answer_without_serving(self, thread: TracedThread) -> None:
        """Acknowledge the request of a thread that is about to leave the cache, without doing what it asks.

        The thread then goes back to its place in its block, where its counts are exact. A MISS or STALE request is made
        outside any block, so it is left unanswered and the thread leaves by itself.
        """
        if cache := self._cache_of(thread):
            at = cache.counters.area_of(thread) + area.REQUEST
            if (request := cache.space.read_word(at)) not in (RequestKind.MISS, RequestKind.STALE):
                cache.space.write_word(at, -request % 2**64)

    def _before_exec(self, thread: TracedThread, cache: CodeCache, number: int) -> None:
        """If this system call is an exec, record the counts now, since it will destroy the memory that holds them."""
        if number in (ABI.SYSCALLS["execve"], ABI.SYSCALLS["execveat"]) and thread.process is cache.owner:
            for each in cache.threads if self._probes else ():
                self.book(each)
            with contextlib.suppress(ThreadLostError):
                cache.counters.checkpoint()
            cache.counters.write()


def _describe(space: AddressSpace, address: ProcessAddress) -> str:
    mapping = space.mapping_at(address)
    return f"{mapping.module.path}+{address - mapping.bias:#x}" if mapping else f"{address:#x}"
