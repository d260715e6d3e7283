"""The functions of one module, analysed when first asked for and remembered in the user's cache."""

import pickle
import zlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from rooflight import code_version, isa, user_cache
from rooflight.addresses import ModuleAddress
from rooflight.binary.dwarf.companions import Companions
from rooflight.binary.dwarf.companions import find as find_companions
from rooflight.binary.dwarf.line_table import SourcePosition
from rooflight.binary.dwarf.source_traces import SourceListing, SourceTraces, TraceReader
from rooflight.binary.dwarf.units import CompilationUnit
from rooflight.binary.elf import names
from rooflight.binary.elf.code_image import CodeImage, ElfImage, Extent
from rooflight.binary.elf.file import Elf
from rooflight.binary.loops import whole_function
from rooflight.binary.loops.outline import INSTRUCTION, Function
from rooflight.isa.facts import Classifier, Facts
from rooflight.isa.flow import Flow, Instruction

if TYPE_CHECKING:
    from rooflight.binary.dataflow.instruction_flow import InstructionFlow
    from rooflight.binary.dwarf.lines import Chain, Lines
    from rooflight.binary.dwarf.variable_types import VariableTypes
    from rooflight.binary.loops.written_loops import LoopSource

LONGEST_INSTRUCTION = 16
_LONGEST_PROLOGUE = 48
_CALLS = frozenset({Flow.CALL, Flow.CALL_INDIRECT})


@dataclass
class _CachedAnalyses:
    """All that has been worked out about a module. Each field holds the answers of one method of ModuleCode."""

    kinds: list[Facts] = field(default_factory=list)
    functions: dict[ModuleAddress, Function] = field(default_factory=dict)
    whole_functions: dict[ModuleAddress, Function] = field(default_factory=dict)
    source_versions: dict[ModuleAddress, list[str] | None] = field(default_factory=dict)  # behind each function
    listings: dict[tuple[ModuleAddress, int], tuple[str, str | None, int | None]] = field(default_factory=dict)
    sweeps: dict[Extent, list[tuple[ModuleAddress, int, int, int, bool]]] = field(default_factory=dict)
    loose_instructions: bytes = b""
    units: dict[ModuleAddress, CompilationUnit | None] = field(default_factory=dict)
    flows: dict[object, list[tuple["InstructionFlow", str | None]]] = field(default_factory=dict)
    source_listings: dict[str, SourceListing] | None = None
    source_traces: dict[str, SourceTraces] = field(default_factory=dict)

    def function_count(self) -> int:
        return len(self.functions) + len(self.whole_functions)

    def size(self) -> int:
        return sum(map(len, (self.kinds, self.functions, self.listings, self.units, self.sweeps, *self.flows.values())))


class ModuleCode:
    def __init__(
        self,
        code: Elf | CodeImage,
        debug: Elf | None,
        scalable_bytes: int,
        finds_loops: bool = True,
        companions: Companions | None = None,
    ) -> None:
        """Load what the cache has about the module.

        Args:
            code: Its file, or its bare code if it has no file. Only a file's results are cached.
            debug: The file with its debug information, which may be the same one.
            scalable_bytes: The length of scalable vectors on the host that ran it, or 0.
            finds_loops: If false, each function is one slot, and no source lines are read.
            companions: The further files of `debug`. By default they are looked for where the build left them.
        """
        self.companions = companions or (find_companions(debug, debug.path) if debug and debug.path else Companions())
        self._finds_loops = finds_loops
        self._elf, self._debug, self._scalable_bytes = code if isinstance(code, Elf) else None, debug, scalable_bytes
        self.image = ElfImage(code, debug) if isinstance(code, Elf) else code
        self._known = _CachedAnalyses()
        self._key = None
        if isinstance(code, Elf):
            # Stripping a file or adding debug information keeps its build-id, so the sizes are in the key too.
            self._key = f"{code.content_id[:64]}-{len(code.data)}-{_debug_stamp(debug, self.companions)}"
            if content := user_cache.read("functions", self._functions_key):
                self._known = pickle.loads(content)
        self._saved_size, self._saved_functions = self._known.size(), self._known.function_count()
        self._saved_with_loops, self._saved_loose = len(self._known.functions), len(self._known.loose_instructions)
        self._classified: dict[int, tuple[int, Facts]] = {}
        self.source: LoopSource | None = None  # Whoever has the source files sets it, before asking for functions.

    @property
    def kinds(self) -> list[Facts]:
        """The distinct facts of the module's instructions. An instruction's `kind` is an index into this list."""
        return self._known.kinds

    def functions_around(self, addresses: NDArray[np.int64]) -> list[Function]:
        """The functions that hold any of `addresses`, in address order. Addresses outside the code are ignored."""
        if not self._finds_loops:
            return self.whole_functions_around(addresses)
        known = self._known.functions
        entries = self._entries_around(addresses, known, self._analyse)
        for function in (known[entry] for entry in entries if known[entry].loops and self.source):
            if self._known.source_versions[function.address] != self._source_versions(function):
                self._analyse(list(function.extents))
                self._saved_with_loops = 0
        return [known[entry] for entry in entries]

    def whole_functions_around(self, addresses: NDArray[np.int64]) -> list[Function]:
        """Likewise, but without their loops and lines, which take nine tenths of the time."""
        known = self._known.whole_functions

        def analyse(extents: list[Extent]) -> None:
            known[extents[0][0]] = whole_function.analyse(self.image, extents, self.classify)

        return [known[entry] for entry in self._entries_around(addresses, known, analyse)]

    def has_skipped_loops(self, function: Function) -> bool:
        """Whether it came from `whole_functions_around`, although `functions_around` would have looked for loops."""
        return self._finds_loops and self._known.whole_functions.get(function.address) is function

    def _entries_around(
        self,
        addresses: NDArray[np.int64],
        known: dict[ModuleAddress, Function],
        analyse: Callable[[list[Extent]], None],
    ) -> list[ModuleAddress]:
        """The sorted entries of the functions around `addresses`. `analyse` adds a missing one to `known`."""
        extents = [(start, end, function.address) for function in known.values() for start, end in function.extents]
        starts, ends, entries = np.array([(-1, -1, -1), *sorted(extents)], np.int64).T
        index = starts.searchsorted(addresses, "right") - 1
        is_known = addresses < ends[index]
        wanted = set(entries[np.flatnonzero(np.bincount(index[is_known]))].tolist())

        covered = 0
        for address in np.sort(addresses[~is_known]).tolist():
            if address >= covered and (found := self.image.function(address)):
                covered = next(end for start, end in found if start <= address < end)
                if found[0][0] not in known and self.image.decode((found[0][0], found[0][0] + LONGEST_INSTRUCTION)):
                    analyse(found)
                wanted.add(found[0][0])
        return sorted(wanted & known.keys())

    def classify(self, instruction: Instruction) -> tuple[int, Facts]:
        """An instruction's kind and its facts."""
        facts = self._classifier.facts(instruction, self._scalable_bytes)
        # Classifiers give the same object again, and its identity is far quicker to look up than its value.
        if (pair := self._classified.get(id(facts))) is None:
            if facts not in self._kind_numbers:
                self._kind_numbers[facts] = len(self.kinds)
                self.kinds.append(facts)
            pair = self._classified[id(facts)] = self._kind_numbers[facts], facts
        return pair

    def sweep(self, extent: Extent) -> list[tuple[ModuleAddress, int, int, int, bool]]:
        """Decode a range afresh, as rows of loops.outline.INSTRUCTION in slot 0.

        This is for code that ran at other instruction boundaries than those found by decoding its function.
        """
        if extent not in self._known.sweeps:
            self._known.sweeps[extent] = [
                (each.address, each.size, self.classify(each)[0], 0, each.flow in _CALLS)
                for each in self.image.decode(extent)
            ]
        return self._known.sweeps[extent]

    @property
    def loose_instructions(self) -> NDArray[np.void]:
        """Those that were decoded without their functions, by address, as rows of loops.outline.INSTRUCTION."""
        return np.frombuffer(self._known.loose_instructions, INSTRUCTION)

    def add_loose_instructions(self, extents: Iterable[Extent]) -> None:
        """Decode ranges that start and end with whole instructions."""
        classify, decode = self.classify, self.image.decode
        found = np.fromiter(
            (
                (each[0], each[1], classify(each)[0], 0, each[2] in _CALLS)
                for extent in extents
                for each in decode(extent)
            ),
            INSTRUCTION,
        )
        rows = np.frombuffer(self._known.loose_instructions + found.tobytes(), INSTRUCTION)
        order = (addresses := rows["address"].copy()).argsort(kind="stable")  # Quick, as both parts are sorted.
        self._known.loose_instructions = rows.take(order[np.diff(addresses[order], prepend=-1) != 0]).tobytes()

    def listing(self, address: ModuleAddress, inline_depth: int) -> tuple[str, str | None, int | None]:
        """An instruction's text, file and line. Code inlined deeper than `inline_depth` gets the line of its call."""
        if (listing := self._known.listings.get((address, inline_depth))) is None:
            text = self._classifier.text(self.image.decode((address, address + LONGEST_INSTRUCTION))[0])
            frame = next(reversed(self.chain(address)[: inline_depth + 1]), None)
            listing = (text, frame.file, frame.line or None) if frame else (text, None, None)
            self._known.listings[address, inline_depth] = listing
        return listing

    def unit(self, function: Function) -> CompilationUnit | None:
        """How the function was compiled, as the debug information records it."""
        if function.address not in self._known.units:
            self._known.units[function.address] = self._lines.units.around(function.address) if self._lines else None
        return self._known.units[function.address]

    def source_listings(self) -> dict[str, SourceListing]:
        """The source files that the debug information lists, by their paths."""
        if self._known.source_listings is None:
            self._known.source_listings = self._traces.listings() if self._traces else {}
        return self._known.source_listings

    def source_traces(self, path: str) -> SourceTraces:
        if path not in self._known.source_traces:
            none = SourceTraces(frozenset(), frozenset())
            self._known.source_traces[path] = self._traces.traces(path) if self._traces else none
        return self._known.source_traces[path]

    @property
    def file_size(self) -> int | None:
        return len(self._elf.data) if self._elf else None

    def flow(
        self, function: Function, addresses: tuple[ModuleAddress, ...], header: ModuleAddress | None
    ) -> list[tuple["InstructionFlow", str | None]]:
        """For each instruction, its part in the data flow and the name of what it calls.

        Args:
            addresses: Instructions of `function`, in order.
            header: Where an iteration starts, if they are an innermost loop.
        """
        if (addresses, header) not in self._known.flows:
            from rooflight.binary.dataflow import instruction_flow

            prologue = self.image.decode((function.address, function.address + _LONGEST_PROLOGUE))
            code = [self.image.decode((address, address + LONGEST_INSTRUCTION))[0] for address in addresses]
            facts = {each.address: self.classify(each)[1] for each in code}
            uses = instruction_flow.describe(self.image, prologue, code, facts, header)
            callees = [self.image.callee(each) if each.flow is Flow.CALL else None for each in code]
            self._known.flows[addresses, header] = [
                (use, callee and names.readable(callee)) for use, callee in zip(uses, callees, strict=True)
            ]
        return self._known.flows[addresses, header]

    def save(self) -> None:
        """Write the results to the cache, if enough is new.

        A few new lines of a listing are quicker to look up again than all of a large module's functions are to write.
        """
        has_more_functions = len(self._known.functions) > self._saved_with_loops
        has_more_functions |= self._known.function_count() > 1.2 * self._saved_functions
        has_more_functions |= len(self._known.loose_instructions) > 1.1 * self._saved_loose
        if self._key and (has_more_functions or self._known.size() > self._saved_size + self._saved_functions):
            user_cache.write("functions", self._functions_key, pickle.dumps(self._known, pickle.HIGHEST_PROTOCOL))

    def _analyse(self, extents: list[Extent]) -> None:
        from rooflight.binary.dwarf import callables
        from rooflight.binary.loops import function

        body_of = partial(callables.body_of, self._lines) if self._lines else None
        found = function.analyse(self.image, extents, self.chain, self.position, self.classify, self.source, body_of)
        self._known.functions[found.address] = found
        if found.loops:
            self._known.source_versions[found.address] = self._source_versions(found)

    def _source_versions(self, function: Function) -> list[str] | None:
        files = sorted({site.file for loop in function.loops for site in loop.sites})
        return list(map(self.source.version, files)) if self.source else None

    @cached_property
    def types(self) -> "VariableTypes | None":
        from rooflight.binary.dwarf.variable_types import VariableTypes

        return VariableTypes(self._lines.units) if self._lines else None

    def chain(self, address: ModuleAddress) -> "Chain":
        return self._lines.chain(address) if self._lines else ()

    def position(self, address: ModuleAddress) -> SourcePosition | None:
        """The line, column and discriminator of an instruction, in the innermost function that was inlined there."""
        return self._lines.units.position(address) if self._lines else None

    @cached_property
    def _lines(self) -> "Lines | None":
        from rooflight.binary.dwarf.lines import Lines

        return (
            Lines(self._elf, self._debug, self._key, self.companions)
            if self._elf and self._debug and self._key and self._finds_loops
            else None
        )

    @cached_property
    def _traces(self) -> TraceReader | None:
        return TraceReader(self._lines.units) if self._lines else None

    @cached_property
    def _classifier(self) -> Classifier:
        return isa.classifier(self.image.architecture)

    @cached_property
    def _kind_numbers(self) -> dict[Facts, int]:
        return {facts: number for number, facts in enumerate(self.kinds)}

    @property
    def _functions_key(self) -> str:
        return f"{self._key}-{self._scalable_bytes}-{self._finds_loops:d}-{code_version.of('binary', 'isa')}"


def _debug_stamp(debug: Elf | None, companions: Companions) -> str:
    return f"{len(debug.data)}-{zlib.crc32(ascii(companions.missing).encode()):x}" if debug else "none"
