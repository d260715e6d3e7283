"""Numbers the sites and operands of a run's translations, as they are installed in a process."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rooflight import isa
from rooflight.collect.memory.kernels import tables
from rooflight.collect.process.space import AddressSpace
from rooflight.collect.rewrite.cache.placement import Placement
from rooflight.collect.rewrite.translation.discover import Node
from rooflight.collect.rewrite.translation.image import Image
from rooflight.collect.rewrite.translation.probes import Site
from rooflight.collect.rewrite.translation.source import BACKEND
from rooflight.errors import CollectError

Table = NDArray[np.void]
PROBING = isa.probing(isa.host())


class _Growing:
    """Rows never change, so a view of them can be read while more are added."""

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
    """With rows of zeros added, if it is shorter."""
    if len(rows) >= length:
        return rows
    longer = np.zeros(length, rows.dtype)
    longer[: len(rows)] = rows
    return longer


@dataclass
class _Numbered:
    sites: NDArray[np.int64] = field(default_factory=lambda: np.zeros(0, np.int64))
    operand_count: int = 0


class SiteTable:
    def __init__(self) -> None:
        self._sites, self._operands = _Growing(tables.SITE), _Growing(tables.OPERAND)
        self._numbered: dict[tuple[Image, int], _Numbered] = {}

    @property
    def sites(self) -> Table:
        return self._sites.rows

    @property
    def operands(self) -> Table:
        return self._operands.rows

    def number(self, placement: Placement, code: NDArray[np.uint8], space: AddressSpace) -> None:
        image = placement.image
        known = self._numbered.setdefault((image, placement.bias), _Numbered())
        sites = np.frombuffer(image.sites[len(known.sites) * tables.SITE.itemsize :], tables.SITE)
        operands = np.frombuffer(image.operands[known.operand_count * tables.OPERAND.itemsize :], tables.OPERAND)
        if len(self.operands) + len(operands) >= 1 << tables.OPERAND_BITS:
            raise CollectError("the program has run more code than can be traced. Trace one process or a smaller job.")
        sites["first"] = len(self.operands) + sites["count"].cumsum() - sites["count"]
        operands["module"] = placement.module.number
        operands["displacement"] += placement.bias * (operands["flags"] & tables.IN_MODULE != 0)
        known.sites = np.concatenate([known.sites, len(self.sites) + np.arange(len(sites))])
        known.operand_count += len(operands)
        self._operands.add(operands)
        self._sites.add(sites)

        offsets = np.frombuffer(image.sites, tables.SITE)["offset"].astype(np.int64) - placement.size
        numbers, offsets = known.sites[offsets >= 0], offsets[offsets >= 0]
        for distance, kind in PROBING.SITE_RELOCATIONS if len(offsets) else ():
            kinds = np.full(len(offsets), kind, np.uint8)
            BACKEND.relocate(code, placement.arena + placement.size, offsets + distance, kinds, numbers)


class ModulePlanner(NamedTuple):
    """A rewrite.translation.probes.Planner."""

    key: str
    sites: Callable[[Node, Callable[[int], bool]], list[Site]]
    number: Callable[[Placement, NDArray[np.uint8], AddressSpace], None]
