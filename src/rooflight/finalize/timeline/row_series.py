"""Each row's and each thread's figures in every interval of a job.

This is far quicker than working out every interval as a range, because it has only self figures, which add up.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from rooflight.finalize.arrays import Integers, Table, joined, merged, sums, table
from rooflight.finalize.attribute import counts
from rooflight.finalize.attribute.categories import MPI, OPENMP_WAIT
from rooflight.finalize.code.layout import WORK, CodeLayout
from rooflight.finalize.read import measurement
from rooflight.finalize.timeline.history import History, Series
from rooflight.finalize.timeline.stored import StoredTimeline

TIMES = np.dtype(
    [(name, "<i8") for name in ("interval", "row", "thread", "is_waiting")] + [("time", "<f8"), ("system", "<f8")]
)
"""The user and kernel time of one row in one thread. `row` and `thread` are IDs of the result."""
WORK_DONE = np.dtype([(name, "<i8") for name in ("interval", "row", "instructions", "flop", "bytes")])
_FLOP, _BYTES = WORK.index("flop"), [WORK.index("bytes_loaded"), WORK.index("bytes_stored")]


@dataclass(frozen=True)
class RowSeries:
    times: Table  # TIMES
    work: Table  # WORK_DONE, over all ranks
    rates: np.ndarray  # for each interval: the FLOP and the bytes in a second, without waiting. NaN if not measured.


def of_job(stored: StoredTimeline) -> RowSeries:
    inputs, clock = stored.inputs, stored.clock
    layout, ids, count = inputs.layout, inputs.selection.row_ids, len(clock.edges) - 1
    path_rows = layout.slot_rows[layout.slot_around(inputs.paths["key"])]
    is_waiting = np.isin(layout.rows["category"], (OPENMP_WAIT, MPI))
    each_kind, each_amount = (
        np.column_stack([np.full(len(work), own), work[:, _FLOP], work[:, _BYTES].sum(1)])
        for own, work in ((1, layout.work), (0, layout.work_each))
    )
    running = np.concatenate([np.zeros((1, 3), np.int64), each_kind[layout.kinds].cumsum(0)])
    times, work, rates = [np.empty(0, TIMES)], [np.empty(0, WORK_DONE)], np.zeros((count, 2))
    for index, history in stored.histories.items():
        in_job = clock.cuts[index].searchsorted(np.arange(clock.cuts[index, -1]), "right") - 1
        samples = history.series["samples"]
        cells, subjects = samples.cells, samples.subjects.take(samples.cells["subject"])
        rows = path_rows[subjects["owner"]]
        keys = in_job[cells["interval"]], ids[rows], subjects["thread"], is_waiting[rows]
        times.append(table(TIMES, *keys, cells["time"], cells["system"]))

        moved = np.zeros((count, 3), np.int64)
        for interval, rows, values in _work_by_interval(layout, history, running, each_amount):
            work.append(table(WORK_DONE, np.full(len(rows), in_job[interval]), ids[rows], *values.T))
            moved[in_job[interval]] += values[~is_waiting[rows]].sum(0)
        lengths = np.diff(clock.measured[index])
        rates += moved[:, 1:] / np.where(lengths > 0, lengths, np.inf)[:, None]
    rates[np.diff(clock.measured[stored.shown]).sum(0) == 0] = np.nan
    spent, done = joined(times), joined(work)
    if len(stored.shown) > 1:
        done = merged(done, (done["interval"] << 32 | done["row"],), instructions=np.add, flop=np.add, bytes=np.add)
    spent = merged(spent, (spent["interval"] << 32 | spent["row"], spent["thread"]), time=np.add, system=np.add)
    return RowSeries(spent, done, rates)


def _work_by_interval(
    layout: CodeLayout, history: History, running: Integers, each_amount: Integers
) -> Iterator[tuple[int, Integers, Integers]]:
    """For each of a rank's own intervals: the rows that ran, and the instructions, FLOP and bytes of each.

    Every subject is cut into *pieces* of one row each, whose work is known for one execution.
    """
    ranges, amounts = history.series["ranges"], history.series["amounts"]
    # A range's path is replaced by its index, which is then found again in what comes back.
    numbered = table(
        measurement.RANGE, ranges.subjects["start"], np.arange(len(ranges.subjects)), ranges.subjects["length"], 0, 0
    )
    found, first, stop = counts.instruction_ranges(layout, numbered)
    owner, low, high = counts.pieces(layout, first, stop)
    at = layout.instruction_at(amounts.subjects["key"])
    known = np.flatnonzero(at >= 0)
    subjects = np.concatenate([found["path"][owner], len(ranges.subjects) + known])
    rows = layout.slot_rows[layout.instruction_slots[np.concatenate([low, at[known]])]]
    each = np.concatenate([running[high] - running[low], each_amount[layout.kinds[at[known]]]])

    order = rows.argsort(kind="stable")
    subjects, rows, each = subjects[order], rows[order], each[order]
    for interval in np.unique(ranges.columns["interval"]).tolist():
        executions = np.concatenate([_counts_in(series, interval) for series in (ranges, amounts)])[subjects]
        ran = np.flatnonzero(executions)
        starts = np.flatnonzero(np.diff(rows[ran], prepend=-1))
        yield interval, rows[ran[starts]], np.add.reduceat(each[ran] * executions[ran, None], starts)


def _counts_in(series: Series, interval: int) -> Integers:
    """For each subject."""
    chosen = slice(*series.columns["interval"].searchsorted([interval, interval + 1]))
    return sums(series.columns["subject"][chosen], series.columns["count"][chosen], len(series.subjects))
