"""The ways to run a program. Each is a column of the tables, so a new analysis needs one more line here."""

import sys
from dataclasses import dataclass
from pathlib import Path

ROOFLIGHT = str(Path(sys.executable).with_name("rooflight"))
SCRATCH = "{scratch}"
_PERF = "perf record -qN --no-bpf-event -F 1000 --call-graph dwarf"


@dataclass(frozen=True)
class Method:
    name: str
    prefix: tuple[str, ...] = ()  # put before the command. SCRATCH stands for a folder that holds an empty `output`.
    cold: bool = False  # starts with roofs in the user's cache and nothing else
    shortened: int = 1  # so slow that it runs only once, on this fraction of the steps
    default: bool = True
    surveyed: bool = False  # starts from a project with a short run, to choose its loops by


def _collect(*analysis: str) -> tuple[str, ...]:
    return ROOFLIGHT, "collect", *analysis, "--project-dir", f"{SCRATCH}/output", "--"


SURVEY = Method("survey", _collect("survey"))
NATIVE = Method("native")
ROOFLINE = Method("roofline", _collect("roofline"))
METHODS = (
    Method("control"),
    ROOFLINE,
    Method("cold", _collect("roofline"), cold=True),
    Method("no-finalize", _collect("tripcounts", "--no-finalize"), default=False),
    Method("cold-no-finalize", _collect("tripcounts", "--no-finalize"), cold=True, default=False),
    Method("stacks", _collect("roofline", "--stacks")),
    SURVEY,
    Method("survey-no-perf", (f"{SCRATCH}/programs/deny_perf", *_collect("survey"))),
    Method("cache-simulation", _collect("roofline", "--cache-simulation"), default=False),
    Method("map", _collect("map"), default=False, surveyed=True),
    Method("dependencies", _collect("dependencies", "--select", "innermost,top=1"), default=False, surveyed=True),
    Method(
        "outer-dependencies", _collect("dependencies", "--select", "loop-height=1,top=1"), default=False, surveyed=True
    ),
    Method("perf-record", (*_PERF.split(), "-o", f"{SCRATCH}/output/perf", "--")),
    Method(
        "callgrind", ("valgrind", "-q", "--tool=callgrind", f"--callgrind-out-file={SCRATCH}/output/%p"), shortened=100
    ),
)
