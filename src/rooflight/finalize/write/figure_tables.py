"""Write the tables that hold measured figures. They are written again, as temporary ones, for a rank or a range."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from rooflight.finalize.arrays import Flags, Integers, Table, groups, sums
from rooflight.finalize.attribute.figures import Figures
from rooflight.finalize.code.layout import WORK, CodeLayout
from rooflight.store.results.tables import (
    FiguresRecord,
    InstructionFiguresRecord,
    MixRecord,
    ModuleTimeRecord,
    NodeRecord,
    ThreadRecord,
    ThreadTimeRecord,
)
from rooflight.store.results.writing import Columns, ResultWriter, known_columns

MIX_CLASS = np.dtype([("category", "<U16"), ("extension", "<U16"), ("data_type", "<U16"), ("lanes", "<i8")])


@dataclass(frozen=True)
class Selection:
    """How the layout's rows and instructions appear in the database."""

    row_ids: Integers  # the project's ID for each row of the layout, or 0 if it is not shown
    listed: Integers  # the instructions that are stored; each one's ID is its index here plus 1
    mix_classes: Table  # MIX_CLASS for each kind of instruction

    @cached_property
    def distinct_classes(self) -> tuple[Table, Integers]:
        """Those of `mix_classes`, and the index among them of each kind's."""
        return np.unique(self.mix_classes, return_inverse=True)


def write(
    result: ResultWriter,
    layout: CodeLayout,
    figures: Figures,
    selection: Selection,
    threads: Table,
    ranks: list[int | None],
    counted: bool,
) -> None:
    """All but the details of the rows.

    `threads` is a table of measurement.THREAD, `ranks` has each log's MPI rank, and a survey is not `counted`.
    """
    ids = selection.row_ids
    rows = np.flatnonzero(figures.shown)
    rows = rows[ids[rows].argsort()]
    is_timed = figures.cpu_times("total")[rows] > 0
    for alike in (rows[~is_timed], rows[is_timed]):  # Columns of zeros are written quickest.
        result.add_columns(FiguresRecord, _keyed(0, ids, 0) | figures.rows, alike)
    nodes, node_rows = np.arange(len(figures.node_rows)), ids[figures.node_rows]
    result.add_columns(FiguresRecord, _keyed(nodes + 1, node_rows, 0) | figures.nodes, nodes)
    parents = figures.node_parents + 1
    result.add_columns(
        NodeRecord, known_columns(id=nodes + 1, row=node_rows) | {"parent": (parents, parents > 0)}, nodes
    )

    _write_threads(result, figures.row_samples, ids, threads, ranks)
    modules, time = layout.rows["module"], figures.rows["self_time"][0]
    module_count = len(layout.modules)
    module_times = known_columns(module=np.arange(module_count), time=sums(modules, time, module_count))
    system_time, is_known = figures.rows["self_system_time"]
    if is_known is None:
        module_times |= known_columns(system_time=sums(modules, system_time, module_count))
    module_times["uncounted_time"] = (
        sums(modules, time * ~figures.counted, module_count),
        np.full(module_count, counted),
    )
    result.add_columns(ModuleTimeRecord, module_times, np.unique(modules[rows]))


def write_details(
    result: ResultWriter, layout: CodeLayout, figures: Figures, selection: Selection, rows: Flags
) -> None:
    """The figures of the parts and instructions of these rows, and their mix."""
    parts = np.flatnonzero((rows & figures.shown)[layout.slot_rows] & (layout.slots["part"] > 0))
    keys = _keyed(0, selection.row_ids[layout.slot_rows], layout.slots["part"])
    result.add_columns(FiguresRecord, keys | figures.slots, parts)
    chosen = np.flatnonzero(rows[layout.slot_rows[layout.instruction_slots[selection.listed]]])
    _write_instructions(result, layout, figures, selection, chosen)


def _write_threads(
    result: ResultWriter, samples: Table, ids: Integers, threads: Table, ranks: list[int | None]
) -> None:
    numbers = np.array([-1 if rank is None else rank for rank in ranks])[threads["rank"]]
    time = sums(samples["thread"], samples["time"], len(threads))
    columns = known_columns(**{name: threads[name] for name in ("process", "number", "tid", "started", "ended")})
    columns |= known_columns(id=np.arange(len(threads)), time=time) | {"rank": (numbers, numbers >= 0)}
    result.add_columns(ThreadRecord, columns, np.unique(samples["thread"]))
    rows = ids[samples["owner"]]
    columns = known_columns(row=rows, thread=samples["thread"], samples=samples["samples"], self_time=samples["time"])
    result.add_columns(ThreadTimeRecord, columns, rows.argsort(kind="stable"))


def _write_instructions(
    result: ResultWriter, layout: CodeLayout, figures: Figures, selection: Selection, chosen: Integers
) -> None:
    """`chosen` are indices of `selection.listed`."""
    listed = selection.listed[chosen]
    rows, kinds = layout.slot_rows[layout.instruction_slots[listed]], layout.kinds[listed]
    executions, counted = figures.counts.executions[listed], figures.counted[rows]
    work = layout.work[kinds] * executions[:, None] + layout.work_each[kinds] * figures.counts.amounts[listed, None]
    columns = known_columns(
        instruction=chosen + 1,
        samples=figures.instruction_samples[listed],
        time=figures.instruction_times[listed],
    )
    columns["count"] = executions, counted
    columns |= {
        name: (work[:, WORK.index(name)], counted) for name in ("flop", "intop", "bytes_loaded", "bytes_stored")
    }
    result.add_columns(InstructionFiguresRecord, columns, np.arange(len(listed)))

    classes, class_of_kind = selection.distinct_classes
    order, starts = groups(rows, class_of_kind[kinds])
    touches = (layout.work + layout.work_each)[kinds] > 0
    mix = {
        "count": executions,
        "flop": work[:, WORK.index("flop")],
        "loads": executions * touches[:, WORK.index("bytes_loaded")],
        "stores": executions * touches[:, WORK.index("bytes_stored")],
    }
    columns = known_columns(**{name: np.add.reduceat(values[order], starts) for name, values in mix.items()})
    mixed = classes.take(class_of_kind[kinds[order[starts]]])
    columns |= known_columns(
        row=selection.row_ids[rows[order[starts]]], category=mixed["category"], lanes=mixed["lanes"]
    )
    columns |= {name: (mixed[name], mixed[name] != "") for name in ("extension", "data_type")}
    result.add_columns(MixRecord, columns, np.flatnonzero((columns["count"][0] > 0) & counted[order[starts]]))


def _keyed(node: Integers | int, row: Integers, part: Integers | int) -> Columns:
    """The columns of the `figures` table that say what a row of figures is of."""
    return known_columns(node=np.broadcast_to(node, row.shape), row=row, part=np.broadcast_to(part, row.shape))
