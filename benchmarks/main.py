"""Print Rooflight's slowdowns beside those of other tools, and its roofs beside likwid-bench's figures."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks import likwid, slowdown, tables, workloads
from benchmarks.methods import METHODS, Method
from benchmarks.oracles import main as oracles
from benchmarks.workloads import WORKLOADS, Workload
from rooflight.collect.roofs import host

# These modules print tables of their own.
_STUDIES = ("first_runs", "limits", "gates", "turns", "scale", "traffic", "ranks", "page", "kills")


def main() -> None:
    if sys.argv[1:2] == ["oracles"]:
        sys.exit(oracles.main(sys.argv[2:]))
    if sys.argv[1:2] in (["advice"], ["true_times"]):  # These need programs of the user's.
        search = os.environ | {"PYTHONPATH": str(Path(__file__).parents[1])}
        sys.exit(subprocess.call([sys.executable, "-m", f"benchmarks.{sys.argv[1]}", *sys.argv[2:]], env=search))
    options = _options()
    everything = not options.names and not options.command
    chosen = [each for each in WORKLOADS if everything or {each.name, each.group} & set(options.names)]
    chosen += map(workloads.of_user, options.command)

    with tempfile.TemporaryDirectory(prefix="rooflight-benchmarks-") as name:
        scratch = Path(name)
        os.environ["XDG_CACHE_HOME"] = str(scratch / "warm")
        workloads.prepare("gcc -O2 deny_perf.c -o deny_perf && gcc -O2 clock.c -o clock", scratch / "programs")
        began = time.perf_counter()
        machine = host.describe()
        taken = time.perf_counter() - began
        print(f"{machine.model}, {len(machine.cpus)} CPUs" + (", busy with other work" if machine.contended else ""))

        if everything or "roofs" in options.names:
            hertz = float(subprocess.check_output(scratch / "programs/clock"))
            print(tables.roofs(likwid.compare(machine, options.seconds / 5), hertz, taken), end="", flush=True)

        outcomes = []
        for workload in chosen:
            print(f"timing {workload.name}", file=sys.stderr)
            methods = [method for method in METHODS if _applies(method, workload, options.methods)]
            methods = [method for method in methods if method.name not in options.without]
            try:
                outcomes.append(
                    slowdown.measure(workload, methods, options.seconds * workload.length, options.repeats, scratch)
                )
            except slowdown.FailedRun as error:
                print(f"{workload.name} fails on its own: {error}", file=sys.stderr)
    print(tables.slowdowns(outcomes), end="", flush=True)
    failed = len(outcomes) < len(chosen) or any(None in outcome.slowdowns.values() for outcome in outcomes)
    for name in _STUDIES if everything else (name for name in _STUDIES if name in options.names):
        failed |= bool(subprocess.call([sys.executable, "-m", f"benchmarks.{name}"], cwd=Path(__file__).parents[1]))
    sys.exit(failed)


def _applies(method: Method, workload: Workload, asked: list[str]) -> bool:
    if method.name in workload.without:
        return False
    return method.name in (*asked, "control") if asked else method.groups is None or workload.group in method.groups


def _options() -> argparse.Namespace:
    names = ["roofs", *_STUDIES, *dict.fromkeys(each.group for each in WORKLOADS), *(each.name for each in WORKLOADS)]
    methods = [method.name for method in METHODS]
    others = "For programs of your own, see also: %(prog)s {oracles,advice,true_times} -h"
    parser = argparse.ArgumentParser(prog="benchmarks/run", description=__doc__, epilog=others)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"{', '.join(names)} (default: all)")
    parser.add_argument("--command", action="append", default=[], help="also time this command line; repeatable")
    for name, words in (("--methods", f"some of {', '.join(methods)}"), ("--without", "methods to leave out")):
        parser.add_argument(name, type=lambda text: text.split(","), default=[], help=words)
    parser.add_argument("--seconds", type=float, help="the length of a native run (default: 5.5)")
    parser.add_argument("--repeats", type=int, help="take the best of this many runs (default: 3)")
    parser.add_argument("--quick", action="store_true", help="half a second and one run, for development")
    options = parser.parse_args()
    if unknown := {*options.names} - {*names} | {*options.methods, *options.without} - {*methods}:
        parser.error(f"unknown: {', '.join(sorted(unknown))}")
    options.seconds = options.seconds or (0.5 if options.quick else 5.5)
    options.repeats = options.repeats or (1 if options.quick else 3)
    if options.seconds < 0 or options.repeats < 0:
        parser.error("--seconds and --repeats must be positive")
    return options
