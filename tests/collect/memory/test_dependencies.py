"""What `collect dependencies` says of loops whose answers are known."""

import re
import subprocess
from pathlib import Path

import pytest

import needs
from harness import CASES
from rooflight.collect.memory.kernels.tables import MOST_RANGES

PROGRAMS = Path(__file__).parent / "programs"

SHIFTS = """
#include <stdlib.h>
__attribute__((noinline)) void shift(long n, double *out, const double *in, const int *order) {
    for (long i = 0; i < n; i++) out[order[i]] = in[i] + 1;
}
int main(int argc, char **argv) {
    long n = atol(argv[1]);
    double *x = calloc(n + 4, sizeof *x), *y = calloc(n, sizeof *y);
    int *order = malloc(n * sizeof *order);
    for (int i = 0; i < n; i++) order[i] = i;
    for (int entry = 1; entry <= 50; entry++) shift(n, entry < 50 || argc > 2 ? y : x + 3, x, order);
}
"""


def check_against_comments(project, source, program, is_named=True):
    """Returns the report's rows. Unless the loops are named, the run chooses all that it meets."""
    expected = {
        number: found[1].split("|")
        for number, line in enumerate(source.read_text().splitlines(), 1)
        if (found := re.search(r"(?:for \(.*//|do .*!) (.+)", line))
    }
    selection = ",".join(f"{source.name}:{line}" for line in expected) if is_named else "has-source"
    expected = {line: kinds for line, kinds in expected.items() if is_named or kinds != ["not reached"]}
    done = project.collect("dependencies", program, options=["--select", selection])
    assert done.stdout == subprocess.check_output(program, text=True)
    rows = project.rows("dependencies")
    kinds = [(row["line"], row["dependency"] or ("?" if row["variable"] else row["verdict"])) for row in rows]
    found = {line: " ".join(sorted({kind for at, kind in kinds if at == line})) for line in expected}
    assert {line: each for line, each in found.items() if each not in expected[line]} == {}
    assert not any(row["safe_to_parallelize"] for row in rows if row["dependency"] not in ("none", "reduction"))
    return rows


@pytest.mark.parametrize("compiler, flags", [("gcc", "-O0"), ("gcc", "-O2 -fno-tree-vectorize"), ("clang", "-O1")])
def test_each_kind_of_loop(project, build, compiler, flags):
    program = build(PROGRAMS / "verdicts.c", f"-g {flags} -pthread -fno-math-errno", compiler=compiler)
    rows = check_against_comments(project, PROGRAMS / "verdicts.c", program)
    private = next(row for row in rows if row["function"] == "private_array" and row["privates"])
    assert private["verdict"].startswith("safe to parallelize, once scratch is private")
    assert private["parallel_directive"] == "#pragma omp parallel for firstprivate(scratch) lastprivate(scratch)"


@pytest.mark.parametrize(
    "compiler, flags",
    [
        ("gcc", "-O0"),
        ("gcc", "-O2"),
        ("clang", "-O1"),
        ("gfortran", "-O2 -fno-inline"),
        *(
            pytest.param(*each, marks=pytest.mark.slow)
            for each in [("gcc", "-O1"), ("gcc", "-O3"), ("clang", "-O0"), ("gfortran", "-O0"), ("gfortran", "-O1")]
        ),
    ],
)
def test_loops_that_look_alike(project, build, compiler, flags):
    source = PROGRAMS / ("doubts.f90" if compiler == "gfortran" else "doubts.c")
    rows = check_against_comments(project, source, build(source, f"-g {flags}", compiler=compiler))
    assert {row["operator"] for row in rows if row["function"].endswith("largest") and row["operator"]} == {"max"}
    through_pointer = [row for row in rows if row["function"] == "sum_through_pointer"]
    assert through_pointer or compiler == "gfortran"  # Only doubts.c has it.
    for row in through_pointer:
        assert (row["variable"], row["verdict"], row["distance"]) == ("total", "not fully checked", None)
        assert row["safe_to_vectorize"] is row["safe_to_parallelize"] is None


@pytest.mark.slow
@pytest.mark.parametrize(
    "name, flags",
    [
        ("verdicts.c", "-O0"),
        ("verdicts.c", "-O2 -fno-tree-vectorize"),
        ("doubts.c", "-O0"),
        ("doubts.c", "-O2"),
        ("doubts.c", "-O1 -static"),
    ],
)
def test_checking_all_loops_at_once_changes_no_verdict(project, build, name, flags):
    program = build(PROGRAMS / name, f"-g {flags} -pthread -fno-math-errno")
    check_against_comments(project, PROGRAMS / name, program, is_named=False)


def test_a_kept_value_is_unknown_without_the_source_and_its_variables(project, build):
    program = build(PROGRAMS / "doubts.c", f"-g1 -O2 -fdebug-prefix-map={PROGRAMS}=/gone")
    project.collect("dependencies", program, options=["--select", "doubts.c:19,doubts.c:26"])
    assert [(row["dependency"], row["verdict"]) for row in project.rows("dependencies")] == [
        (None, "not fully checked")
    ] * 2
    assert "unknown" in project.run("report", "dependencies").stdout


def test_a_scalar_that_the_compiler_removed_is_named(project, build):
    program = build(PROGRAMS / "periodic.c", "-g -O2")
    project.collect("dependencies", program, options=["--select", "periodic.c:8,periodic.c:16"])
    rows = project.rows("dependencies")
    assert [(row["variable"], row["dependency"]) for row in rows] == [("previous", "RAW"), ("k", "RAW")]
    assert all(row["safe_to_parallelize"] is row["safe_to_vectorize"] is False for row in rows)


def test_without_source_the_verdict_is_of_the_machine_loop(project, build):
    program = build(PROGRAMS / "periodic.c", f"-g -O2 -fdebug-prefix-map={PROGRAMS}=/gone")
    project.collect("dependencies", program, options=["--select", "periodic.c:16"])
    row = project.row("dependencies")
    assert row["verdict"] == "the machine loop has no dependency; not known for the source"
    assert row["safe_to_parallelize"] is row["safe_to_vectorize"] is row["parallel_directive"] is None


def test_the_last_entry_counts_unless_entries_are_limited(project, build):
    program, selected = build(SHIFTS, "-g -O1", name="shifts.c"), ["--select", "shifts.c:4"]
    project.collect("dependencies", program, 1000, options=selected)
    row = project.row("dependencies")
    assert (row["dependency"], row["distance"], row["variable"]) == ("RAW", 3, "heap at shifts.c:8")
    assert (row["source_line"], row["sink_line"], row["safe_length"], row["complete"]) == (4, 4, 3, True)

    project.collect("dependencies", program, 1000, options=[*selected, "--max-entries", "5"])
    row = project.row("dependencies")
    assert (row["dependency"], row["complete"]) == ("none", False)
    assert "only the first entries in each thread (5 in all)" in row["coverage"]


def test_a_footprint_over_the_limit_is_never_none(project, build):
    options = ["--select", "shifts.c:4", "--memory-limit", "1M"]  # too little to hold the records, too
    project.collect("dependencies", build(SHIFTS, "-g -O1", name="shifts.c"), 100_000, "apart", options=options)
    row = project.row("dependencies")
    assert (row["dependency"], row["verdict"], row["safe_to_vectorize"]) == (None, "not fully checked", None)
    assert "--memory-limit" in row["coverage"]


ROWS = """
#include <stdlib.h>
__attribute__((noinline)) void late(long rows, long n, double *sums, double *a, long hit) {
    for (long i = 0; i < rows; i++) {
        double sum = 0;
        for (long j = 0; j < n; j++) sum += a[i * n + j];
        sums[i] = sum;
        if (i == rows - 1) ((float *)a)[2 * hit * n + 3] = 1;
    }
}
int main(int argc, char **argv) {
    long rows = atol(argv[1]);
    double *a = calloc(rows * 6, sizeof *a), *sums = calloc(rows, sizeof *a);
    late(rows, argc + 3, sums, a, rows - 1), late(rows, argc + 3, sums, a, atol(argv[2]));
}
"""


@pytest.mark.parametrize(("rows", "hit"), [(50, 7), (MOST_RANGES + 1000, 7), (MOST_RANGES + 1000, MOST_RANGES + 900)])
def test_a_late_store_meets_a_row_that_an_inner_loop_read(project, build, rows, hit):
    project.collect("dependencies", build(ROWS, "-g -O1", name="rows.c"), rows, hit, options=["--select", "rows.c:4"])
    row = project.row("dependencies")
    assert (row["dependency"], row["distance"], row["source_line"], row["complete"]) == ("WAR", rows - 1 - hit, 6, True)


def test_an_unrolled_scatter_is_not_called_safe(project, build):
    program = build(SHIFTS, "-g -O2 -funroll-loops -fno-tree-vectorize", name="shifts.c")
    project.collect("dependencies", program, 1000, "apart", options=["--select", "shifts.c:4"])
    row = project.row("dependencies")
    assert row["dependency"] is None and "-fno-unroll-loops" in row["coverage"]


def test_a_vectorized_loop_says_what_is_covered(project, build):
    project.collect("dependencies", build(CASES / "streams.c", "-g -O3"), options=["--select", "streams.c:9"])
    row = project.row("dependencies")
    assert (row["dependency"], row["complete"]) == ("none", False)
    assert row["coverage"].startswith("already vectorized")


@pytest.mark.slow
def test_jit_code(project):
    (project.folder / "sweep.py").write_text(
        "import numba, numpy\n@numba.njit\ndef smooth(x, order):\n    for i in range(2, len(x)):\n"
        "        x[order[i]] = x[i - 2] * 0.5 + 1\nfor _ in range(200):\n"
        "    smooth(numpy.ones(100_000), numpy.arange(100_000))\n"
    )
    project.collect("survey", "python3", "sweep.py")
    project.collect("dependencies", "python3", "sweep.py", options=["--select", "sweep.py:4"])
    row = project.row("dependencies", dependency="RAW")
    assert row["storage"] == "heap" and row["distance"] <= 2 and row["sink_line"] == 5


@needs.CPU["avx2"].mark
def test_spilled_inductions_are_no_dependencies(project, build):
    program = build(Path(__file__).parents[3] / "benchmarks/programs/dense.c", "-g -O3 -mavx2 -mfma")
    project.collect("dependencies", program, 0, options=["--select", "dense.c:14,dense.c:15"])
    rows = project.rows("dependencies")
    assert [row["dependency"] for row in rows if row["line"] == 14] == ["none"]
    assert not [row for row in rows if row["storage"] == "stack" and row["dependency"] == "RAW"]
