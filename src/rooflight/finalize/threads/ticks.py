"""Each row's time in each thread, tick by tick, in a size that does not grow with the length of the run.

Ticks are far finer than the intervals of finalize/timeline/, but have no counts. The trace is drawn from them, and the
advice says from them when a row is hot. Their stored name is `interval`.

A rank's run is cut into ticks of equal length, from its program's start. A *cell* holds the samples of one row in
one thread and one tick. The length starts at a millisecond, and is doubled until the ticks and the cells are
few enough. So the ticks of any two ranks nest. A run of 3 s gets ticks of 4 ms, and one of 3 hours gets 16 s.
"""

import numpy as np

from rooflight.finalize.arrays import Integers, Table, joined, merged
from rooflight.finalize.read.moments import RankMoments

CELL = np.dtype(
    [("interval", "<i4"), ("thread", "<i4"), ("row", "<i4"), ("samples", "<i4"), ("user", "<i8"), ("system", "<i8")]
)
"""`thread` and `row` are the IDs of the result. `user` and `system` are microseconds. These names are stored."""

_SHORTEST_INTERVAL = 0.001
_MOST_INTERVALS = 1024
_FEWEST_INTERVALS = 32  # A rank keeps about this many, however many cells that takes.
_MOST_CELLS = 1 << 19  # in all ranks together. A cell packs into about 4 bytes.


def of_rank(moments: RankMoments, path_ids: Integers, ranks: int) -> tuple[float, Table]:
    """The length of the rank's intervals, and its cells. `path_ids` has the ID of each path's row."""
    samples = joined([moments.user, moments.kernel])
    is_user = np.arange(len(samples)) < len(moments.user)
    end, length = samples["time"].max(initial=0.0), _SHORTEST_INTERVAL
    while end >= length * _MOST_INTERVALS:
        length *= 2
    cells, weights = np.zeros(len(samples), CELL), np.rint(samples["weight"].astype(np.float64) * 1e6)
    cells["interval"], cells["thread"] = samples["time"].clip(0) // length, samples["thread"]
    cells["row"], cells["samples"] = path_ids[samples["path"]], is_user
    cells["user"], cells["system"] = weights * is_user, weights * ~is_user
    while len(cells := _merged(cells)) > _MOST_CELLS // ranks and end >= length * 2 * _FEWEST_INTERVALS:
        cells["interval"] //= 2
        length *= 2
    return length, cells


def _merged(cells: Table) -> Table:
    """One for each row, thread and interval. In this order, the columns change seldom and so pack well."""
    keys = (cells["row"].astype(np.int64) << 32 | cells["thread"], cells["interval"])
    return merged(cells, keys, samples=np.add, user=np.add, system=np.add)
