"""The survey: each loop and function, with its time, vectorization, counts and rates."""

import dataclasses

from rooflight.analysis.model.rows import Row
from rooflight.analysis.result import Result
from rooflight.analysis.wording import estimated
from rooflight.report.document import Options, Report
from rooflight.report.kinds import loop
from rooflight.report.text import columns as c
from rooflight.report.text.terminal import Column, Terminal, table

OPTIONS = ("top", "parts", "loop")

_SHOWN = 25


def build(result: Result, options: Options) -> Report:
    if options.loop is not None:
        return loop.build(result, options.loop)
    return Report(
        vars(result.summary),
        Row,
        lambda: result.survey(top=options.limit(), parts=options.parts),
        lambda terminal: _text(terminal, result, options),
    )


def _text(terminal: Terminal, result: Result, options: Options) -> list[str]:
    rows = result.survey(top=options.limit(_SHOWN), parts=options.parts)
    if options.top is None:
        rows = [row for row in rows if row.all_total_samples or row.self_flop or row.kind == "part"]
    shown: list[Column[Row]] = [c.ID, *c.self_times(rows), c.SHARE, c.TOTAL_TIME, c.VECTOR]
    if result.sources.counts:
        trips = dataclasses.replace(c.TRIPS, spare=0) if options.parts else c.TRIPS
        shown += [trips, c.FLOP, c.BYTES, c.GFLOPS, c.GBPS, c.INTENSITY]
        shown += [_traffic(level) for level in result.levels[1:]]
    else:
        shown += [
            Column("Types", lambda row: row.data_types if row.kind != "function" else "", left=True, spare=4),
            Column("Traits", lambda row: row.traits if row.kind != "function" else "", left=True, spare=3),
        ]
    shown += [c.LIMIT, c.GAIN]
    if result.summary.ranks > 1:
        shown.append(c.RANK_IMBALANCE)
    return [
        *c.heading(terminal, "Survey", result),
        "",
        *table(terminal, rows, shown, c.NAME),
        *c.left_out(terminal, len(result.ids) - sum(row.kind != "part" for row in rows)),
        *c.machine_trips(terminal, rows),
        *c.too_short(terminal, rows),
        *c.notes(terminal, result.notes),
    ]


def _traffic(level: str) -> Column[Row]:
    def cell(row: Row) -> str:
        return estimated(row.figures("self").traffic.get(level), row.simulated_errors[level])

    return Column(f"{level} (sim.)", cell, spare=4 * (level != "DRAM"))
