"""The figures of rows, parts and tree nodes, for all ranks or for one."""

from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from rooflight.finalize import counts, openmp
from rooflight.finalize.arrays import Flags, Integers, Table, joined, subtree_sums, sums
from rooflight.finalize.call_tree import CallTree
from rooflight.finalize.counts import CALLS, ENTRIES, INSTRUCTIONS, ITERATIONS, MOVES, SUMMED, UNKNOWN_TRIPS, Counts
from rooflight.finalize.layout import Layout
from rooflight.finalize.measurement import Measurement, merged_samples
from rooflight.finalize.times import Clock, Times, given_to, with_descendants

Columns: TypeAlias = dict[str, tuple[NDArray[Any], Flags | None]]
"""By their names in the `figures` table: values, and where they are known if that is not everywhere."""


@dataclass(frozen=True)
class Figures:
    shown: Flags  # the rows that ran or were sampled, and those around them
    counted: Flags  # the rows whose counts are known
    rows: Columns
    slots: Columns
    nodes: Columns
    node_parents: Integers
    node_rows: Integers
    row_samples: Table  # measurement.SAMPLES, owned by rows
    sampled_slots: Flags  # also those that were only on a sample's stack
    instruction_samples: Integers
    instruction_times: NDArray[np.float64]
    counts: Counts


def work_out(layout: Layout, paths: Table, measured: Measurement, cpus: float, stacks: bool) -> Figures:
    clock, row_count = Clock(measured.threads, cpus), len(layout.rows)
    tallied = counts.count(layout, measured)
    stacked = slice(None if stacks else 0)
    paths, samples = openmp.hang_workers(
        layout, paths, measured.samples, tallied.paths[stacked], tallied.slots[stacked]
    )
    paths, samples, cell_paths = _only_used(paths, samples, tallied.paths[stacked])
    frame_slots = layout.slot_around(paths["key"])
    callers = openmp.callers(layout, paths, paths["parent"], frame_slots)
    cell_callers = openmp.callers(layout, paths, cell_paths, tallied.slots[stacked])

    slot_samples = given_to(samples, frame_slots)
    row_samples = given_to(slot_samples, layout.slot_rows)
    row_times = clock.times(row_samples, row_count)
    cell_rows = layout.slot_rows[tallied.slots]
    row_values = sums(cell_rows, tallied.values, row_count)

    # A function that was seen to run and has no counts was not counted, whatever its module.
    functions = layout.rows["function"]
    was_missed = (sums(functions, row_times.samples, row_count) > 0) & (
        sums(functions, row_values[:, INSTRUCTIONS], row_count) == 0
    )
    counted = layout.rows["counted"] & ~was_missed[functions]

    reach = CallTree(layout, callers, frame_slots, folds=False)
    reach_cells = reach.nodes(cell_callers, tallied.slots[stacked])
    reach_parents, reach_rows = np.array(reach.parents, np.int64), np.array(reach.rows, np.int64)
    below = with_descendants(given_to(samples, reach.path_nodes), reach_parents)
    total_times = clock.times(given_to(joined(below), reach_rows), row_count)
    if stacks:
        reached = subtree_sums(reach_parents, sums(reach_cells, tallied.values, len(reach_rows)))
        totals = sums(reach_rows, reached, row_count)
        has_totals = counted | (totals[:, INSTRUCTIONS] > 0)
    else:
        totals = subtree_sums(layout.rows["parent"], row_values)
        has_totals = counted & (totals[:, CALLS] == 0)

    is_loop = layout.rows["parent"] >= 0
    rows = _time_columns(row_times, total_times) | _count_columns(row_values, counted, totals, has_totals)
    rows |= _trip_columns(tallied, cell_rows, row_values, counted, counted & is_loop)

    slot_count, slot_counted = len(layout.slots), counted[layout.slot_rows]
    slot_values = sums(tallied.slots, tallied.values, slot_count)
    slot_values[:, MOVES] = 0
    slots = _time_columns(clock.times(slot_samples, slot_count)) | _count_columns(slot_values, slot_counted)
    is_machine_loop = slot_counted & (layout.slots["header"] >= 0)
    slots |= _trip_columns(tallied, tallied.slots, slot_values, is_machine_loop, is_machine_loop)

    tree = CallTree(layout, callers, frame_slots, folds=True)
    node_cells = tree.nodes(cell_callers, tallied.slots[stacked])
    node_parents, node_rows = np.array(tree.parents, np.int64), np.array(tree.rows, np.int64)
    node_samples = given_to(samples, tree.path_nodes)
    node_totals = merged_samples(joined(with_descendants(node_samples, node_parents)))
    nodes = _time_columns(clock.times(node_samples, len(node_rows)), clock.times(node_totals, len(node_rows)))
    if stacks:
        values = sums(node_cells, tallied.values, len(node_rows))
        totals, known = subtree_sums(node_parents, values), counted[node_rows]
        nodes |= _count_columns(values, known, totals, known | (totals[:, INSTRUCTIONS] > 0))
        nodes |= _trip_columns(tallied, node_cells, values, known, known & is_loop[node_rows])

    is_active = row_values[:, INSTRUCTIONS] > 0
    is_active[node_rows] = is_active[reach_rows] = True
    at = layout.instruction_around(paths["key"])[samples["owner"]]
    return Figures(
        shown=subtree_sums(layout.rows["parent"], is_active.astype(np.int64)) > 0,
        counted=counted,
        rows=rows,
        slots=slots,
        nodes=nodes,
        node_parents=node_parents,
        node_rows=node_rows,
        row_samples=row_samples,
        sampled_slots=np.bincount(frame_slots[1:], minlength=slot_count) > 0,
        instruction_samples=sums(at, samples["samples"].astype(np.int64), len(layout.keys)),
        instruction_times=sums(at, samples["time"], len(layout.keys)),
        counts=tallied,
    )


def _only_used(paths: Table, samples: Table, counted: Integers) -> tuple[Table, Table, Integers]:
    """Renumber the paths without those of other ranks, and those whose samples were moved."""
    samples = samples.copy()
    if (samples["owner"] == 0).any():  # a sample without even a frame of its own
        paths = joined([paths, np.zeros(1, paths.dtype)])
        samples["owner"][samples["owner"] == 0] = len(paths) - 1
    is_used = np.zeros(len(paths), bool)
    is_used[0] = True
    frontier = np.concatenate([samples["owner"], counted])
    while len(frontier := np.unique(frontier[~is_used[frontier]])):
        is_used[frontier] = True
        frontier = paths["parent"][frontier]
    numbers = is_used.cumsum() - 1
    paths = paths[is_used]
    paths["parent"][1:] = numbers[paths["parent"][1:]]
    samples["owner"] = numbers[samples["owner"]]
    return paths, samples, numbers[counted]


def _time_columns(own: Times, total: Times | None = None) -> Columns:
    columns: Columns = {}
    for prefix, times in (("self_", own), ("total_", total)):
        if times:
            columns[f"{prefix}samples".removeprefix("self_")] = times.samples, None
            columns[f"{prefix}time"] = times.time, None
            columns[f"{prefix}elapsed"] = times.elapsed, None
            columns[f"{prefix}inserted_time"] = times.inserted, None
    return columns


def _count_columns(
    values: Integers, known: Flags, totals: Integers | None = None, has_totals: Flags | None = None
) -> Columns:
    columns: Columns = {f"self_{name}": (values[:, index], known) for index, name in enumerate(SUMMED)}
    if totals is not None:
        columns |= {f"total_{name}": (totals[:, index], has_totals) for index, name in enumerate(SUMMED)}
    return columns


def _trip_columns(tallied: Counts, owners: Integers, values: Integers, has_entries: Flags, iterates: Flags) -> Columns:
    ran = tallied.values[:, ITERATIONS] > 0
    least, most = np.full(len(values), np.iinfo(np.int64).max), np.full(len(values), UNKNOWN_TRIPS)
    np.minimum.at(least, owners[ran], tallied.least_trips[ran])
    np.maximum.at(most, owners[ran], tallied.most_trips[ran])
    # Where an entry passes through several machine loops, their extremes do not give the source loop's.
    loops_run = np.bincount(np.unique(owners[ran] << 32 | tallied.slots[ran]) >> 32, minlength=len(values))
    is_measured = iterates & (loops_run > 0) & ((loops_run == 1) | (values[:, MOVES] == 0))
    is_measured[owners[ran & (tallied.most_trips == UNKNOWN_TRIPS)]] = False
    entries = np.maximum(values[:, ENTRIES] - values[:, MOVES], 0)
    always_loops = sums(owners[ran], tallied.values[ran, ENTRIES], len(values)) >= entries
    return {
        "entries": (entries, has_entries),
        "iterations": (values[:, ITERATIONS], iterates),
        "min_trips": (least, is_measured & always_loops & (least != UNKNOWN_TRIPS)),
        "max_trips": (most, is_measured),
    }
