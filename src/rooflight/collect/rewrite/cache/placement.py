"""An image where it is loaded in one process, and how much of it has got there."""

import bisect
import struct
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from rooflight.addresses import CacheAddress, ModuleAddress, ProcessAddress
from rooflight.collect.process.space import AddressSpace
from rooflight.collect.rewrite.cache.ledger import Ledger
from rooflight.collect.rewrite.cache.sources import Region
from rooflight.collect.rewrite.translation.image import Image, rows
from rooflight.collect.rewrite.translation.source import BACKEND
from rooflight.collect.rewrite.translation.translator import Translator
from rooflight.isa.assembly import COPIED, INSERTED, MARK, RELOCATION, unpack_mark

_SITE = 4
_offset_at = struct.Struct("<I").unpack_from


class Position(NamedTuple):
    """What a place in the cache stands for. The fields after `clean` are its mark's."""

    placement: "Placement"
    mark: int
    clean: bool
    address: ModuleAddress
    node: int
    progress: int
    kind: int
    pushed: int
    borrowed: int

    @property
    def original(self) -> ProcessAddress:
        return self.address + self.placement.bias


@dataclass(eq=False)
class Placement:
    region: Region
    translator: Translator
    ledger: Ledger
    arena: CacheAddress
    room: int
    retired: bool = False
    size: int = 0  # of the code that is installed
    relocated: int = 0
    doors_seen: int = 0
    patches_seen: int = 0

    def __post_init__(self) -> None:
        self.image: Image = self.translator.image
        self.start, self.end, self.module, self.bias = self.region.mapping

    def door(self, address: ProcessAddress) -> CacheAddress:
        return self.arena + self.image.doors[address - self.bias]

    def install_code(self, space: AddressSpace) -> None:
        """Write what the image has gained. Nothing leads there yet."""
        out = self.image.out
        if self.size == len(out.code):
            return
        if not self.size:
            self.patches_seen = len(self.image.patched)
        code = np.frombuffer(out.code[self.size :], np.uint8)
        relocations = rows(out.relocations, RELOCATION)[self.relocated :]
        if len(relocations):
            values, counters = relocations["value"] + self.bias, relocations["is_counter"]
            values[counters] = self.ledger.offsets(relocations["value"][counters])
            offsets = relocations["offset"].astype(np.int64) - self.size
            BACKEND.relocate(code, self.arena + self.size, offsets, relocations["kind"], values)
        if self.image.source.probes:
            self.image.source.probes.number(self, code, space)
        space.write(self.arena + self.size, code.data)
        self.size, self.relocated = len(out.code), self.relocated + len(relocations)

    @property
    def awaits_links(self) -> bool:
        return not self.retired and self.patches_seen < len(self.image.patched)

    def install_links(self, space: AddressSpace) -> None:
        """Patch code that may have run. No thread may be running it, and the image must be installed whole."""
        code, patched = self.image.out.code, self.image.patched
        for site in patched[self.patches_seen :]:
            space.write(self.arena + site, code[site : site + _SITE])
        self.patches_seen = len(patched)

    def position(self, pc: CacheAddress) -> Position:
        marks, offset = self.image.out.marks, pc - self.arena
        size = MARK.itemsize
        mark = bisect.bisect_right(range(0, len(marks), size), offset, key=lambda at: _offset_at(marks, at)[0]) - 1
        start, address, node, progress, kind, pushed, borrowed = unpack_mark(marks, mark * size)
        if kind == COPIED:
            address += offset - start
        clean = kind == COPIED or (kind != INSERTED and offset == start)
        return Position(self, mark, clean, address, node, progress, kind, pushed, borrowed)

    def clean_point(self, mark: int) -> CacheAddress:
        """Where the instruction that a mark belongs to starts."""
        marks = rows(self.image.out.marks, MARK)
        while marks["kind"][mark] == INSERTED:
            mark -= 1
        return self.arena + int(marks["offset"][mark])
