"""The compiled simulator, against a plain model of the same caches."""

import os
import random
from collections import Counter, OrderedDict
from unittest import mock

import numpy as np
import pytest

from rooflight.isa import probes
from rooflight.store.machine import Cache

with mock.patch.dict(os.environ):  # The kernels set Numba's cache folder, which other tests' programs must not inherit.
    from rooflight.collect.memory.cache_sim import visits
    from rooflight.collect.memory.cache_sim.cache_model import CacheModel
    from rooflight.collect.memory.cache_sim.totals import OperandTotals
    from rooflight.collect.memory.kernels import caches, tables

SLICES, LINE = 4, 64
SIZES = [8, 32, 8, 200]  # of the operands
STORES = [False, False, True, True]


def plainly(accesses, shapes):
    """The lines that each level loads (0) and writes back (1), by slice."""
    levels, moved = [[OrderedDict() for _ in range(sets)] for sets, _ in shapes], Counter()

    def put(level, line, is_dirty):
        own = levels[level][line % shapes[level][0]]
        own[line] = is_dirty or own.get(line, False)
        if len(own) > shapes[level][1] and (evicted := own.popitem(last=False))[1]:
            moved[line % SLICES, level, 1] += 1
            if level + 1 < len(levels):
                put(level + 1, evicted[0], True)

    for number, address in accesses:
        for line in range(address // LINE, (address + SIZES[number] - 1) // LINE + 1):
            for level, sets in enumerate(levels):
                own = sets[line % len(sets)]
                is_there = line in own
                put(level, line, STORES[number] and not level)
                own.move_to_end(line)
                if is_there:
                    break
                moved[line % SLICES, level, 0] += 1
    return moved


def compiled(accesses, shapes, resident, visitor):
    """The lines that each simulation moves, by `[is_unsure, level, direction]`."""
    model = CacheModel([Cache(0, sets * ways * LINE, ways, LINE, 1) for sets, ways in shapes], LINE, SLICES, 1)
    sites, operands = np.zeros(len(SIZES), tables.SITE), np.zeros(len(SIZES), tables.OPERAND)
    sites["length"], sites["first"], sites["count"] = 2, range(len(SIZES)), 1
    operands["word"], operands["size"], operands["shape"] = 1, SIZES, caches.PLAIN
    operands["flags"] = np.where(STORES, tables.STORES, tables.LOADS)
    words, totals, zero = np.array(accesses).ravel(), OperandTotals(0, 0, len(SIZES)), np.zeros(1, np.int64)
    caches.simulate(
        words, zero, zero + len(words), sites, operands, model.tags, model.views, totals.rows, totals.places, 6, 2,
        resident, visitor, True, zero.copy(), np.empty(tables.MOST_LANES, np.int64), np.empty(caches.QUEUES, np.int64),
    )  # fmt: skip
    return totals.rows["bytes"].sum(1) // LINE


@pytest.mark.parametrize("shapes", [[(4, 2), (8, 8), (24, 16)], [(4, 12), (4, 20), (12, 35)]])
def test_each_simulation_moves_what_a_plain_model_does(shapes):
    draws = random.Random(1)
    accesses = [(draws.randrange(4), (1 << 40) + draws.randrange(1 << draws.randrange(8, 17))) for _ in range(20000)]
    moved = plainly(accesses, shapes)
    expected = np.array([[[moved[own, level, way] for way in (0, 1)] for level in range(3)] for own in range(SLICES)])
    assert expected.all()
    assert (
        compiled(accesses, shapes, caches.ALL_SLICES, caches.NO_VISITOR)[caches.WARM].sum(0) == expected.sum(0)
    ).all()
    for simulation, own, found in zip(caches.SIMULATIONS, (1, 1, 2), compiled(accesses, shapes, 1, 2), strict=True):
        assert (found.sum(0)[:, 0] == expected[own][:, 0]).all()
        assert (found[0, :, 1] == expected[own][:, 1]).all()
        assert found[1, :, 0].tolist() == [sets // SLICES * ways for sets, ways in shapes]
        assert found[1, :, 1].any() == (simulation != caches.WARM)


def test_a_window_passes_just_if_it_reaches_a_chosen_line():
    table = visits.distances(LINE, 64, 0, 41)
    for size in (4, 8, 32, 200, 1020):
        for start in range(0, probes.PAGE, 4):
            lines = {line % 64 for line in range(start // LINE, (start + size - 1) // LINE + 1)}
            assert (table[start] <= (size - 1) // probes.DISTANCE_UNIT) == bool(lines & {0, 41})
