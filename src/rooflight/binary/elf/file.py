"""A 64-bit little-endian ELF file: its layout, identity and symbols.

Every collection opens each of its modules, so nothing is parsed before it is asked for.
"""

import mmap
import os
import re
import stat
import struct
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from rooflight import isa, user_cache
from rooflight.addresses import ModuleAddress, ProcessAddress
from rooflight.binary.unwind.table import UnwindTable
from rooflight.errors import RooflightError

ET_REL, ET_DYN = 1, 3
_HASHED_BYTES = 24
PT_LOAD, PT_INTERP, PT_NOTE, PT_GNU_EH_FRAME = 1, 3, 4, 0x6474E550
PF_X, PF_W, PF_R = 1, 2, 4
SHT_SYMTAB, SHT_RELA, SHT_NOTE, SHT_NOBITS, SHT_DYNSYM = 2, 4, 7, 8, 11
SHF_WRITE, SHF_ALLOC, SHF_EXECINSTR = 1, 2, 4
STT_FUNC, STT_GNU_IFUNC = 2, 10
SHN_XINDEX = 0xFFFF
NT_GNU_BUILD_ID = 3
DT_NEEDED = 1

HEADER = struct.Struct("<16xHHIQQQIHHHHHH")
PROGRAM_HEADER = struct.Struct("<IIQQQQQQ")
SECTION_HEADER = struct.Struct("<IIQQQQIIQQ")
SYMBOL = np.dtype(
    [("name", "<u4"), ("info", "u1"), ("other", "u1"), ("section", "<u2"), ("address", "<u8"), ("size", "<u8")]
)
DYNAMIC = np.dtype([("tag", "<u8"), ("value", "<u8")])
RELOCATION = np.dtype([("offset", "<u8"), ("type", "<u4"), ("symbol", "<u4"), ("addend", "<i8")])

SMALL_FILE = 1 << 18
"""Files up to this size are read and not mapped, because a mapping holds a descriptor."""
QUICK_TO_HASH = 1 << 22
"""The hash of a larger file is kept in the user's cache, under the file's inode, size and times."""
HUGE_DATA = 1 << 25
"""Of a larger section that is not code, such as the heap in a Julia system image, only the start is hashed."""


class ElfError(RooflightError):
    """Not an ELF file that we can read."""


@dataclass(frozen=True)
class Segment:
    kind: int
    flags: int
    offset: int
    address: ModuleAddress
    file_size: int
    size: int
    alignment: int

    @property
    def end(self) -> ModuleAddress:
        return self.address + self.size

    @property
    def executable(self) -> bool:
        return bool(self.flags & PF_X)


@dataclass(frozen=True)
class Section:
    name: str
    kind: int
    flags: int
    address: ModuleAddress
    offset: int
    size: int
    link: int
    info: int
    alignment: int
    data: memoryview  # as stored: not relocated, and not decompressed

    @property
    def executable(self) -> bool:
        return bool(self.flags & SHF_EXECINSTR)


@dataclass(frozen=True)
class Symbols:
    """Rows of one symbol table, with the strings that name them."""

    rows: NDArray[np.void]  # SYMBOL
    strings: bytes

    def __len__(self) -> int:
        return len(self.rows)

    @property
    def addresses(self) -> NDArray[np.uint64]:
        return self.rows["address"]

    @property
    def sizes(self) -> NDArray[np.uint64]:
        return self.rows["size"]

    def name(self, index: int) -> str:
        return _text(self.strings, int(self.rows["name"][index]))

    def containing(self, part: bytes) -> list[int]:
        """The indexes of the symbols whose names may hold `part`. Decoding every name of a large library takes long."""
        places = np.array([found.start() for found in re.finditer(re.escape(part), self.strings)], np.int64)
        starts, ends = self._extents
        return list(np.flatnonzero(places.searchsorted(starts) < places.searchsorted(ends)).tolist())

    def addresses_named(self, name: str) -> set[ModuleAddress]:
        order, hashes = self._by_hash
        encoded = name.encode()
        wanted = _hashes(np.frombuffer(encoded + b"\0", np.uint8), np.array([0]), np.array([len(encoded)]))[0]
        alike = order[hashes.searchsorted(wanted) : hashes.searchsorted(wanted, "right")].tolist()
        return {int(self.addresses[index]) for index in alike if self.name(index) == name}

    @cached_property
    def _extents(self) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        """Where each name starts and ends in `strings`."""
        ends = np.append(np.flatnonzero(np.frombuffer(self.strings, np.uint8) == 0), len(self.strings))
        starts = np.minimum(self.rows["name"].astype(np.int64), len(self.strings))
        return starts, ends[ends.searchsorted(starts)]

    @cached_property
    def _by_hash(self) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        """The indexes in the order of the hashes of their names, and those hashes."""
        hashes = _hashes(np.frombuffer(self.strings + b"\0", np.uint8), *self._extents)
        return (order := hashes.argsort()), hashes[order]

    def find(self, name: str) -> ModuleAddress | None:
        wanted = name.encode() + b"\0"
        offset = self.strings.find(wanted)
        while offset >= 0:  # linkers let a name share the tail of a longer one
            found = self.rows[(self.rows["name"] == offset) & (self.rows["section"] != 0)]
            if len(found):
                return int(found["address"][-1])  # global symbols follow local ones
            offset = self.strings.find(wanted, offset + 1)
        return None


class Elf:
    """An executable, a shared library, or a relocatable object whose sections a JIT has given addresses.

    Opening raises ElfError or OSError. After that, a damaged table reads as a short or missing one.
    """

    def __init__(self, source: str | os.PathLike[str] | bytes) -> None:
        self.path = None if isinstance(source, bytes) else Path(source)
        self._stamp = ""
        self.data = memoryview(source if isinstance(source, bytes) else self._load(Path(source)))
        label = self.path or "the object in memory"
        if len(self.data) < HEADER.size or bytes(self.data[:4]) != b"\x7fELF":
            raise ElfError(f"{label} is not an ELF file. Name a Linux program or library.")
        if bytes(self.data[4:6]) != b"\2\1":
            raise ElfError(f"{label} is 32-bit or big-endian. Build it for x86-64 or AArch64.")
        header = HEADER.unpack_from(self.data)
        if header[1] not in isa.BY_ELF_MACHINE:
            raise ElfError(f"{label} is for another instruction set. Build it for x86-64 or AArch64.")
        self.kind: int = header[0]
        self.isa = isa.BY_ELF_MACHINE[header[1]]
        self.entry: ModuleAddress = header[3]
        self.section_table_offset: int = header[5]
        self._section_count: int = header[11]
        self._names_index: int = header[12]
        self.program_headers = [
            Segment(kind, flags, offset, address, file_size, size, alignment)
            for kind, flags, offset, address, _, file_size, size, alignment in self._table(
                PROGRAM_HEADER, header[4], header[9]
            )
        ]
        if len(self.program_headers) < header[9]:
            raise ElfError(f"{label} is cut short. Build or copy it again.")

    def _load(self, path: Path) -> bytes | mmap.mmap:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            return b""
        with path.open("rb") as file:
            if status.st_size <= SMALL_FILE:
                return file.read()
            if status.st_size > QUICK_TO_HASH:
                self._stamp = f"{status.st_ino:x}-{status.st_size:x}-{status.st_mtime_ns:x}-{status.st_ctime_ns:x}"
            return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)

    def _table(self, layout: struct.Struct, offset: int, count: int) -> list[tuple[int, ...]]:
        table = self.data[offset : offset + count * layout.size]
        return list(layout.iter_unpack(table)) if offset and len(table) == count * layout.size else []

    @cached_property
    def sections(self) -> list[Section]:
        first = self._table(SECTION_HEADER, self.section_table_offset, 1)
        if not first:
            return []
        rows = self._table(SECTION_HEADER, self.section_table_offset, self._section_count or first[0][5])
        index = first[0][6] if self._names_index == SHN_XINDEX else self._names_index
        names = bytes(self.data[rows[index][4] :][: rows[index][5]]) if index < len(rows) else b""
        sections = []
        for name, kind, flags, address, offset, size, link, info, alignment, _ in rows:
            data = self.data[offset : offset if kind == SHT_NOBITS else offset + size]
            sections.append(
                Section(_text(names, name), kind, flags, address, offset, size, link, info, alignment, data)
            )
        return sections

    def section(self, name: str) -> Section | None:
        return next((section for section in self.sections if section.name == name), None)

    @cached_property
    def segments(self) -> list[Segment]:
        """What is loaded, by address. A JIT's object has one for each section that it placed."""
        if self.kind == ET_REL:
            loaded = [_as_segment(s) for s in self.sections if s.flags & SHF_ALLOC and s.address and s.size]
        else:
            loaded = [segment for segment in self.program_headers if segment.kind == PT_LOAD]
        return sorted(loaded, key=lambda segment: segment.address)

    @cached_property
    def interpreter(self) -> str | None:
        for segment in self.program_headers:
            if segment.kind == PT_INTERP:
                return os.fsdecode(bytes(self._content(segment)).partition(b"\0")[0])
        return None

    @cached_property
    def needed(self) -> tuple[str, ...]:
        """The names of the libraries that it was linked with."""
        table = self.section(".dynamic")
        if not table or table.link >= len(self.sections):
            return ()
        strings = self.sections[table.link].data
        entries = _rows(table, DYNAMIC).tolist()
        return tuple(_text(bytes(strings[name : name + 4096]), 0) for tag, name in entries if tag == DT_NEEDED)

    def _content(self, segment: Segment) -> memoryview:
        return self.data[segment.offset : segment.offset + segment.file_size]

    def view(self, address: ModuleAddress) -> memoryview:
        """The file's bytes from `address` to the end of its segment."""
        for segment in self.segments:
            if 0 <= address - segment.address < segment.file_size:
                return self._content(segment)[address - segment.address :]
        return self.data[:0]

    def read(self, address: ModuleAddress, size: int) -> bytes:
        """Fewer bytes where the segment ends, and none where the file has no such address."""
        return bytes(self.view(address)[:size])

    def bias(self, mapping_start: ProcessAddress, file_offset: int) -> int:
        """What to add to a module address to get the process address, given where an executable mapping starts.

        Args:
            mapping_start: The mapping's first address in the process.
            file_offset: The offset in this file that is mapped there.
        """
        # Segments may share a page of the file, so the executable ones come first.
        for segment in sorted(self.segments, key=lambda segment: not segment.executable):
            if segment.offset & -mmap.PAGESIZE <= file_offset < segment.offset + segment.file_size:
                return mapping_start - file_offset - (segment.address - segment.offset)
        return mapping_start - file_offset

    @cached_property
    def build_id(self) -> str | None:
        areas = [(self._content(s), s.alignment) for s in self.program_headers if s.kind == PT_NOTE]
        for notes, alignment in areas or [(s.data, s.alignment) for s in self.sections if s.kind == SHT_NOTE]:
            step = 8 if alignment == 8 else 4
            while len(notes) >= 12:
                name_size, size, kind = struct.unpack_from("<III", notes)
                start = (12 + name_size + step - 1) & -step
                if kind == NT_GNU_BUILD_ID and bytes(notes[12 : 12 + name_size]) == b"GNU\0":
                    return notes[start : start + size].hex() or None
                notes = notes[(start + size + step - 1) & -step :]
        return None

    @cached_property
    def content_id(self) -> str:
        """The build-id, or else a hash of the file, in hex."""
        if self.build_id:
            return self.build_id
        if self._stamp and (known := user_cache.read("content-ids", self._stamp)):
            return known.hex()
        import hashlib

        hashed, position = hashlib.sha256(), 0
        for section in sorted(self.sections, key=lambda section: section.offset):
            if len(section.data) > HUGE_DATA and not section.executable:
                hashed.update(self.data[position : section.offset + QUICK_TO_HASH])
                position = section.offset + len(section.data)
        hashed.update(self.data[position:])
        digest = hashed.digest()[:20]
        if isinstance(self.data.obj, mmap.mmap) and hasattr(mmap, "MADV_DONTNEED"):
            self.data.obj.madvise(mmap.MADV_DONTNEED)  # Or all of a large file would stay charged to this process.
        if self._stamp:
            user_cache.write("content-ids", self._stamp, digest)
        return digest.hex()

    def symbols(self, table: Section) -> Symbols:
        """Every row of a symbol table, in its order, with module addresses."""
        rows = _rows(table, SYMBOL)
        if self.kind == ET_REL:
            rows = rows.copy()
            bases = np.array([section.address for section in self.sections] + [0], np.uint64)
            rows["address"] += bases[np.minimum(rows["section"], np.uint32(len(self.sections)))]
        return Symbols(rows, bytes(self.sections[table.link].data) if table.link < len(self.sections) else b"")

    @cached_property
    def symbol_tables(self) -> list[Symbols]:
        """.symtab, then .dynsym, as far as the file has them."""
        return [self.symbols(s) for kind in (SHT_SYMTAB, SHT_DYNSYM) for s in self.sections if s.kind == kind]

    def symbol(self, name: str) -> ModuleAddress | None:
        """Where the file defines `name`."""
        return next((found for table in self.symbol_tables if (found := table.find(name)) is not None), None)

    @cached_property
    def functions(self) -> Symbols:
        """The function symbols of both tables, by address. Aliases repeat an address, and a size may be 0."""
        parts, strings = [np.empty(0, SYMBOL)], b""
        for table in self.symbol_tables:
            kinds = table.rows["info"] & 15
            rows = table.rows[((kinds == STT_FUNC) | (kinds == STT_GNU_IFUNC)) & (table.rows["section"] != 0)]
            rows["name"] += len(strings)
            parts.append(rows)
            strings += table.strings
        rows = np.concatenate(parts)
        return Symbols(rows[np.argsort(rows["address"], kind="stable")], strings)

    def relocations(self, section: Section) -> NDArray[np.void]:
        """The RELOCATION rows that apply to a section of a relocatable object."""
        for table in self.sections:
            if table.kind == SHT_RELA and table.info < len(self.sections) and self.sections[table.info] is section:
                return _rows(table, RELOCATION)
        return np.empty(0, RELOCATION)

    def plt_slots(self) -> tuple[NDArray[np.void], Symbols]:
        """The RELOCATION rows of the PLT's slots, which the loader fills in, and the symbol table that they
        refer to.
        """
        table = self.section(".rela.plt")
        if not table or table.link >= len(self.sections):
            return np.empty(0, RELOCATION), Symbols(np.empty(0, SYMBOL), b"")
        return _rows(table, RELOCATION), self.symbols(self.sections[table.link])

    @cached_property
    def unwind_table(self) -> UnwindTable:
        for segment in self.program_headers:
            if segment.kind == PT_GNU_EH_FRAME:
                table = UnwindTable.from_header(self._content(segment), segment.address, self.view)
                if table:
                    return table
        section = self.section(".eh_frame")
        if section is None:
            return UnwindTable(self.data[:0], 0, {})
        targets = {}
        if self.kind == ET_REL and self.symbol_tables:
            addresses = self.symbol_tables[0].addresses.tolist()
            for offset, _, symbol, addend in self.relocations(section).tolist():
                if symbol < len(addresses):
                    targets[offset] = addresses[symbol] + addend
        return UnwindTable(section.data, section.address, targets)

    def function_range(self, address: ModuleAddress) -> tuple[ModuleAddress, ModuleAddress] | None:
        """The range of the function around `address`, from its unwind entry or else its symbol.

        The ranges given for two addresses are either equal or do not overlap.
        """
        if entry := self.unwind_table.entry_at(address):
            return entry.start, entry.end
        starts, ends = self._symbol_ranges
        index = int(starts.searchsorted(np.uint64(address), "right")) - 1
        if index < 0 or address >= int(ends[index]):
            return None
        low, high = self.unwind_table.gap_around(address)
        return (max(int(starts[index]), low), min(int(ends[index]), high)) if low <= address < high else None

    @cached_property
    def _symbol_ranges(self) -> tuple[NDArray[np.uint64], NDArray[np.uint64]]:
        """Sized function symbols, with those that overlap merged."""
        rows = self.functions.rows[self.functions.sizes > 0]
        starts, ends = rows["address"], np.maximum.accumulate(rows["address"] + rows["size"])
        first = np.ones(len(rows), bool)
        first[1:] = starts[1:] >= ends[:-1]
        return starts[first], ends[np.roll(first, -1)]


def _rows(table: Section, layout: np.dtype[np.void]) -> NDArray[np.void]:
    return np.frombuffer(table.data, layout, len(table.data) // layout.itemsize)


def _as_segment(section: Section) -> Segment:
    flags = PF_R | (PF_X if section.executable else 0) | (PF_W if section.flags & SHF_WRITE else 0)
    return Segment(PT_LOAD, flags, section.offset, section.address, len(section.data), section.size, section.alignment)


def _hashes(text: NDArray[np.uint8], starts: NDArray[np.int64], ends: NDArray[np.int64]) -> NDArray[np.int64]:
    """For each piece of the text, a number made of its length and of bytes from all along it."""
    hashes = lengths = ends - starts
    for step in range(1, _HASHED_BYTES + 1):
        hashes = hashes * 257 + text[starts + np.maximum(lengths * step // _HASHED_BYTES - 1, 0)]
    return hashes


def _text(strings: bytes, offset: int) -> str:
    end = strings.find(b"\0", offset)
    return strings[offset : end if end >= 0 else None].decode(errors="replace")
