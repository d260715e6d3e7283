"""Loop-level time, exact FLOPs and rooflines for unmodified Linux programs."""

import os
from typing import TYPE_CHECKING

from rooflight.marking import pause, region, resume

if TYPE_CHECKING:
    from rooflight.analysis.result import Result

__all__ = ["DEFAULT_PROJECT", "__version__", "open", "pause", "region", "resume"]
__version__ = "0.1.0"
DEFAULT_PROJECT = "rooflight-results"


def open(
    project_dir: str | os.PathLike[str] = DEFAULT_PROJECT, *, result: str | int | None = None, rank: int | None = None
) -> "Result":
    """The project's newest times and counts, over all ranks. `result` picks one run by name or number."""
    from rooflight.analysis.result import open_project

    return open_project(project_dir, result=result, rank=rank)
