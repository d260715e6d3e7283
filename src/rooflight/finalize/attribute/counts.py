"""The counts of each slot under each call path: how often its instructions ran, times what they do.

The collector says that a range of instructions ran so many times. We keep running sums of each instruction's FLOP,
bytes and so on, so the work of a range is the difference of two sums, however long it is. Entries and iterations are
the values of the loops' count expressions, which binary/loops/ explains.
"""

from dataclasses import dataclass
from itertools import groupby

import numpy as np

from rooflight.binary.loops import outline
from rooflight.binary.loops.outline import PART
from rooflight.finalize.arrays import Flags, Integers, Table, groups, spans, sums
from rooflight.finalize.code.layout import WORK, CodeLayout, sweep
from rooflight.finalize.read.measurement import MeasuredSums
from rooflight.store.raw.records import NO_EMPTY_ARRIVALS

SUMMED = ("instructions", "inserted_instructions", "calls", *WORK)
"""The columns that have a self and a total figure. They come first in SlotCounts.values."""
INSTRUCTIONS, INSERTED, CALLS, FIRST_WORK = range(4)
ENTRIES, ITERATIONS, SOURCE_ITERATIONS, ITERATION_DOUBTS, ENTRY_DOUBTS, UNSEEN_EXITS, MOVES, WIDTH = range(
    len(SUMMED), len(SUMMED) + 8
)
"""The further columns. MOVES counts the entries into a loop's parts that came from another of its parts."""

_EXPRESSIONS = {
    ENTRIES: outline.ENTRIES,
    ITERATIONS: outline.ITERATIONS,
    SOURCE_ITERATIONS: outline.SOURCE_ITERATIONS,
    ITERATION_DOUBTS: outline.ITERATION_DOUBTS,
    ENTRY_DOUBTS: outline.ENTRY_DOUBTS,
    UNSEEN_EXITS: outline.UNSEEN_EXITS,
    CALLS: outline.TAIL_CALLS,
}

UNKNOWN_TRIPS = -1


@dataclass(frozen=True)
class SlotCounts:
    """`values` has a row for each bucket, with the columns above."""

    # For each bucket, which is a slot that ran under a call path.
    paths: Integers
    slots: Integers
    values: Integers
    least_passes: Integers  # the fewest runs of the header in one arrival
    least_trips: Integers
    most_trips: Integers
    # For each instruction, under all paths.
    executions: Integers
    amounts: Integers


def count(layout: CodeLayout, measured: MeasuredSums) -> SlotCounts:
    ranges, first, stop = instruction_ranges(layout, measured.ranges)
    paths, times = ranges["path"].astype(np.int64), ranges["count"]
    amounts, amount_at = located(layout, measured.amounts)

    # What a piece holds is a difference of running sums. Everything is added up in buckets, one for each pair of a call
    # path and a slot.
    owner, low, high = pieces(layout, first, stop)
    term_paths, term_slots, expressions, readings = _evaluate_terms(layout, paths, times, first, stop, measured)

    keys = np.concatenate(
        [
            paths[owner] << 32 | layout.instruction_slots[low],
            amounts["path"] << 32 | layout.instruction_slots[amount_at],
            term_paths << 32 | term_slots,
        ]
    )
    buckets, index = np.unique(keys, return_inverse=True)
    piece_buckets, amount_buckets, term_buckets = np.split(index, [len(owner), len(owner) + len(amounts)])
    values = np.zeros((len(buckets), WIDTH), np.int64)
    repeats = times[owner]
    values[:, INSTRUCTIONS] = sums(piece_buckets, repeats * (high - low), len(buckets))
    shares = np.rint(ranges["inserted"][owner] * ((high - low) / (stop - first)[owner])).astype(np.int64)
    values[:, INSERTED] = sums(piece_buckets, shares, len(buckets))
    running = np.zeros(len(layout.keys) + 1, np.int64)
    for column in range(CALLS, ENTRIES):
        each = layout.calls if column == CALLS else layout.work[:, column - FIRST_WORK].copy().take(layout.kinds)
        np.cumsum(each, out=running[1:])
        if running[-1]:
            values[:, column] = sums(piece_buckets, repeats * (running[high] - running[low]), len(buckets))
    amount_work = layout.work_each[layout.kinds[amount_at]] * amounts["count"][:, None]
    values[:, FIRST_WORK:ENTRIES] += sums(amount_buckets, amount_work, len(buckets))
    for column, expression in _EXPRESSIONS.items():
        values[:, column] += sums(
            term_buckets[expressions == expression], readings[expressions == expression], len(buckets)
        )

    slots = buckets & 0xFFFFFFFF
    values[:, ENTRY_DOUBTS] += _is_unwatched(layout, measured.trips)[slots] & (values[:, ENTRIES] != 0)
    is_step = expressions >= outline.FIRST_STEP
    values[:, MOVES] = _moves(
        layout, slots, term_buckets[is_step], expressions[is_step] - outline.FIRST_STEP, readings[is_step]
    )
    steps = sums(first, times, len(layout.keys)) - sums(stop, times, len(layout.keys))
    ran = values.any(1)
    passes, least, most = _trips(layout, buckets[ran], measured.trips)
    return SlotCounts(
        buckets[ran] >> 32,
        slots[ran],
        values[ran],
        passes,
        least,
        most,
        executions=steps.cumsum(),
        amounts=sums(amount_at, amounts["count"], len(layout.keys)),
    )


def instruction_ranges(layout: CodeLayout, ranges: Table) -> tuple[Table, Integers, Integers]:
    """The ranges, each with the index of its first instruction and of the one after its last.

    Those in code that we lack are left out.
    """
    ends = ranges["start"] + ranges["length"]
    first, stop, is_whole = sweep(layout.keys, layout.sizes, ranges["start"], ends)
    owners, firsts, stops = [np.flatnonzero(is_whole)], [first[is_whole]], [stop[is_whole]]
    # The others overlap instructions that are not theirs, so they are followed one instruction at a time.
    owner = np.flatnonzero(~is_whole)
    keys = ranges["start"][owner]
    while len(owner):
        index = layout.instruction_at(keys)
        going = (index >= 0) & (keys < ends[owner])
        owner, index = owner[going], index[going]
        owners.append(owner)
        firsts.append(index)
        stops.append(index + 1)
        keys = layout.keys[index] + layout.sizes[index]
    return ranges.take(np.concatenate(owners)), np.concatenate(firsts), np.concatenate(stops)


def pieces(layout: CodeLayout, first: Integers, stop: Integers) -> tuple[Integers, Integers, Integers]:
    """Cut ranges of instructions where the slot changes. Each piece has the index of its range, a first and a stop."""
    cuts = np.flatnonzero(np.diff(layout.instruction_slots, prepend=-1, append=-1))
    run, owner = spans(cuts.searchsorted(first, "right") - 1, cuts.searchsorted(stop))
    return owner, np.maximum(cuts[run], first[owner]), np.minimum(cuts[run + 1], stop[owner])


def located(layout: CodeLayout, tallies: Table) -> tuple[Table, Integers]:
    """The tallies whose instruction is known, and the index of each one's instruction."""
    index = layout.instruction_at(tallies["key"])
    return tallies[index >= 0], index[index >= 0]


def _evaluate_terms(
    layout: CodeLayout, paths: Integers, times: Integers, first: Integers, stop: Integers, measured: MeasuredSums
) -> tuple[Integers, Integers, Integers, Integers]:
    """The call path, slot, count expression and value of each term whose event was counted."""
    events = [(outline.RAN, first, stop, paths, times)]
    for event, tallies in ((outline.TAKEN, measured.taken), (outline.AMOUNT, measured.amounts)):
        tallies, at = located(layout, tallies)
        events.append((event, at, at + 1, tallies["path"], tallies["count"]))
    found = []
    for event, low, high, under, counts in events:
        terms = layout.terms[layout.terms["event"] == event]
        instructions = terms["instruction"].copy()
        term, owner = spans(instructions.searchsorted(low), instructions.searchsorted(high))
        expression = terms["meter"][term]  # "meter" is the stored name for the number of a count expression.
        found.append([under[owner], terms["slot"][term], expression, counts[owner] * terms["factor"][term]])
    under, slots, expressions, readings = (np.concatenate(column) for column in zip(*found, strict=True))
    return under, slots, expressions, readings


def _moves(layout: CodeLayout, slots: Integers, buckets: Integers, numbers: Integers, readings: Integers) -> Integers:
    """For each bucket, how often control left one part of its loop and went on into another.

    A move from the vector body to the remainder is no new entry of the source loop. We follow the counted flow along
    the steps between the parts. In a block, flow from a part may mix with flow that skipped that part, and the counts
    do not say which of them went on. We assume that the latter did first: it skipped the vector loop because it had too
    few elements, so all its work is still ahead.

    Say that a block runs 10 times: 6 times after the vector body, and 4 times having skipped it. It goes on to the
    remainder 7 times. Then 4 of those 7 are taken to have skipped the body, and the other 3 are moves.

    `buckets`, `numbers` and `readings` give the bucket, step number and value of each term of the steps.
    """
    moves = np.zeros(len(slots), np.int64)
    order, starts = groups(buckets, numbers)
    totals = np.add.reduceat(readings[order], starts).tolist()
    first_steps = layout.steps["slot"].searchsorted(slots[buckets[order[starts]]])
    steps = layout.steps.take(first_steps + numbers[order[starts]])
    rows = zip(buckets[order[starts]].tolist(), steps["source"].tolist(), steps["target"].tolist(), totals, strict=True)
    for bucket, edges in groupby(rows, key=lambda row: row[0]):
        from_parts = {PART: 0}  # for each block, and for the parts together: the flow into it that came out of a part
        skipped = 0  # the flow through the present block that came from no part, and has no way out assigned yet
        for _, source, target, total in edges:
            if source == target != PART:  # This step counts a block's runs, and the steps out of that block follow.
                skipped = max(total - from_parts.get(source, 0), 0)
            else:
                skipped_this_way = 0 if source == PART else min(skipped, total)
                skipped -= skipped_this_way
                from_parts[target] = from_parts.get(target, 0) + total - skipped_this_way
        moves[bucket] = from_parts[PART]
    return moves


def _is_unwatched(layout: CodeLayout, trips: Table) -> Flags:
    """For each slot: whether its entries need a count of empty arrivals that the first tier did not take."""
    terms, is_unwatched = layout.terms, np.zeros(len(layout.slots), bool)
    is_unwatched[terms["slot"][(terms["meter"] == outline.ENTRIES) & (terms["event"] == outline.AMOUNT)]] = True
    functions = layout.slot_functions[layout.slot_around(trips["key"][trips["most"] == NO_EMPTY_ARRIVALS])]
    return is_unwatched & np.isin(layout.slot_functions, functions)


def _trips(layout: CodeLayout, buckets: Integers, trips: Table) -> Integers:
    """The least passes, and the least and most iterations, of one entry for each bucket, or UNKNOWN_TRIPS.

    The collector counts the runs of the header, which in a loop that tests at its top are one more than the iterations.
    """
    passes, least, most = found = np.full((3, len(buckets)), UNKNOWN_TRIPS)
    slots = layout.slot_around(trips["key"])
    facts = layout.slots.take(slots)
    wanted = trips["path"] << 32 | slots
    index = buckets.searchsorted(wanted)
    usable = (facts["header"] == trips["key"]) & (trips["least"] > 0)
    usable &= ~np.isin(slots, slots[trips["least"] == 0])  # A `least` of 0 under any path spoils the slot.
    usable &= np.append(buckets, -1)[index] == wanted
    passes[index[usable]] = trips["least"][usable]
    usable &= facts["header_counts_trips"]
    lowest, highest = trips["least"] - facts["tests_at_top"], trips["most"] - facts["tests_at_top"]
    least[index[usable]] = np.where(lowest > 0, lowest, UNKNOWN_TRIPS)[usable]
    most[index[usable]] = highest[usable]
    return found
