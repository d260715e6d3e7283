"""The functions of one module that a run touched, with their instructions in one table."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from rooflight.binary.loops import outline
from rooflight.binary.loops.outline import Function
from rooflight.binary.module_code import ModuleCode
from rooflight.finalize.arrays import Integers, Table, distinct, joined, sums
from rooflight.finalize.code.layout import sweep

Around = Callable[[Integers], list[Function]]


@dataclass(frozen=True)
class ModuleInstructions:
    """The tables are those of binary.loops.outline, with slots numbered on from one function to the next."""

    functions: list[Function]
    instructions: Table  # by address
    terms: Table  # by address
    steps: Table


def gather(
    code: ModuleCode, frames: Integers, starts: Integers, ends: Integers, around: Around | None = None
) -> ModuleInstructions:
    """Analyse the functions that hold these addresses, and keep the instructions that finalizing needs.

    `frames` are the addresses on call paths. `starts` and `ends` are those of the ranges that ran. `around` replaces
    `code.functions_around`.
    """
    around = around or code.functions_around
    touched = np.concatenate([frames, starts, ends - 1])
    functions, instructions = _instructions(around, touched)
    first, stop, is_whole = sweep(instructions["address"].copy(), instructions["size"], starts, ends)

    # A range may start in the middle of what the decoder took for one instruction, or run on into the next function.
    # Such ranges are decoded again from their own start, which gives the stray instructions.
    if not is_whole.all():
        broken = set(zip(starts[~is_whole].tolist(), ends[~is_whole].tolist(), strict=True))
        strays = np.array(sorted({each for extent in broken for each in code.sweep(extent)}), outline.INSTRUCTION)
        before = instructions.take(instructions["address"].searchsorted(strays["address"], "right") - 1)
        if (strays["address"] - before["address"] >= before["size"]).any():
            functions, instructions = _instructions(around, np.concatenate([touched, strays["address"]]))
        instructions = _with_strays(instructions, strays)
        first, stop = instructions["address"].copy().searchsorted([starts, ends])

    # Most instructions of a large program never run, and are dropped. We keep those that ran, those of loops, which
    # describe the loop, and those of slots that are on a call path, which samples must be able to find.
    slot_counts = _slot_counts(functions)
    first_slots = slot_counts.cumsum() - slot_counts
    is_wanted = np.ones(slot_counts.sum() + 1, bool)
    is_wanted[first_slots] = False
    addresses = instructions["address"].copy()
    is_wanted[instructions["slot"][addresses.searchsorted(frames, "right") - 1]] = True
    ones = np.ones(len(first), np.int64)
    ran = (sums(first, ones, len(addresses)) - sums(stop, ones, len(addresses))).cumsum() > 0
    is_kept = (ran | is_wanted[instructions["slot"]])[:-1]

    terms = _joined([function.terms for function in functions], outline.TERM, slot_counts)
    order = terms["address"].argsort(kind="stable")
    terms = terms.take(order[is_kept[addresses.searchsorted(terms["address"][order])]])
    steps = _joined([function.steps for function in functions], outline.STEP, slot_counts)
    return ModuleInstructions(functions, instructions.take(np.flatnonzero(is_kept)), terms, steps)


def beyond_all(slot: int = 0) -> Table:
    """A sentinel instruction with the highest address. At a table's end, it lets every search find a valid index."""
    return np.array([(np.iinfo(np.int64).max - 1, 1, 0, slot, False)], outline.INSTRUCTION)


def _instructions(around: Around, addresses: Integers) -> tuple[list[Function], Table]:
    functions = around(distinct(addresses))
    slot_counts = _slot_counts(functions)
    contents = [function.instructions for function in functions]
    rows = _joined([*contents, beyond_all().tobytes()], outline.INSTRUCTION, np.append(slot_counts, 1))
    is_sorted = all(len(function.extents) == 1 for function in functions)
    return functions, rows if is_sorted else rows.take(rows["address"].argsort(kind="stable"))


def _with_strays(instructions: Table, strays: Table) -> Table:
    """Add instructions that start inside another, to that one's slot. Those outside all known code are left out."""
    around = instructions.take(instructions["address"].searchsorted(strays["address"], "right") - 1)
    offsets = strays["address"] - around["address"]
    strays["slot"] = around["slot"]
    rows = joined([instructions, strays[(offsets > 0) & (offsets < around["size"])]])
    return rows.take(rows["address"].argsort(kind="stable"))


def _slot_counts(functions: list[Function]) -> Integers:
    return np.array([1 + sum(len(loop.parts) for loop in function.loops) for function in functions], np.int64)


def _joined(contents: list[bytes], row: np.dtype[np.void], slot_counts: Integers) -> Table:
    """Join the functions' packed tables, and renumber their slots so that each function's follow the last one's."""
    rows = np.frombuffer(bytearray().join(contents), row)
    first_slots = (slot_counts.cumsum() - slot_counts).astype(np.uint32)
    rows["slot"] += np.repeat(first_slots, [len(content) // row.itemsize for content in contents])
    return rows
