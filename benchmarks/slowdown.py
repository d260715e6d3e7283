"""Times one workload under each method, in turns."""

import math
import os
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from benchmarks.methods import NATIVE, ROOFLIGHT, ROOFLINE, SCRATCH, SURVEY, Method
from benchmarks.workloads import STEPS, Workload, prepare

REPORTS = ("summary", "survey", "top-down", "roofline", "roofs")

# A lone MPI process needs no daemon and no network.
_ENVIRONMENT = {"OMPI_MCA_ess_singleton_isolated": "1", "OMPI_MCA_btl": "self", "OMPI_MCA_oob_tcp_if_include": "lo"}


class FailedRun(Exception):
    pass


@dataclass(frozen=True)
class Timing:
    whole: float
    steady: float | None  # by the program's own clock
    result: tuple[str, ...]


@dataclass(frozen=True)
class Slowdown:
    steady: float | None
    whole: float | None
    added: float | None  # seconds


@dataclass(frozen=True)
class Outcome:
    name: str
    group: str
    native: float
    slowdowns: dict[str, Slowdown | None]  # None where the run failed
    reports: dict[str, float]  # seconds


def measure(workload: Workload, methods: Sequence[Method], seconds: float, repeats: int, scratch: Path) -> Outcome:
    prepare(workload.prepare, scratch / "programs")
    steps = _steps_for(workload, seconds, scratch)
    timings: dict[tuple[Method, int], list[Timing]] = {}
    failed: set[Method] = set()
    reports: dict[str, float] = {}

    def length(method: Method) -> int:
        return max(1, steps // method.shortened)

    def take(method: Method, steps: int) -> Timing:
        timings.setdefault((method, steps), []).append(timing := _run(workload, method, steps, scratch))
        return timing

    for turn in range(repeats):
        expected = take(NATIVE, steps).result
        for method in methods:
            if method in failed or (method.once and turn):
                continue
            try:
                if ROOFLIGHT in method.prefix and not method.cold and not turn:
                    _run(workload, method, max(1, steps // 20), scratch)  # fills the caches
                wanted = expected if length(method) == steps else take(NATIVE, length(method)).result
                if take(method, length(method)).result != wanted:
                    raise FailedRun("the program's result changed")
                if method is ROOFLINE:
                    for kind in REPORTS:
                        taken, _ = _time(
                            [ROOFLIGHT, "report", kind, "--project-dir", "output"], scratch, scratch / "warm"
                        )
                        reports[kind] = min(taken, reports.get(kind, math.inf))
            except FailedRun as error:
                print(f"{workload.name}, {method.name}: {error}", file=sys.stderr)
                failed.add(method)

    slowdowns = {
        method.name: None
        if method in failed
        else _compare(timings[method, length(method)], timings[NATIVE, length(method)], length(method) == steps)
        for method in methods
    }
    return Outcome(workload.name, workload.group, min(t.whole for t in timings[NATIVE, steps]), slowdowns, reports)


def _compare(runs: Sequence[Timing], native: Sequence[Timing], full_length: bool) -> Slowdown:
    whole, alone = (min(timing.whole for timing in each) for each in (runs, native))
    steady, steady_alone = (min(timing.steady or 0 for timing in each) for each in (runs, native))
    ratio = steady / steady_alone if steady and steady_alone else None
    return Slowdown(ratio, whole / alone, whole - alone) if full_length else Slowdown(ratio, None, None)


def _steps_for(workload: Workload, seconds: float, scratch: Path) -> int:
    steps = 1
    while STEPS in workload.command:
        timing = _run(workload, NATIVE, steps, scratch)
        taken = timing.whole if timing.steady is None else timing.steady
        if taken > seconds / 10:
            return math.ceil(steps * seconds / taken)
        steps *= 4
    return steps


def _run(workload: Workload, method: Method, steps: int, scratch: Path) -> Timing:
    shutil.rmtree(scratch / "output", ignore_errors=True)
    (scratch / "output").mkdir()
    if method.surveyed:
        _run(workload, SURVEY, max(1, steps // 10), scratch)
    cache = scratch / ("cold" if method.cold else "warm")
    if method.cold:
        shutil.rmtree(cache, ignore_errors=True)
        shutil.copytree(scratch / "warm/rooflight/roofs", cache / "rooflight/roofs")
    command = [*(word.replace(SCRATCH, str(scratch)) for word in method.prefix), *workload.words(steps)]
    whole, output = _time(command, workload.directory or scratch / "programs", cache)
    clock = re.search(workload.clock, output, re.MULTILINE) if workload.clock else None
    return Timing(whole, float(clock[1]) if clock else None, tuple(re.findall("^result .*", output, re.MULTILINE)))


def _time(command: list[str], directory: Path, cache: Path) -> tuple[float, str]:
    began = time.perf_counter()
    try:
        done = subprocess.run(
            command,
            cwd=directory,
            env=os.environ | _ENVIRONMENT | {"XDG_CACHE_HOME": str(cache)},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
        )
    except OSError as error:
        raise FailedRun(error) from error
    taken = time.perf_counter() - began
    if done.returncode:
        raise FailedRun(f"exit status {done.returncode}: {done.stderr.strip()[-300:]}")
    return taken, f"{done.stdout}\n{done.stderr}"
