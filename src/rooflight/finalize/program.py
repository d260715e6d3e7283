"""Analyse the functions that ran or were sampled, and lay their rows and instructions out as arrays."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from rooflight.binary import outline
from rooflight.binary.outline import Function, Loop
from rooflight.finalize import categories, layout
from rooflight.finalize.arrays import Flags, Integers, Table, joined, table
from rooflight.finalize.layout import Layout
from rooflight.finalize.logs import MERGED_PATHS
from rooflight.finalize.measurement import ADDRESS_BITS, ADDRESS_MASK, Measurement
from rooflight.finalize.modules import OpenModule
from rooflight.isa.facts import Facts


class Row(NamedTuple):
    module: OpenModule
    function: Function | None  # None for all the code of a module that we could not read
    loop: int | None  # an index among the function's loops
    function_slot: int  # a slot of the function is this much further on in the layout than in its outline
    first_slot: int

    @property
    def outline(self) -> Loop | None:
        return None if self.function is None or self.loop is None else self.function.loops[self.loop]

    @property
    def address(self) -> int:
        if self.function is None:
            return 0
        return self.function.address if self.loop is None else self.function.loops[self.loop].parts[0].address

    @property
    def identity(self) -> str:
        """The same wherever and whenever this build is analysed."""
        if loop := self.outline:
            return f"{self.module.record.content_id} loop {min(part.address for part in loop.parts if part.is_loop):x}"
        return f"{self.module.record.content_id} {'function' if self.function else 'rest'} {self.address:x}"


@dataclass(frozen=True)
class Program:
    modules: list[OpenModule]
    rows: list[Row]
    kinds: list[Facts]
    layout: Layout


def touched_keys(paths: Table, measured: Measurement) -> Integers:
    ranges = measured.ranges
    return _distinct(np.concatenate([paths["key"][1:], ranges["start"], ranges["start"] + ranges["length"] - 1]))


def _distinct(keys: Integers) -> Integers:
    keys = np.sort(keys)
    return keys.compress(np.diff(keys, prepend=-1) != 0)


def analyse(
    modules: list[OpenModule], keys: Integers, ranges: Table, counted: bool, progress: Callable[[int], None]
) -> Program:
    """`progress` is told how many modules are done."""
    ends = ranges["start"] + ranges["length"]
    keys = _distinct(np.concatenate([keys, _run_past(modules, keys, ranges["start"], ends, progress)]))
    program = _lay_out(modules, keys, counted)
    _, _, is_whole = program.layout.sweep(ranges["start"], ends)

    # Code may run from the middle of what a sweep took for an instruction, or on into the next function.
    strays = {}
    for start, end in set(zip(ranges["start"][~is_whole].tolist(), ends[~is_whole].tolist(), strict=True)):
        if code := modules[start >> ADDRESS_BITS].code:
            for instruction in code.image.decode((start & ADDRESS_MASK, end & ADDRESS_MASK)):
                strays[start & ~ADDRESS_MASK | instruction.address] = instruction.size, code.classify(instruction)[1]
    if not strays:
        return program
    stray_keys = np.array(list(strays), np.int64)
    if (program.layout.instruction_around(stray_keys) < 0).any():
        program = _lay_out(modules, _distinct(np.concatenate([keys, stray_keys])), counted)
    new = np.sort(stray_keys[program.layout.instruction_at(stray_keys) < 0])
    return _with_instructions(program, new, [strays[key] for key in new.tolist()])


def _with_instructions(program: Program, keys: Integers, added: list[tuple[int, Facts]]) -> Program:
    old = program.layout
    kinds = list(dict.fromkeys([*program.kinds, *(facts for _, facts in added)]))
    places = old.keys.searchsorted(keys)
    terms = old.terms.copy()
    terms["instruction"] += places.searchsorted(terms["instruction"], "right")
    work, work_each, call_kinds = _work(kinds)
    new = replace(
        old,
        keys=np.insert(old.keys, places, keys),
        sizes=np.insert(old.sizes, places, [size for size, _ in added]),
        kinds=np.insert(old.kinds, places, [kinds.index(facts) for _, facts in added]),
        instruction_slots=np.insert(old.instruction_slots, places, old.slot_around(keys)),
        calls=np.insert(old.calls, places, [facts.category == "call" for _, facts in added]),
        work=work,
        work_each=work_each,
        call_kinds=call_kinds,
        terms=terms,
    )
    return replace(program, kinds=kinds, layout=new)


def _by_module(modules: list[OpenModule], keys: Integers) -> Iterator[tuple[int, tuple[OpenModule, Integers]]]:
    bounds = keys.searchsorted(np.arange(len(modules)) << ADDRESS_BITS)
    return enumerate(zip(modules, np.split(keys, bounds[1:]), strict=True))


def _run_past(
    modules: list[OpenModule], keys: Integers, starts: Integers, ends: Integers, progress: Callable[[int], None]
) -> Integers:
    """The ends of functions that code ran straight past, as clone does in every program with threads."""
    found: list[int] = []
    for number, (module, own_keys) in _by_module(modules, keys):
        progress(number)
        functions = module.code.functions_around(own_keys & ADDRESS_MASK) if module.code else []
        found += [number << ADDRESS_BITS | end for function in functions for _, end in function.extents]
    edges = np.array(found, np.int64)
    return edges[np.sort(starts).searchsorted(edges) > np.sort(ends).searchsorted(edges, "right")]


def _lay_out(modules: list[OpenModule], keys: Integers, counted: bool) -> Program:
    rows: list[Row] = []
    row_facts: list[tuple[int, int, int, bool, int]] = []
    slots: list[tuple[int, int, int, bool, bool]] = []
    module_facts: list[tuple[int, bool, bool, bool]] = []
    kinds = {Facts(): 0}
    instructions, terms, steps = [], [], []

    for number, (module, own_keys) in _by_module(modules, keys):
        categorize = categories.categorizer(module)
        roles = categories.is_openmp_runtime(module), categories.is_c_library(module)
        module_facts.append((len(slots), *roles, module.record.content_id == MERGED_PATHS.content_id))
        row_facts.append((-1, len(rows), number, False, categorize(None)))
        rows.append(Row(module, None, None, len(slots), len(slots)))
        slots.append((len(rows) - 1, 0, -1, False, False))
        if module.code is None:
            continue

        functions = module.code.functions_around(own_keys & ADDRESS_MASK)
        origin, first_slots = number << ADDRESS_BITS, []
        for function in functions:
            top, base = len(rows), len(slots)
            shared = top, number, counted and module.record.counted, categorize(function)
            first_slots.append(base)
            rows.append(Row(module, function, None, base, base))
            row_facts.append((-1, *shared))
            slots.append((top, 0, -1, False, False))
            for index, loop in enumerate(function.loops):
                row_facts.append((top if loop.parent is None else top + 1 + loop.parent, *shared))
                rows.append(Row(module, function, index, base, len(slots)))
                for part_number, part in enumerate(loop.parts, 1):
                    header = origin | part.address if part.is_loop else -1
                    slots.append((len(rows) - 1, part_number, header, part.tests_at_top, part.header_counts_trips))

        numbering = np.array([kinds.setdefault(facts, len(kinds)) for facts in module.code.kinds], np.uint16)
        instructions.append(_gathered([each.instructions for each in functions], outline.INSTRUCTION, first_slots))
        instructions[-1]["kind"] = numbering[instructions[-1]["kind"]]
        terms.append(_gathered([each.terms for each in functions], outline.TERM, first_slots))
        steps.append(_gathered([each.steps for each in functions], outline.STEP, first_slots))
        for rows_with_addresses in (instructions[-1], terms[-1]):
            rows_with_addresses["address"] |= origin

    code = joined([*instructions, np.array([(np.iinfo(np.int64).max - 1, 1, 0, 0, False)], outline.INSTRUCTION)])
    code = code.take(code["address"].argsort(kind="stable"))
    instruction_keys = code["address"].copy()
    sums = joined([*terms, np.empty(0, outline.TERM)])
    sums = sums.take(sums["address"].argsort(kind="stable"))
    at = instruction_keys.searchsorted(sums["address"])
    work, work_each, call_kinds = _work(list(kinds))
    laid_out = Layout(
        instruction_keys,
        code["size"].astype(np.int64),
        code["kind"].astype(np.int64),
        code["slot"].astype(np.int64),
        code["calls"].copy(),
        work,
        work_each,
        call_kinds,
        rows=np.array(row_facts, layout.ROW),
        slots=np.array(slots, layout.SLOT),
        terms=table(layout.TERM, at, sums["taken"], sums["factor"], sums["slot"], sums["meter"]),
        steps=joined([*steps, np.empty(0, outline.STEP)]),
        modules=np.array(module_facts, layout.MODULE),
    )
    return Program(modules, rows, list(kinds), laid_out)


def _gathered(contents: list[bytes], row: np.dtype[np.void], first_slots: list[int]) -> Table:
    """The tables of several functions as one, with their slots numbered as in the layout."""
    rows = np.frombuffer(bytearray().join(contents), row)
    rows["slot"] += np.repeat(np.array(first_slots, np.uint32), [len(content) // row.itemsize for content in contents])
    return rows


def _work(kinds: list[Facts]) -> tuple[Integers, Integers, Flags]:
    def columns(facts: Facts, unknown: bool, flop: int, *others: int) -> tuple[int, ...]:
        return unknown, flop, flop * (facts.data_type == "float32"), flop * (facts.data_type == "float64"), *others

    once = [columns(f, not f.known, f.flop, f.conversions, f.intop, f.bytes_loaded, f.bytes_stored) for f in kinds]
    each = [
        columns(f, False, f.flop_each, f.conversions_each, f.intop_each, f.bytes_loaded_each, f.bytes_stored_each)
        for f in kinds
    ]
    return np.array(once, np.int64), np.array(each, np.int64), np.array([f.category == "call" for f in kinds])
