"""Turns a translated module's counters into how often each block ran and each branch was taken.

The overview of the `counters` package explains the method. Each figure has a *key*, which holds a call path in its high
32 bits and an index (of a node, a counter or a slot) in the low 32. All paths are thus solved at once. So are several
checkpoints: the highest bits of a path tell its *lane*, which stands for one scope of one checkpoint. Arithmetic wraps
around at 64 bits, as the counters do.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rooflight.collect.instrument.translate import tables
from rooflight.collect.instrument.translate.translated_module import TranslatedModule, rows
from rooflight.isa.assembly import OUTSIDE

Numbers = NDArray[np.int64]
INDEX_BITS = 32
_INDEX = 2**INDEX_BITS - 1
PATH_BITS, MOST_LANES = 25, 64
PATH = 2**PATH_BITS - 1  # the bits of a path without its lane
LANE_SHIFT = INDEX_BITS + PATH_BITS


class Sparse(NamedTuple):
    """A sparse vector. A key may appear more than once, and then its values add up."""

    keys: Numbers
    values: Numbers

    @property
    def paths(self) -> Numbers:
        return np.asarray(self.keys >> INDEX_BITS)

    @property
    def indices(self) -> Numbers:
        return np.asarray(self.keys & _INDEX)

    def where(self, chosen: NDArray[np.bool_]) -> "Sparse":
        return Sparse(self.keys.compress(chosen), self.values.compress(chosen))

    def moved(self, indices: NDArray[np.integer]) -> "Sparse":
        """Give each figure a new index on the same path, and drop those whose new index is OUTSIDE."""
        moved, is_inside = Sparse(self.keys & ~_INDEX | indices, self.values), indices != OUTSIDE
        return moved if is_inside.all() else moved.where(is_inside)

    def times(self, factors: NDArray[np.integer] | int) -> "Sparse":
        return Sparse(self.keys, self.values * factors)


EMPTY = Sparse(np.empty(0, np.int64), np.empty(0, np.int64))


def total(*parts: Sparse, combine: np.ufunc = np.add) -> Sparse:
    """Add up vectors, or `combine` them otherwise. The result is sorted by key, with each key once and no zeros."""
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
    """Indexed by node, apart from `amounts`, which is indexed by row of the module's `amount_uses`."""

    passes: Sparse  # how often the block was entered
    inserted: Sparse  # how many instructions of ours ran for it
    taken: Sparse  # how often its conditional branch was taken
    amounts: Sparse  # work that only shows at run time, such as the active lanes of a masked instruction


def solve(translated: TranslatedModule, counters: Sparse, stays: Sparse, entry_costs: Numbers) -> Solution:
    """Find every block's count. The result is linear in the inputs, so they may be changes since a checkpoint.

    Args:
        translated: The translated module, whose tables say what the counters mean.
        counters: The counters' values, by path and counter number.
        stays: How many threads have entered a block and not left it by any arc, by path and node.
        entry_costs: For each node that is a loop's header, the instructions of ours in one entry of that loop.
    """
    nodes, described = rows(translated.nodes, tables.NODE), rows(translated.counters, tables.COUNTER)
    meanings = described.take(counters.indices)
    kinds, origins, targets = meanings["kind"], meanings["from"], meanings["to"]
    events = Sparse(counters.keys, counters.values // meanings["unit"])
    is_arc = (kinds == tables.ARC) | (kinds == tables.TAKEN_ARC)

    def by(chosen: NDArray[np.bool_], indices: NDArray[np.int32], figures: Sparse = events) -> Sparse:
        return figures.where(chosen := chosen & (indices != OUTSIDE)).moved(indices.compress(chosen))

    counted_out = by(is_arc, origins)
    abandoned = by(kinds == tables.ABANDONED, origins)
    balances = total(by(is_arc, targets), counted_out.times(-1), abandoned.times(-1), stays.times(-1))
    leaving = _subtree_sums(balances, nodes["parent"])
    passes = total(leaving, counted_out, stays)

    # A counted loop costs instructions once for each entry, and its entries are its header's passes less its back arcs.
    # Each such loop has one MOST counter, which directly follows the counter of its back arc.
    is_back_arc = (described.take(counters.indices + 1, mode="clip")["kind"] == tables.MOST) & (kinds != tables.MOST)
    inserted = total(
        passes.times(nodes["cost"][passes.indices] + entry_costs[passes.indices]),
        by(is_back_arc, targets, events.times(-entry_costs[targets])),
        by(is_arc, np.where(targets == OUTSIDE, origins, targets), events.times(meanings["cost"])),
    )
    by_taken = leaving.where(nodes["flags"][leaving.indices] & tables.LEAVES_BY_TAKEN != 0)
    taken = total(by_taken, by(kinds == tables.TAKEN_ARC, origins))
    return Solution(passes, inserted, taken, _amounts(translated, counters.where(kinds == tables.AMOUNT)))


def _subtree_sums(balances: Sparse, parents: NDArray[np.int32]) -> Sparse:
    """For each node, the sum of the balances in its subtree. That is the count of its uncounted arc."""
    is_reached = np.zeros(len(parents) + 1, bool)
    is_reached[OUTSIDE] = True  # It is -1, and so the extra element.
    found = balances.indices
    while len(found := found[~is_reached[found]]):
        is_reached[found] = True
        found = parents[found].astype(np.int64)
    nodes = np.flatnonzero(is_reached[:-1])
    above = parents[nodes]
    # Each round passes the sums up to an ancestor twice as far away (pointer jumping), so a tree of depth d takes about
    # log2(d) rounds. The appended element makes OUTSIDE its own ancestor.
    ancestors = np.append(np.where(above == OUTSIDE, OUTSIDE, nodes.searchsorted(above)), OUTSIDE)
    sums = balances.moved(nodes.searchsorted(balances.indices))
    while len((passed_on := sums.moved(ancestors[sums.indices])).keys):
        sums = total(sums, passed_on)
        ancestors = ancestors[ancestors]
    return sums.moved(nodes[sums.indices])


def _amounts(translated: TranslatedModule, counters: Sparse) -> Sparse:
    """Several instructions may share an amount counter. Give its whole value to each of them."""
    if not len(counters.keys):
        return EMPTY
    users = rows(translated.amount_uses, tables.AMOUNT_USE)["counter"].astype(np.int64)
    firsts = users.searchsorted(counters.indices)
    shares = users.searchsorted(counters.indices, "right") - firsts
    uses = np.repeat(firsts - (shares.cumsum() - shares), shares) + np.arange(shares.sum())
    return Sparse(np.repeat(counters.keys, shares), np.repeat(counters.values, shares)).moved(uses)
