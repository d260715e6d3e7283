"""Make an open result look as if its run had been only a range of its intervals."""

import sqlite3
from collections.abc import Collection, Mapping

import numpy as np

from rooflight.finalize.arrays import Flags, Table
from rooflight.finalize.attribute.figures import Figures
from rooflight.finalize.ranks.stored_inputs import StoredInputs, unless_damaged
from rooflight.finalize.read.measurement import ADDRESS_MASK, combined
from rooflight.finalize.timeline.edges import Seconds
from rooflight.finalize.timeline.stored import StoredTimeline
from rooflight.finalize.write import figure_tables
from rooflight.store.results import narrowing
from rooflight.store.results.narrowing import StoredCapture
from rooflight.store.results.tables import RankRecord
from rooflight.store.results.writing import ResultWriter

_ALIKE = 1.25
_CAPTURED_ELSEWHERE = "it was captured only outside this range, and runs at another speed in it"
_DETAILED_AT_ONCE = 250  # of the hottest rows
_MOST_SINGLY = 40  # After so many rows, adding all the others at once is quicker.


def narrow(
    connection: sqlite3.Connection,
    stored: StoredTimeline,
    first: int,
    stop: int,
    factors: Mapping[int, float],
    cleared: Collection[int],
) -> "LaterDetails":
    """Show the job's intervals from `first` up to, but without, `stop`.

    `factors` and `cleared` correct the rows' times, as those of a store.results.rescaling.Rescaling do.
    """
    inputs, clock = stored.inputs, stored.clock
    ids, layout = inputs.selection.row_ids, inputs.layout
    row_factors, is_cleared = np.ones(len(ids)), np.isin(ids, list(cleared))
    for row in np.flatnonzero(np.isin(ids, list(factors))).tolist():
        row_factors[row] = factors[int(ids[row])]

    measurements, ranks = [], []
    for index, history in stored.histories.items():
        measured = history.between(*clock.cuts[index, [first, stop]])
        samples, elapsed = measured.samples, float(clock.measured[index, stop] - clock.measured[index, first])
        ranks.append(_rank_record(inputs.ranks[index], samples, elapsed))
        rows = layout.slot_rows[layout.slot_around(inputs.paths["key"][samples["owner"]])]
        samples["time"] *= row_factors[rows]
        samples["inserted"] *= row_factors[rows] * ~is_cleared[rows]
        ranks[-1] = ranks[-1]._replace(cpu_time=float(samples["time"].sum()))
        measurements.append(measured)
    measured = combined(measurements) if measurements[1:] else measurements[0]

    found = inputs.work_out(measured, stored.shown)
    for columns, rows in (
        (found.rows, np.arange(len(ids))),
        (found.slots, layout.slot_rows),
        (found.nodes, found.node_rows),
    ):
        # The fewest and the most trips are those of the whole run.
        columns.pop("min_trips", None)
        columns.pop("max_trips", None)
        if inserted := columns.get("self_inserted_instructions"):
            inserted[0][is_cleared[rows]] = 0
    narrowing.show_ranks(connection, ranks)
    is_detailed = np.isin(ids, narrowing.captured_rows(connection))
    is_detailed[np.lexsort((found.rows["self_flop"][0], found.cpu_times("self")))[-_DETAILED_AT_ONCE:]] = True
    inputs.show(connection, found, measured.faults, is_detailed)
    times = found.rows["self_time"][0] / row_factors
    paces = np.divide(times, executed := found.rows["self_instructions"][0], np.zeros(len(ids)), where=executed > 0)
    foreign = [
        each.id for each in narrowing.stored_captures(connection) if _is_foreign(each, stored, (first, stop), paces)
    ]
    narrowing.void_captures(connection, foreign, _CAPTURED_ELSEWHERE)
    narrowing.recount(connection, _unknown_executions(inputs, found))
    return LaterDetails(connection, inputs, found, ~is_detailed)


class LaterDetails:
    """Adds the figures of a row's parts and instructions when a query first needs them.

    In a large program they are most of the work, and a report looks at those of a few rows.
    """

    def __init__(self, connection: sqlite3.Connection, inputs: StoredInputs, found: Figures, lacking: Flags) -> None:
        self._result, self._inputs, self._found = ResultWriter(connection), inputs, found
        self._ids = inputs.selection.row_ids
        self._lacking, self._singly = set(self._ids[lacking].tolist()), 0

    def __call__(self, row: int | None) -> None:
        """`row` is an ID, or None for all."""
        if not (self._lacking if row is None else row in self._lacking):
            return
        self._singly += 1
        wanted = list(self._lacking) if row is None or self._singly > _MOST_SINGLY else [row]
        self._lacking.difference_update(wanted)
        with unless_damaged("the figures of this range cannot be read ({})."):
            rows = np.isin(self._ids, wanted)
            figure_tables.write_details(self._result, self._inputs.layout, self._found, self._inputs.selection, rows)


def _is_foreign(capture: StoredCapture, stored: StoredTimeline, intervals: tuple[int, int], paces: Seconds) -> bool:
    """Whether a capture says nothing of its row in the range. `paces` has each row's time for an instruction there.

    One from outside the range still does if the row is about as fast in the range as in the whole run. If it is not,
    it may work on other data there, and have another limit.
    """
    _, start, end = stored.own_clock(capture.rank, intervals)
    pace = paces[stored.inputs.selection.row_ids == capture.row].sum()
    whole = capture.self_time / (capture.self_instructions or 1)
    return not (start <= capture.time <= end or whole / _ALIKE <= pace <= whole * _ALIKE)


def _rank_record(whole: RankRecord, samples: Table, elapsed: float) -> RankRecord:
    """The kernel's and the collector's own times are of the whole run, so they are unknown.

    The time that the rank waited for a CPU or for the collector is estimated: the range gets a share of it by its CPU
    time. Only the advice's estimates rest on that.
    """
    cpu_times = samples["time"] + samples["system"]
    share = cpu_times.sum() / ((whole.cpu_time + (whole.sampled_system_time or 0.0)) or 1.0)
    lost = whole.elapsed - (whole.own_elapsed or whole.elapsed - (whole.translation_time or 0.0))
    busiest = np.bincount(samples["thread"], cpu_times).max(initial=0.0)
    has_kernel_time = whole.page_faults is not None
    return whole._replace(
        elapsed=elapsed,
        own_elapsed=float(min(elapsed, max(elapsed - lost * share, busiest))),
        user_time=None,
        system_time=None,
        translation_time=None,
        samples=int(samples["samples"].sum()),
        sampled_system_time=float(samples["system"].sum()) if has_kernel_time else None,
        page_faults=round(samples["faults"].sum()) if has_kernel_time else None,
    )


def _unknown_executions(inputs: StoredInputs, found: Figures) -> list[tuple[int, int, int]]:
    """The ID of the row, the address and the count of each unknown instruction that ran."""
    layout, executions = inputs.layout, found.counts.executions
    at = np.flatnonzero((layout.work[:, 0] > 0)[layout.kinds] & (executions > 0))
    rows = inputs.selection.row_ids[layout.slot_rows[layout.instruction_slots[at]]]
    return list(zip(rows.tolist(), (layout.keys[at] & ADDRESS_MASK).tolist(), executions[at].tolist(), strict=True))
