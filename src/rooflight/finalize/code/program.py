"""Analyse the functions that ran or were sampled, and lay their rows and instructions out as arrays."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from rooflight.binary.loops import outline
from rooflight.binary.loops.outline import Function, Loop
from rooflight.finalize.arrays import Flags, Integers, Table, distinct, joined, table
from rooflight.finalize.attribute import categories
from rooflight.finalize.code import layout, put_off
from rooflight.finalize.code.layout import CodeLayout
from rooflight.finalize.code.module_instructions import ModuleInstructions, beyond_all, gather
from rooflight.finalize.code.modules import OpenModule
from rooflight.finalize.read.logs import MERGED_PATHS
from rooflight.finalize.read.measurement import ADDRESS_BITS, ADDRESS_MASK
from rooflight.isa.facts import Facts


class CodeRow(NamedTuple):
    """A function or a source loop, with what binary/ knows of it. It has the same index as in the layout's rows."""

    module: OpenModule
    function: Function | None  # None for all the code of a module that we could not read
    loop: int | None  # an index among the function's loops
    first_slot: int

    @property
    def outline(self) -> Loop | None:
        return None if self.function is None or self.loop is None else self.function.loops[self.loop]

    @property
    def is_put_off(self) -> bool:
        """Whether it stands for rows that are yet to be found: other functions, or its own loops."""
        function, code = self.function, self.module.code
        return bool(
            function and code and (function.name == put_off.OTHER_FUNCTIONS or code.has_skipped_loops(function))
        )

    @property
    def address(self) -> int:
        if self.function is None:
            return 0
        return self.function.address if self.loop is None else self.function.loops[self.loop].parts[0].address

    @property
    def identity(self) -> str:
        """The text by which the project gives the row its ID. It is the same whenever this build is analysed."""
        if loop := self.outline:
            return f"{self.module.record.content_id} loop {min(part.address for part in loop.parts if part.is_loop):x}"
        return f"{self.module.record.content_id} {'function' if self.function else 'rest'} {self.address:x}"


@dataclass(frozen=True)
class AnalysedCode:
    """The layout, and the objects behind its modules, rows and kinds, at the same indices."""

    modules: list[OpenModule]
    rows: list[CodeRow]
    kinds: list[Facts]
    layout: CodeLayout


def used_modules(paths: Table, ranges: Table) -> set[int]:
    """The numbers of the modules that are on a call path or have counts."""
    return set(
        np.flatnonzero(np.bincount(np.concatenate([paths["key"][1:], ranges["start"]]) >> ADDRESS_BITS)).tolist()
    )


def analyse(
    modules: list[OpenModule],
    paths: Table,
    ranges: Table,
    counted: bool,
    progress: Callable[[int], None],
    spared: Collection[int],
    samples: Table,
) -> AnalysedCode:
    """Find the functions and loops that hold the frames of `paths` and the counted `ranges`.

    Args:
        modules: All modules of the run, by number.
        ranges: A table of measurement.RANGE, sorted by start.
        counted: Whether the run has counts.
        progress: Is told how many modules are done.
        spared: The numbers of the modules in which functions without time are put off (`put_off`).
        samples: A table of measurement.SAMPLES, by call path.
    """
    origins = np.arange(len(modules)) << ADDRESS_BITS
    frames, starts = distinct(paths["key"][1:]), ranges["start"].copy()
    range_bounds = starts.searchsorted(origins[1:])
    by_module = zip(
        modules,
        np.split(frames & ADDRESS_MASK, frames.searchsorted(origins[1:])),
        np.split(starts & ADDRESS_MASK, range_bounds),
        np.split((starts & ADDRESS_MASK) + ranges["length"], range_bounds),
        np.split(ranges["count"], range_bounds),
        np.split(put_off.has_real_share(ranges), range_bounds),
        np.split(put_off.time_shares(paths, samples, frames) if spared else frames, frames.searchsorted(origins[1:])),
        strict=True,
    )
    rows, kinds = _Rows(), {Facts(): 0}
    instructions: list[Table] = []
    terms, steps = [np.empty(0, outline.TERM)], [np.empty(0, outline.STEP)]
    for number, (module, *addresses, counts, has_share, shares) in enumerate(by_module):
        progress(number)
        own: ModuleInstructions | None
        if module.code and number in spared:
            some = addresses[0], addresses[1], addresses[2], counts, has_share, None if module.own else shares
            own = put_off.gather_some(module.code, *some)
        else:
            own = gather(module.code, *addresses) if module.code else None
        first_slot = rows.add(module, own.functions if own else [], counted)
        if own and module.code:
            numbering = np.array([kinds.setdefault(facts, len(kinds)) for facts in module.code.kinds], np.uint16)
            own.instructions["kind"] = numbering[own.instructions["kind"]]
            for tables, added in ((instructions, own.instructions), (terms, own.terms), (steps, own.steps)):
                added["slot"] += first_slot
                if added is not own.steps:
                    added["address"] |= origins[number]
                tables.append(added)

    code, sums = joined([*instructions, beyond_all()]), joined(terms)
    keys = code["address"].copy()
    work, work_each, call_kinds = _work(list(kinds))
    laid_out = CodeLayout(
        keys,
        code["size"].astype(np.int64),
        code["kind"].astype(np.int64),
        code["slot"].astype(np.int64),
        code["calls"].copy(),
        work,
        work_each,
        call_kinds,
        rows=np.array(rows.facts, layout.ROW),
        slots=np.array(rows.slots, layout.SLOT),
        terms=table(
            layout.TERM,
            keys.searchsorted(sums["address"]),
            sums["event"],
            sums["factor"],
            sums["slot"],
            sums["expression"],
        ),
        steps=joined(steps),
        modules=np.array(rows.modules, layout.MODULE),
    )
    return AnalysedCode(modules, rows.rows, list(kinds), laid_out)


class _Rows:
    """Rows, and the layout's tables of rows, slots and modules, as they grow."""

    def __init__(self) -> None:
        self.rows: list[CodeRow] = []
        self.facts: list[tuple[int, int, int, bool, int]] = []
        self.slots: list[tuple[int, int, int, bool, bool]] = []
        self.modules: list[tuple[int, bool, bool, bool]] = []

    def add(self, module: OpenModule, functions: list[Function], counted: bool) -> int:
        """Add a module's rows: one for its unknown code, then each function and its loops.

        Returns the slot of the first function.
        """
        rows, slots, number = self.rows, self.slots, module.record.number
        categorize = categories.categorizer(module.name)
        roles = categories.is_openmp_runtime(module.name), categories.is_c_library(module.name)
        self.modules.append((len(slots), *roles, module.record.content_id == MERGED_PATHS.content_id))
        first_slot = len(slots) + 1
        for function in [None, *functions]:
            top, base = len(rows), len(slots)
            shared = top, number, counted and module.record.counted and function is not None, categorize(function)
            rows.append(CodeRow(module, function, None, base))
            self.facts.append((-1, *shared))
            slots.append((top, 0, -1, False, False))
            for index, loop in enumerate(function.loops if function else ()):
                self.facts.append((top if loop.parent is None else top + 1 + loop.parent, *shared))
                rows.append(CodeRow(module, function, index, len(slots)))
                for part_number, part in enumerate(loop.parts, 1):
                    header = number << ADDRESS_BITS | part.address if part.is_loop else -1
                    slots.append((len(rows) - 1, part_number, header, part.tests_at_top, part.header_counts_trips))
        return first_slot


def _work(kinds: list[Facts]) -> tuple[Integers, Integers, Flags]:
    """For each kind of instruction: the columns of layout.WORK for one execution and for one lane, and if it calls."""

    def columns(facts: Facts, unknown: bool, flop: int, *others: int) -> tuple[int, ...]:
        return unknown, flop, flop * (facts.data_type == "float32"), flop * (facts.data_type == "float64"), *others

    once = [columns(f, not f.known, f.flop, f.conversions, f.intop, f.bytes_loaded, f.bytes_stored) for f in kinds]
    each = [
        columns(f, False, f.flop_each, f.conversions_each, f.intop_each, f.bytes_loaded_each, f.bytes_stored_each)
        for f in kinds
    ]
    return np.array(once, np.int64), np.array(each, np.int64), np.array([f.category == "call" for f in kinds])
