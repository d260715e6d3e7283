"""Simulated cache traffic, against arithmetic, a full simulation and cachegrind."""

import contextlib
import dataclasses
import platform
import re
import shutil
import subprocess
from pathlib import Path

import pytest

import needs
from harness import Project, compile_program
from rooflight.collect.memory.cache_sim.visits import RESIDENT_SLICE
from rooflight.store.raw import rawlog, records

TRAFFIC = Path(__file__).parent / "programs" / "traffic.c"
SIZES = ["--cache-sizes", "32K,256K,2M"]
MIB = 1 << 20


def innermost(project, *options):
    return {row["function"]: row for row in project.rows("survey", *options, kind="loop", innermost=True)}


@pytest.fixture(scope="module")
def simulated(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("traffic"))
    program = compile_program(project.folder, TRAFFIC, "-g -O1 -pthread")
    project.collect("tripcounts", program, options=[*SIZES, "--full-simulation", "--name", "full"])
    project.collect("roofline", program, options=[*SIZES, "--stacks", "--interval", "200us"])
    return project


def test_each_level_has_what_does_not_fit_before_it(simulated):
    loops = innermost(simulated)
    assert loops["in_l2"]["self_l2_bytes"] == pytest.approx(125 * MIB, rel=0.01)
    assert loops["in_l2"]["self_l3_bytes"] < MIB
    assert loops["in_l3"]["self_l3_bytes"] == pytest.approx(100 * MIB, rel=0.01)
    assert loops["in_l3"]["self_dram_bytes"] < 2 * MIB
    # A line is loaded before it is written, and written back later.
    assert loops["copy"]["self_dram_bytes_loaded"] == pytest.approx(160 * MIB, rel=0.02)
    assert loops["copy"]["self_dram_bytes_stored"] == pytest.approx(80 * MIB, rel=0.02)
    assert simulated.row(kind="function", function="worker")["total_l2_bytes"] >= loops["own_part"]["self_l2_bytes"] > 0


@needs.X86.mark
def test_non_temporal_stores_load_nothing(simulated):
    loop = innermost(simulated)["stream"]
    assert (loop["self_dram_bytes_loaded"], loop["self_dram_bytes_stored"]) == (0, 8 * MIB)


@needs.TWO_CPUS.mark
def test_each_thread_has_its_own_first_level(simulated):
    assert innermost(simulated)["own_part"]["self_l2_bytes"] < MIB


def test_the_sample_agrees_with_a_full_simulation(simulated):
    sampled, full = innermost(simulated), innermost(simulated, "--result", "full")
    for name in ("in_l2", "in_l3", "copy", "product"):
        for column in ("self_l2_bytes", "self_l3_bytes", "self_dram_bytes"):
            assert sampled[name][column] == pytest.approx(full[name][column], rel=0.1, abs=MIB / 8), (name, column)
    assert full["product"]["self_l2_bytes_error"] == 0 < sampled["product"]["self_l2_bytes_error"]


def assert_covers(loop, level, expected):
    """The true figure may lie outside the error once in 20 times, so a test allows three times the error."""
    assert abs(loop[f"self_{level}_bytes"] - expected) <= 3 * loop[f"self_{level}_bytes_error"], level


def test_a_short_walk_in_one_set_is_measured_or_bounded(simulated):
    assert_covers(innermost(simulated)["one_column"], "l2", 500 * 2048 * 64)


def test_reports_show_the_error(simulated):
    loop = innermost(simulated)["in_l3"]
    text = simulated.run("report", "survey", "--loop", loop["id"]).stdout
    assert re.search(r"L3 bytes +10\d M ±\d+%: [\d,]+ loaded", text)
    assert "self_l3_bytes_error" in simulated.run("report", "survey", "--format", "csv").stdout


def test_a_log_of_format_1_gives_its_slice_unless_it_disputes_that(simulated, project):
    folder = shutil.copytree(simulated.folder / "rooflight-results", project.folder / "rooflight-results") / "run-002"
    (folder / "result.db").unlink()
    (path,) = folder.glob("raw/*.log")
    found = list(rawlog.read(path))
    path.unlink()
    with contextlib.closing(rawlog.LogWriter(path)) as log:
        for record in found:
            if not isinstance(record, records.Traffic) or record.method == records.EXACT:
                log.write(record)
            elif record.method in (records.RESIDENT, records.RESIDENT_ALONE):
                log.write(dataclasses.replace(record, method=records.FORMER_SAMPLE[0]))
                spells = record.operands.copy()  # They disagree where there are many write-backs, which is in `copy`.
                spells["l2_bytes_loaded"] += spells["dram_bytes_stored"]
                log.write(dataclasses.replace(record, operands=spells, method=records.FORMER_SPELLS))
    loops = innermost(project)
    assert loops["in_l3"]["self_l3_bytes"] == pytest.approx(100 * MIB, rel=0.01)
    assert loops["in_l3"]["self_l3_bytes_error"] is loops["copy"]["self_l2_bytes"] is None


def test_hot_lines_in_the_resident_slice_add_no_traffic(project, build):
    program = build(
        f"""
        #define KERNEL __attribute__((noipa))
        _Alignas(4096) double page[512], large[1 << 18];
        KERNEL double sweep(const double *x, long n) {{ double s = 0; while (n--) s += x[n]; return s; }}
        KERNEL double column(const double *x, long n, long stride) {{
            double s = 0;
            for (long i = 0; i < n; i++) s += x[i * stride];
            return s;
        }}
        int main(void) {{
            const double *sampled = page + 8 * {RESIDENT_SLICE};
            for (int pass = 0; pass < 1000000; pass++) sweep(sampled, 8);
            for (int pass = 0; pass < 4000000; pass++) sweep(sampled, 8), column(page, 4, 8);
            sweep(large, 1 << 18);
        }}
        """,
        "-g -O1",
    )
    project.collect("tripcounts", program, options=SIZES)
    loops = innermost(project)
    assert loops["column"]["self_l2_bytes"] < MIB / 2
    assert loops["sweep"]["self_l2_bytes"] == pytest.approx(2 * MIB, abs=MIB / 2)


@pytest.mark.slow
def test_visitors_find_the_lines_that_tiles_share_at_every_level(project, build):
    """Each strip has four lines and a share in a fifth. The resident slice is never in that, and finds 80%."""
    program = build(
        f"""
        _Alignas(4096) long grid[2049][1024];
        #define STRIPS(name) __attribute__((noipa)) long name(long rows, long width) {{ \\
            const long *first = grid[0] + 8 * ({RESIDENT_SLICE} - 2) + 1; long sum = 0; \\
            for (long j0 = 0; j0 < 1024; j0 += width) \\
                for (long i = 0; i < rows; i++) for (long j = j0; j < j0 + width; j++) sum += first[i * 1024 + j]; \\
            return sum; }}
        STRIPS(steady) STRIPS(changing)
        int main(int count, char **words) {{
            for (int pass = 0; pass < 300; pass++) (count > 1 ? changing : steady)(2048, 32);
            for (int pass = 0; pass < 10000 * (count > 1); pass++) changing(64, 32);
        }}
        """,
        "-g -O1",
    )
    whole = 300 * 2048 * 8192 * 5 / 4
    project.collect("tripcounts", program, options=SIZES)
    for level in ("l2", "l3", "dram"):
        assert innermost(project)["steady"][f"self_{level}_bytes"] == pytest.approx(whole, rel=0.1), level
    # Its second half stays in the caches, where each visitor finds it cold.
    project.collect("tripcounts", program, "twice", options=SIZES)
    changing = innermost(project)["changing"]
    assert changing["self_l2_bytes"] == pytest.approx(whole + 10000 * 64 * 8192 * 5 / 4, rel=0.1)
    assert_covers(changing, "dram", whole)


@pytest.mark.slow
def test_a_stencil_agrees_with_a_full_simulation(project, build):
    """The resident slice meets the ends of its rows too often, which moves misses between its operands."""
    stencil = Path(__file__).parents[3] / "benchmarks/programs/stencil.c"
    program = build(stencil, "-g -O3 -mavx2 -mfma" if platform.machine() == "x86_64" else "-g -O3")
    sizes = ["--cache-sizes", "32K:8,512K:8,32M"]
    project.collect("tripcounts", program, 10, options=[*sizes, "--full-simulation", "--name", "full"])
    project.collect("tripcounts", program, 300, options=sizes)
    sampled, full = (innermost(project, *result)["sweep"] for result in ((), ("--result", "full")))
    assert sampled["self_l3_bytes"] / sampled["self_flop"] == pytest.approx(
        full["self_l3_bytes"] / full["self_flop"], rel=0.08
    )


@pytest.fixture
def crowding(build):
    """One pass in 8 reads 16 lines of one set, which has one more that every pass reads."""
    return build(
        """
        #include <stdlib.h>
        _Alignas(4096) long pages[17][512];
        _Alignas(4096) short order[2048];
        __attribute__((noipa)) long gather(const long *x, long n) {
            long sum = 0;
            for (long i = 0; i < n; i++) sum += x[order[i]];
            return sum;
        }
        int main(int count, char **words) {
            for (int i = 0; i < 2048; i++) order[i] = i < 2032 ? i % 512 : 512 * (i - 2031) + 8 * atoi(words[1]);
            for (int pass = 0; pass < 320000; pass++) gather(pages[0], pass % 8 ? 2032 : 2048);
        }
        """,
        "-g -O1",
    )


@pytest.mark.parametrize("crowded", [RESIDENT_SLICE, RESIDENT_SLICE - 20])
@pytest.mark.slow
def test_rare_misses_that_crowd_into_one_set_are_within_their_error(project, crowding, crowded):
    project.collect("tripcounts", crowding, crowded, options=SIZES)
    # The lines of `pages[0]` and `order` that the 16 have pushed out are loaded again.
    assert_covers(innermost(project)["gather"], "l2", 40000 * (16 + 2) * 64)


def test_a_spell_of_rare_misses_says_nothing_of_a_later_one_that_streams(project, build):
    program = build(
        """
        long small[1024], large[1 << 22];
        __attribute__((noipa)) long sum(const long *x, long n) { long s = 0; while (n--) s += x[n]; return s; }
        int main(void) {
            for (int pass = 0; pass < 150000; pass++) {
                sum(small, 1024);
                if (pass % 8 == 0) sum(large + 24 * pass, 16);
            }
            for (int pass = 0; pass < 10; pass++) sum(large, 1 << 22);
        }
        """,
        "-g -O1",
    )
    project.collect("tripcounts", program, options=SIZES)
    for level in ("l2", "l3", "dram"):
        assert innermost(project)["sum"][f"self_{level}_bytes"] == pytest.approx(10 * 32 * MIB, rel=0.08), level


def test_the_roofline_has_a_dot_at_each_level(simulated):
    dot = simulated.row("roofline", kind="loop", function="copy")
    assert dot["dram_intensity"] == pytest.approx(1 / 24, rel=0.02) and dot["bound_level"] == "DRAM"
    assert (
        simulated.row("roofline", "--level", "dram", kind="loop", function="copy")["intensity"] == dot["dram_intensity"]
    )
    assert "simulated" in simulated.run("report", "survey").stdout
    assert "at DRAM, simulated" in simulated.run("report", "roofline", "--format", "svg").stdout


def test_a_full_simulation_agrees_with_cachegrind(project, build):
    program = build(TRAFFIC, "-g -O1 -pthread")
    project.collect("tripcounts", program, options=["--cache-sizes", "32K:8,2M:16", "--full-simulation"])
    caches = ["--cache-sim=yes", "--D1=32768,8,64", "--I1=32768,8,64", "--LL=2097152,16,64"]
    command = ["valgrind", "-q", "--tool=cachegrind", *caches, "--cachegrind-out-file=grind", program]
    subprocess.run(command, cwd=project.folder, check=True, capture_output=True)
    text = (project.folder / "grind").read_text()
    survey = project.rows(module=program.name)
    events = re.search("events: (.*)", text)[1].split()
    for name in ("in_l2", "in_l3", "copy", "product", "one_column"):
        lines = re.search(rf"fn={name}\n([\d \n]+)", text)[1].splitlines()
        counts = dict(
            zip(events, map(sum, zip(*(map(int, line.split()[1:]) for line in lines), strict=True)), strict=True)
        )
        rows = [row for row in survey if row["function"] == name]
        for column, level in (("self_l2_bytes_loaded", "D1"), ("self_dram_bytes_loaded", "DL")):
            misses = counts[f"{level}mr"] + counts[f"{level}mw"]
            assert sum(each[column] for each in rows) == pytest.approx(64 * misses, rel=0.01, abs=4096), (name, column)
        assert rows[0]["self_l3_bytes"] is None


@pytest.mark.parametrize("options", [["--cache-sizes", "1M,32K"], ["--cache-sizes", "big"], ["--select", "1"]])
def test_wrong_options_are_refused(project, options):
    assert len(project.collect("roofline", "true", options=options, status=125).stderr.splitlines()) == 1
