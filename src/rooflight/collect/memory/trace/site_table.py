"""Numbers the sites and operands of a whole run, as translated code is installed in its processes.

A translated module may come from the disk cache, so it cannot know which numbers its sites will have in this run. They
are written into its probes at installation. Processes that have a module at the same address share its numbers.
"""

import bisect
from array import array
from collections import defaultdict
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rooflight import isa
from rooflight.addresses import ModuleAddress
from rooflight.collect.instrument.code_cache.placement import Placement
from rooflight.collect.instrument.translate.discover import FlowNode
from rooflight.collect.instrument.translate.probes import ProbeSite
from rooflight.collect.instrument.translate.source import BACKEND
from rooflight.collect.instrument.translate.translated_module import TranslatedModule
from rooflight.collect.memory.kernels import tables
from rooflight.collect.process.space import AddressSpace
from rooflight.errors import CollectError

Table = NDArray[np.void]
PROBING = isa.probing(isa.host())


class _Growing:
    """A table that a worker can read while rows are added. Growing makes a copy, and leaves earlier views valid."""

    def __init__(self, layout: np.dtype[np.void]) -> None:
        self._room: Table = np.zeros(0, layout)
        self.rows = self._room

    def add(self, rows: Table) -> None:
        count, total = len(self.rows), len(self.rows) + len(rows)
        if total > len(self._room):
            self._room = padded(self.rows, 2 * total)
        self._room[count:total] = rows
        self.rows = self._room[:total]


def padded(rows: Table, length: int) -> Table:
    """`rows`, with rows of zeros added if it has fewer than `length`."""
    if len(rows) >= length:
        return rows
    longer = np.zeros(length, rows.dtype)
    longer[: len(rows)] = rows
    return longer


@dataclass
class _Numbered:
    """The numbers of a translated module's sites and operands, for the processes that have it at one address."""

    bias: int
    spaces: set[AddressSpace] = field(default_factory=set)
    sites: "array[int]" = field(default_factory=lambda: array("q"))
    operand_count: int = 0
    in_module: "array[int]" = field(default_factory=lambda: array("q"))  # the operands whose address holds the bias


class SiteTable:
    def __init__(self) -> None:
        self._sites, self._operands = _Growing(tables.SITE), _Growing(tables.OPERAND)
        self._numbered: dict[TranslatedModule, list[_Numbered]] = defaultdict(list)
        self._used: dict[AddressSpace, list[_Numbered]] = defaultdict(list)

    @property
    def sites(self) -> Table:
        return self._sites.rows

    @property
    def operands(self) -> Table:
        return self._operands.rows

    def release(self, space: AddressSpace) -> None:
        """Let later processes reuse the numbers of `space`. All of its records must have been analysed."""
        for known in self._used.pop(space, ()):
            known.spaces.remove(space)

    def _numbers_for(self, placement: Placement, space: AddressSpace) -> _Numbered:
        copies = self._numbered[placement.translated]
        known = next((each for each in copies if each.bias == placement.bias), None)
        if known is None and (known := next((each for each in copies if not each.spaces), None)):
            self.operands["displacement"][np.frombuffer(known.in_module, np.int64)] += placement.bias - known.bias
            known.bias = placement.bias
        if known is None:
            copies.append(known := _Numbered(placement.bias))
        if space not in known.spaces:
            known.spaces.add(space)
            self._used[space].append(known)
        return known

    def number(self, placement: Placement, code: NDArray[np.uint8], space: AddressSpace) -> None:
        """Add the placement's new sites to the table, and write their numbers into `code`. See `SiteNumbering`."""
        translated, known = placement.translated, self._numbers_for(placement, space)
        sites = np.frombuffer(translated.sites[len(known.sites) * tables.SITE.itemsize :], tables.SITE)
        operands = np.frombuffer(translated.operands[known.operand_count * tables.OPERAND.itemsize :], tables.OPERAND)
        if len(self.operands) + len(operands) >= 1 << tables.OPERAND_BITS:
            raise CollectError("the program has run more code than can be traced. Trace one process or a smaller job.")
        sites["first"] = len(self.operands) + sites["count"].cumsum() - sites["count"]
        operands["module"] = placement.module.number
        in_module = np.flatnonzero(operands["flags"] & tables.IN_MODULE)
        operands["displacement"][in_module] += placement.bias
        known.in_module.frombytes((len(self.operands) + in_module).tobytes())
        known.sites.extend(range(len(self.sites), len(self.sites) + len(sites)))
        known.operand_count += len(operands)
        self._operands.add(operands)
        self._sites.add(sites)

        offsets = np.frombuffer(translated.sites, tables.SITE)["offset"]
        first = bisect.bisect_left(offsets, placement.size)  # The sites of new functions come last.
        numbers = np.frombuffer(known.sites[first:], np.int64)
        offsets = offsets[first:].astype(np.int64) - placement.size
        for distance, kind in PROBING.SITE_RELOCATIONS if len(offsets) else ():
            kinds = np.full(len(offsets), kind, np.uint8)
            BACKEND.relocate(code, placement.arena + placement.size, offsets + distance, kinds, numbers)


class ModulePlanner(NamedTuple):
    """A `tracing.NumberingPlanner` that is made of functions. With an empty `key`, the translation is not cached."""

    key: str
    sites: Callable[[FlowNode, Callable[[int], bool]], list[ProbeSite]]
    number: Callable[[Placement, NDArray[np.uint8], AddressSpace], None]
    always_probed: Collection[ModuleAddress] | None = None
