"""Telling threads that take turns from parallel ones, on schedules that are made up so that the load is known."""

import numpy as np
import pytest

from rooflight.collect.sampling.by_perf import SKEW
from rooflight.finalize.read.moments import MOMENT, RankMoments
from rooflight.finalize.threads import spans, ticks, turns
from rooflight.finalize.write import packing
from rooflight.store.raw.records import ACCOMPANIED, ALONE, HOLDS_LOCK

LOOP, OTHER, THIRD, SPIN, ASLEEP, QUEUED = range(6)
STEP = 0.00005


def sampled(*threads, repeats=60, jitter=0.1):
    """Each thread is one period of its life, as pairs of a state and milliseconds. It is sampled as under perf."""
    rows, random = [], np.random.default_rng(1)
    stretches = random.uniform(1 - jitter, 1 + jitter, repeats)
    for number, period in enumerate(threads):
        states, lengths = zip(*period, strict=True)
        ends = np.outer(stretches, lengths).cumsum() / 1000
        life = np.tile(states, repeats)[ends.searchsorted(np.arange(0, ends[-1] - STEP, STEP))]
        every = round(20 * (1 + SKEW * number))
        steps = np.flatnonzero(life <= SPIN)[every - 1 :: every]
        asleep = np.diff((life == ASLEEP).cumsum()[steps], prepend=0) * STEP
        rows += [(number, life[at], at * STEP, every * STEP, slept, 0) for at, slept in zip(steps, asleep, strict=True)]
    return np.array([(*row, 0, 0, 0) for row in rows], MOMENT)


def judged(samples):
    rows = samples["path"].astype(np.int64)
    modules = np.zeros(rows.max() + 1, np.int64)
    return turns.find(spans.of(samples, rows != SPIN), samples["company"], rows, modules, modules != 0)


@pytest.mark.parametrize("waiting", [ASLEEP, SPIN, OTHER])
@pytest.mark.parametrize("turn", [3, 5, 50])
def test_threads_under_a_lock_take_turns_however_they_wait(waiting, turn):
    found = judged(sampled([(LOOP, turn), (waiting, turn)], [(waiting, turn), (LOOP, turn)]))
    assert (found.takes_turns[LOOP], found.own_pace[LOOP]) == (True, 1)


def test_turns_are_seen_although_other_jobs_interrupt_them():
    turn = [(QUEUED, 6), (LOOP, 3), (QUEUED, 9), (LOOP, 2)]
    assert judged(sampled([*turn, (ASLEEP, 20)], [(ASLEEP, 20), *turn])).takes_turns[LOOP]


PARALLEL = {
    "side by side": ([(LOOP, 5), (ASLEEP, 5)], [(LOOP, 5), (ASLEEP, 5)]),
    "one after the other on a busy CPU": ([(LOOP, 5), (ASLEEP, 5)], [(QUEUED, 5), (LOOP, 5)]),
    "the same, spinning": ([(LOOP, 5), (SPIN, 5)], [(QUEUED, 5), (LOOP, 5)]),
    "long in the queue": ([(QUEUED, 20), (LOOP, 2), (ASLEEP, 30)], [(QUEUED, 50), (LOOP, 2)]),
    "drifted apart": (
        [(OTHER, 5), (LOOP, 5), (THIRD, 5), (ASLEEP, 15)],
        [(QUEUED, 15), (OTHER, 5), (LOOP, 5), (THIRD, 5)],
    ),
    "short regions": ([(LOOP, 0.2), (OTHER, 0.3)], [(LOOP, 0.2), (SPIN, 0.3)]),
    "short regions, sleeping": ([(LOOP, 0.2), (ASLEEP, 0.3)], [(LOOP, 0.2), (ASLEEP, 0.3)]),
    "unbalanced": ([(LOOP, 30)], [(LOOP, 3), (ASLEEP, 27)]),
}


@pytest.mark.parametrize("name", PARALLEL)
def test_a_parallel_loop_keeps_the_time_of_its_busiest_thread(name):
    samples = sampled(*PARALLEL[name], repeats=600 if "short" in name else 60)
    found, own = judged(samples), samples[samples["path"] == LOOP]
    busiest = np.bincount(own["thread"], own["weight"]).max() / own["weight"].sum()
    assert not found.takes_turns[LOOP]
    assert max(found.own_pace[LOOP], found.common_pace[LOOP]) < 1.1 * busiest


def test_no_length_of_time_step_makes_a_parallel_loop_seem_serial():
    for step in np.arange(0.2, 2.2, 0.025):
        for share in (0.15, 0.4):
            period = [(LOOP, step * share), (OTHER, step * (1 - share))]
            assert not judged(sampled(period, period, repeats=int(300 / step), jitter=0.01)).takes_turns.any(), step


def test_four_threads_that_may_run_two_at_a_time_are_two():
    first, second = [(LOOP, 20), (ASLEEP, 20)], [(ASLEEP, 20), (LOOP, 20)]
    found = judged(sampled(first, first, second, second))
    assert not found.takes_turns[LOOP]
    assert found.own_pace[LOOP] == pytest.approx(0.5, rel=0.05)


@pytest.mark.parametrize(("company", "takes_turns"), [(ALONE, True), (ACCOMPANIED, False)])
def test_the_collector_s_looks_decide_on_turns_that_are_shorter_than_a_sample(company, takes_turns):
    samples = sampled([(LOOP, 0.2), (ASLEEP, 0.2)], [(ASLEEP, 0.2), (LOOP, 0.2)], repeats=1000)
    samples["company"][::20] = company
    assert judged(samples).takes_turns[LOOP] == takes_turns


@pytest.mark.parametrize(("company", "takes_turns"), [(HOLDS_LOCK, True), (ALONE, False)])
def test_on_one_busy_cpu_only_a_lock_that_was_seen_tells_turns_from_a_parallel_loop(company, takes_turns):
    samples = sampled(*PARALLEL["one after the other on a busy CPU"])
    samples["company"][::10] = np.where(samples["thread"][::10] == 1, company, ACCOMPANIED)
    assert judged(samples).takes_turns[LOOP] == takes_turns


def test_the_ticks_of_ten_hours_are_small_and_lose_no_time():
    random, count = np.random.default_rng(1), 1_000_000
    samples = np.zeros(count, MOMENT)
    samples["thread"], samples["path"] = random.integers(0, 32, count), random.zipf(1.3, count) % 500
    samples["time"], samples["weight"] = random.uniform(0, 36_000, count), 0.25
    length, cells = ticks.of_rank(RankMoments(samples, samples[:1000], {}, {}), np.arange(500), ranks=1)
    assert 36_000 / length > 100
    assert len(packing.pack({"cells": cells})) < 2 << 20
    assert (cells["samples"].sum(), cells["user"].sum(), cells["system"].sum()) == (count, count * 250_000, 250_000_000)
