"""What any released version stored still opens, whole, and gives the reports that it gave then."""

import contextlib
import gzip
import json
import shutil
import sqlite3
import time
from pathlib import Path

import pytest

from rooflight import checksums
from rooflight.cli import main
from rooflight.store.raw import rawlog, records
from rooflight.store.results import database, formats

FORMATS = Path(__file__).parent / "formats"
VERSIONS = sorted(path.name for path in FORMATS.iterdir() if path.name.isdigit())
RECORDED = sorted(FORMATS.glob("*/*.reports.json.gz"))


def test_the_present_format_has_a_fixture():
    assert str(formats.FORMAT_VERSION) in {path.parent.name for path in RECORDED}


@pytest.fixture
def utc(monkeypatch):
    """Reports give dates in the reader's time zone."""
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "UTC")
        time.tzset()
        yield
    time.tzset()


def without_new_keys(found, expected):
    """A later version may add a key to an object, which harms no script. Everything else must be as it was."""
    if isinstance(found, dict) and isinstance(expected, dict):
        return {key: without_new_keys(value, expected[key]) for key, value in found.items() if key in expected}
    if isinstance(found, list) and isinstance(expected, list) and len(found) == len(expected):
        return list(map(without_new_keys, found, expected))
    return found


@pytest.mark.parametrize("recorded", RECORDED, ids=lambda path: f"{path.parent.name}/{path.name.partition('.')[0]}")
def test_each_report_gives_the_json_that_it_gave(recorded, tmp_path, monkeypatch, capfd, utc):
    monkeypatch.chdir(shutil.copytree(recorded.parent, tmp_path / "old"))
    for command, expected in json.loads(gzip.decompress(recorded.read_bytes())).items():
        name, *words = command.split()
        assert main.run(name, words) == 0
        found = json.loads(capfd.readouterr().out)
        if words[0] == "advice":  # Findings are not stored. They follow from today's rules, in the same columns.
            assert all(row.keys() >= expected["rows"][0].keys() for row in found["rows"] * bool(expected["rows"]))
            found["rows"] = expected["rows"]
        assert without_new_keys(found, expected) == expected, command


@pytest.mark.parametrize("stored", ["project", "snapshot.rooflight"])
@pytest.mark.parametrize("version", VERSIONS)
def test_it_opens_with_its_figures(project, tmp_path, version, stored):
    shutil.copytree(FORMATS / version, tmp_path / "old")
    where = "--project-dir", tmp_path / "old" / stored
    loop = project.row("survey", *where, function="multiply", line=9)
    assert (loop["entries"], loop["iterations"], loop["self_flop"]) == (3600, 180000, 360000)
    assert "c[i][j] += a[i][k] * b[k][j];" in project.run("report", "survey", "--loop", loop["id"], *where).stdout


@pytest.mark.parametrize("version", VERSIONS)
def test_its_raw_records_are_read(version):
    (log,) = (FORMATS / version).glob("project/run-*/raw/*.log")
    assert isinstance(list(rawlog.read(log))[-1], records.End)


@pytest.mark.parametrize("version", VERSIONS)
def test_every_stored_value_reaches_the_reader(version):
    path = FORMATS / version / "project/run-001/result.db"
    stored, converted = database.connect_as_stored(path), database.connect(path)
    for table, columns in formats.columns(stored).items():
        query = f"SELECT {', '.join(name for name, _, _ in columns)} FROM {table}"
        assert list(map(tuple, converted.execute(query))) == list(map(tuple, stored.execute(query))), table


def test_traffic_of_format_1_stays_when_the_run_is_finalized_again(project, tmp_path):
    """The release corrected this loop's traffic by a quarter, from records that are no longer used."""
    folder = shutil.copytree(FORMATS / "1/simulated", tmp_path / "old")
    loop = project.row("survey", "--project-dir", folder, function="strips", line=9)
    assert loop["self_dram_bytes"] == pytest.approx(100 * 2048 * 8192 * 5 / 4, rel=0.01)
    assert loop["self_dram_bytes_error"] is None
    (note,) = folder.glob("run-001/left-as-is-*")
    assert "its cache traffic was estimated by a method" in note.read_text()


def test_a_view_in_an_earlier_format_is_refused_and_not_run(tmp_path):
    path = tmp_path / "result.db"
    with contextlib.closing(sqlite3.connect(path)) as connection:
        connection.executescript(
            f"PRAGMA application_id = {database.APPLICATION_ID}; PRAGMA user_version = 1; {formats.schema(1)}"
            "DROP TABLE producers;"
            "CREATE VIEW producers AS WITH RECURSIVE n(id) AS (SELECT 1 UNION SELECT id + 1 FROM n) SELECT id FROM n"
        )
    checksums.seal(path)
    with pytest.raises(database.DamagedDatabaseError, match="tables that Rooflight does not write"):
        database.connect(path)
