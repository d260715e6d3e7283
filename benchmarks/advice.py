"""Apply the fix for each rule of the advice, and set the measured speedup against the estimated one."""

import argparse
import sys
import tempfile
import time
from pathlib import Path

from benchmarks import faults, tables
from rooflight.collect.roofs.host import describe

_CLOSE = 1.5
_MOSTLY = 0.8
_LEAST_RUNS, _LEAST_SECONDS = 3, 0.5


def main() -> int:
    rules = [fault.rule for fault in faults.FAULTS]
    parser = argparse.ArgumentParser(prog="python -m benchmarks.advice", description=__doc__)
    parser.add_argument("rules", nargs="*", metavar="RULE", help=f"default: all of {', '.join(rules)}")
    parser.add_argument("--first-estimate", action="store_true", help="do not collect what a finding asks for")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="leave the programs and their results here")
    options = parser.parse_args()
    if unknown := set(options.rules).difference(rules):
        parser.error(f"no such rule: {', '.join(unknown)}")

    machine, rows, sound, close = describe(), [], 0, 0
    with tempfile.TemporaryDirectory() as scratch:
        folder = (options.keep or Path(scratch)).resolve()
        folder.mkdir(parents=True, exist_ok=True)
        for fault in (each for each in faults.FAULTS if each.rule in (options.rules or rules)):
            faulty, fixed = (faults.build(fault, machine, folder, fixed=each) for each in (False, True))
            finding, left = faulty.finding(follow=not options.first_estimate), fixed.finding(follow=False)
            before, after = _best_time(faulty), _best_time(fixed)
            estimate, measured = finding and finding.speedup, before / after
            is_close = bool(estimate and 1 / _CLOSE <= estimate / measured <= _CLOSE)
            sound += bool(finding and not left and measured > 1)
            close += is_close
            span = f"{finding.min_speedup:.2f} to {finding.max_speedup:.2f}" if finding and estimate else ""
            fires = f"{'yes' if finding else 'NO'}, {'YES' if left else 'no'}"
            estimated = f"{estimate:.2f}" if estimate else ""
            rows.append([fault.rule, fires, estimated, span, f"{measured:.2f}", "yes" if is_close else "no"])
            print(*rows[-1], sep="\t", file=sys.stderr)
    titles = ["Rule", "Fires before, after", "Estimated", "Range", "Measured", f"Within {_CLOSE}x"]
    print(tables.table(f"Fixes on {machine.model} (speedup of the whole program)", titles, rows))
    print(f"{sound} of {len(rows)} rules fire, are fixed and pay. {close} estimates are within {_CLOSE}x.")
    return int(sound < len(rows) or close < _MOSTLY * len(rows))


def _best_time(build: faults.Build) -> float:
    """A short program runs more often, as other work disturbs it more."""
    times: list[float] = []
    while len(times) < _LEAST_RUNS or sum(times) < _LEAST_SECONDS:
        began = time.perf_counter()
        build.run()
        times.append(time.perf_counter() - began)
    return min(times)


if __name__ == "__main__":
    sys.exit(main())
