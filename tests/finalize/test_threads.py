"""Elapsed times, teams and cores of real threaded programs, under both samplers. None of it depends on the load."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

import needs
import rooflight
from harness import LOCAL_MPI, ROOFLIGHT, TIMEOUT

DENY_PERF = Path(__file__).parents[2] / "benchmarks" / "programs" / "deny_perf.c"
CPUS = sorted(os.sched_getaffinity(0))
WORK = """
#include <omp.h>
#include <time.h>
static inline double used(void) {
    struct timespec t;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &t);
    return t.tv_sec + 1e-9 * t.tv_nsec;
}
volatile double sink;
#define WORK(name) __attribute__((noipa)) void name(double seconds) { \\
    for (double end = used() + seconds, x = 0; used() < end; sink = x) \\
        for (int i = 0; i < 300000; i++) x = x * .999 + 1; }
WORK(locked) WORK(together) WORK(lopsided) WORK(serial)
"""
PHASES = """
__attribute__((noipa)) void critical(void) {
    #pragma omp critical
    locked(0.09);
}
int main(void) {
    #pragma omp parallel num_threads(2)
    for (int step = 0; step < 3; step++) {
        critical();
        #pragma omp barrier
    }
    #pragma omp parallel num_threads(2)
    for (int step = 0; step < 30; step++) {
        together(0.006);
        #pragma omp barrier
    }
    #pragma omp parallel if (sink < 0)
    serial(0.1);
}
"""
BOTH = """
int main(void) {
    #pragma omp parallel num_threads(2)
    together(0.15);
}
"""
LOPSIDED = """
int main(void) {
    for (int step = 0; step < STEPS; step++) {
        #pragma omp parallel for schedule(static) num_threads(2)
        for (int i = 0; i < 2; i++)
            if (i == BUSY) lopsided(0.3 / STEPS);
    }
}
"""
POOL = """
import ctypes, sys
from concurrent.futures import ThreadPoolExecutor
held, released = ctypes.PyDLL(sys.argv[1]).locked, ctypes.CDLL(sys.argv[1]).together
with ThreadPoolExecutor(2) as pool:
    list(pool.map(lambda _: [held(ctypes.c_double(0.09)) for _ in range(3)], range(2)))
    list(pool.map(released, [ctypes.c_double(0.15)] * 2))
"""

pytestmark = needs.TWO_CPUS.mark


@pytest.fixture(params=["perf", "ptrace"])
def survey(request, build, tmp_path):
    if request.param == "perf":
        needs.PERF_EVENTS.require()
    launcher = [build(DENY_PERF)] if request.param == "ptrace" else []

    def run(*command, before=(), **environment):
        line = [*before, *launcher, ROOFLIGHT, "collect", "survey", "--quiet", "--", *command]
        environment = os.environ | {"OMP_WAIT_POLICY": "passive"} | environment
        done = subprocess.run(line, cwd=tmp_path, env=environment, capture_output=True, text=True, timeout=TIMEOUT)
        assert done.returncode == 0, done.stderr
        return rooflight.open(tmp_path / "rooflight-results", rank=0 if before == MPIRUN else None)

    return run


MPIRUN = ("mpirun", "-n", "2", "--bind-to", "none")


def hottest(result, function):
    return next(row for row in result.survey() if row.function == function)


def topics(result):
    return {note.topic for note in result.notes}


def test_threads_in_a_critical_section_are_one_and_those_of_a_parallel_loop_two(survey, build):
    result = survey(build(WORK + PHASES, "-O2 -g -fopenmp -fno-optimize-sibling-calls"))
    locked, together, serial = (hottest(result, name) for name in ("locked", "together", "serial"))
    assert (locked.threads, locked.serialized_by, locked.imbalance) == (1, "turns", None)
    assert hottest(result, "critical").total_threads == pytest.approx(1, abs=0.1)
    assert (together.threads > 1.4, together.serialized_by, together.team_threads) == (True, None, 2)
    assert (serial.threads, serial.imbalance) == (1, None)
    assert "turns" in topics(result)
    assert "parallelize" not in {each.rule for each in result.advice() if each.loop_id == locked.id}

    start = next(each.end for each in result.timeline.intervals if each.time_in(together.id))
    early = result.between(end=start).row(locked.id)
    assert (early.self_time, early.threads) == (pytest.approx(locked.self_time, rel=0.001), 1)
    assert locked.id not in result.between(start).ids


@pytest.mark.slow
def test_a_python_thread_pool_is_one_thread_while_it_holds_the_gil(survey, build):
    result = survey(sys.executable, "-S", "-c", POOL, build(WORK, "-O2 -g -shared -fPIC"))
    assert (hottest(result, "locked").threads, hottest(result, "locked").serialized_by) == (1, "turns")
    assert hottest(result, "together").threads > 1.4


@pytest.mark.parametrize(
    "how",
    ["taskset", pytest.param("OMP_PLACES", marks=pytest.mark.slow), pytest.param("outside", marks=pytest.mark.slow)],
)
def test_threads_that_are_pinned_to_one_cpu_are_one_and_the_pinning_is_named(survey, build, how):
    program, taskset = build(WORK + BOTH, "-O2 -g -fopenmp"), ("taskset", "-c", str(CPUS[0]))
    if how == "OMP_PLACES":
        result = survey(program, OMP_PLACES=f"{{{CPUS[0]}}}")
    else:
        result = survey(*taskset, program) if how == "taskset" else survey(program, before=taskset)
    row = hottest(result, "together")
    assert (row.threads, row.total_threads, row.serialized_by, result.ceilings.cores_used) == (1, 1, "pinning", 1)
    assert any(f"2 busy threads were pinned to CPU {CPUS[0]}" in note.text for note in result.notes)


@pytest.mark.slow
def test_threads_that_are_pinned_to_a_cpu_each_are_parallel(survey, build):
    result = survey(build(WORK + BOTH, "-O2 -g -fopenmp"), OMP_PLACES=f"{{{CPUS[0]}}},{{{CPUS[1]}}}")
    assert (hottest(result, "together").threads > 1.4, result.ceilings.cores_used) == (True, 2)
    assert "pinning" not in topics(result)


@pytest.mark.slow
def test_one_rank_of_a_job_keeps_the_turns_of_its_threads(survey, build):
    result = survey(build(WORK + PHASES, "-O2 -g -fopenmp"), before=MPIRUN, **LOCAL_MPI)
    assert (hottest(result, "locked").threads, hottest(result, "locked").team_threads) == (1, 2)


@pytest.mark.parametrize(("busy", "steps"), [(1, 100), pytest.param(0, 1, marks=pytest.mark.slow)])
def test_a_parallel_loop_whose_work_falls_on_one_thread_is_unbalanced(survey, build, busy, steps):
    result = survey(build(WORK + LOPSIDED, f"-O2 -g -fopenmp -DBUSY={busy} -DSTEPS={steps}"))
    row = hottest(result, "lopsided")
    assert (row.threads, row.team_threads, row.imbalance, result.ceilings.cores_used) == (1, 2, 1, 2)
    (finding,) = (each for each in result.advice() if each.rule == "thread-imbalance")
    assert finding.loop_id == row.id
    assert "schedule(dynamic" in finding.action


@pytest.mark.slow
def test_python_code_in_a_thread_pool_is_one_thread(survey):
    code = "from concurrent.futures import ThreadPoolExecutor\n"
    code += "list(ThreadPoolExecutor(2).map(lambda n: sum(i for i in range(n)), [2 * 10**7] * 2))"
    row = survey(sys.executable, "-S", "-c", code).survey()[0]
    assert (row.category, row.threads, row.serialized_by) == ("interpreter", 1, "turns")


def test_a_script_that_starts_serial_programs_uses_one_core(survey, build, tmp_path):
    program = build(WORK + "int main(void) { serial(0.1); }")
    (tmp_path / "run.sh").write_text(f"#!/bin/sh\n{program}\n{program}\necho done\n")
    result = survey("sh", "run.sh")
    assert result.summary.threads > 1
    assert result.ceilings.cores_used == 1
