"""The timelines of real runs: their intervals add up exactly, and their phases have the program's own FLOP."""

import os
import subprocess
from collections import Counter
from itertools import pairwise
from pathlib import Path

import pytest

import rooflight
from harness import LOCAL_MPI, ROOFLIGHT, TIMEOUT

COUNTS = ("self_flop", "self_intop", "self_bytes_loaded", "self_bytes_stored", "self_instructions", "self_calls")


def collected(project, build, *options, before=()):
    """The result, and the FLOP of `assemble` and of `product` in all ranks."""
    program = build(Path(__file__).with_name("phased.c"), "-O1 -g -fopenmp")
    command = [*before, ROOFLIGHT, "collect", "tripcounts", "--quiet", *options, "--", program]
    environment = os.environ | LOCAL_MPI | {"OMP_WAIT_POLICY": "passive"}
    done = subprocess.run(command, cwd=project.folder, env=environment, capture_output=True, text=True, timeout=TIMEOUT)
    assert done.returncode == 0, done.stderr
    printed = [int(word) for word in done.stdout.split()]
    return rooflight.open(project.directory), sum(printed[::2]), sum(printed[1::2])


def flop_in(result, function):
    return sum(row.self_flop for row in result.survey() if row.function == function)


def counts_of(*results):
    found = Counter()
    for row in (row for result in results for row in result.survey()):
        found.update({(row.id, name): getattr(row, name) or 0 for name in (*COUNTS, "iterations", "samples")})
    return +found


def check_that_it_adds_up(result):
    intervals = result.timeline.intervals
    assert len(intervals) >= 5
    assert all(earlier.end == later.start for earlier, later in pairwise(intervals))
    assert sum(each.flop for each in intervals) == result.summary.flop
    assert sum(each.bytes for each in intervals) == result.summary.bytes
    assert sum(each.cpu_time for each in intervals) == pytest.approx(result.whole_time, rel=1e-5)
    by_row = Counter()
    for row in result.timeline_rows():
        by_row[row.loop_id] += row.self_flop or 0
    assert +by_row == {row.id: row.self_flop for row in result.survey() if row.self_flop}

    ranges = [result.between(each.start, each.end) for each in intervals]
    assert [each.summary.flop or 0 for each in ranges] == [each.flop for each in intervals]
    whole, added = counts_of(result), counts_of(*ranges)
    # A function that is sampled a moment before its first count is "not counted" there, with nothing to lose.
    assert {key: added[key] for key in whole if key[1] != "iterations"} == {
        key: count for key, count in whole.items() if key[1] != "iterations"
    }
    for row in result.hottest(3):
        assert added[row.id, "iterations"] == row.iterations


@pytest.mark.parametrize("options", [(), pytest.param(("--stacks",), marks=pytest.mark.slow)])
def test_a_run_with_threads(project, build, options):
    result, assembled, multiplied = collected(project, build, *options)
    check_that_it_adds_up(result)
    set_up, solver = result.during("set-up"), result.during("main loop")
    assert (flop_in(set_up, "assemble"), flop_in(set_up, "product")) == (assembled, 0)
    assert (flop_in(solver, "assemble"), flop_in(solver, "product")) == (0, multiplied)
    assert {worker.thread for each in solver.timeline.intervals for worker in each.workers} == {1, 2}
    assert {dot.function for dot in solver.roofline().dots} == {"product", "update"}


@pytest.mark.slow
def test_a_job_of_two_ranks(project, build):
    result, assembled, multiplied = collected(project, build, before=("mpirun", "-n", "2", "--bind-to", "none"))
    check_that_it_adds_up(result)
    assert (flop_in(result, "assemble"), flop_in(result.during("main loop"), "product")) == (assembled, multiplied)
    assert {worker.rank for each in result.timeline.intervals for worker in each.workers} == {0, 1}
    half = result.between("50%")
    assert counts_of(half.of_rank(0), half.of_rank(1)) == counts_of(half)
