"""Show what changed between two results, loop by loop, or time two commands in turns. Fail if it got worse.

BEFORE and AFTER are each a project, a snapshot, or a run: its folder, or its label or number in --project-dir.
The exit status is 3 if a gate fails.

examples:
  rooflight compare 1 2
  rooflight compare 1 2 --phase main-loop
  rooflight compare before after --output change.svg
  rooflight compare main.rooflight rooflight-results --fail-if-slower 10 --fail-if-vectorization-lost
  rooflight compare --run './old input' --run './new input'
"""

import argparse
import math
import sys

import rooflight
from rooflight.analysis.compare import gates
from rooflight.cli import interrupts, parsing, range_options, streams
from rooflight.cli.progress_line import ProgressLine
from rooflight.errors import RooflightError, UsageError
from rooflight.report import formats
from rooflight.report.kinds import compare
from rooflight.report.text.terminal import Terminal

GATE_FAILED = 3

_FORMATS = ("text", *formats.FORMATS, "html")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("before", type=parsing.path, nargs="?", metavar="BEFORE")
    add("after", type=parsing.path, nargs="?", metavar="AFTER")
    add("--run", action="append", metavar="COMMAND", help="twice, in place of results: shell commands to time in turns")
    add("--time-limit", type=parsing.duration, metavar="TIME", help="for --run (default: 60 s, or 5 rounds if longer)")
    streams.add_options(parser, _FORMATS)
    range_options.add(parser)
    add("--top", type=parsing.natural, metavar="N", help="show N rows, or all for 0 (default: all, fewer in text)")
    add("--fail-if-slower", type=_percentage, metavar="PERCENT", help="the program or a hot loop, beyond noise")
    add("--fail-if-more-cpu", type=_percentage, metavar="PERCENT", help="with --run: the same for CPU time")
    for name, label in gates.COUNTS.items():
        add(f"--fail-if-more-{name}", type=_percentage, metavar="PERCENT", help=f"the same for the count of {label}")
    add("--fail-if-vectorization-lost", action="store_true", help="a loop that ran vectorized now runs scalar")


def run(arguments: argparse.Namespace) -> int:
    limits = {name: getattr(arguments, f"fail_if_more_{name}") for name in gates.COUNTS}
    wanted = gates.Gates(
        arguments.fail_if_slower,
        {name: limit for name, limit in limits.items() if limit is not None},
        arguments.fail_if_vectorization_lost,
    )
    compared = _time_commands if arguments.run else _compare_results
    format = streams.chosen_format(arguments.format, arguments.output, _FORMATS)
    failures = compared(arguments, wanted, format, Terminal() if arguments.output else Terminal.behind(sys.stdout))
    if format != "text" or arguments.output:  # The failures would otherwise be missing from a CI job's log.
        for failure in failures:
            streams.say(failure.text)
    return GATE_FAILED if failures else 0


def _compare_results(
    arguments: argparse.Namespace, wanted: gates.Gates, format: str, terminal: Terminal
) -> list[gates.Failure]:
    if arguments.after is None:
        raise UsageError("name two results, BEFORE and AFTER, or give --run twice. See `rooflight compare --help`.")
    if arguments.time_limit or arguments.fail_if_more_cpu is not None:
        raise UsageError("--time-limit and --fail-if-more-cpu go with --run. Leave them out to compare results.")
    with rooflight.compare(
        arguments.before,
        arguments.after,
        project_dir=arguments.project_dir,
        start=arguments.start,
        end=arguments.end,
        phase=arguments.phase,
    ) as comparison:
        failures = gates.failures(comparison, wanted)
        report = compare.build(comparison, wanted, failures, arguments.top)
        if format == "html":
            from rooflight.gui import standalone

            page = standalone.write(
                comparison.after, with_ranks=False, view={"view": "compare"}, before=comparison.before
            )
            streams.deliver(page, arguments.output)
        else:
            streams.deliver(formats.render(report, format, terminal), arguments.output)
    return failures


def _time_commands(
    arguments: argparse.Namespace, wanted: gates.Gates, format: str, terminal: Terminal
) -> list[gates.Failure]:
    if len(arguments.run) != 2 or arguments.before or not all(map(str.strip, arguments.run)):
        raise UsageError("give --run twice, each with one command in quotes: --run './old input' --run './new input'")
    of_results = (arguments.top, arguments.start, arguments.end, arguments.phase)
    if wanted.more or wanted.lost_vectorization or set(of_results) != {None} or format not in streams.TABLE_FORMATS:
        raise UsageError(
            "--run measures whole times only, as text, csv or json. For loops, ranges, counts and charts, run "
            "`rooflight collect roofline` of each command, and compare the results."
        )
    if sys.platform != "linux":
        raise RooflightError("compare --run needs Linux.")
    from rooflight.analysis.compare import run_gates
    from rooflight.environment import users_environment
    from rooflight.report.kinds import repeated_runs
    from rooflight.trials import turns

    progress = turns.compare(arguments.run[0], arguments.run[1], users_environment(), arguments.time_limit)
    runs, line = next(progress), ProgressLine(subject="comparing")
    with interrupts.kept() as interrupt:
        for runs in progress:
            line(f"round {len(runs.rounds)}, {repeated_runs.described(runs.wall) or 'warming up'}", 0, 1)
    line("", 0, 0)
    limits = {"wall": wanted.slower, "cpu": arguments.fail_if_more_cpu}
    failures = run_gates.failures(runs, limits)
    report = repeated_runs.build(runs, set(limits.values()) != {None}, failures)
    streams.deliver(formats.render(report, format, terminal), arguments.output)
    interrupt.raise_if_any()
    return failures


def _percentage(text: str) -> float:
    try:
        if 0 <= (value := float(text.strip().removesuffix("%").replace(",", "."))) < math.inf:
            return value
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{text!r} is not a percentage, such as 10")
