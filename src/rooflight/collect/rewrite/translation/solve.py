"""Turns an image's counters into how often each block ran and each branch was taken.

Each figure belongs to a call path. A key is a path and a node or counter in one number, so that all paths are solved
at once. Arithmetic wraps around, as the counters' does.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rooflight.collect.rewrite.translation import tables
from rooflight.collect.rewrite.translation.image import Image, rows
from rooflight.isa.assembly import OUTSIDE

Numbers = NDArray[np.int64]
INDEX_BITS = 32
_INDEX = 2**INDEX_BITS - 1


class Sparse(NamedTuple):
    """Figures that add up by key. A key may come more than once."""

    keys: Numbers
    values: Numbers

    @property
    def paths(self) -> Numbers:
        return np.asarray(self.keys >> INDEX_BITS)

    @property
    def indices(self) -> Numbers:
        return np.asarray(self.keys & _INDEX)

    def where(self, chosen: NDArray[np.bool_]) -> "Sparse":
        return Sparse(self.keys[chosen], self.values[chosen])

    def moved(self, indices: NDArray[np.integer]) -> "Sparse":
        """The same figures under other indices, less those that are moved OUTSIDE."""
        return Sparse(self.keys & ~_INDEX | indices, self.values).where(indices != OUTSIDE)

    def times(self, factors: NDArray[np.integer] | int) -> "Sparse":
        return Sparse(self.keys, self.values * factors)


EMPTY = Sparse(np.empty(0, np.int64), np.empty(0, np.int64))


def total(*parts: Sparse, combine: np.ufunc = np.add) -> Sparse:
    """In order of key, each once, and without zeros."""
    keys, values = (np.concatenate(column) for column in zip(EMPTY, *parts, strict=True))
    if not len(keys):
        return EMPTY
    order = keys.argsort(kind="stable")
    keys = keys[order]
    firsts = np.flatnonzero(np.concatenate([[True], keys[1:] != keys[:-1]]))
    values = combine.reduceat(values[order].view(np.uint64), firsts).view(np.int64)
    return Sparse(keys[firsts], values).where(values != 0)


@dataclass(frozen=True)
class Solution:
    """By node, apart from `amounts`, which is by row of the image's `amount_uses`."""

    passes: Sparse
    inserted: Sparse
    taken: Sparse
    amounts: Sparse


def solve(image: Image, counters: Sparse, stays: Sparse) -> Solution:
    """`stays` has one for each thread that entered a node and has not left it by any arc.

    It is linear, so it may be given what the counters and the stays have gained.
    """
    nodes, described = rows(image.nodes, tables.NODE), rows(image.counters, tables.COUNTER)
    meanings = described[counters.indices]
    kinds, origins, targets = meanings["kind"], meanings["from"], meanings["to"]
    events = Sparse(counters.keys, counters.values // meanings["unit"])
    is_arc = kinds <= tables.TAKEN_ARC

    def by(chosen: NDArray[np.bool_], indices: NDArray[np.int32], figures: Sparse = events) -> Sparse:
        return figures.where(chosen).moved(indices[chosen])

    counted_out = by(is_arc, origins)
    abandoned = by(kinds == tables.ABANDONED, origins)
    leaving = total(by(is_arc, targets), counted_out.times(-1), abandoned.times(-1), stays.times(-1))
    # What leaves a node by its uncounted arc is the sum over its subtree. Each round doubles the depth that is summed.
    ancestors = np.append(nodes["parent"], np.int32(OUTSIDE))
    while len((passed_on := leaving.moved(ancestors[leaving.indices])).keys):
        leaving = total(leaving, passed_on)
        ancestors = ancestors[ancestors]
    passes = total(leaving, counted_out, stays)

    loops = np.flatnonzero(described["kind"] == tables.MOST)
    entry_costs = np.zeros(len(nodes), np.int64)
    entry_costs[described["to"][loops]] = described["cost"][loops]
    is_back_arc = np.isin(counters.indices, loops - 1)
    inserted = total(
        passes.times(nodes["cost"][passes.indices] + entry_costs[passes.indices]),
        by(is_back_arc, targets, events.times(-entry_costs[targets])),
        by(is_arc, np.where(targets == OUTSIDE, origins, targets), events.times(meanings["cost"])),
    )
    by_taken = leaving.where(nodes["flags"][leaving.indices] & tables.LEAVES_BY_TAKEN != 0)
    taken = total(by_taken, by(kinds == tables.TAKEN_ARC, origins))
    return Solution(passes, inserted, taken, _amounts(image, counters.where(kinds == tables.AMOUNT)))


def _amounts(image: Image, counters: Sparse) -> Sparse:
    users = rows(image.amount_uses, tables.AMOUNT_USE)["counter"].astype(np.int64)
    firsts = users.searchsorted(counters.indices)
    shares = users.searchsorted(counters.indices, "right") - firsts
    uses = np.repeat(firsts - (shares.cumsum() - shares), shares) + np.arange(shares.sum())
    return Sparse(np.repeat(counters.keys, shares), np.repeat(counters.values, shares)).moved(uses)
