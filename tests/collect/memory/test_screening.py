"""Screening changes no verdict: the report is that of a run in which every access goes through the shadow.

RANDOM_SEEDS sets how many random programs.
"""

import os
import random
import re

import pytest

from collect.memory import random_nests

BUILDS = ("-O2", "-O3", "-O0", "-O1")
SEEDS = range(int(os.environ.get("RANDOM_SEEDS", 0))) or (0, *(pytest.param(n, marks=pytest.mark.slow) for n in (1, 2)))
COMPARED = ("line", "variable", "dependency", "distance", "verdict", "entries", "coverage", "parallel_directive")


def collect(project, program, lines, *arguments, screening=""):
    """The report's rows, and how many entries were repeated and cleared."""
    options = ["--select", ",".join(f"program.c:{line}" for line in lines), "--verbose"]
    done = project.collect("dependencies", program, *arguments, options=options, env={"ROOFLIGHT_SCREENING": screening})
    counts = re.findall(r"\((\d+) repeated, (\d+) cleared\)", done.stderr)
    rows = {tuple(row[name] for name in COMPARED) for row in project.rows("dependencies") if row["line"] in lines}
    return rows, [sum(map(int, each)) for each in zip(*counts, strict=True)]


@pytest.mark.parametrize("seed", SEEDS)
def test_random_nests_get_the_verdicts_of_the_full_trace(project, build, seed):
    generator = random.Random(seed)
    text, nests = random_nests.source(generator, 50)
    program = build(text, f"-g -pthread {BUILDS[seed % len(BUILDS)]}", compiler="clang" if seed % 5 == 4 else "gcc")
    lines = [line for loops in nests for line in (loops if generator.random() < 0.5 else [generator.choice(loops)])]
    full, spared = collect(project, program, lines, screening="none")
    assert spared == [0, 0]
    screened, spared = collect(project, program, lines)
    assert all(spared)
    assert screened == full
    assert {row[2] for row in full} >= {"RAW", "WAR", "WAW", "none"}


LONG = """
#include <stdlib.h>
#include <unistd.h>
#include <sys/wait.h>
double x[1000], y[300000], value[900000];
int column[900000];
__attribute__((noinline)) void product(long rows, long width, double *out) {
    for (long row = 0; row < rows; row++) {
        double sum = 0;
        for (long k = row * width; k < (row + 1) * width; k++) sum += value[k] * out[column[k]];
        out[row + 1000] = sum;
    }
}
int main(int argc, char **argv) {
    for (unsigned k = 0; k < 900000; k++) column[k] = k * k % 997;
    for (int entry = 0; entry < 3; entry++) product(290000, argc + 1, y);
    if (fork()) return wait(0) < 0;
    column[3 * 200000 + 1] = atoi(argv[1]);
    product(290000, argc + 1, y);
}
"""


@pytest.mark.parametrize(
    ("index", "expected"), [(999, ("none", None)), (200_993, ("RAW", 7)), (250_000, ("WAR", 49_000))]
)
def test_one_index_among_many_buffers_decides(project, build, index, expected):
    program = build(LONG, "-g -O2")
    ((row,), (repeated, _)) = collect(project, program, [8], index)
    assert (row[2:4], row[5], repeated) == (expected, 4, 2)


SETTLED = """
#include <stdlib.h>
double chain[100000], sums[64], late[100000];
__attribute__((noinline)) void sweep(long n, long m, long peeks) {
    for (long i = 1; i < n; i++) {
        for (long j = 0; j < m; j++) chain[i * m + j] = chain[i * m + j - m] / 3;
        for (long j = 0; j < m; j++) sums[j] += i;
        late[i] = i == n - 1 ? late[i - 5] / 3 : 1;
        if (peeks && i == n - 1) late[0] = ((volatile double *)sums)[3];
    }
}
int main(int argc, char **argv) {
    sweep(5000, argc + 15, 0), sweep(4999, argc + 15, atol(argv[1]));
}
"""


@pytest.mark.parametrize(("peeks", "sums"), [(0, "reduction"), (1, "RAW")])
def test_a_settled_variable_hides_nothing(project, build, peeks, sums):
    rows, _ = collect(project, build(SETTLED, "-g -O1"), [5], peeks)
    assert {row[1:4] for row in rows} == {("chain", "RAW", 1), ("sums", sums, 1), ("late", "RAW", 5)}


STEPS = """
#include <stdlib.h>
double grid[2][4000], work[4000], seen[2], shifted[4000];
int order[4000];
__attribute__((noinline)) void advance(long steps, long n, long odd_one) {
    for (long step = 0; step < steps; step++) {
        for (long i = 0; i < n; i++) work[order[i]] = grid[step & 1][i] / 3;
        for (long i = 0; i < n; i++) grid[~step & 1][i] = work[order[i]];
        if (step == odd_one || step == odd_one + 9) seen[order[step] < 0] /= 3;
    }
    for (long i = 0; i < n - 1; i++)
        shifted[i] = shifted[i == odd_one * 100 ? i - 4 : i + 1] / 3;
}
int main(int argc, char **argv) {
    for (int i = 0; i < 4000; i++) order[i] = i * 1237 % 4000;
    advance(30, 3998 + argc, atol(argv[1]));
}
"""


@pytest.mark.parametrize("odd_one", [99, 13])
def test_iterations_that_repeat_hide_no_odd_one(project, build, odd_one):
    rows, _ = collect(project, build(STEPS, "-g -O1"), [6, 11], odd_one)
    expected = {("seen", "RAW", 9), ("shifted", "RAW", 1)} if odd_one == 13 else {("shifted", "WAR", 1)}
    assert {row[1:4] for row in rows if row[2]} == {("grid", "RAW", 1), *expected}


SLOTS = """
#include <stdlib.h>
double rows[40][40], sums[40];
void add_up(void) {
    for (int i = 0; i < 40; i++) {
        double sum = 0;
        free(malloc(8));
        for (int j = 0; j < 40; j++) sum += rows[i][j];
        sums[i] = sum;
    }
}
int main(void) { add_up(); }
"""


def test_a_slot_that_only_an_inner_loop_needs_is_traced_whole(project, build):
    rows, _ = collect(project, build(SLOTS, "-g -O0 -fno-builtin"), [5, 8])
    assert {row[:3] for row in rows} == {(5, None, "none"), (8, "sum", "reduction")}
