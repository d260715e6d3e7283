"""Grouping and expanding NumPy arrays."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Integers: TypeAlias = NDArray[np.int64]
Flags: TypeAlias = NDArray[np.bool_]
Table: TypeAlias = NDArray[np.void]


def table(layout: np.dtype[np.void], *columns: Any) -> Table:
    """The first column gives the length; others may be single values."""
    made = np.empty(len(columns[0]), layout)
    for name, column in zip(layout.names or (), columns, strict=True):
        made[name] = column
    return made


def joined(tables: Sequence[Table]) -> Table:
    """np.concatenate copies structured arrays field by field, which is many times slower."""
    return np.frombuffer(
        bytearray().join(np.ascontiguousarray(each).view(np.uint8).data for each in tables), tables[0].dtype
    )


def distinct(values: Integers) -> Integers:
    """As np.unique, for values that are never negative. Ours come in sorted runs, which this sort is quick on."""
    values = np.sort(values, kind="stable")
    return values.compress(np.diff(values, prepend=-1) != 0)


def groups(*keys: NDArray[Any]) -> tuple[Integers, Integers]:
    """An order that sorts by the keys, the first foremost, and where in it each run of equal keys starts.

    Keys after the first are not negative, and fit in 32 bits.
    """
    order = keys[0].argsort(kind="stable")
    ordered = keys[0][order]
    is_first = np.ones(len(order), bool)
    is_first[1:] = ordered[1:] != ordered[:-1]
    # np.lexsort starts with the last key, and so undoes the order that the first is nearly in already.
    for key in keys[1:]:
        ordered = is_first.cumsum() << 32 | key[order]
        if (ordered[1:] < ordered[:-1]).any():
            within = ordered.argsort(kind="stable")
            order, ordered = order[within], ordered[within]
        is_first[1:] = ordered[1:] != ordered[:-1]
    return order, np.flatnonzero(is_first)


def merged(rows: Table, keys: tuple[NDArray[Any], ...], **how: np.ufunc) -> Table:
    """One row for each distinct key, in order, with the named columns combined."""
    order, starts = groups(*keys)
    result = rows.take(order[starts])
    for column, combine in how.items():
        result[column] = combine.reduceat(rows[column][order], starts)
    return result


def sums(index: Integers, values: NDArray[Any], length: int) -> NDArray[Any]:
    """Like np.bincount, but exact for integers and by rows for a matrix."""
    result = np.zeros((length, *values.shape[1:]), values.dtype)
    if values.ndim == 1:
        np.add.at(result, index, values)
    else:
        order, starts = groups(index)
        result[index[order[starts]]] = np.add.reduceat(values[order], starts)
    return result


def spans(starts: Integers, stops: Integers) -> tuple[Integers, Integers]:
    """Every number of every span, and beside it which span that is."""
    lengths = stops - starts
    owners = np.repeat(np.arange(len(starts)), lengths)
    return np.arange(len(owners)) + (starts - lengths.cumsum() + lengths)[owners], owners


def depths(parents: Integers) -> Integers:
    """In a forest whose roots have a parent of -1."""
    result, above, remaining = np.zeros(len(parents), np.int64), parents, len(parents)
    while (active := above >= 0).any():
        if remaining == (remaining := int(active.sum())):
            raise ValueError("a node is its own ancestor")
        result += active
        above = np.where(active, parents[above], -1)
    return result


def with_ancestors(parents: Integers, nodes: Integers) -> Flags:
    """In a tree whose root is node 0."""
    marked = np.zeros(len(parents), bool)
    marked[0] = True
    while len(nodes := np.unique(nodes[~marked[nodes]])):
        marked[nodes] = True
        nodes = parents[nodes]
    return marked


def below(parents: Integers, marked: Flags) -> Flags:
    """The nodes of a forest that have a marked ancestor."""
    result = np.zeros(len(parents), bool)
    if marked.any():
        for level in reversed(levels_upward(parents)[:-1]):
            result[level] = (result | marked)[parents[level]]
    return result


def levels_upward(parents: Integers) -> list[Integers]:
    """The nodes of a forest by depth, deepest first."""
    order, starts = groups(-depths(parents))
    return np.split(order, starts[1:])


def subtree_sums(parents: Integers, values: NDArray[Any]) -> NDArray[Any]:
    totals = values.copy()
    for level in levels_upward(parents)[:-1]:
        np.add.at(totals, parents[level], totals[level])
    return totals
