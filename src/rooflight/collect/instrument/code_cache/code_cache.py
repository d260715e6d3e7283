"""The translated code of one address space. The package's overview follows a function into it."""

import bisect
import contextlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np
from numpy.typing import NDArray

from rooflight.addresses import CacheAddress, ProcessAddress
from rooflight.collect.instrument.call_paths.contexts import ContextAreas
from rooflight.collect.instrument.code_cache import sources
from rooflight.collect.instrument.code_cache.address_map import Position, arena_of, position_in
from rooflight.collect.instrument.code_cache.entry_table import EntryTable, Publish, WatchList
from rooflight.collect.instrument.code_cache.journal import Journal
from rooflight.collect.instrument.code_cache.memory import ANYWHERE, EngineMemory, Window
from rooflight.collect.instrument.code_cache.placement import Placement
from rooflight.collect.instrument.code_cache.sources import Region, TranslationLibrary
from rooflight.collect.instrument.counters.areas import Areas
from rooflight.collect.instrument.counters.counters import Counters
from rooflight.collect.instrument.counters.numbering import Numbering
from rooflight.collect.instrument.stepping import access_to
from rooflight.collect.instrument.translate.source import BACKEND
from rooflight.collect.instrument.translate.translator import Translator
from rooflight.collect.process.kernel.ptrace import ABI, ThreadLostError
from rooflight.collect.process.stops import Stops
from rooflight.collect.process.threads import TracedThread
from rooflight.collect.recorder import Recorder
from rooflight.errors import CannotCountError
from rooflight.isa import area
from rooflight.isa.abi import Registers

_MOST_ASKED = 3  # With more other threads than this, it is quicker to assume that one is running than to ask each.
# An arena starts at four times the size of the original code, within these bounds, or at twice the size of what is
# translated already if that is more. Under `ulimit -v` the upper bound is lower.
# A translated module that outgrows its arena moves to a new one.
_LEAST_ROOM, _LIMITED_ROOM, _FIRST_ROOM = 1 << 13, 1 << 22, BACKEND.LARGEST_TRANSLATION // 2
# Sealed code is translated anew whenever its memory is opened or unmapped. After this many times at one address, or
# this many in all, checking its bytes is taken to be cheaper.
_MOST_UNSEALED_THERE, _MOST_UNSEALED = 3, 1000
# After this many kernels at one address, their common blocks keep their translation (`translate/versions.py`).
_MOST_DROPS_THERE = 32


class CodeCache:
    """A `thread` that is passed to a method must be stopped, because it may be used to make system calls."""

    def __init__(
        self, thread: TracedThread, stops: Stops, library: TranslationLibrary, recorder: Recorder, journal: Journal
    ) -> None:
        self.space, self.owner = thread.space, thread.process
        self.threads: list[TracedThread] = []
        self._stops, self._library = stops, library
        self._journal, self.number = journal, journal.new_cache()
        self.memory = EngineMemory(stops, thread)
        self._table = EntryTable(thread, self.memory)
        self._watched = WatchList(thread, self.memory)
        self._numbering = Numbering(recorder)
        parts = thread, self.memory, self._numbering
        self.areas = ContextAreas(*parts, recorder) if library.stacks else Areas(*parts)
        self.counters = Counters(thread, stops, self.memory, recorder, self.areas, self._numbering, self.position)
        self._live: list[Placement] = []  # the placements in use, sorted by the program's address
        self.arenas: list[Placement] = []  # sorted by arena; retired ones too, since a thread may still be in them
        self._behind: set[Placement] = set()  # the placements that have links waiting to be installed
        self._unsealed: list[tuple[ProcessAddress, ProcessAddress]] = []  # the sealed regions that were retired
        self._trusts_seals = True
        self._hot_slots: set[int] = set()
        self._drops: Counter[ProcessAddress] = Counter()  # by the start of a kernel

    def adopt(self, thread: TracedThread) -> None:
        """Give a new thread its area. It runs the program's own code until it is attached."""
        address = self.counters.assign(thread)
        self.areas.prepare(address)
        self.space.write_word(address + area.TABLE, self._table.root_entry)
        self.space.write_word(address + area.WATCHED, self._watched.address)

    def attach(self, thread: TracedThread, pc: CacheAddress) -> None:
        """Point an adopted thread at its area, and have it go on at `pc`, which must be a clean point."""
        registers = thread.registers()
        self._journal.add_process(thread.process.pid, self.number)
        self.threads.append(thread)
        BACKEND.attach_area(registers, self.counters.area_of(thread), access_to(thread))
        registers[ABI.PC] = pc
        thread.set_registers(registers)

    def remove(self, thread: TracedThread) -> None:
        """Forget a thread that has ended or left the cache."""
        self.counters.release(thread)
        if thread in self.threads:
            self.threads.remove(thread)
            if all(other.process is not thread.process for other in self.threads):
                self._journal.add_process(thread.process.pid, 0)

    def hide_entry_stubs(self, thread: TracedThread, hidden: bool) -> None:
        """Give the thread an empty entry table, or the real one again. With the empty one, each lookup is a request."""
        root = self._table.blank_root_entry(thread) if hidden else self._table.root_entry
        self.space.write_word(self.counters.area_of(thread) + area.TABLE, root)

    def position(self, pc: CacheAddress) -> Position[Placement] | None:
        """What `pc` stands for in the program, or None if it is not in the cache."""
        return position_in(self.arenas, pc)

    def enter(self, thread: TracedThread, registers: Registers, address: ProcessAddress) -> None:
        """Send a thread to the translation of `address`, with `registers`, which must be as the program has them."""
        entry_stub = self.entry_stub(thread, address)
        self.areas.redirected(self.counters.area_of(thread))
        registers[ABI.PC] = entry_stub + BACKEND.ENTRY_STUB_SIZE if entry_stub else address
        thread.set_registers(registers)

    def entry_stub(self, thread: TracedThread, address: ProcessAddress) -> CacheAddress | None:
        """Give the entry stub for `address`, translating and installing its code if need be.

        None if there is no executable code at `address`.
        """
        placement = self.placement_at(address)
        # A JIT may have announced the code since it was placed.
        if placement and (placement.region.checked or placement.region.is_sealed) and self.space.identify(address):
            placement = self.placement_at(address)
        if placement and sources.is_full(placement.translator):
            self._retire(placement)
            placement = None
        if placement is None:
            if not (region := sources.region_at(self.space, address)):
                return None
            if region.is_sealed and not self._trusts_seal(address):
                region = replace(region, checked=True)
            region = self._clipped(region, address)
            placement = self._place(thread, region, self._library.translator(self.space, region, not _window(region)))
            if region.is_sealed and not sources.is_read_only(self.space, region):
                # Another thread opened a part of the region before it was watched.
                self.forget(address, address + 1)
                return self.entry_stub(thread, address)
        while True:
            offset = placement.translator.ensure_entry_stub(address - placement.bias)
            if len(placement.translated.out.code) <= placement.room:
                break
            # The module has outgrown its arena, and moves to a larger one. Its counters keep their slots, and threads
            # leave the old copy at their next lookup.
            self._retire(placement)
            placement = self._place(thread, placement.region, placement.translator)
        self._install(thread, placement, address, placement.arena + offset)
        return placement.arena + offset

    def _trusts_seal(self, address: ProcessAddress) -> bool:
        there = sum(start <= address < end for start, end in self._unsealed)
        return self._trusts_seals and there < _MOST_UNSEALED_THERE and len(self._unsealed) < _MOST_UNSEALED

    def unseal(self) -> None:
        """From now on, treat sealed code as checked code."""
        self._trusts_seals = False
        for placement in [each for each in self._live if each.region.is_sealed]:
            self._retire(placement)

    def placement_at(self, address: ProcessAddress) -> Placement | None:
        """The placement in use for one of the program's addresses."""
        index = bisect.bisect_right(self._live, address, key=_start) - 1
        return self._live[index] if index >= 0 and address < self._live[index].end else None

    def overlapping(self, start: ProcessAddress, end: ProcessAddress) -> list[Placement]:
        """The placements in use for a range of the program's addresses."""
        first = bisect.bisect_right(self._live, start, key=lambda placement: placement.end)
        return self._live[first : bisect.bisect_left(self._live, end, key=_start)]

    def _place(self, thread: TracedThread, region: Region, translator: Translator) -> Placement:
        """Find an arena for the translator's module. If none is free near the original code, use a far translation."""
        translated, window = (
            translator.translated,
            ANYWHERE if translator.translated.source.far else _window(region) or ANYWHERE,
        )
        size, span = len(translated.out.code), region.mapping.end - region.mapping.start
        room = max(2 * size, min(4 * span, _LIMITED_ROOM if self.memory.is_limited else _FIRST_ROOM), _LEAST_ROOM)
        # A library that is loaded again and again takes the same arena.
        formers = (each for each in self.arenas if each.retired and each.translated is translated and each.room >= size)
        if former := next((each for each in formers if window[0] <= each.arena <= window[1] - each.room), None):
            self.arenas.remove(former)
            arena, room = former.arena, former.room
        elif found := self.memory.code(thread, room, window):
            arena = found
        else:
            return self._place(thread, region, self._library.translator(self.space, region, far=True))
        placement = Placement(region, translator, self._numbering.counter_map(translated, region.mapping), arena, room)
        bisect.insort(self._live, placement, key=_start)
        bisect.insort(self.arenas, placement, key=arena_of)
        self._journal.add_arena(self.number, placement)
        self._watched.add(placement.start, placement.end)
        return placement

    def _clipped(self, region: Region, address: ProcessAddress) -> Region:
        """Cut a region down to the part around `address` that nothing else covers.

        Mappings grow and merge, so a part may have a placement already. A JIT may also have announced a part.
        """
        start, end, _, _ = region.mapping
        taken = [(placement.start, placement.end) for placement in self.overlapping(start, end)]
        if not self.space.announced_at(address):
            taken += [(mapping.start, mapping.end) for mapping in self.space.announced_in(start, end)]
        if not taken:
            return region
        start = max([start, *(high for _, high in taken if high <= address)])
        end = min([end, *(low for low, _ in taken if low > address)])
        return Region(region.mapping._replace(start=start, end=end), checked=region.checked)

    def _install(self, thread: TracedThread, placement: Placement, wanted: ProcessAddress, stub: CacheAddress) -> None:
        """Bring the process up to date with the translated module. `thread` has asked for `wanted`, and gets `stub`."""
        translated, is_first = placement.translated, not placement.size
        self._numbering.provide(placement.counter_map)
        if self._numbering.used > self.areas.slots:
            fix = "lift `ulimit -v`" if self.areas.size < BACKEND.LARGEST_AREA else "use --exclude-modules"
            raise CannotCountError(f"has run more code than its {self.areas.slots:,} counters can cover ({fix})")
        self._journal.add_address_map(translated)
        placement.install_code(self.space)
        alone = self._is_alone(thread)
        publish = self.space.write_word if alone else partial(self._publish, thread)
        self._enter_stubs(thread, placement, wanted, publish, is_first=is_first, is_alone=alone)
        entry = self._table.entry(thread, wanted, publish)  # other threads may be looking it up right now
        if alone or self.space.read_word(entry) != stub:
            publish(entry, stub)
        if placement.awaits_links and alone:
            self._link(placement)
        elif placement.awaits_links:
            self._behind.add(placement)

    def _enter_stubs(
        self,
        thread: TracedThread,
        placement: Placement,
        wanted: ProcessAddress,
        publish: Publish,
        *,
        is_first: bool,
        is_alone: bool,
    ) -> None:
        """Put the module's new stubs in the entry table, apart from that of `wanted`, which is published last."""
        translated, bias, arena, first_tier = (
            placement.translated,
            placement.bias,
            placement.arena,
            placement.translator.first_tier,
        )
        addresses = (
            list(translated.entry_stubs) if is_first else translated.new_entry_stubs[placement.entry_stubs_seen :]
        )
        functions = range(placement.first_functions_seen, first_tier.count if first_tier else 0)
        placement.entry_stubs_seen, placement.first_functions_seen = len(translated.new_entry_stubs), functions.stop
        if is_first and placement.region.as_in_file:
            everything = placement.all_stubs()
            self._table.fill(thread, everything[0], everything[1], publish)
            placement.promotions_seen = len(translated.promoted)
            return
        for number in functions:
            if first_tier and number not in translated.promoted:
                stubs = [(address + bias, offset + arena) for address, offset in first_tier.stubs(number)]
                self._table.fill_function(thread, stubs, wanted, publish)
        for address in addresses:
            if address + bias == wanted or address not in translated.entry_stubs:
                continue
            # A running thread may be looking up a stub of a promoted function, so each waits until it is asked for.
            bounds = first_tier and not is_alone and translated.source.function_range(address)
            if not (first_tier and bounds and first_tier.number_of(bounds[0]) is not None):
                self.space.write_word(
                    self._table.entry(thread, address + bias, publish), arena + translated.entry_stubs[address]
                )

    def promote(self, slots: NDArray[np.intp]) -> None:
        """Promote the first-tier functions that have a counter in these slots. `install_links` completes that."""
        self._hot_slots |= (new := set(slots.tolist()) - self._hot_slots)
        for counter_map, counter in map(self._numbering.owner, sorted(new)):
            for placement in self._live:
                first_tier = placement.translator.first_tier
                if (
                    first_tier
                    and placement.counter_map is counter_map
                    and (number := first_tier.owner_of(counter)) is not None
                ):
                    first_tier.promote(number)
                    self._behind.add(placement)

    def _link(self, placement: Placement) -> None:
        """Patch its branches, and replace the stubs of its promoted functions. No other thread may be running."""
        placement.install_links(self.space)
        translated, first_tier = placement.translated, placement.translator.first_tier
        if first_tier and placement.promotions_seen < len(translated.promoted):
            for number in list(translated.promoted)[placement.promotions_seen :]:
                for address, _ in first_tier.stubs(number):
                    offset = translated.entry_stubs.get(address)
                    is_installed = offset is not None and offset < placement.size
                    self._table.replace(
                        address + placement.bias, placement.arena + (offset or 0) if is_installed else 0
                    )
            placement.promotions_seen = len(translated.promoted)

    def _is_alone(self, thread: TracedThread) -> bool:
        """Whether it is certain that no other thread is running the program's code."""
        try:
            others = [other for other in self.threads if other is not thread]
            return len(others) <= _MOST_ASKED and all(other.stopped or other.waits_in_kernel() for other in others)
        except ThreadLostError:
            return False

    def _publish(self, thread: TracedThread, address: ProcessAddress, value: int) -> None:
        """Store a word atomically, by having `thread` run a store instruction.

        When the tracer writes, the kernel may copy a byte at a time, and a running thread could read half an address.
        """
        self._stops.syscall(thread, "getpid", address, value, 0, stores=True)

    @property
    def awaits_links(self) -> bool:
        return bool(self._behind)

    def install_links(self) -> None:
        """Halt the threads and patch the branches that can now be linked. Until then, those use the entry table."""
        with self.all_halted():
            for placement in self._behind:
                # Another process may have added code to the translated module that is not installed here yet.
                if placement.awaits_links and placement.size == len(placement.translated.out.code):
                    self._link(placement)
        self._behind.clear()

    @contextlib.contextmanager
    def all_halted(self) -> Iterator[list[TracedThread]]:
        """Halt the threads for the `with` block, and give them. Those that wait in the kernel are left alone."""
        with contextlib.ExitStack() as stack:
            halted = []
            for thread in self.threads:
                with contextlib.suppress(ThreadLostError):
                    if not thread.waits_in_kernel():
                        stack.enter_context(self._stops.halted(thread))
                        halted.append(thread)
            yield halted

    def leave(self) -> CacheAddress:
        """A substitute entry stub that goes to the untranslated target, where the program faults as it would alone."""
        return self.arenas[0].arena + self.arenas[0].translated.runtime.leave

    def discard_stale(self, address: ProcessAddress) -> None:
        """The code at `address` has found its bytes changed, or that it needs probes. Stop using its translation."""
        placement = self.placement_at(address)
        if placement and (first_tier := placement.translator.first_tier):
            first_tier.promote_around(address - placement.bias)
        elif placement and placement.region.checked and not self.drop_kernels(address, address + 1):
            self._table.close(
                [entry_stub + placement.bias for entry_stub in placement.translator.discard(address - placement.bias)]
            )

    def drop_kernels(self, start: ProcessAddress, end: ProcessAddress) -> bool:
        """Have the checked kernels in a range translated anew, as they are changed or unmapped. False if none is.

        Otherwise a block that the next kernel there has in common with the last would still count for the last.
        """
        kernels = [
            each for each in self.space.kernels.entered_in(start, end) if self._drops[each.start] < _MOST_DROPS_THERE
        ]
        for kernel in kernels:
            self._drops[kernel.start] += 1
            for placement in self.overlapping(kernel.start, kernel.end):
                if placement.region.checked:  # Anonymous code has no bias.
                    self._table.close(placement.translator.drop(kernel.start, kernel.end))
        return bool(kernels)

    def forget(self, start: ProcessAddress, end: ProcessAddress, *, checked_too: bool = True) -> None:
        """Retire the placements of a range whose code is about to change or be unmapped.

        Checked code notices changes by itself, and is kept unless `checked_too`.
        """
        for placement in self.overlapping(start, end):
            if checked_too or not placement.region.checked:
                self._retire(placement)
                if placement.region.is_sealed:
                    self._unsealed.append((placement.start, placement.end))

    def _retire(self, placement: Placement) -> None:
        placement.retired = True
        self._live.remove(placement)
        if placement.region.as_in_file:
            self._table.clear(placement.all_stubs(promoted_too=True)[0])
        else:
            self._table.close([address + placement.bias for address in placement.translated.entry_stubs])
        self._watched.remove(placement.start, placement.end)


def _window(region: Region) -> Window | None:
    """The addresses from which relative operands reach the whole module. None if a far translation is needed."""
    _, _, module, bias = region.mapping
    if BACKEND.REACH is None or not module.elf or module.kind == "jit":
        return None
    low, high = (
        module.elf.segments[-1].end + bias - BACKEND.REACH,
        module.elf.segments[0].address + bias + BACKEND.REACH,
    )
    return (low, high) if low < high else None


def _start(placement: Placement) -> int:
    return placement.start
