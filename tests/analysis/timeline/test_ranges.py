"""Choosing a range, and what a result and its reports then show."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest
from pytest import approx

import raw_logs
import rooflight
from rooflight.binary.elf.file import Elf
from rooflight.cli import main
from rooflight.errors import RooflightError, UsageError
from rooflight.report import kinds
from rooflight.store.raw import records

FORMAT_1 = Path(__file__).parents[2] / "store/formats/1"


def flop(result):
    return {row.function: row.self_flop for row in result.survey()}


def said(result):
    return " ".join(note.text for note in result.notes if note.topic == "range")


@pytest.fixture
def result(script, project):
    script.solver()
    with rooflight.open(project.directory) as opened:
        yield opened


def test_a_range_has_the_counts_and_times_between_its_checkpoints(result):
    part = result.between(0.8, 1.3)
    assert flop(part) == {"assemble": 108 + 109, "product": 110 + 112, "update": 111}
    product = part.survey()[0 if part.survey()[0].function == "product" else 1]
    assert (product.self_time, product.self_share, product.samples) == (approx(0.2), approx(0.4), 20)
    assert (product.self_gflops, product.entries) == (approx(222 / 0.2 / 1e9), 222)
    summary = part.summary
    assert (summary.range_start, summary.range_end, summary.elapsed, summary.cpu_time) == approx((0.8, 1.3, 0.5, 0.5))
    assert (summary.flop, summary.gflops, summary.system_time) == (550, approx(550 / 0.5 / 1e9), None)
    assert ("from 0.800 s to 1.300 s" in part.title, said(part), part.whole) == (True, "", result)
    assert [each.start for each in part.timeline.intervals] == approx([0.8, 0.9, 1.0, 1.1, 1.2])
    with pytest.raises(UsageError, match="no loop or function"):
        part.row(next(row.id for row in result.survey() if row.function == "check"))


@pytest.mark.parametrize(
    ("start", "end", "snapped"),
    [
        (0.84, 1.26, (0.8, 1.3)),
        ("840 MS", " 1.26s ", (0.8, 1.3)),
        (0.81, 0.82, (0.8, 0.9)),
        (0.88, 0.89, (0.8, 0.9)),
        (5.49, 99, (5.4, 5.5)),
        ("21%", None, (1.2, 5.5)),
    ],
)
def test_a_range_snaps_to_checkpoints_and_says_so(result, start, end, snapped):
    part = result.between(start, end)
    assert (part.range.start, part.range.end) == approx(snapped)
    assert "moved to the nearest checkpoints" in said(part)


@pytest.mark.parametrize(
    ("options", "problem"),
    [
        ("--from 2 --to 1", "is empty"),
        ("--to 0", "is empty"),
        ("--from 6", "the run took 5.500 s"),
        ("--from=-1", "neither a time"),
        ("--to nan", "neither a time"),
        ("--phase solver", '"set-up", "main loop", "wrap-up"'),
        ("--phase set-up --to 1", "Leave out either"),
    ],
)
def test_a_wrong_range_is_refused(result, project, capsys, options, problem):
    assert main.main(["report", "survey", "--project-dir", str(project.directory), *options.split()]) == 2
    assert problem in capsys.readouterr().err


def test_phases_are_chosen_by_name(result, project):
    phases = result.timeline.phases
    assert [each.name for each in phases] == ["set-up", "main loop", "wrap-up"]
    assert [each.end for each in phases] == approx([1.0, 5.0, 5.5])
    assert result.row(phases[0].loop_id).function == "assemble"
    assert flop(result.during("Main_Loop")) == {"product": sum(range(110, 150, 2)), "update": sum(range(111, 150, 2))}
    assert flop(result.between("main loop")).keys() == {"product", "update", "check"}
    report = project.report("survey", "--phase", "SETUP")
    assert (report["summary"]["phase"], [row["self_flop"] for row in report["rows"]]) == ("set-up", [1045])


def test_a_main_loop_that_begins_between_checkpoints_has_all_its_counts_and_names_the_rest(script, project):
    written = list(script.steps(["assemble"] * 10 + ["product"] * 10))
    written[19] = script.counts(1.0, assemble=109, product=1)
    script.write(written, 2.0)
    with rooflight.open(project.directory, phase="main-loop") as part:
        assert flop(part) == {"product": 1 + sum(range(110, 120)), "assemble": 109}
        assert "also holds 0.100 s of rows that ended there. `--from 1.000`" in said(part)


@pytest.mark.parametrize("kind", sorted(kinds.KINDS.keys() - {"map", "dependencies", "trials"}))
@pytest.mark.parametrize("format", ["text", "json"])
def test_every_report_names_its_range_or_says_that_it_has_none(result, project, capfd, kind, format):
    assert (
        main.run("report", [kind, "--from=1", "--to=2", f"--format={format}", f"--project-dir={project.directory}"])
        == 0
    )
    printed = capfd.readouterr().out
    if kind in kinds.OF_THE_WHOLE_RUN:
        assert "so it shows the whole run" in printed
    else:
        assert "from 1.000 s to 2.000 s" in printed if format == "text" else '"range_end": 2.0' in printed


def test_a_range_never_takes_the_times_of_a_survey_with_another_clock(script, project):
    script.solver(analysis="survey", period=0.09)
    script.solver()
    with rooflight.open(project.directory) as joined:
        assert (joined.summary.times_from, joined.timeline.run) == ("run-001", "run-002")
        part = joined.between(end=1)
        assert [(row.function, row.self_time) for row in part.survey()] == [("assemble", approx(1))]
        assert (part.summary.times_from, "has the times of run-002" in said(part)) == ("run-002", True)


def test_a_run_without_samples_has_no_phases(script, project):
    script.write([script.counts(0.1 * step, product=1) for step in range(1, 9)], 0.8, analysis="tripcounts")
    with rooflight.open(project.directory) as result:
        assert result.timeline.phases == []
        assert sum(each.flop for each in result.timeline.intervals) == 8


def test_a_worker_stays_under_its_opener_in_a_range_that_has_no_sample_of_that(script, project, kernels):
    gomp = Path(subprocess.check_output(["gcc", "-print-file-name=libgomp.so.1"], text=True).strip()).resolve()
    opener, region = (Elf(kernels).symbol(name) for name in ("assemble", "product"))
    opening, starting = (Elf(gomp).symbol(name) for name in ("GOMP_parallel", "GOMP_task"))
    paths = [(0, 1, opener), (1, 2, opening), (2, 1, region), (0, 2, starting), (4, 1, region)]
    raw_logs.write(
        script.project.new_run().log_path(None),
        raw_logs.start("survey"),
        *(raw_logs.module(script.project, number, path) for number, path in ((1, kernels), (2, gomp))),
        *raw_logs.threads((0, 2), (0, 2)),
        raw_logs.samples(paths, (1, 3, 1.5, 40), (2, 5, 0.005, 190)),
        records.End(0, 2.0, 2.3, 0.0, 0.0),
    )
    with rooflight.open(project.directory, end=1) as part:
        assert {row.function: row.total_time for row in part.survey()} == approx(
            {"assemble": 1, "product": 1}, rel=0.05
        )


def test_a_survey_is_cut_evenly_and_has_no_counts(script, project):
    script.solver(analysis="survey")
    with rooflight.open(project.directory, phase="main loop") as part:
        assert (part.range.start, part.range.end, part.cpu_time) == approx((1, 5, 4))
        assert flop(part) == {"product": None, "update": None}
        assert {(each.flop, each.gflops, each.loops[0].self_flop) for each in part.timeline.intervals} == {(None,) * 3}


def test_compare_takes_each_side_s_own_phase(script, project, capfd):
    script.solver(period=0.2)
    script.solver()
    with rooflight.compare(1, 2, project_dir=project.directory, phase="main loop") as comparison:
        totals = comparison.summary
        assert (totals.before_time, totals.after_time, totals.before_flop) == (approx(8), approx(4), totals.after_flop)
    assert main.run("compare", ["1", "2", "--to=2", f"--project-dir={project.directory}"]) == 0
    assert "need not hold the same work" in capfd.readouterr().out


def test_what_was_paused_is_in_no_range(script, project):
    measured = [script.samples("product", 1, 1.5), script.counts(1.5, product=7)]
    paused = [script.counts(time, scope=records.UNMEASURED, assemble=9) for time in (0.5, 1.0, 2.0, 2.5)]
    script.write([*paused, *measured, records.Window(2.5, True, 0.5, 0.0, [[], None], {})], 2.5)
    with rooflight.open(project.directory) as result:
        assert [each.gflops for each in result.timeline.intervals] == [None, None, approx(14e-9), None, None]
        assert (flop(result.between(0.5, 2)), result.between(0.5, 2).summary.elapsed) == ({"product": 7}, approx(0.5))
        assert "Nothing was measured in this range" in " ".join(result.between(end=1).summary.notes)


def test_ranks_are_lined_up_by_when_they_started(script, project):
    run = script.solver(rank=0)
    script.solver(rank=1, run=run, started=1001.0)
    with rooflight.open(project.directory) as result:
        part = result.between(1, 2)
        assert flop(part.of_rank(0)) == {"product": 570, "update": 575}
        assert flop(part.of_rank(1)) == {"assemble": 1045}
        assert flop(part) == flop(part.of_rank(0)) | flop(part.of_rank(1))
        assert [each.gflops for each in part.timeline.intervals] == approx([(2100 + 20 * n) / 1e9 for n in range(10)])


def test_a_snapshot_has_the_timeline(result, project, tmp_path):
    expected = [project.report(*command) for command in (["timeline"], ["survey", "--from", "2", "--to", "3"])]
    assert main.run("snapshot", [str(tmp_path / "kept"), "--pack", f"--project-dir={project.directory}"]) == 0
    shutil.rmtree(project.directory)
    where = "--project-dir", tmp_path / "kept.rooflight"
    assert [
        project.report("timeline", *where),
        project.report("survey", "--from", "2", "--to", "3", *where),
    ] == expected


@pytest.mark.parametrize("name", ["snapshot.rooflight", "sweep.rooflight"])
def test_format_1_has_one_interval(project, name):
    with rooflight.open(FORMAT_1 / name, result=1) as result:
        (interval,) = result.timeline.intervals
        assert (interval.flop, interval.cpu_time) == (result.summary.flop, approx(result.cpu_time))
        assert sum(row.self_flop or 0 for row in result.timeline_rows()) == result.summary.flop
        part = result.between("40%", "60%")
        assert (flop(part), "has only one interval" in said(part)) == (flop(result), True)
    assert "only one interval" in project.run("report", "timeline", "--project-dir", FORMAT_1 / name).stdout


def test_a_result_that_was_replaced_meanwhile_gives_no_range(result, project):
    (project.directory / "run-001/result.db").unlink()
    rooflight.open(project.directory)
    with pytest.raises(RooflightError, match="Open it again"):
        result.between(1, 2)


def test_the_trace_has_each_thread_s_rows_the_phases_and_the_rates(result, project, tmp_path):
    options = ["timeline", "--to=2", f"--project-dir={project.directory}", f"--output={tmp_path / 'run.perfetto'}"]
    assert main.run("report", options) == 0
    events = json.loads((tmp_path / "run.perfetto").read_text())["traceEvents"]
    slices = [(each["name"], each["ts"] / 1e6, each["dur"] / 1e6) for each in events if each["ph"] == "X"]
    assert slices[:2] == [("set-up", 0, 1), ("main loop", 1, 1)]
    assert [name for name, _, _ in slices[2:]] == ["assemble", *["product", "update"] * 5]
    assert [start for _, start, _ in slices[3:]] == approx([1 + n / 10 for n in range(10)], abs=0.011)
    rates = [each["args"][""] for each in events if each["name"] == "GFLOPS"]
    assert rates == approx([(1000 + 10 * n) / 1e9 for n in range(20)] + [0])
