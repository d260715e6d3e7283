"""What the analysis of a function gives: its loops, their parts, and which part each instruction belongs to.

A slot is where figures add up. Slot 0 is the function outside its loops; the parts of its loops follow in order.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from rooflight.addresses import ModuleAddress

INSTRUCTION = np.dtype([("address", "<i8"), ("size", "u1"), ("kind", "<u2"), ("slot", "<u4"), ("calls", "?")])
"""`kind` numbers its facts. `calls` is true for a call, and for a jump that stands for one."""

TERM = np.dtype([("address", "<i8"), ("event", "u1"), ("factor", "<i4"), ("slot", "<u4"), ("meter", "<u4")])
"""A meter of a slot is the sum of its terms: `factor` times the count of an event at an instruction."""
RAN, TAKEN, LEFT_AT_ONCE = range(3)  # the last is a loop's test failing on arrival

ENTRIES, ITERATIONS, TAIL_CALLS, FIRST_STEP = range(4)
"""Meters. A loop lacks the first two if the compiler has tangled it with another."""

STEP = np.dtype([("slot", "<u4"), ("source", "<i4"), ("target", "<i4")])
"""loop_meters.Step. A loop's steps are at its first slot, and their counts are the meters from FIRST_STEP on."""
PART = -1
"""At either end of a step: any of the loop's parts."""


class Part(NamedTuple):
    role: str  # body, peel, remainder, version
    is_loop: bool
    address: ModuleAddress
    extents: tuple[tuple[ModuleAddress, ModuleAddress], ...]
    vectorized: bool
    tests_at_top: bool
    header_counts_trips: bool  # every iteration passes its header once
    source_iterations: int | None


class Site(NamedTuple):
    function: str  # readable
    file: str
    line: int


class Loop(NamedTuple):
    parent: int | None  # an index among the function's loops; parents come first
    sites: tuple[Site, ...]  # the inlined calls that lead to it, then its exit test; empty without lines
    work_lines: tuple[tuple[int, int], ...]  # lines in the file of that test, each with its number of instructions
    innermost: bool
    parts: tuple[Part, ...]


class Function(NamedTuple):
    extents: tuple[tuple[ModuleAddress, ModuleAddress], ...]  # the first starts at its entry
    name: str
    symbol: str | None
    file: str | None
    line: int | None
    loops: tuple[Loop, ...]
    # Arrays as bytes, which load and join many times faster.
    instructions: bytes
    terms: bytes
    steps: bytes

    @property
    def address(self) -> ModuleAddress:
        return self.extents[0][0]


def pack(*tables: Sequence[tuple[int, ...]]) -> list[bytes]:
    """Rows of INSTRUCTION, TERM and STEP."""
    return [np.array(rows, layout).tobytes() for rows, layout in zip(tables, (INSTRUCTION, TERM, STEP), strict=True)]
