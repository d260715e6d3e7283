"""Refuse packed arrays that we cannot have written, because a snapshot may come from a stranger.

An index that is out of range raises an error by itself. These checks are for the faults that would not: those that
would make the computation loop for ever, or spoil a later report.
"""

import numpy as np

from rooflight.finalize.arrays import Table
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


def check_samples(samples: Table) -> None:
    """Raises ValueError unless the times are possible."""
    for name in ("samples", "time", "inserted", "system", "fault_time"):
        if not ((samples[name] >= 0).all() and samples[name].sum(dtype=float) < 2**31):
            raise ValueError("its samples are not times")
