"""Functions that take the place of ITT's and LIKWID's, and turn each call into a marker's system call."""

from dataclasses import dataclass
from typing import Protocol


@dataclass(frozen=True)
class StandIn:
    """It calls fadvise64(descriptor, its first argument, the address of a table, kind)."""

    descriptor: int
    kind: int
    takes_task: bool = False  # pass the fourth argument of __itt_task_begin instead, which follows two structures
    returns: int | None = None  # a small negative number; else the call's result if positive, else the table


class StandIns(Protocol):
    """`isa/NAME/stand_ins.py`"""

    SIZE: int

    def code(self, function: StandIn, table: int) -> bytes:
        """SIZE bytes at most. The table lies that far after their start, by less than 1 MB."""
