"""What `collect dependencies` says of loops whose answers are known."""

import re
import subprocess
from pathlib import Path

import pytest

from harness import CASES

VERDICTS = Path(__file__).parent / "programs" / "verdicts.c"
EXPECTED = {
    number: found[1]
    for number, line in enumerate(VERDICTS.read_text().splitlines(), 1)
    if (found := re.search(r"for \(.*// (.+)", line))
}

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


@pytest.mark.parametrize("compiler, flags", [("gcc", "-O0"), ("gcc", "-O2 -fno-tree-vectorize"), ("clang", "-O1")])
def test_each_kind_of_loop(project, build, compiler, flags):
    program = build(VERDICTS, f"-g {flags} -pthread -fno-math-errno", compiler=compiler)
    done = project.collect("dependencies", program, options=["--select", ",".join(f"verdicts.c:{n}" for n in EXPECTED)])
    assert done.stdout == subprocess.check_output(program, text=True)
    rows = project.rows("dependencies")
    found = {
        line: " ".join(sorted({row["dependency"] or row["verdict"] for row in rows if row["line"] == line}))
        for line in EXPECTED
    }
    assert {line: kinds for line, kinds in found.items() if kinds != EXPECTED[line]} == {}
    private = next(row for row in rows if row["function"] == "private_array" and row["privates"])
    assert private["verdict"] == "safe to vectorize and parallelize, once scratch is private"
    assert not any(row["safe_to_parallelize"] for row in rows if row["dependency"] not in ("none", "reduction"))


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
    options = ["--select", "shifts.c:4", "--memory-limit", "1M"]
    project.collect("dependencies", build(SHIFTS, "-g -O1", name="shifts.c"), 100_000, "apart", options=options)
    row = project.row("dependencies")
    assert (row["dependency"], row["verdict"], row["safe_to_vectorize"]) == (None, "not fully checked", None)
    assert "--memory-limit" in row["coverage"]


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
