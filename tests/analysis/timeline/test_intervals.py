"""Where a run is cut, how much that stores, and which phases are found."""

import contextlib
from itertools import pairwise

import numpy as np
import pytest
from pytest import approx

import rooflight
from rooflight.analysis.timeline import phases
from rooflight.finalize.read.measurement import RANGE, MeasuredSums
from rooflight.finalize.read.moments import MOMENT, RankMoments
from rooflight.finalize.timeline import edges, recording
from rooflight.finalize.timeline.edges import Booking
from rooflight.finalize.write import packing
from rooflight.store.results import database


def test_an_edge_follows_the_last_record_of_a_checkpoint_and_a_child_s_end_is_none():
    parent = [Booking(time, 1, 0) for time in (0.1, 0.3, 0.5, 0.7)]
    child = [Booking(time, 2, scope) for time, scope in ((0.101, 0), (0.102, 2), (0.2, 0), (0.201, 2))]
    assert edges.of_checkpoints(parent + child, 0.71).tolist() == [0.102, 0.3, 0.5]


def test_a_rank_that_sleeps_does_not_cost_the_job_its_intervals():
    awake, shifted, asleep = np.arange(11) / 10, np.array([0, *np.arange(1.3, 10) / 10, 1]), np.array([0, 0.1, 1])
    every, cuts = edges.lined_up([awake, shifted, asleep])
    assert every == approx([0, *np.arange(1.3, 10) / 10, 1])
    assert cuts[:2].tolist() == [list(range(11))] * 2
    assert (cuts[2, 0], cuts[2, -1], np.diff(cuts).min()) == (0, 2, 0)


@pytest.mark.slow
def test_a_run_of_ten_hours_stays_small_and_loses_nothing(monkeypatch):
    monkeypatch.setattr(recording, "_MOST_WAITING", 1 << 18)
    random, recorder, empty = np.random.default_rng(1), recording.HistoryRecorder(ranks=1), MeasuredSums.empty()
    totals = np.zeros(1000, np.int64)
    for time in np.arange(1, 1801) * 20.0:
        ranges = np.zeros(len(totals), RANGE)
        ranges["start"], ranges["count"] = np.arange(len(totals)) * 16, random.integers(0, 1 << 30, len(totals))
        totals += ranges["count"]
        recorder.take(Booking(time, 1, 0), MeasuredSums(**empty.tables | {"ranges": ranges}))
    samples = np.zeros(1_200_000, MOMENT)
    samples["thread"], samples["path"] = random.integers(0, 32, len(samples)), random.zipf(1.3, len(samples)) % 500
    samples["time"], samples["weight"] = random.uniform(0, 36_000, len(samples)), 0.25

    moments = RankMoments(samples, samples[:0], {}, {})
    clock, history = recorder.finish(36_000, moments, empty.trips, np.arange(500), lambda scope: True, None)
    assert len(packing.pack(history.arrays)) < 5 << 20
    assert 32 <= len(clock.edges) - 1 <= edges.MOST_INTERVALS and np.diff(clock.edges).max() < 36_000 / 16
    halves = [history.between(*ends) for ends in pairwise((0, 10, len(clock.edges)))]
    assert (halves[0].ranges["count"] + halves[1].ranges["count"] == totals).all()
    assert halves[0].samples["time"].sum() == 0.25 * (samples["time"] <= clock.edges[10]).sum()


def test_thinned_edges_keep_counts_and_times_together(script, project):
    script.write(script.steps(["product"] * 1000), 100.0)
    with rooflight.open(project.directory) as result:
        assert 200 < len(result.timeline.intervals) <= edges.MOST_INTERVALS
        for each in result.timeline.intervals:
            steps = range(round(each.start * 10), round(each.end * 10))
            assert (each.flop, each.cpu_time) == (sum(100 + step for step in steps), approx(len(steps) / 10))
    with contextlib.closing(database.connect(project.directory / "run-001/result.db")) as connection:
        assert connection.execute("SELECT sum(length(content)) FROM packed").fetchone()[0] < 20_000


def found(*lines):
    """Each line is a row, with a digit for its time in each interval. The outcome has a letter for each interval."""
    times = np.array([[int(each) for each in line.replace(" ", "0")] for line in lines], float)
    activity = phases.Activity(times, times > 0, np.ones(len(times), bool), times.sum(0), least_time=1)
    letters = {"set-up": "s", "set-up 1": "a", "set-up 2": "b", "main loop": "M", "wrap-up": "w"}
    return "".join(letters[name] * (stop - first) for name, first, stop in phases.find(activity))


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["999         ", "   999999999"], "sssMMMMMMMMM"),
        (["9998        ", "   199999999"], "sssMMMMMMMMM"),  # The main loop has all its counts.
        (["999999      ", "      999999"], "ssssssMMMMMM"),
        (["99          ", "  99        ", "    99999999"], "aabbMMMMMMMM"),
        (["999   999   ", "   999   999"], "MMMMMMMMMMMM"),  # Each round takes six intervals.
        (["88          ", "  888888888 ", "           8", "111111111111"], "ssMMMMMMMMMw"),
        (["  99999999  "], "ssMMMMMMMMww"),
        (["  47    ", "   3999 "], "sssMMMMw"),
        (["9"], ""),
    ],
)
def test_phases(lines, expected):
    assert found(*lines) == expected
