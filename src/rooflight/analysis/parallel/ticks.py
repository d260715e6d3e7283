"""Each row's time in each thread, every few milliseconds. finalize/threads/ticks.py says how it is kept."""

from dataclasses import dataclass

import numpy as np

from rooflight.analysis.model.runs import StoredRun
from rooflight.finalize.arrays import Table, joined
from rooflight.finalize.ranks.stored_inputs import unless_damaged
from rooflight.finalize.threads.ticks import CELL
from rooflight.finalize.write import packing


@dataclass(frozen=True)
class TickCells:
    """The cells of all the ranks that are shown, within the range that is shown, by the timeline's clock."""

    interval: float  # seconds
    cells: Table  # CELL


def read(stored: StoredRun) -> TickCells | None:
    """None for a result from before the samples' times were kept."""
    if not (records := stored.queries.threads.timelines()):
        return None
    interval, tables = max(record.interval for record in records), []
    with unless_damaged(f"the times of {stored.run.name} cannot be read ({{}})."):
        for record in records:
            cells = packing.unpack(record.cells)["cells"].astype(CELL)
            offset, start, end = stored.own_clock(record.rank)
            middles = (cells["interval"] + 0.5) * record.interval
            cells["interval"] = np.floor((middles + offset) / interval)
            tables.append(cells[(start <= middles) & (middles < end)])
    return TickCells(interval, joined(tables))
