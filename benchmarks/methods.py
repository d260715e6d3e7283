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


def _collect(*analysis: str) -> tuple[str, ...]:
    return ROOFLIGHT, "collect", *analysis, "--project-dir", f"{SCRATCH}/output", "--"


NATIVE = Method("native")
ROOFLINE = Method("roofline", _collect("roofline"))
METHODS = (
    Method("control"),
    ROOFLINE,
    Method("cold", _collect("roofline"), cold=True),
    Method("tripcounts", _collect("tripcounts"), default=False),
    Method("survey", _collect("survey")),
    Method("survey-no-perf", (f"{SCRATCH}/programs/deny_perf", *_collect("survey"))),
    Method("perf-record", (*_PERF.split(), "-o", f"{SCRATCH}/output/perf", "--")),
    Method(
        "callgrind", ("valgrind", "-q", "--tool=callgrind", f"--callgrind-out-file={SCRATCH}/output/%p"), shortened=100
    ),
)
