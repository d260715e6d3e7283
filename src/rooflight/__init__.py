"""Loop-level time, exact FLOPs and rooflines for unmodified Linux programs."""

import os
from typing import TYPE_CHECKING

from rooflight.constants import DEFAULT_PROJECT, __version__
from rooflight.marking import pause, region, resume

if TYPE_CHECKING:
    from rooflight.analysis.compare.comparison import Comparison
    from rooflight.analysis.result import Result

__all__ = ["DEFAULT_PROJECT", "__version__", "compare", "open", "pause", "region", "resume"]


def open(
    project_dir: str | os.PathLike[str] = DEFAULT_PROJECT,
    *,
    result: str | int | None = None,
    rank: int | None = None,
    all_rows: bool = True,
    start: float | str | None = None,
    end: float | str | None = None,
    phase: str | None = None,
) -> "Result":
    """The project's newest times and counts, over all ranks. `result` picks one run by name or number.

    With `all_rows=False`, functions that took no time may be summed by module. A large program then opens sooner.
    `start` and `end`, or `phase`, choose a part of the run, as `Result.between` and `Result.during` do.
    """
    from rooflight.analysis.result import open_project

    whole = open_project(project_dir, result=result, rank=rank, draw_chart=_draw_chart, all_rows=all_rows)
    return whole.narrowed(start, end, phase)


def compare(
    before: "Result | str | os.PathLike[str] | int",
    after: "Result | str | os.PathLike[str] | int",
    *,
    project_dir: str | os.PathLike[str] = DEFAULT_PROJECT,
    start: float | str | None = None,
    end: float | str | None = None,
    phase: str | None = None,
) -> "Comparison":
    """Each is a result, a project, a snapshot, a run's folder, or the label or number of a run in `project_dir`.

    `start` and `end`, or `phase`, choose a part of each run, by its own clock and its own phases.
    """
    from rooflight.analysis.compare import comparison

    sides = (comparison.open_side(side, project_dir, _draw_chart) for side in (before, after))
    return comparison.compare(*(side.narrowed(start, end, phase) for side in sides))


def _draw_chart(result: "Result") -> str | None:
    """The chart for a notebook. The drawing code is imported only when a notebook asks for it."""
    from rooflight.gui import notebook

    return notebook.chart(result)
