"""A placement: a translated module as it is loaded in one process.

Other processes may add to the same module, so a placement remembers how much of it has been installed here.
"""

from dataclasses import dataclass
from typing import Protocol, cast

import numpy as np
from numpy.typing import NDArray

from rooflight.addresses import CacheAddress
from rooflight.collect.instrument.code_cache.address_map import MappedCode
from rooflight.collect.instrument.code_cache.sources import Region
from rooflight.collect.instrument.counters.counter_map import CounterMap
from rooflight.collect.instrument.translate.source import BACKEND
from rooflight.collect.instrument.translate.translated_module import TranslatedModule, rows
from rooflight.collect.instrument.translate.translator import Translator
from rooflight.collect.process.space import AddressSpace
from rooflight.isa.assembly import A_COUNTER, AN_ADDRESS, RELOCATION

_RELOCATED_AT_ONCE = 1 << 14  # A large library has millions, and their arrays should stay in the CPU's cache.
_PATCH_SIZE = 4  # the bytes that linking changes in a branch


class SiteNumbering(Protocol):
    """What the code cache needs from a memory analysis's planner, besides what the translator needs."""

    def number(self, placement: "Placement", code: NDArray[np.uint8], space: AddressSpace) -> None:
        """Write the numbers of the probe sites into `code`, which is about to be appended to `placement` in `space`."""


@dataclass(eq=False)
class Placement(MappedCode):
    region: Region
    translator: Translator
    counter_map: CounterMap
    arena: CacheAddress
    room: int  # the size of the arena
    retired: bool = False
    size: int = 0  # of the code that is installed
    relocated: int = 0  # how many of the module's relocations have been applied
    entry_stubs_seen: int = 0  # how many of its `new_entry_stubs` are in the entry table
    patches_seen: int = 0  # how many of its `patched` branches are installed
    first_functions_seen: int = 0  # how many of its first-tier functions are in the entry table
    promotions_seen: int = 0  # how many of its `promoted` functions have left the entry table

    def __post_init__(self) -> None:
        self.translated: TranslatedModule = self.translator.translated
        self.address_map = self.translated.out.address_map
        self.start, self.end, self.module, self.bias = self.region.mapping

    def all_stubs(self, *, promoted_too: bool = False) -> NDArray[np.int64]:
        """The program's addresses that have an entry stub, and below them those stubs. Tuned ones come last."""
        tuned = self.translated.entry_stubs
        stubs = np.array([np.fromiter(column, np.int64) for column in (tuned, tuned.values())])
        if first_tier := self.translator.first_tier:
            stubs = np.concatenate([first_tier.all_stubs(promoted_too), stubs], axis=1)
        return np.asarray(stubs + np.array([[self.bias], [self.arena]]))

    def install_code(self, space: AddressSpace) -> None:
        """Relocate and write the code that the module has gained. That is safe, since nothing leads there yet."""
        out = self.translated.out
        if self.size == len(out.code):
            return
        if not self.size:
            self.patches_seen = len(self.translated.patched)
        code = np.frombuffer(out.code[self.size :], np.uint8)
        relocations = rows(out.relocations, RELOCATION)
        for first in range(self.relocated, len(relocations), _RELOCATED_AT_ONCE):
            some = relocations[first : first + _RELOCATED_AT_ONCE]
            subjects = some["subject"].copy()
            values, counters = some["value"] + (subjects == AN_ADDRESS) * self.bias, (subjects == A_COUNTER).nonzero()
            values[counters] = self.counter_map.offsets(values[counters])
            offsets = np.subtract(some["offset"], self.size, dtype=np.int64)
            BACKEND.relocate(code, self.arena + self.size, offsets, some["kind"].copy(), values)
        if planner := self.translator.planner:
            cast(SiteNumbering, planner).number(self, code, space)
        space.write(self.arena + self.size, code.data)
        self.size, self.relocated = len(out.code), len(relocations)

    @property
    def awaits_links(self) -> bool:
        translated = self.translated
        is_behind = self.patches_seen < len(translated.patched) or self.promotions_seen < len(translated.promoted)
        return is_behind and not (self.retired or translated.is_spoiled)

    def install_links(self, space: AddressSpace) -> None:
        """Patch the branches that have been linked. No thread may be running, and all of the code must be installed."""
        code, patched = self.translated.out.code, self.translated.patched
        for site in patched[self.patches_seen :]:
            space.write(self.arena + site, code[site : site + _PATCH_SIZE])
        self.patches_seen = len(patched)
