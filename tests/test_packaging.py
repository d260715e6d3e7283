"""A wheel holds all that the product needs, and works away from the checkout."""

import json
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from harness import CASES

ROOT = Path(__file__).parents[1]


@pytest.mark.skipif(not shutil.which("uv"), reason="uv is not installed; tools/test installs it")
def test_a_wheel_runs_the_main_job(build, tmp_path):
    def run(*command):
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True).stdout

    run("uv", "build", "--wheel", "--out-dir", tmp_path, ROOT)
    (wheel,) = tmp_path.glob("*.whl")
    sources = (path for path in (ROOT / "src").rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    assert {str(path.relative_to(ROOT / "src")) for path in sources} <= set(zipfile.ZipFile(wheel).namelist())

    run("uv", "venv", "--python", sys.executable, "env")
    run("uv", "pip", "install", "--python", "env/bin/python", wheel)
    run("env/bin/rooflight", "collect", "roofline", "--", build(CASES / "cast_add.c"))
    rows = json.loads(run("env/bin/rooflight", "report", "survey", "--format", "json"))["rows"]
    assert sum(row["self_flop"] for row in rows if row["function"] == "fill") == 1000
    assert (tmp_path / "rooflight-results/run-001/roofline.html").exists()
