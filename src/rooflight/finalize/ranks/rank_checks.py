"""Refuse packed arrays that we cannot have written, because a snapshot may come from a stranger.

An index that is out of range raises an error by itself. These checks are for the faults that would not: those that
would make the computation loop for ever, or spoil a later report.
"""

from collections.abc import Mapping

import numpy as np

from rooflight.finalize.arrays import Flags, Integers, Table
from rooflight.finalize.attribute.figures import Figures
from rooflight.finalize.code.layout import CodeLayout


def check_code(layout: CodeLayout, paths: Table) -> None:
    """Raises ValueError unless every walk along instructions or up to a root ends."""
    if ((layout.sizes < 1) | (layout.sizes > 255)).any():
        raise ValueError("its instructions have impossible sizes")
    for parents, least in ((paths["parent"], np.sign(np.arange(len(paths))) - 1), (layout.rows["parent"], -1)):
        if ((parents < least) | (parents >= np.arange(len(parents)))).any():
            raise ValueError("its calls or loops contain one another")
    if paths["key"][0] or layout.modules["is_openmp"][0]:
        raise ValueError("its call paths have no root")


def check_rows(is_stored: Flags, found: Figures) -> None:
    """Raises ValueError if the figures name a row that is not there. `is_stored` is as `stored_rows` gives it."""
    named = np.concatenate([found.node_rows, found.row_samples["owner"]])
    if not (is_stored[found.shown].all() and found.shown[named].all()):
        raise ValueError("its figures refer to what is not there")


def stored_rows(layout: CodeLayout, ids: Integers, parents: Mapping[int, int]) -> Flags:
    """Which rows of the layout the database has, within the same row. `parents` are those of the database, by ID."""
    around = np.append(ids, 0)[layout.rows["parent"]]
    return np.asarray(np.array([parents.get(id, -1) for id in ids.tolist()], np.int64) == around)


def check_samples(samples: Table) -> None:
    """Raises ValueError unless the times are possible."""
    for name in ("samples", "time", "inserted", "system", "fault_time"):
        if not ((samples[name] >= 0).all() and samples[name].sum(dtype=float) < 2**31):
            raise ValueError("its samples are not times")
