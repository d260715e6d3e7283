"""Time `collect roofline` three times in a row, starting with only the roofs and compiled routines in the cache."""

import argparse
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks import scale_programs, tables
from benchmarks.methods import ROOFLIGHT
from benchmarks.workloads import SOURCES
from rooflight.store.raw import rawlog

_RUNS = 3
_KEPT = ("roofs", "routines")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.first_runs", description=__doc__)
    parser.add_argument("--command", action="append", type=shlex.split, help="your own program; repeatable")
    parser.add_argument("--against", type=Path, metavar="ROOFLIGHT", help="another version's command, to time too")
    options = parser.parse_args()
    rows = []
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        caches = {tool: scratch / f"cache-{index}" for index, tool in enumerate((options.against, ROOFLIGHT)) if tool}
        for tool, cache in caches.items():
            _collect(tool, cache, [sys.executable, "-c", "sum(range(10**7))"], scratch)
        for command in options.command or _usual(scratch):
            alone = min(_run(command, os.environ, scratch)[0] for _ in range(2))
            for tool, cache in caches.items():
                walls, times, peaks = zip(*_series(tool, cache, command, scratch), strict=True)
                title = " ".join(Path(word).name for word in command) + " (other version)" * (tool != ROOFLIGHT)
                rows.append([title, *(f"{each:.2f}" for each in (alone, *walls, times[0], times[-1])), f"{peaks[0]}"])
                print(*rows[-1], file=sys.stderr)
    header = ["Program", "Alone", "First", "Second", "Third", "CPU, first", "CPU, third", "Peak MB"]
    print(tables.table("First runs (seconds)", header, rows))
    return 0


def _usual(scratch: Path) -> list[list[str]]:
    loops = scale_programs.build(scale_programs.plain_loops(100), 100, scratch)
    julia = [["julia", "--startup-file=no", str(SOURCES / "waves.jl"), "200"]] if shutil.which("julia") else []
    demo = [sys.executable, str(Path(__file__).parents[1] / "examples/kernels.py")]
    return [[sys.executable, "-c", "import numpy"], demo, *julia, [str(loops), "0", "0", "1", "0"]]


def _series(tool: Path, cache: Path, command: list[str], folder: Path) -> list[tuple[float, float, int]]:
    """The runs are repeated if one of them measured provisional roofs again, which takes seconds."""

    def roofs() -> list[bytes]:
        return [path.read_bytes() for path in sorted((cache / "rooflight/roofs").iterdir())]

    while True:
        for kind in (each for each in (cache / "rooflight").iterdir() if each.name not in _KEPT):
            shutil.rmtree(kind)
        before, found = roofs(), [_collect(tool, cache, command, folder) for _ in range(_RUNS)]
        if roofs() == before:
            return found


def _collect(tool: Path, cache: Path, command: list[str], folder: Path) -> tuple[float, float, int]:
    """The wall time, the collector's CPU time, and the peak MB of the largest process, which may be the program."""
    shutil.rmtree(project := folder / "project", ignore_errors=True)
    words = [tool, "collect", "roofline", "--project-dir", project, "--", *command]
    wall, cpu_time, peak = _run(words, os.environ | {"XDG_CACHE_HOME": str(cache)}, folder)
    end = rawlog.end_of(next(project.glob("run-*/raw/*.log")))
    return wall, cpu_time - end.user_time - end.system_time, peak


def _run(command: list, environment: dict[str, str], folder: Path) -> tuple[float, float, int]:
    began, quiet = time.perf_counter(), subprocess.DEVNULL
    running = subprocess.Popen(command, cwd=folder, env=environment, stdout=quiet, stderr=quiet)
    _, status, usage = os.wait4(running.pid, 0)
    if status:
        sys.exit(f"this failed: {shlex.join(map(str, command))}")
    return time.perf_counter() - began, usage.ru_utime + usage.ru_stime, usage.ru_maxrss // 1024


if __name__ == "__main__":
    sys.exit(main())
