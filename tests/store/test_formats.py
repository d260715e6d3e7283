"""What any released version stored still opens, whole."""

import shutil
from pathlib import Path

import pytest

from rooflight.report.kinds import KINDS
from rooflight.store import database, rawlog, records

FORMATS = Path(__file__).parent / "formats"
VERSIONS = sorted(path.name for path in FORMATS.iterdir() if path.is_dir())


def test_the_present_format_has_a_fixture():
    assert str(database.FORMAT_VERSION) in VERSIONS


@pytest.mark.parametrize("stored", ["project", "snapshot.rooflight"])
@pytest.mark.parametrize("version", VERSIONS)
def test_it_opens_with_its_figures(project, tmp_path, version, stored):
    shutil.copytree(FORMATS / version, tmp_path / "old")
    where = "--project-dir", tmp_path / "old" / stored
    loop = project.row("survey", *where, function="multiply", line=9)
    assert (loop["entries"], loop["iterations"], loop["self_flop"]) == (3600, 180000, 360000)
    assert project.row("survey", *where, function="main", kind="function")["total_flop"] == 361904
    assert "c[i][j] += a[i][k] * b[k][j];" in project.run("report", "survey", "--loop", loop["id"], *where).stdout
    for kind in {"summary", "top-down", "roofline", "roofs", "advice"} & set(KINDS):
        project.run("report", kind, *where)


@pytest.mark.parametrize("version", VERSIONS)
def test_its_raw_records_are_read(version):
    (log,) = (FORMATS / version).glob("project/run-*/raw/*.log")
    assert isinstance(list(rawlog.read(log))[-1], records.End)
