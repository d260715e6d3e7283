"""Puts off the analysis of functions that took no time, so that a first report of a large program comes soon.

`import numpy` runs 3,000 functions, and a Numba script ten times as many. Finding their loops and names takes far
longer than the run, and nobody reads those rows. So only the functions that were sampled, or that ran a real share of
the instructions, are analysed at first. Each has exactly the rows that it would have in a whole result, except that a
library's function which itself took next to no time is one row that includes its loops.

What else ran in a module becomes one row, OTHER_FUNCTIONS. Its instructions are decoded and classified like any, so
every total is exact. The result then has the notice PUT_OFF, and whoever asks for all rows has it finalized again.
"""

import numpy as np
from numpy.typing import NDArray

from rooflight.binary.loops import outline
from rooflight.binary.loops.outline import Function
from rooflight.binary.module_code import ModuleCode
from rooflight.finalize.arrays import Flags, Integers, Table, joined
from rooflight.finalize.code.layout import sweep
from rooflight.finalize.code.module_instructions import Around, ModuleInstructions, beyond_all, gather
from rooflight.finalize.code.modules import OpenModule
from rooflight.finalize.read.measurement import ADDRESS_BITS

OTHER_FUNCTIONS = "[other functions]"

# These are bytes of code that ran. A C program runs 100 kB of its libraries, whose analysis is soon done and cached.
_LEAST_OF_LIBRARIES, _LEAST_OF_OWN = 300_000, 500_000
_REAL_SHARE = 0.001  # of all the code that ran, for one block
_REAL_TIME, _REAL_SHARE_OF_TIME = 0.01, 0.005  # seconds, and of the whole run


def modules_to_spare(modules: list[OpenModule], ranges: Table) -> set[int]:
    """The numbers of the modules whose analysis is worth putting off."""
    ran = np.bincount(ranges["start"] >> ADDRESS_BITS, ranges["length"], len(modules))
    files = [number for number, module in enumerate(modules) if module.code and module.record.kind == "file"]
    libraries = [number for number in files if not modules[number].own]
    spared = {number for number in files if ran[number] > _LEAST_OF_OWN}
    return spared | set(libraries) if ran[libraries].sum() > _LEAST_OF_LIBRARIES else spared


def has_real_share(ranges: Table) -> Flags:
    work = ranges["count"] * ranges["length"].astype(float)
    return np.asarray(work >= _REAL_SHARE * work.sum())


def time_shares(paths: Table, samples: Table, frames: Integers) -> NDArray[np.float64]:
    """For each of the sorted keys `frames`, the time at it, as a share of what a function needs to show its loops."""
    times = np.bincount(samples["owner"], samples["time"] + samples["system"], len(paths))
    least = max(_REAL_TIME, _REAL_SHARE_OF_TIME * times.sum())
    return np.bincount(frames.searchsorted(paths["key"][1:]), times[1:], len(frames)) / least


def _loops_where_they_matter(code: ModuleCode, addresses: Integers, shares: NDArray[np.float64]) -> Around:
    """What finds a library's functions, with their loops only if the `shares` of their `addresses` add up to 1."""

    def around(touched: Integers) -> list[Function]:
        whole = code.whole_functions_around(touched)
        totals = np.bincount(_owners(whole, addresses) + 1, shares, len(whole) + 1)[1:]
        entries = np.array([function.address for function in whole], np.int64)[totals >= 1]
        with_loops = {function.address: function for function in code.functions_around(entries)}
        return [with_loops.get(function.address, function) for function in whole]

    return around


def gather_some(
    code: ModuleCode,
    frames: Integers,
    starts: Integers,
    ends: Integers,
    counts: Integers,
    is_wanted: Flags,
    shares: NDArray[np.float64] | None,
) -> ModuleInstructions:
    """Like `gather`, but only the functions of the `frames` and of the ranges that are wanted are analysed.

    `shares` are the `time_shares` of the frames, or None for the user's own code.
    """
    around = None
    if shares is not None:
        busy = starts[is_wanted]
        around = _loops_where_they_matter(code, np.append(frames, busy), np.append(shares, np.ones(len(busy))))
    while True:  # A range may run on into the next function, which is then wanted too.
        own = gather(code, frames, starts[is_wanted], ends[is_wanted], around)
        reached = is_wanted | _are_in(own.functions, starts) | _are_in(own.functions, ends - 1)
        if (reached == is_wanted).all():
            break
        is_wanted = reached
    if is_wanted.all():
        return own
    starts, ends, counts = starts[~is_wanted], ends[~is_wanted], counts[~is_wanted]
    rest = _instructions(code, starts, ends)
    rest = rest.take(np.flatnonzero(~_are_in(own.functions, rest["address"])))
    rest["slot"] = slot = sum(1 + sum(len(loop.parts) for loop in each.loops) for each in own.functions)
    # It has no entries of its own, and a doubt makes them unknown.
    doubt = np.array([(starts[counts.argmax()], outline.RAN, 1, slot, outline.ENTRY_DOUBTS)], outline.TERM)
    instructions, terms = (
        each.take(each["address"].argsort(kind="stable"))
        for each in (joined([own.instructions, rest]), joined([own.terms, doubt]))
    )
    function = Function(((1, 1),), OTHER_FUNCTIONS, None, None, None, ())  # No real function starts at 1.
    return ModuleInstructions([*own.functions, function], instructions, terms, own.steps)


def _are_in(functions: list[Function], addresses: Integers) -> Flags:
    return _owners(functions, addresses) >= 0


def _owners(functions: list[Function], addresses: Integers) -> Integers:
    """The index of the function that holds each address, or -1."""
    extents = sorted((*extent, index) for index, each in enumerate(functions) for extent in each.extents)
    starts, ends, indexes = np.array([(-1, -1, -1), *extents], np.int64).T.copy()
    at = starts.searchsorted(addresses, "right") - 1
    return np.where(addresses < ends[at], indexes[at], -1)


def _instructions(code: ModuleCode, starts: Integers, ends: Integers) -> Table:
    """Those of the ranges, among any that earlier runs have left in the module's cache."""
    known = joined([code.loose_instructions, beyond_all()])
    is_new = ~sweep(known["address"].copy(), known["size"], starts, ends)[2]
    if is_new.any():
        starts, ends = starts[is_new], ends[is_new]
        is_first = starts != np.roll(ends, 1)  # Ranges that follow each other are decoded in one go.
        is_first[0] = True
        code.add_loose_instructions(zip(starts[is_first].tolist(), ends[np.roll(is_first, -1)].tolist(), strict=True))
    return code.loose_instructions
