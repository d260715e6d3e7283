"""Compare the sampled cache simulation with a full one, for each loop that takes over 2% of a program's time."""

import argparse
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import rooflight
from benchmarks import workloads
from benchmarks.methods import ROOFLIGHT
from benchmarks.tables import table

_STEPS = {"stencil": 300, "products": 3, "sparse": 150, "dense": 60, "fortran": 100}
_LEVELS = ("l2", "l3", "dram")
_LEAST_SHARE, _TOLERANCE = 0.02, 0.1
_RESOLUTION = 16 * 4096  # bytes: one line of the sample stands for 4 KiB


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.traffic", description=__doc__)
    parser.add_argument("--command", action="append", default=[], help="use this command line instead; repeatable")
    parser.add_argument("--cache-sizes", help="as for `rooflight collect` (default: this machine's)")
    options = parser.parse_args()
    sizes = ["--cache-sizes", options.cache_sizes] if options.cache_sizes else []
    chosen = [*map(workloads.of_user, options.command)] or [each for each in workloads.WORKLOADS if each.name in _STEPS]
    rows, misses = [], 0
    for workload in chosen:
        with tempfile.TemporaryDirectory() as scratch:
            programs, project = Path(scratch, "programs"), Path(scratch, "project")
            workloads.prepare(workload.prepare, programs)
            words = workload.words(_STEPS.get(workload.name, 0))
            for name, *analysis in (
                ("times", "survey"),
                ("sampled", "tripcounts", "--cache-simulation", *sizes),
                ("full", "tripcounts", "--full-simulation", *sizes),
            ):
                # Where the stack lies in its page decides what it conflicts with, so both runs get the same place.
                command = [
                    "setarch",
                    "-R",
                    ROOFLIGHT,
                    "collect",
                    *analysis,
                    "-q",
                    "--name",
                    name,
                    "--project-dir",
                    project,
                    "--",
                ]
                folder = workload.directory or programs
                subprocess.run([*command, *words], cwd=folder, check=True, stdout=subprocess.DEVNULL)
            for title, pairs in _hot_loops(project):
                misses += sum(not _agrees(*pair) for pair in pairs)
                rows.append([f"{Path(words[0]).name}, {title}", *(cell for pair in pairs for cell in _cells(*pair))])
    header = ["Loop", *(name for level in _LEVELS for name in (f"{level.upper()} (MB)", "Error"))]
    print(table("Traffic in a full simulation, and the error of the sampled one", header, rows))
    figures = len(rows) * len(_LEVELS)
    print(f"{misses} of {figures} figures are off by more than {_TOLERANCE:.0%} and {_RESOLUTION >> 10} KiB.")
    return int(misses > 0)


def _hot_loops(project: Path) -> Iterator[tuple[str, list[tuple[int | None, int | None]]]]:
    times, sampled, full = (rooflight.open(project, result=name) for name in ("times", "sampled", "full"))
    with times, sampled, full:
        for row in times.survey():
            if row.kind == "loop" and row.self_share > _LEAST_SHARE:
                both = sampled.row(row.id), full.row(row.id)
                pairs = [tuple(getattr(each, f"self_{level}_bytes") for each in both) for level in _LEVELS]
                yield f"{Path(row.file or '?').name}:{row.line}", pairs


def _agrees(sampled: int | None, full: int | None) -> bool:
    return sampled == full or (
        None not in (sampled, full) and abs(sampled - full) <= max(_TOLERANCE * full, _RESOLUTION)
    )


def _cells(sampled: int | None, full: int | None) -> tuple[str, str]:
    if full is None:
        return "-", "-"
    if sampled is None:
        return f"{full / 1e6:.3f}", "unknown"
    return f"{full / 1e6:.3f}", f"{sampled / full - 1:+.1%}" if full else f"{sampled:+} B"


if __name__ == "__main__":
    sys.exit(main())
