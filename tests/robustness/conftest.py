"""One small real project, of which each test spoils copies."""

import shutil
from dataclasses import dataclass
from pathlib import Path

import pytest

from harness import Project, compile_program
from mishaps import shown


@dataclass(frozen=True)
class Earlier:
    """A project with a roofline and a survey."""

    program: Path
    directory: Path
    rows: dict  # of each run's survey report
    flop_in_a_round = 2 * 1000 * 400

    def copy(self, target):
        shutil.rmtree(target, ignore_errors=True)
        return shutil.copytree(self.directory, target)

    def survives_in(self, folder):
        return all(shown(folder, run)["rows"] == rows for run, rows in self.rows.items())


@pytest.fixture(scope="session")
def earlier(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("earlier"))
    program = compile_program(project.folder, Path(__file__).with_name("busy.c"), "-O1 -g -pthread")
    for analysis in ("roofline", "survey"):
        project.collect(analysis, program, 8, options=["--interval", "20us"])  # it runs for a few milliseconds
    return Earlier(program, project.directory, {run: shown(project.directory, run)["rows"] for run in (1, 2)})
