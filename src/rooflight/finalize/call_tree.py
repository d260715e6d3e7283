"""Call paths as a tree of rows: each frame becomes its function and the loops around its instruction."""

from functools import cache

import numpy as np

from rooflight.finalize.arrays import Integers
from rooflight.finalize.layout import Layout

ROOT = -1


class CallTree:
    """No row is twice on the way to a node, so a node's total counts recursion once.

    With `folds`, a recursive call goes back to the function's earlier node, which keeps the tree readable. Without,
    it stays where it is, so that the functions in between keep it in their totals.
    """

    def __init__(self, layout: Layout, callers: Integers, frame_slots: Integers, folds: bool) -> None:
        """`callers` and `frame_slots` give each path's parent and own frame. Path 0 is the root."""
        self.parents: list[int] = []
        self.rows: list[int] = []
        self._folds = folds
        self._row_parents: list[int] = layout.rows["parent"].tolist()
        self._slot_rows = layout.slot_rows
        self._children: dict[tuple[int, int], int] = {}
        self._enter = cache(self._entered)
        self._path_nodes = [ROOT]
        for caller, row in zip(callers[1:].tolist(), self._slot_rows[frame_slots[1:]].tolist(), strict=True):
            self._path_nodes.append(self._enter(self._path_nodes[caller], row))

    @property
    def path_nodes(self) -> Integers:
        return np.array(self._path_nodes, np.int64)

    def nodes(self, callers: Integers, slots: Integers) -> Integers:
        """Where slots stand when they run under these paths."""
        pairs = zip(callers.tolist(), self._slot_rows[slots].tolist(), strict=True)
        return np.array([self._enter(self._path_nodes[caller], row) for caller, row in pairs], np.int64)

    def _entered(self, caller: int, row: int) -> int:
        outer = self._row_parents[row]
        node = caller if outer < 0 else self._enter(caller, outer)
        if (child := self._children.get((node, row))) is not None:
            return child
        earlier, rows, parents = node, self.rows, self.parents
        while earlier != ROOT and rows[earlier] != row:
            earlier = parents[earlier]
        if earlier != ROOT:
            return earlier if self._folds else node
        self._children[node, row] = len(rows)
        parents.append(node)
        rows.append(row)
        return len(rows) - 1
