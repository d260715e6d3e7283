"""Compare the sampled cache simulation with a full one, for each loop that takes over 2% of a program's time.

A figure *matters* if the level's traffic, at its roof, would take 5% of the loop's time. Those must be within 10%.
Every figure should have the full simulation's inside its stated error.
"""

import argparse
import hashlib
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import rooflight
from benchmarks import workloads
from benchmarks.methods import ROOFLIGHT
from benchmarks.tables import table

_STEPS = {"stencil": 300, "products": 3, "sparse": 150, "dense": 60, "fortran": 100}
_LEVELS = ("L2", "L3", "DRAM")
_LEAST_SHARE, _MATTERS, _TOLERANCE = 0.02, 0.05, 0.1


class Figure(NamedTuple):
    """One loop's bytes at one level."""

    full: int
    sampled: int
    error: int
    matters: bool

    @property
    def off(self) -> float:
        return self.sampled / self.full - 1

    @property
    def is_covered(self) -> bool:
        return abs(self.sampled - self.full) <= self.error

    @property
    def cells(self) -> tuple[str, str]:
        if self.matters:
            found = f"{self.off:+.1%} (±{self.error / self.full:.1%})"
        else:
            found = f"<{(self.sampled + self.error) / 1e6:.1f}"
        return f"{self.full / 1e6:.1f}", found + " !" * (not self.is_covered)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.traffic", description=__doc__)
    parser.add_argument("--command", action="append", default=[], help="use this command line instead; repeatable")
    parser.add_argument("--cache-sizes", help="as for `rooflight collect` (default: this machine's)")
    parser.add_argument("--repeats", type=int, default=1, help="how many sampled runs to make of each (default: 1)")
    parser.add_argument("--keep", type=Path, help="keep the results in this folder, and reuse its full simulations")
    options = parser.parse_args()
    sizes = ["--cache-sizes", options.cache_sizes] if options.cache_sizes else []
    chosen = [*map(workloads.of_user, options.command)] or [each for each in workloads.WORKLOADS if each.name in _STEPS]
    rows, figures = [], list[Figure]()
    with tempfile.TemporaryDirectory() as scratch:
        for workload in chosen:
            words = workload.words(_STEPS.get(workload.name, 0))
            folder = (options.keep or Path(scratch)).resolve() / hashlib.sha256(
                repr(words + sizes).encode()
            ).hexdigest()[:8]
            programs, project = folder / "programs", folder / "project"
            workloads.prepare(workload.prepare, programs)
            place = workload.directory or programs
            if not (folder / "done").exists():
                _collect(words, place, project, "survey", "--name", "times")
                _collect(words, place, project, "tripcounts", "--full-simulation", "--name", "full", *sizes)
                (folder / "done").touch()
            for _ in range(options.repeats):
                name = f"sampled-{len(list(project.iterdir()))}"
                _collect(words, place, project, "tripcounts", "--cache-simulation", "--name", name, *sizes)
                for title, own in hot_loops(project, name):
                    figures += filter(None, own)
                    cells = (cell for each in own for cell in (each.cells if each else ("-", "-")))
                    rows.append([f"{Path(words[0]).name}, {title}", *cells])
    header = ["Loop", *(name for level in _LEVELS for name in (f"{level} (MB)", "Sampled"))]
    print(
        table("Traffic in a full simulation, and how far off the sampled one is (with its stated error)", header, rows)
    )
    print(summary(figures))
    return int(any(each.matters and abs(each.off) > _TOLERANCE for each in figures))


def _collect(words: list[str], folder: Path, project: Path, *options: str) -> None:
    # Where the stack lies in its page decides what it conflicts with, so all runs get the same place.
    command = ["setarch", "-R", str(ROOFLIGHT), "collect", *options, "-q", "--project-dir", str(project), "--", *words]
    subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)


def hot_loops(project: Path, name: str) -> Iterator[tuple[str, list[Figure | None]]]:
    """Each hot loop's place, and its figures in the run `name`. A level that was not simulated has None."""
    times, sampled, full = (rooflight.open(project, result=each) for each in ("times", name, "full"))
    with times, sampled, full:
        for row in times.survey():
            if row.kind == "loop" and row.self_share > _LEAST_SHARE:
                threads = max(round(row.threads or 1), 1)
                roofs = {roof.level: roof.value for roof in full.roofs(threads)}
                own: list[Figure | None] = []
                for level in _LEVELS:
                    column = f"self_{level.lower()}_bytes"
                    exact = getattr(full.row(row.id), column)
                    found = (getattr(sampled.row(row.id), each) for each in (column, f"{column}_error"))
                    matters = exact is not None and exact / roofs[level] >= _MATTERS * row.self_time / threads
                    own.append(None if exact is None else Figure(exact, *found, matters))
                yield f"{Path(row.file or '?').name}:{row.line}", own


def summary(figures: list[Figure]) -> str:
    major, lesser = ([each for each in figures if each.matters == matters] for matters in (True, False))
    offs = sorted(abs(each.off) for each in major) or [0.0]
    return (
        f"{sum(off <= _TOLERANCE for off in offs[: len(major)])} of {len(major)} figures that matter are within "
        f"{_TOLERANCE:.0%}: the median is {offs[len(offs) // 2]:.1%} off, and the worst {offs[-1]:.1%}.\n"
        f"The stated error holds the full figure for {sum(each.is_covered for each in major)} of those, and for "
        f"{sum(each.is_covered for each in lesser)} of {len(lesser)} lesser ones (the others are marked with !)."
    )


if __name__ == "__main__":
    sys.exit(main())
