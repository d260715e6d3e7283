"""Show the project's newest times and counts as text, data or a chart.

examples:
  rooflight report survey --format csv --output survey.csv
  rooflight report survey --loop 12
  rooflight report advice --phase main-loop
  rooflight report roofline --output roofline.png
"""

import argparse
import dataclasses
import sys

import rooflight
from rooflight.analysis.result import Result
from rooflight.analysis.roofline.dots import OPERATIONS
from rooflight.cli import parsing, range_options, search_option, streams
from rooflight.errors import UsageError
from rooflight.report import formats, kinds
from rooflight.report.document import Options
from rooflight.report.text.terminal import Terminal
from rooflight.store.machine import LEVELS
from rooflight.store.project import LOOP_ANALYSES

_FORMATS = ("text", *formats.FORMATS, "folded", "perfetto", "html")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "kinds:\n" + "".join(f"  {kind:<14}{purpose}\n" for kind, purpose in kinds.KINDS.items())
    add = parser.add_argument
    add("kind", type=parsing.keyword, choices=kinds.KINDS, nargs="?", default="summary", metavar="KIND", help="below")
    streams.add_options(parser, _FORMATS)
    add("--with-sources", action="store_true", help="html: include source and assembly")
    add("--result", metavar="RUN", help="show this run alone: its label, name or number")
    search_option.add(parser)
    add("--rank", type=parsing.natural, metavar="N", help="show one MPI rank (default: all together)")
    range_options.add(parser)
    add("--top", type=parsing.natural, metavar="N", help="show N rows, or all for 0 (default: all, fewer in text)")
    add("--parts", action="store_true", help="survey: follow each loop with its body, peel and remainder")
    add("--loop", type=parsing.natural, metavar="ID", help="survey: one row's source and instructions; also threads")
    add("--with-stacks", action="store_true", help="roofline: draw each loop by its totals, under each caller")
    add(
        "--collapse", type=_numbers, action="extend", metavar="IDS", help="roofline, top-down: fold these rows into one"
    )
    add("--collapse-node", type=_numbers, action="extend", metavar="NODES", help="the same, under one call path")
    add("--operations", type=parsing.keyword, choices=OPERATIONS, help="roofline: what to chart (default: float)")
    add("--level", type=str.upper, choices=LEVELS, help="roofline: place the dots by their traffic at this level")
    add("--threads", type=parsing.natural, metavar="N", help="roofline, roofs: take the roofs for N threads")
    add(
        "--weight", type=parsing.keyword, choices=("time", "flop"), help="of `top-down --format folded` (default: time)"
    )


def run(arguments: argparse.Namespace) -> int:
    format = streams.chosen_format(arguments.format, arguments.output, _FORMATS)
    if arguments.threads == 0:
        raise UsageError("--threads needs 1 or more")
    if arguments.with_sources and format != "html":
        raise UsageError("--with-sources is for the page. Add --format html.")
    given = {option.name: getattr(arguments, option.name) for option in dataclasses.fields(Options)}
    options = Options(**{name: value for name, value in given.items() if value is not None})
    search_option.keep(arguments)
    # A table for a script has every row by default, and one for a reader only the hottest.
    is_whole_table = arguments.top == 0 or (arguments.top is None and format in ("csv", "json"))
    all_rows = bool(options.loop) or (
        is_whole_table and arguments.kind in ("summary", "survey", "top-down", "timeline")
    )
    with rooflight.open(
        arguments.project_dir,
        result=arguments.result,
        rank=arguments.rank,
        all_rows=all_rows,
        start=arguments.start,
        end=arguments.end,
        phase=arguments.phase,
    ) as result:
        with_code = arguments.with_sources or (format != "html" and arguments.kind == "survey" and bool(options.loop))
        quoted = kinds.quoted_files(arguments.kind, result, format, with_code=with_code) if arguments.output else []
        if format == "html":
            from rooflight.gui import standalone

            page = standalone.of_report(arguments.kind, result, options, with_sources=arguments.with_sources)
            streams.deliver(page, arguments.output, quoted)
            return 0
        terminal = Terminal() if arguments.output else Terminal.behind(sys.stdout)
        content = formats.render(kinds.build(arguments.kind, result, options), format, terminal)
        streams.deliver(content, arguments.output, quoted)
        if format in ("csv", "folded", "perfetto"):  # These formats cannot hold the runs' names and warnings.
            for message in _provenance(arguments.kind, result):
                streams.say(message)
    return 0


def _provenance(kind: str, result: Result) -> list[str]:
    if note := kinds.whole_run_note(kind, result):
        return [note, *_provenance(kind, result.whole)]
    if kind not in LOOP_ANALYSES:
        return [f"showing {result.title}", *(note.text for note in result.notes if note.warning)]
    from rooflight.report.kinds import selected_loops

    result = selected_loops.result_with(result, kind, None)
    return [f"showing {selected_loops.titles(result, kind)}", *selected_loops.note_texts(result, kind)]


def _numbers(text: str) -> list[int]:
    return [parsing.natural(number) for number in parsing.names(text)]
