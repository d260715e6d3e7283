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
    once: bool = False  # it is not repeated, as it is slow or its figure need not be fine
    shortened: int = 1  # it runs on this fraction of the steps
    groups: tuple[str, ...] | None = None  # of programs that it runs on unless it is asked for by name; None is all
    surveyed: bool = False  # starts from a project with a short run, to choose its loops by


def _collect(*analysis: str) -> tuple[str, ...]:
    return ROOFLIGHT, "collect", *analysis, "--project-dir", f"{SCRATCH}/output", "--"


SURVEY = Method("survey", _collect("survey"))
NATIVE = Method("native")
ROOFLINE = Method("roofline", _collect("roofline"))
_NUMERICAL, _CALLING, _STARTING = ("numerical",), ("numerical", "worst"), ("start-up",)
_TRACED = {"groups": ("numerical", "memory"), "surveyed": True, "shortened": 8}
METHODS = (
    Method("control"),
    ROOFLINE,
    Method("cold", _collect("roofline"), cold=True, groups=("numerical", "jit", "start-up"), once=True),
    Method("no-finalize", _collect("tripcounts", "--no-finalize"), groups=_STARTING),
    Method("cold-no-finalize", _collect("tripcounts", "--no-finalize"), cold=True, groups=_STARTING),
    Method("stacks", _collect("roofline", "--stacks"), groups=_CALLING, once=True),
    SURVEY,
    Method("survey-no-perf", (f"{SCRATCH}/programs/deny_perf", *_collect("survey")), groups=_NUMERICAL),
    Method("cache-simulation", _collect("roofline", "--cache-simulation"), groups=_NUMERICAL, once=True),
    Method("map", _collect("map"), groups=_NUMERICAL, surveyed=True, once=True),
    Method("dependencies", _collect("dependencies", "--select", "innermost,top=1"), once=True, **_TRACED),
    Method("outer-dependencies", _collect("dependencies", "--select", "loop-height=1,top=1"), once=True, **_TRACED),
    Method("perf-record", (*_PERF.split(), "-o", f"{SCRATCH}/output/perf", "--"), groups=_NUMERICAL, once=True),
    *(
        Method(
            tool,
            ("valgrind", "-q", f"--tool={tool}", *options, f"--{tool}-out-file={SCRATCH}/output/%p"),
            groups=_NUMERICAL,
            shortened=300,
            once=True,
        )
        for tool, *options in (["callgrind"], ["cachegrind", "--cache-sim=yes"])
    ),
)
