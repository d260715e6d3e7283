"""The counter map of one translated module in one process.

It holds the slot of each of the module's counters, and turns their values into rows of the raw log, which speak of the
program's addresses rather than of nodes and counters.
"""

from array import array
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rooflight.addresses import ModuleAddress
from rooflight.collect.instrument.counters.solve import INDEX_BITS, LANE_SHIFT, PATH, Numbers, Sparse, solve, total
from rooflight.collect.instrument.counters.trips import TripWatch
from rooflight.collect.instrument.translate import tables
from rooflight.collect.instrument.translate.translated_module import TranslatedModule, rows
from rooflight.collect.process.space import Mapping
from rooflight.collect.recorder import Recorder
from rooflight.isa import area
from rooflight.store.raw import records


class ThreadInBlock(NamedTuple):
    """A thread that is in the middle of a block."""

    path: int  # with its lane, when it is solved
    node: int
    address: ModuleAddress  # the next instruction that it will run


class CountTables(NamedTuple):
    """The rows of one `records.Counts`."""

    ranges: records.Table
    taken: records.Table
    amounts: records.Table
    trips: records.Table


class CounterMap:
    def __init__(self, translated: TranslatedModule, mapping: Mapping, recorder: Recorder, number: int) -> None:
        """`mapping` is where the original code lies, and `number` is this map's index among those of the process."""
        self.translated, self.number = translated, number
        self._recorder = recorder
        self.slots = array("q")  # for each counter, its index in a thread area's array of counters
        self._module, self._bias = mapping.module.number, mapping.bias
        self.trips = TripWatch(translated)

    def offsets(self, counters: Numbers) -> Numbers:
        """The byte offsets in a thread area of the counters with these numbers."""
        return area.COUNTERS + 8 * np.frombuffer(self.slots, np.int64)[counters]

    def frame(self, call_slot: int) -> tuple[int, ModuleAddress] | None:
        """The module and address that a call path shows for a call-site slot, or None if it is hidden.

        `call_slot` is the slot's number among the module's counters.
        """
        kind, _, origin, _, _ = rows(self.translated.counters, tables.COUNTER)[call_slot].item()
        if kind == tables.HIDDEN_CALL_SLOT:
            return None
        start, _, size, *_, module, _ = rows(self.translated.nodes, tables.NODE)[origin].item()
        address = start if kind == tables.OWN_CALL_SLOT else start + size - 1
        return (module, address + self._bias) if module else (self._module, address)

    def tabulate(self, gains: Sparse, stays: Counter[ThreadInBlock], unfinished: list[int]) -> CountTables:
        """Solve for what has run in each lane, and give it as rows whose paths still have their lanes.

        Args:
            gains: How much each counter has grown, by path and counter number.
            stays: The change in the number of threads at each place inside a block. It is negative where one has moved
                on.
            unfinished: The counters of the loops that a thread left midway, for good.
        """
        moves = np.array([(*stay, count) for stay, count in stays.items() if count], np.int64).reshape(-1, 4)
        staying = Sparse(moves[:, 0] << INDEX_BITS | moves[:, 1], moves[:, 3])
        solution = solve(self.translated, gains, staying, self.trips.entry_costs())

        nodes = rows(self.translated.nodes, tables.NODE)
        passes = solution.passes
        ran = total(
            Sparse(passes.keys, np.ones_like(passes.keys)),
            Sparse(solution.inserted.keys, np.ones_like(solution.inserted.keys)),
        )
        ranges = self._rows(records.RANGE, "start", ran, nodes.take(ran.indices))
        ranges["count"] = 0
        ranges["count"][ran.keys.searchsorted(passes.keys)] = passes.values
        ranges["inserted"][ran.keys.searchsorted(solution.inserted.keys)] = solution.inserted.values
        ranges["end"] = ranges["start"] + nodes["size"][ran.indices]

        stayed = nodes.take(staying.indices)
        # A block counts as run once it is entered, so the instructions that still lie ahead of a thread are taken off.
        ahead = self._rows(records.RANGE, "start", staying.times(-1), stayed)
        ahead["end"] = ahead["start"] + stayed["size"]
        ahead["start"] += (moves[:, 2] - stayed["start"]).astype(np.uint64)

        branches = nodes.take(solution.taken.indices)
        taken = self._rows(records.TALLY, "address", solution.taken, branches)
        taken["address"] += branches["size"] - branches["last_size"]

        uses = rows(self.translated.amount_uses, tables.AMOUNT_USE)[solution.amounts.indices]
        amounts = self._rows(records.TALLY, "address", solution.amounts, nodes[uses["node"]])
        amounts["address"] += (uses["address"] - nodes["start"][uses["node"]]).astype(np.uint64)

        trips = self._trips(nodes, passes, unfinished)
        return CountTables(joined([ranges, ahead[ahead["start"] < ahead["end"]]]), taken, amounts, trips)

    def _rows(self, layout: np.dtype[np.void], column: str, figures: Sparse, nodes: NDArray[np.void]) -> records.Table:
        """Make a row for each figure, with its path, its module, and the start of its node in `column`."""
        table = np.zeros(len(nodes), layout)
        table["path"] = figures.paths
        # An inlined function ran in its caller's context, so its call is added to the path.
        if self.translated.source.call_paths:
            for index in np.flatnonzero(nodes["inlined_at"]).tolist():
                path, frame = int(table["path"][index]), (self._module, int(nodes["inlined_at"][index]))
                table["path"][index] = path & ~PATH | self._recorder.path(path & PATH, *frame)
        is_anonymous = nodes["module"] != 0
        table["module"] = np.where(is_anonymous, nodes["module"], self._module)
        table[column] = nodes["start"] + is_anonymous * self._bias
        if layout is not records.TRIPS:
            table["count"] = figures.values
        return table

    def _trips(self, nodes: NDArray[np.void], passes: Sparse, unfinished: list[int]) -> records.Table:
        """The fewest and most trips of the innermost loops. A row of zeros says that a loop's are unknown."""
        headers, least, most = self.trips.extremes(passes)
        trips = self._rows(records.TRIPS, "header", headers, nodes.take(headers.indices))
        trips["least"], trips["most"] = least, most
        doubtful = self.trips.doubtful(passes.indices, unfinished)
        lanes = passes.keys >> LANE_SHIFT if len(passes.keys) else np.zeros(1, np.int64)
        keys = np.bitwise_or.outer(lanes[np.diff(lanes, prepend=-1) != 0] << LANE_SHIFT, doubtful).ravel()
        unknown = self._rows(records.TRIPS, "header", marks := Sparse(keys, keys), nodes.take(marks.indices))
        return joined([trips, unknown, self._unwatched(nodes, passes)])

    def _unwatched(self, nodes: NDArray[np.void], passes: Sparse) -> records.Table:
        """A row for each function that has run in the first tier."""
        ran = passes.where(nodes["flags"][passes.indices] & tables.IN_FIRST_TIER != 0)
        firsts = rows(self.translated.first_functions, tables.FIRST_FUNCTION)["node"]
        ran = ran.where(np.diff(ran.moved(firsts.searchsorted(ran.indices, "right")).keys, prepend=-1) != 0)
        marks = self._rows(records.TRIPS, "header", ran, nodes.take(ran.indices))
        marks["most"] = records.NO_EMPTY_ARRIVALS
        return marks


def joined(parts: Sequence[records.Table]) -> records.Table:
    """As bytes, since NumPy concatenates tables field by field, which is many times slower."""
    return np.concatenate([part.view(np.uint8) for part in parts]).view(parts[0].dtype)
