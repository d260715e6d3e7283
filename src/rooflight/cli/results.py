"""List the project's runs, oldest first. `rooflight report --result RUN` shows one of them."""

import argparse
import sys

from rooflight.analysis import runs
from rooflight.cli import parsing, streams
from rooflight.report import formats, results
from rooflight.report.terminal import Terminal


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--format", type=parsing.keyword, choices=("text", "csv", "json"), default="text")
    parser.add_argument("--output", type=parsing.path, metavar="FILE", help="write to this file")


def run(arguments: argparse.Namespace) -> int:
    report = results.of_project(runs.project_at(arguments.project_dir))
    terminal = Terminal() if arguments.output else Terminal.behind(sys.stdout)
    streams.deliver(formats.render(report, arguments.format, terminal), arguments.output)
    return 0
