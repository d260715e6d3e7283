"""Time each command on a job of the usual size and on one ten times as large, and check the FLOP that it counts."""

import argparse
import json
import shlex
import shutil
import sys
import tempfile
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from benchmarks import tables
from benchmarks.costs import Cost, cost_of
from benchmarks.methods import ROOFLIGHT
from benchmarks.scale_programs import TEMPLATES, Unit, build, plain_loops


@dataclass(frozen=True)
class Job:
    unit: Unit
    copies: int = 1
    threads: int = 0  # beside the main one
    children: int = 0
    rounds: int = 1
    seconds: int = 0  # asleep

    @property
    def arguments(self) -> list[str]:
        return [str(number) for number in (self.threads, self.children, self.rounds, self.seconds)]

    @property
    def flop(self) -> int:
        return self.unit.flop * self.copies * self.rounds * (1 + self.threads + self.children)


class Case(NamedTuple):
    usual: Job
    large: Job
    slow_steps: tuple[str, ...] = ()  # left out unless they are asked for


_SMALL, _LARGE = plain_loops(2), plain_loops(100)
_DEPENDENCIES = ("dependencies", "report dependencies")
_MEMORY = ("--cache-simulation", "map", "report map", *_DEPENDENCIES)
CASES = {
    "loops": Case(Job(_LARGE, 10, rounds=100), Job(_LARGE, 100, rounds=100), ("--stacks", *_MEMORY)),
    "debug": Case(Job(TEMPLATES, 9, rounds=10_000), Job(TEMPLATES, 90, rounds=10_000), _DEPENDENCIES),
    "threads": Case(Job(_SMALL, threads=25, rounds=300), Job(_SMALL, threads=255, rounds=300)),
    "children": Case(
        Job(_SMALL, children=100, rounds=50), Job(_SMALL, children=1000, rounds=50), ("roofline", "--stacks", *_MEMORY)
    ),
    "long": Case(
        Job(_LARGE, 10, rounds=20, seconds=2),
        Job(_LARGE, 10, rounds=200, seconds=20),
        ("survey", "roofline", "--stacks", *_MEMORY),
    ),
}

_OPEN = "import rooflight; result = rooflight.open(); result.survey(); result.roofline(); result.top_down()"
# They run in this order in one project. The cache starts with the roofs, the C library and the compiled kernels.
STEPS = {
    "first count": "collect roofline --no-finalize",
    "first finalizing": "report summary",
    "survey": "collect survey",
    "roofline": "collect roofline",
    "--stacks": "collect roofline --stacks",
    "--cache-simulation": "collect roofline --cache-simulation",
    "map": "collect map --select top=5",
    "dependencies": "collect dependencies --select top=5",
    **{
        f"report {kind}": f"report {kind}"
        for kind in ("summary", "survey", "top-down", "roofline", "advice", "threads", "map", "dependencies")
    },
    "survey as JSON": "report survey --format json",
    "roofline as PNG": "report roofline --output roofline.png",
    "the page": "report survey --output page.html",
    "snapshot": "snapshot copy",
    "compare": "compare run-001 rooflight-results",
    "rooflight.open": "",
}
_CHECKED = ("first finalizing", "roofline", "--stacks", "--cache-simulation")
_WARMING = ("roofline", "--stacks", "--cache-simulation", "map", "dependencies")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.scale", description=__doc__)
    parser.add_argument("cases", nargs="*", metavar="CASE", help=f"{', '.join(CASES)} (default: all)")
    parser.add_argument("--programs", type=Path, help="keep the programs that are built in this folder")
    parser.add_argument("--cpu-time", action="store_true", help="in place of wall time, for a busy machine")
    parser.add_argument("--all-steps", action="store_true", help="also those that take minutes in a large case")
    options = parser.parse_args()
    if unknown := {*options.cases} - {*CASES}:
        parser.error(f"unknown: {', '.join(sorted(unknown))}")
    cases, columns = options.cases or [*CASES], []
    with tempfile.TemporaryDirectory(prefix="rooflight-scale-") as name:
        scratch = Path(name)
        programs = (options.programs or scratch).absolute()
        _measure(Job(plain_loops(1)), programs, scratch / "warm", _WARMING)
        for case in cases:
            print(f"timing {case}", file=sys.stderr)
            usual, large, slow_steps = CASES[case]
            costs, steps = [], [step for step in STEPS if options.all_steps or step not in slow_steps]
            for job in (usual, large):
                shutil.copytree(scratch / "warm/cache", scratch / "job/cache")
                costs.append(_measure(job, programs, scratch / "job", steps))
                shutil.rmtree(scratch / "job")
            columns.append({step: _cell(*(each[step] for each in costs), options.cpu_time) for step in costs[0]})
    title = f"{'CPU' if options.cpu_time else 'Wall'} seconds (and peak MB), at the usual size → at ten times that"
    rows = [[step, *(column.get(step, "-") for column in columns)] for step in STEPS]
    print(tables.table(title, ["Step", *cases], rows), end="")
    return 0


def _cell(usual: Cost, large: Cost, is_cpu_time: bool) -> str:
    before, after = (each.cpu if is_cpu_time else each.wall for each in (usual, large))
    return f"{before:.1f} → {after:.1f} ({usual.megabytes:.0f} → {large.megabytes:.0f})"


def _measure(job: Job, programs: Path, folder: Path, steps: Iterable[str]) -> dict[str, Cost]:
    program, costs = build(job.unit, job.copies, programs), {}
    folder.mkdir(exist_ok=True)
    for step in steps:
        words = STEPS[step]
        command = [ROOFLIGHT, *words.split()] if words else [sys.executable, "-c", _OPEN]
        if words.startswith("collect"):
            command += ["--", str(program), *job.arguments]
        costs[step] = cost_of(command, folder)
        if step in _CHECKED:
            cost_of([ROOFLIGHT, "report", "summary", "--format", "json"], folder)
            if (flop := json.loads((folder / "output").read_text())["summary"]["flop"]) != job.flop:
                sys.exit(f"`{shlex.join(command)}` gives {flop} FLOP, and the source says {job.flop}.")
    return costs


if __name__ == "__main__":
    sys.exit(main())
