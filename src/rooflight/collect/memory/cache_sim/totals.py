"""Each operand's traffic so far, and the records that it becomes."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from rooflight.collect.memory.cache_sim.visits import EXACTLY, REST
from rooflight.collect.memory.kernels import tables
from rooflight.collect.memory.kernels.caches import COLD, SIMULATIONS, VISITING, WARM
from rooflight.collect.memory.trace.site_table import Table
from rooflight.store.raw import records

_METHODS = {EXACTLY.group: records.EXACT, REST.group: records.RESIDENT_ALONE}
_PARTS = {COLD: (records.COLD_SURE, records.COLD_UNSURE), VISITING: (records.VISITOR_SURE, records.VISITOR_UNSURE)}


class OperandTotals:
    """The traffic of up to `room` operands in one scope, and in one `Visit.group`.

    kernels/caches.py describes `rows` and `places`.
    """

    def __init__(self, scope: int, group: int, room: int) -> None:
        self.scope, self.group, self.room = scope, group, room
        self.rows = np.zeros((len(SIMULATIONS), room + 1), tables.TRAFFIC)
        self.places = np.zeros((len(SIMULATIONS), room + 1), np.int32)

    def as_records(self, operands: Table, levels: int, slices: int) -> Iterator[records.Traffic]:
        """`levels` is the number of caches, and the figures of a slice are scaled up by the number of `slices`."""
        # The last cache borders on memory, however many there are.
        beyond = [*range(levels - 1), tables.MOST_LEVELS - 1]
        names = [name for level in beyond for name in records.TRAFFIC_COLUMNS[2 * level : 2 * level + 2]]
        weight = 1 if self.group == EXACTLY.group else slices
        for method, numbers, accesses, moved in self._parts():
            rows = listed(operands[numbers])
            rows["accesses"] = accesses * weight
            for name, column in zip(names, moved.reshape(-1, 2 * tables.MOST_LEVELS).T, strict=False):
                rows[name] = column * weight
            if len(rows):
                yield records.Traffic(rows, method, self.scope)

    def _parts(self) -> Iterator[tuple[int, NDArray[np.intp], NDArray[np.int64] | int, NDArray[np.int64]]]:
        """Each method, with its operands, their accesses and their bytes."""
        for simulation in SIMULATIONS:
            numbers = np.flatnonzero(self.places[simulation, :-1])
            own = self.rows[simulation, self.places[simulation, numbers]]
            if simulation == WARM:
                yield _METHODS.get(self.group, records.RESIDENT), numbers, own["accesses"], own["bytes"].sum(1)
            elif self.group not in _METHODS:
                first = records.FIRST_VISIT + len(records.VISIT_PARTS) * self.group
                sure, unsure = _PARTS[simulation]
                yield first + sure, numbers, own["accesses"], own["bytes"][:, 0]
                yield first + unsure, numbers, 0, own["bytes"][:, 1]


def listed(operands: Table) -> Table:
    """Rows of records.TRAFFIC for these operands, as yet without figures."""
    rows = np.zeros(len(operands), records.TRAFFIC)
    rows["module"], rows["address"] = operands["module"], operands["instruction"]
    rows["is_strided"] = operands["flags"] & tables.STRIDED != 0
    return rows
