"""Functions that took no time are analysed only when they are asked for."""

import shutil
import sys

import pytest

import rooflight
from rooflight.finalize.code import put_off

LIBRARY = "double cold(int n) { double s = 1; for (int i = 0; i < n; i++) s *= 1.5; return s; }"
MAIN = """
double cold(int);
volatile double x = 1;
int main(void) { for (long i = 0; i < 50000000; i++) x += 1; return cold(7) < 0; }
"""
TOTALS = "flop", "intop", "bytes", "instructions", "cpu_time"


def totals(result):
    return [getattr(result.summary, name) for name in TOTALS]


def test_totals_are_exact_and_rows_come_when_all_are_asked_for(project):
    project.collect("tripcounts", sys.executable, "-I", "-S", "-c", "import json; print(2.5 * len(json.dumps(1)))")
    with rooflight.open(project.directory, all_rows=False) as result:
        before, rows = totals(result), {row.id: row for row in result.survey()}
        assert "put off" in {note.topic for note in result.notes}
    summed = [row for row in rows.values() if row.function == put_off.OTHER_FUNCTIONS]
    assert summed and all(row.entries is None and not row.self_time for row in summed)
    assert "[other functions]" in project.run("report", "survey").stdout

    project.run("report", "survey", "--top", "0")
    with rooflight.open(project.directory, all_rows=False) as result:
        whole = {row.id: row for row in result.survey()}
        assert totals(result) == pytest.approx(before, rel=1e-12)
    assert len(whole) > 3 * len(rows)
    assert not any(row.function == put_off.OTHER_FUNCTIONS for row in whole.values())
    for row in (row for row in rows.values() if row not in summed and row.function != "[unknown]"):
        included = [whole[row.id]]
        for each in included:  # A function without time may still include its loops.
            included += [inner for inner in whole.values() if inner.parent_id == each.id and inner.id not in rows]
        assert row.function == whole[row.id].function
        assert row.self_instructions == sum(each.self_instructions for each in included)


@pytest.fixture
def put_off_result(project, build, monkeypatch):
    """A run whose library counts as installed, and is large enough to be spared."""
    build(LIBRARY, "-O1 -shared -fPIC", output="libcold.so")
    program = build(MAIN, "-O1 -g -L. -lcold -Wl,-rpath,$ORIGIN")
    project.collect("tripcounts", program, options=["--no-finalize"])
    monkeypatch.setattr(put_off, "_LEAST_OF_OWN", 0)
    with rooflight.open(project.directory, all_rows=False) as result:
        assert not any(row.function == "cold" for row in result.survey())
        return totals(result)


def test_a_snapshot_holds_all_rows(project, put_off_result):
    project.run("snapshot", "copy")
    (snapshot,) = project.folder.glob("copy*")
    assert project.row("survey", "--project-dir", snapshot, function="cold", kind="loop")["self_flop"] == 7


def test_a_result_whose_library_is_gone_keeps_its_totals(project, put_off_result):
    (project.folder / "libcold.so").unlink()
    shutil.rmtree(project.directory / "rooflight-store" / "modules")
    with rooflight.open(project.directory) as result:
        assert totals(result) == put_off_result
        assert "put off" in {note.topic for note in result.notes}
