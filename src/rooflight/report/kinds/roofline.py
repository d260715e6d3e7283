"""The roofline report: the chart, each dot's limit, and why some rows have no dot."""

import dataclasses
import shlex
from collections.abc import Callable

from rooflight.analysis.model import metrics
from rooflight.analysis.model.rows import Dot
from rooflight.analysis.result import Result
from rooflight.analysis.roofline.chart import UNITS
from rooflight.analysis.roofline.dots import NO_OPERATIONS, Roofline
from rooflight.analysis.wording import at_least, at_most, factor, percent, plural, seconds, significant
from rooflight.report.chart.drawing import Drawing
from rooflight.report.document import Options, Report
from rooflight.report.text import columns as c
from rooflight.report.text.terminal import Column, Terminal, table
from rooflight.store.privacy import masking

OPTIONS = ("top", "with_stacks", "collapse", "collapse_node", "operations", "threads", "level")

_SHOWN = 12
_REMEDIES = {
    NO_OPERATIONS["float"]: " --operations int charts integer work.",
    metrics.TOO_SHORT: " Their counts are exact; a longer run or a shorter --interval times them.",
}


@dataclasses.dataclass(frozen=True)
class Before:
    """What a comparison adds to the chart."""

    dots: dict[int, Dot]  # the earlier result's dots, by the ID of the matching row in the later one
    change: Column[Dot]
    captions: list[str]


def build(result: Result, options: Options) -> Report:
    roofline = result.roofline(
        operations=options.operations,
        threads=options.threads,
        with_stacks=options.with_stacks,
        collapse=options.collapse,
        collapse_nodes=options.collapse_node,
        level=options.level,
    )
    roofline = dataclasses.replace(roofline, entries=roofline.entries[: options.limit()])
    about = {
        "operations": roofline.operations,
        "level": roofline.level,
        "roof_threads": roofline.threads,
        "roofs": [vars(roof) for roof in roofline.roofs + roofline.serial_roofs],
    }

    def text(terminal: Terminal) -> list[str]:
        return _text(terminal, result, roofline, options.limit(_SHOWN))

    return Report(vars(result.summary) | about, Dot, lambda: roofline.rows, text, lambda: drawing(result, roofline))


def _text(terminal: Terminal, result: Result, roofline: Roofline, limit: int | None) -> list[str]:
    from rooflight.report.chart import terminal_chart

    lines = c.heading(terminal, "Roofline", result) + terminal.paragraph(_setting(result, roofline))
    lines += ["", *terminal_chart.draw(terminal, roofline), ""]
    lines += table(terminal, roofline.dots[:limit], _columns(roofline), (c.NAME[0], _naming(roofline)))
    lines += c.left_out(terminal, len(roofline.dots) - len(roofline.dots[:limit]))
    if roofline.serial_roofs:
        lines += terminal.paragraph("A row with 1 thread is judged against one core's roofs: --threads 1 draws those.")
    for reason, explanation in off_chart(roofline).items():
        lines += terminal.paragraph(explanation + _REMEDIES.get(reason, ""))
    return lines + c.notes(terminal, result.notes)


def drawing(result: Result, roofline: Roofline, before: Before | None = None) -> Drawing:
    from rooflight.report.chart import figure

    warnings = [f"Note: {note.text}" for note in result.notes if note.warning and note.topic != "disturbed"]
    program, *arguments = masking.masked(result.sources.times.header.command)
    columns = [column for column in _columns(roofline) if column.title != "Threads"]
    captions = [*off_chart(roofline).values(), *warnings]
    if before:
        columns, captions = [*columns[:-3], before.change], before.captions
    return figure.draw(
        roofline,
        title=shlex.join([program.rpartition("/")[2], *arguments]),
        subtitle=f"{_setting(result, roofline)}; {result.title}",
        key=figure.Key(columns, _naming(roofline)),
        captions=captions,
        origins=before.dots if before else {},
    )


def _setting(result: Result, roofline: Roofline) -> str:
    hosts = f" on {plural(result.summary.hosts, 'host')}" if result.summary.hosts > 1 else ""
    level = f", simulated {roofline.level} traffic" * (roofline.level != "L1")
    return f"{result.machine.model}, roofs for {plural(roofline.threads, 'thread')}{hosts}{level}"


def _naming(roofline: Roofline) -> Callable[[Dot, int], str]:
    """A row that has several dots is named with the callers that tell them apart."""

    def name(dot: Dot, width: int) -> str:
        after = roofline.under(dot)
        after += ", total" if dot.scope == "total" and dot.total_flop != dot.self_flop else ""
        return c.name(dot, width - len(after)) + after

    return name


def _columns(roofline: Roofline) -> list[Column[Dot]]:
    def headroom(of: Callable[[Dot], float | None]) -> Callable[[Dot], str]:
        return lambda dot: at_most(factor(of(dot)), dot.bound)

    return [
        Column("ID", lambda dot: str(dot.id)),
        Column("Time", lambda dot: at_most(seconds(dot.time), dot.bound)),
        Column("Share", lambda dot: percent(dot.share), spare=1),
        Column("Threads", lambda dot: str(dot.roof_threads) if roofline.threads > 1 else "", spare=3),
        Column(UNITS[roofline.operations][0], lambda dot: at_least(significant(dot.rate), dot.bound)),
        Column(
            "FLOP/B" if roofline.operations == "float" else "Op/B",
            lambda dot: significant(dot.intensity) if dot.intensity else "no bytes",
        ),
        *(
            [Column[Dot]("Binds", lambda dot: dot.bound_level or "", left=True)]
            * any(dot.bound_level for dot in roofline.dots)
        ),
        *(
            [Column[Dot](column.title, column.cell, column.left) for column in (c.LIMIT, c.GAIN)]
            if any(dot.limit for dot in roofline.dots)
            else [Column("Roof above", c.roof, left=True), Column("Headroom", headroom(lambda dot: dot.headroom))]
        ),
        Column("To top", headroom(lambda dot: dot.max_headroom), spare=2),
    ]


def off_chart(roofline: Roofline) -> dict[str, str]:
    """A sentence for each reason why rows that matter have no dot."""
    sentences = {}
    for reason in dict.fromkeys(entry.off_chart for entry in roofline.entries if entry.off_chart):
        entries = [entry for entry in roofline.entries if entry.off_chart == reason]
        share = sum(entry.row.self_share or 0.0 for entry in entries)
        if share < 0.01 and roofline.dots and not any(entry.share >= 0.01 for entry in entries):
            continue
        sentence = f"Not on the chart, {reason}: {plural(len(entries), 'row')} with {percent(share)} of the time."
        if reason == NO_OPERATIONS["float"]:
            rows = (entry.dot(roofline.operations, roofline.level) for entry in entries[:3])
            sentence += "".join(f" {_rates(row)}" for row in rows if row.share >= 0.01 and row.self_gbps is not None)
        sentences[reason] = sentence
    return sentences


def _rates(row: Dot) -> str:
    moved, integers = (row.self_gbps, row.self_gintops) if row.scope == "self" else (row.total_gbps, row.total_gintops)
    gbps, gintops = (at_least(significant(rate), row.bound) for rate in (moved, integers))
    integer_work = f" and {gintops} GINTOPS" if integers else ""
    return f"ID {row.id}, {c.name(row, 50)}, does {gbps} GB/s{integer_work}."
