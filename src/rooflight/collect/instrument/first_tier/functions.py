"""The functions of one translated module that the first tier has translated, and which of them are promoted."""

import bisect
import struct
from collections.abc import Collection, Iterator
from functools import cache
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from rooflight.addresses import ModuleAddress
from rooflight.collect.instrument.translate import tables
from rooflight.collect.instrument.translate.translated_module import TranslatedModule, rows

if TYPE_CHECKING:
    from rooflight.collect.instrument.first_tier.learning import Learner

_PAIR = struct.Struct("<qq")
_ROW = tables.FIRST_FUNCTION.itemsize


@cache
def _learner(resolving: int | None, is_gated: bool) -> "Learner":
    """A run whose code is all in the disk cache needs none. The parameters are those of a `Style`."""
    from rooflight.collect.instrument.first_tier import learning, stencils

    return learning.Learner(stencils.Style(resolving, is_gated))


class FirstTier:
    """A function is known by its number, which is its row in the module's `first_functions`."""

    def __init__(self, translated: TranslatedModule, probed: Collection[ModuleAddress] | None) -> None:
        """`probed` is None without a memory analysis, and else as `Planner.always_probed`."""
        source = translated.source
        self._translated, self._is_gated = translated, probed is not None
        # The functions that hold these addresses need more than the first tier can write.
        openers = source.call_paths.openers if source.call_paths else ()
        self._special = sorted({*source.hooks, *(probed or ()), *openers})
        self._numbers: dict[ModuleAddress, int] = {}
        self._unfit: set[ModuleAddress] = set()

    @property
    def count(self) -> int:
        return len(self._translated.first_functions) // _ROW

    def number_of(self, start: ModuleAddress) -> int | None:
        table, known = self._translated.first_functions, len(self._numbers)
        if len(table) > known * _ROW:  # The module may have come from the disk cache, or from another rank.
            starts = rows(table, tables.FIRST_FUNCTION)["start"][known:].tolist()
            self._numbers.update(zip(starts, range(known, known + len(starts)), strict=True))
        return self._numbers.get(start)

    def stub(self, start: ModuleAddress, address: ModuleAddress) -> int | None:
        """The offset of the stub for an address in the function at `start`, unless it has none or is promoted."""
        if (number := self.number_of(start)) is None or number in self._translated.promoted:
            return None
        return next((offset for each, offset in self.stubs(number) if each == address), None)

    def ensure(self, start: ModuleAddress, end: ModuleAddress) -> int | None:
        """Translate a function if need be, and give its number. None if it is left to the tuned translator."""
        translated, source = self._translated, self._translated.source
        if (number := self.number_of(start)) is not None:
            return number
        if start in self._unfit or start in translated.entry_stubs or not source.follows_abi(start):
            return None
        firsts = (
            translated.node_count,
            translated.counter_count,
            len(translated.first_stubs),
            len(translated.back_branches),
        )
        resolving = translated.routine if source.call_paths else None
        if not (self._suits(start, end) and _learner(resolving, self._is_gated).translate(translated, start, end)):
            self._unfit.add(start)
            return None
        ends = translated.counter_count, len(translated.first_stubs), len(translated.back_branches)
        translated.first_functions += tables.pack_first_function(start, *firsts, *ends)
        return self._numbers.setdefault(start, len(self._numbers))

    def _suits(self, start: ModuleAddress, end: ModuleAddress) -> bool:
        source, paths = self._translated.source, self._translated.source.call_paths
        if paths and (paths.hides_jumps or source.in_plt(start) or paths.is_fragment(start)):
            return False
        is_special = bisect.bisect_left(self._special, start) < bisect.bisect_left(self._special, end)
        return not is_special and source.start <= start and end <= source.end

    def stubs(self, number: int) -> Iterator[tuple[ModuleAddress, int]]:
        """The address and the offset of each of its entry stubs."""
        _, _, _, first, _, _, end, _ = tables.unpack_first_function(self._translated.first_functions, number * _ROW)
        return _PAIR.iter_unpack(self._translated.first_stubs[first:end])

    def all_stubs(self, promoted_too: bool) -> NDArray[np.int64]:
        """Likewise for all functions, as two rows."""
        translated = self._translated
        functions = rows(translated.first_functions, tables.FIRST_FUNCTION)
        is_live = np.ones(len(functions), bool)
        is_live[list(translated.promoted)] = promoted_too
        counts = (functions["stubs_end"] - functions["stubs"]) // _PAIR.size
        return np.frombuffer(translated.first_stubs, np.int64).reshape(-1, 2).compress(np.repeat(is_live, counts), 0).T

    def owner_of(self, counter: int) -> int | None:
        """The function that a counter belongs to. None if it is one of tuned code, or a word that counts nothing."""
        if rows(self._translated.counters, tables.COUNTER)["kind"][counter] != tables.ARC:
            return None
        functions = rows(self._translated.first_functions, tables.FIRST_FUNCTION)
        number = bisect.bisect_right(functions["counter"], counter) - 1
        return number if number >= 0 and counter < functions["counters_end"][number] else None

    def promote_around(self, address: ModuleAddress) -> None:
        bounds = self._translated.source.function_range(address)
        if bounds and (number := self.number_of(bounds[0])) is not None:
            self.promote(number)

    def promote(self, number: int) -> None:
        """Leave it to the tuned translator from now on. The code cache then takes its stubs out of the entry table."""
        translated = self._translated
        if number not in translated.promoted:
            translated.promoted[number] = None
            _, _, _, _, first, _, _, end = tables.unpack_first_function(translated.first_functions, number * _ROW)
            for site, look_up in _PAIR.iter_unpack(translated.back_branches[first:end]):
                translated.patch(site, look_up)
