"""A module's compilation units: which one holds an address, how it was compiled, and its entries and lines."""

import struct
from bisect import bisect_right
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import NamedTuple, TypeVar

from rooflight.addresses import ModuleAddress
from rooflight.binary.dwarf import companions
from rooflight.binary.dwarf import entries as dw
from rooflight.binary.dwarf.address_lists import extents
from rooflight.binary.dwarf.companions import PACKAGE, SHARED, UNREADABLE, Companions
from rooflight.binary.dwarf.entries import DebugFile, Unit
from rooflight.binary.dwarf.line_table import LineTable, SourcePosition
from rooflight.binary.dwarf.sections import DAMAGE, DebugSections
from rooflight.binary.elf.file import Elf
from rooflight.log import suppressed

_INDEX_HEAD, _PAIR = struct.Struct("<I2xIB5x"), struct.Struct("<QQ")
_Value = TypeVar("_Value")


class CompilationUnit(NamedTuple):
    """A compilation unit: one run of a compiler. A field that the debug information leaves out is empty."""

    producer: str  # the compiler, and often its flags
    name: str  # of its main source
    folder: str  # where it ran


class Units:
    """Those of the file `debug`. Unless its companions are given, they are looked for where the build left them."""

    def __init__(self, debug: Elf, found: Companions | None = None) -> None:
        self._debug, self._given = debug, found
        self._whole: dict[Unit, Unit] = {}
        self._indexed: dict[int, list[tuple[ModuleAddress, ModuleAddress, Unit]]] = {}  # `_ranges`, by unit offset
        self._tables: dict[Unit, LineTable | None] = {}

    def around(self, address: ModuleAddress) -> CompilationUnit | None:
        unit = self.unit_at(address)
        return self.described(unit) if unit else None

    def position(self, address: ModuleAddress) -> SourcePosition | None:
        """Where an instruction is in the source of the innermost inlined function."""
        with suppressed(*DAMAGE):
            return table.position(address) if (unit := self.unit_at(address)) and (table := self.table(unit)) else None
        return None

    def unit_at(self, address: ModuleAddress) -> Unit | None:
        """The unit as the module has it, which may be a skeleton."""
        # Reading the top of each of the C library's 4,000 units takes 0.2 s, so the file's own index is tried first.
        if (offset := _value_at(self._index, address)) is not None:
            if offset not in self._indexed:
                self._indexed[offset] = []
                with suppressed(*DAMAGE):
                    unit = self._file.unit(offset)
                    self._indexed[offset] = sorted(((start, end, unit) for start, end in extents(unit.top)), key=_start)
            if found := _value_at(self._indexed[offset], address):
                return found
        return _value_at(self._ranges, address)

    @cached_property
    def with_code(self) -> list[Unit]:
        return list(dict.fromkeys(unit for _, _, unit in self._ranges))

    def first(self, count: int) -> list[CompilationUnit]:
        with suppressed(*DAMAGE):
            units = (unit for unit in self._file.each_unit() if unit.top.tag != dw.TAG_PARTIAL_UNIT)
            return [self.described(unit) for unit in islice(units, count)]
        return []

    def described(self, unit: Unit) -> CompilationUnit:
        with suppressed(*DAMAGE):
            tops = unit.top, self.whole(unit).top
            names = dw.AT_PRODUCER, dw.AT_NAME, dw.AT_COMP_DIR
            return CompilationUnit(*(tops[0].text(name) or tops[1].text(name) for name in names))
        return CompilationUnit("", "", "")

    def whole(self, unit: Unit) -> Unit:
        """The unit that has the entries: for a skeleton its split unit, if that was found."""
        if unit not in self._whole:
            self._whole[unit] = unit
            with suppressed(*UNREADABLE):
                if (identity := unit.split_identity) is not None:
                    path = self._companions.files.get(companions.key(identity))
                    # The file is copied, because a mapping for each of thousands would use up the descriptors.
                    sections = DebugSections(Elf(path.read_bytes()), is_split=True) if path else self._package
                    self._whole[unit] = (sections is not None and companions.split_unit(sections, unit)) or unit
        return self._whole[unit]

    def table(self, unit: Unit) -> LineTable | None:
        if (unit := unit.in_module) not in self._tables:
            self._tables[unit] = None
            with suppressed(*DAMAGE):
                self._tables[unit] = LineTable(unit) if dw.AT_STMT_LIST in unit.top else None
        return self._tables[unit]

    def is_spread(self, address: ModuleAddress) -> bool:
        """Whether some of what describes an address is in a companion."""
        if self._has_shared_file:
            return True
        with suppressed(*DAMAGE):
            has_skeletons = self._companions.files or self._companions.missing
            return bool(has_skeletons and (unit := self.unit_at(address)) and unit.split_identity is not None)
        return False

    @cached_property
    def _has_shared_file(self) -> bool:
        return companions.has_shared_file(self._debug)

    @cached_property
    def _companions(self) -> Companions:
        return self._given or companions.find(self._debug, self._debug.path or Path("/none"))

    @cached_property
    def _package(self) -> DebugSections | None:
        path = self._companions.files.get(PACKAGE)
        return DebugSections(Elf(path), is_split=True) if path else None

    @cached_property
    def _file(self) -> DebugFile:
        shared = None
        with suppressed(*UNREADABLE):
            if self._has_shared_file and (path := self._companions.files.get(SHARED)):
                shared = DebugFile(DebugSections(Elf(path)))
        return DebugFile(DebugSections(self._debug), shared)

    @cached_property
    def _ranges(self) -> list[tuple[ModuleAddress, ModuleAddress, Unit]]:
        ranges = []
        with suppressed(*DAMAGE):
            for unit in self._file.each_unit():
                with suppressed(*DAMAGE):
                    ranges += [(start, end, unit) for start, end in extents(unit.top)]
        return sorted(ranges, key=_start)

    @cached_property
    def _index(self) -> list[tuple[ModuleAddress, ModuleAddress, int]]:
        """The ranges of .debug_aranges, with their units' offsets. Clang writes none by default."""
        ranges = []
        with suppressed(*DAMAGE):
            data, position = self._file.sections["aranges"], 0
            while position < len(data):
                length, offset, address_size = _INDEX_HEAD.unpack_from(data, position)
                pairs = data[position + _INDEX_HEAD.size : (position := position + 4 + length)]
                if address_size == 8:
                    ranges += [
                        (start, start + size, offset) for start, size in _PAIR.iter_unpack(pairs) if start and size
                    ]
        return sorted(ranges)


def _start(entry: tuple[ModuleAddress, ModuleAddress, object]) -> ModuleAddress:
    return entry[0]


def _value_at(ranges: list[tuple[ModuleAddress, ModuleAddress, _Value]], address: ModuleAddress) -> _Value | None:
    index = bisect_right(ranges, address, key=_start) - 1
    return ranges[index][2] if index >= 0 and address < ranges[index][1] else None
