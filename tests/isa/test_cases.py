"""The cases of each instruction set: the host's run here, and the other's in the emulated machine of tools/guest."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import guests
import needs
from harness import CASES
from replay_loops import build_loops

ROOT = Path(__file__).parents[2]
OWN_CASES = Path(__file__).parent / "cases"
OTHER = needs.OTHER_ISA
NEEDS = {"sve": "sve", "awkward_aarch64": "asimd", "avx2": "avx2", "avx512": "avx512vl"}
COMMON = (0, "acceptance/cases", "dispatch crash")
WAY_OUT = (0, "engine", "uncountable orphaned limited")
MORE = [
    (0, "acceptance/cases", "nest exceptions stack_tricks signals processes callers strides carried"),
    (0, "engine", "interrupted_calls ignored_signals cut_calls"),
    WAY_OUT,
]
FIRST_TIER = [(0, "acceptance/cases", "exceptions signals"), (0, "engine", "handler_context cancellation")]

# The SVE vector length, a folder of cases, and their names. QEMU has no AVX-512.
STEPS = {
    "aarch64": [(64, "own", "sve"), (32, "own", "sve awkward_aarch64"), COMMON],
    "x86_64": [(0, "own", "avx2"), COMMON],
}


def run(*command, folder=None):
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=1800)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize("name", NEEDS)
def test_on_this_host(name, tmp_path):
    needs.CPU[NEEDS[name]].require()
    run(sys.executable, CASES.parent / "run", "--cases", OWN_CASES, "--work", tmp_path, name)


@pytest.mark.first
@needs.CROSS_TOOLS.mark
@pytest.mark.parametrize(
    ("steps", "tier"),
    [
        pytest.param(STEPS[OTHER], "", marks=pytest.mark.timeout(900)),
        pytest.param(MORE, "", marks=pytest.mark.timeout(1800)),
        pytest.param(FIRST_TIER, "brief", marks=pytest.mark.timeout(900)),
    ],
    ids=["short", "more", "promoted"],
)
@pytest.mark.slow
def test_in_the_guest(steps, tier, tmp_path):
    guests.copy_product(tmp_path)
    shutil.copytree(CASES.parent, tmp_path / "acceptance")
    shutil.copytree(OWN_CASES, tmp_path / "own")
    shutil.copytree(ROOT / "tests/collect/instrument/cases", tmp_path / "engine")
    shutil.copy(OWN_CASES.parent / "across.py", tmp_path)

    arguments = []
    for length, cases, names in steps:
        options = f"--cases {cases} --work work-{length} --first-build {names}"
        run(sys.executable, "acceptance/run", "--cross", OTHER, *options.split(), folder=tmp_path)
        arguments.append(f"{length} {options}")
    guests.run("env", f"ROOFLIGHT_FIRST_TIER={tier}", "python3", "across.py", "collect", *arguments, folder=tmp_path)
    run(sys.executable, "across.py", "check", OTHER, *arguments, folder=tmp_path)


@pytest.mark.slow
@pytest.mark.alone  # The sandbox goes by the clock, and an emulator that waits for a CPU gets nothing done in time.
@pytest.mark.timeout(1800)
@needs.CROSS_TOOLS.mark
def test_replaying_in_the_guest(tmp_path):
    """The tests of the sandbox and of the experiments run there. They check registers and memory, and no times."""
    guests.copy_product(tmp_path)
    helpers = "needs.py", "harness.py", "replay_loops.py"
    for name in (*helpers, *(f"collect/replay/{name}.py" for name in ("conftest", "test_study", "test_sandbox"))):
        shutil.copy(ROOT / "tests" / name, tmp_path)
    given = f"ROOFLIGHT_TEST_LOOPS={build_loops(tmp_path, OTHER)}"
    tests = "python3", "-m", "pytest", "-q", "--assert=plain", "test_study.py", "test_sandbox.py"
    tests += "-k", "not (walks or strides or footprint)"  # Emulated page faults are too slow to fetch so many pages.
    guests.run("env", given, *tests, folder=tmp_path)
