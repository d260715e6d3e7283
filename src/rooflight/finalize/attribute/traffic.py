"""Simulated cache traffic and its error, from instructions to rows, parts and tree nodes.

The collector simulates the first accesses exactly, and sampled_traffic.py estimates the rest. The error of a figure is
meant to hold the exact one at least 19 times in 20. It has three parts:

- Chance, from the jackknife, with the change that was withheld. It is at least a few sampled lines, and 1%.
- Traffic that the other simulations could not check, in case all of it was misjudged.
- Accesses that no slice has met, in case each of them missed. Most such accesses go to one hot line, and never miss. So
  they count only for an operand that moves by whole lines, or if they are nearly all of their slot's.

Errors do not add up as bytes do. So what is summed over rows and nodes is their ingredients, and `columns` comes last.

A log of format 1 has a resident slice but no visitors. Its figures are that slice's and have no error, and they
are unknown where the log itself casts doubt on them.
"""

import numpy as np

from rooflight.finalize.arrays import Flags, Integers, Table, sums
from rooflight.finalize.attribute import sampled_traffic
from rooflight.finalize.attribute.counts import INSTRUCTIONS, SlotCounts
from rooflight.finalize.attribute.sampled_traffic import SAMPLED_LINE, STUDENT, Floats
from rooflight.finalize.code.layout import CodeLayout
from rooflight.store.raw import records
from rooflight.store.raw.records import TRAFFIC_COLUMNS, VISIT_GROUPS
from rooflight.store.results.writing import Columns

_METHODS = records.FIRST_VISIT + VISIT_GROUPS * len(records.VISIT_PARTS)
_LEVELS = len(TRAFFIC_COLUMNS) // 2
# The columns of `by_bucket`: TRAFFIC_COLUMNS; for each level, the doubts of an Estimate and each group's
# deviation; the accesses that were not simulated exactly, and those of them that count as unmet.
_MOVED, _BY_LEVEL, _SAMPLED, _UNMET = slice(2 * _LEVELS), slice(2 * _LEVELS, -2), -2, -1
_DOUBTS = 4
_LEAST_ERROR = 3 * SAMPLED_LINE  # where a sample has no line, the mean is below three, 19 times in 20
_UNPROBED = 0.01  # of a figure, as an allowance for the accesses to fixed addresses, which have no probes
_MOST_MOVED = 2 * 64  # bytes: an access can load a line, and have it written back
_MOSTLY = 0.9
_FORMERLY_UNMET = 1 << 16  # accesses. With more, a figure from a log of format 1 is unknown.
_FORMER_TOLERANCE = 0.1


def by_bucket(layout: CodeLayout, traffic: Table, tallied: SlotCounts) -> Integers:
    """For each bucket, the figures that `columns` takes sums of.

    Traffic is not simulated under call paths, so a slot's is shared among its buckets as its instructions are.
    """
    executed = sums(tallied.slots, tallied.values[:, INSTRUCTIONS], len(layout.slots))
    shares = tallied.values[:, INSTRUCTIONS] / np.maximum(executed, 1)[tallied.slots]
    by_slot = _by_slot(layout, traffic, tallied.executions, executed)
    buckets: Integers = np.rint(by_slot[tallied.slots] * shares[:, None]).astype(np.int64)
    return buckets


def _by_slot(layout: CodeLayout, traffic: Table, executions: Integers, executed: Integers) -> Floats:
    """`executions` says how often each instruction ran, and `executed` how many instructions each slot ran."""
    at, count, is_former = layout.instruction_at(traffic["key"]), len(layout.slots), _is_former(traffic)
    methods = np.where(np.isin(traffic["method"], records.FORMER_SAMPLE), records.RESIDENT, traffic["method"])
    is_used = (at >= 0) & (methods >= 0) & (methods < _METHODS)
    traffic, at, methods = traffic[is_used], at[is_used], methods[is_used]
    values = np.stack([traffic[name] for name in (*TRAFFIC_COLUMNS, "accesses")], 1).astype(np.float64)
    is_exact, is_slice = methods == records.EXACT, (methods >= records.RESIDENT) & (methods != records.PROBED)

    # A *unit* is estimated by itself. It is one instruction, or all the strided ones of a slot: those of an unrolled
    # loop take the slices in turns, and are even only together.
    is_strided = np.isin(at, at[traffic["is_strided"] != 0])
    units, index = np.unique(np.where(is_strided, -1 - layout.instruction_slots[at], at), return_inverse=True)
    slots = np.where(units < 0, -1 - units, layout.instruction_slots[units.clip(0)])
    is_listed = is_strided if is_former else methods == records.PROBED
    counted, first = np.unique(at[is_listed], return_index=True)
    exact = sums(index[is_exact], values[is_exact], len(units))
    accesses = sums(index[is_listed][first], executions[counted], len(units))
    sampled = np.maximum(accesses - exact[:, -1], 0)

    # Most units have not been met, and need no room in the large arrays.
    seen, place = np.unique(index[is_slice], return_inverse=True)
    by_method = sums(place * _METHODS + methods[is_slice], values[is_slice], len(seen) * _METHODS)
    by_method = by_method.reshape(len(seen), _METHODS, values.shape[1])
    found = sampled_traffic.estimate(by_method, sampled[seen], accesses[seen] > 0, slots[seen])
    others = np.stack([found.withheld, found.taken_as_real, found.taken_as_false, found.unvisited], 1)
    doubts = np.hstack([others, found.deviations])
    by_level = doubts.reshape(len(seen), _DOUBTS + VISIT_GROUPS, _LEVELS, 2).sum(3).swapaxes(1, 2)

    unmet = sampled - sums(seen, found.met, len(units))
    known, sampled, unmet, strided = sums(slots, np.stack([accesses, sampled, unmet, unmet * (units < 0)], 1), count).T
    if is_former:
        is_disputed = _is_disputed(layout.instruction_slots[at], values, methods, count)
        strided = np.where(is_disputed, 2 * _FORMERLY_UNMET, strided)
    return np.column_stack(
        [
            sums(slots, exact[:, :-1], count) + sums(slots[seen], found.moved, count).clip(0),
            sums(slots[seen], by_level, count).reshape(count, _LEVELS * (_DOUBTS + VISIT_GROUPS)),
            np.where(known > 0, sampled, executed * is_slice.any()),  # Without a count, any instruction may be one.
            np.where(unmet > _MOSTLY * sampled, unmet, strided),
        ]
    )


def _is_disputed(slots: Integers, values: Floats, methods: Integers, count: int) -> Flags:
    """The slots in which the spells of a log of format 1 saw another rate of L1 misses than its slice did."""
    spells, resident = (
        sums(slots[methods == each], values[methods == each], count)
        for each in (records.FORMER_SPELLS, records.RESIDENT)
    )
    loaded, expected = spells[:, 0], resident[:, 0] / np.maximum(resident[:, -1], 1) * spells[:, -1]
    is_disputed: Flags = abs(loaded - expected) > _FORMER_TOLERANCE * loaded + _FORMERLY_UNMET * _MOST_MOVED
    return is_disputed


def _is_former(traffic: Table) -> bool:
    return bool(np.isin(traffic["method"], records.FORMER_METHODS).any())


def columns(traffic: Table, scope: str, values: Integers, known: Flags | None) -> Columns:
    """The columns of the `figures` table, from sums of `by_bucket`.

    `scope` is "self" or "total". `known` says where the counts of that scope are known.
    """
    is_former = _is_former(traffic)
    is_known = ((values[:, _UNMET] <= _FORMERLY_UNMET) | (not is_former)) & (True if known is None else known)
    found: Columns = {}
    for level, errors in enumerate(_errors(values, bool((traffic["method"] != records.EXACT).any())).T):
        names = TRAFFIC_COLUMNS[2 * level : 2 * level + 2]
        if traffic[names[0]].any():  # Otherwise the simulated machine has no such level.
            moved, name = values[:, _MOVED][:, 2 * level : 2 * level + 2], f"{scope}_{names[0].removesuffix('_loaded')}"
            found |= {name: (moved.sum(1), is_known), f"{name}_error": (errors, is_known & (not is_former))}
            if scope == "self":
                found |= {f"self_{each}": (column, is_known) for each, column in zip(names, moved.T, strict=True)}
    return found


def _errors(values: Integers, is_sampled: bool) -> Integers:
    """The error at each level, in bytes. `is_sampled` says whether any of the run was."""
    by_level = values[:, _BY_LEVEL].reshape(len(values), _LEVELS, _DOUBTS + VISIT_GROUPS).astype(np.float64)
    withheld, taken_as_real, taken_as_false, unvisited = np.moveaxis(abs(by_level[..., :_DOUBTS]), 2, 0)
    moved = values[:, _MOVED].reshape(len(values), _LEVELS, 2).sum(2)
    least = np.minimum(_LEAST_ERROR, _MOST_MOVED * values[:, _SAMPLED, None]) + _UNPROBED * moved * is_sampled
    chance = np.sqrt(STUDENT**2 * (by_level[..., _DOUBTS:] ** 2).sum(2) + withheld**2 + least**2)
    doubt = np.maximum(taken_as_real, taken_as_false) + unvisited + _MOST_MOVED * values[:, _UNMET, None]
    errors: Integers = np.ceil(chance + doubt).astype(np.int64)
    return errors
