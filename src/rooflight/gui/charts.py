"""What the page needs to draw a roofline with any choice of roofs, and with any rows collapsed."""

from collections.abc import Sequence
from dataclasses import replace

from rooflight.analysis.model import metrics
from rooflight.analysis.model.rows import Dot, Row, Scope, TreeRow
from rooflight.analysis.result import Result
from rooflight.analysis.roofline import chart
from rooflight.analysis.roofline import dots as roofline
from rooflight.analysis.roofline.dots import Roofline
from rooflight.gui.tables import Data, table
from rooflight.report.kinds.roofline import off_chart

HOTTEST_ROWS = 6
"""So many rows are in the summary, and decide which operations are charted first."""

_AT_LEVELS = ("l2_intensity", "l3_intensity", "dram_intensity")
_FIELDS = (
    *("id", "node", "scope", "time", "share", "rate", "intensity", "bound", "roof_threads"),
    *("limit", "limit_gain", "limit_level", "second_limit"),
    *("roof", "headroom", "max_headroom", "bound_level", *_AT_LEVELS),
)
_OWN_ROOFS = 20  # Roofs are offered for the thread counts of this many of the hottest dots.


def describe(
    result: Result, rows: Sequence[Row], tree: Sequence[TreeRow], operations: str, level: str, more_threads: int
) -> Data:
    """The resource `chart/OPERATIONS/LEVEL`: every dot and roof that the page may come to show.

    Only `rows` may get a dot. `tree` is the call tree, or empty if the run did not count under each call path.
    `more_threads` is a number of threads to offer roofs for, besides those that the machine and the dots suggest.
    """
    plain = roofline.build(result, operations, None, False, (), (), level, rows)
    dots = plain.dots[: chart.MOST_DOTS] + _dots(result, rows, "total", plain)
    under_paths = _dots(result, tree, "self", plain) + _dots(result, tree, "total", plain)
    threads = {
        1,
        more_threads,
        plain.threads,
        result.ceilings.cores_used,
        *(dot.roof_threads for dot in dots[:_OWN_ROOFS]),
    }
    threads |= {roof.threads for roof in result.roofs()}
    captions = list(off_chart(plain).values())
    if len(plain.dots) > chart.MOST_DOTS:
        captions.append(f"Of {len(plain.dots):,} dots, the {chart.MOST_DOTS} with the most time are drawn.")
    in_view = plain.dots[: chart.MOST_DOTS]
    for dot in plain.dots[: chart.NUMBERED_DOTS] if level == "L1" else ():
        in_view += [replace(dot, intensity=at) for name in _AT_LEVELS if (at := getattr(dot, name))]
    with_stacks = in_view + [dot for dot in dots + under_paths if dot.category == "work"]
    rate_unit, counted = chart.UNITS[operations]
    return {
        "rate_unit": rate_unit,
        "counted": counted,
        "heat_shares": chart.HEAT_SHARES,
        "threads": plain.threads,
        "dots": dot_table(dots + under_paths, operations),
        "off_chart": {entry.row.id: entry.off_chart for entry in plain.entries if entry.off_chart},
        "captions": captions,
        "roofs": {number: _roofs(result, number) for number in sorted(threads)},
        "settings": {number: _settings(result, plain, number, in_view, with_stacks) for number in threads},
    }


def has_flop(hottest: Sequence[Row]) -> bool:
    """Whether the FLOAT chart is the one to open on. A few FLOP in a cold row do not make it so."""
    return any(row.self_flop for row in hottest)


def dot_table(dots: Sequence[Dot], operations: str) -> Data:
    return table(
        {name: getattr(dot, name) for name in _FIELDS}
        | {"heat": chart.heat_of(dot), "precisions": metrics.precisions(dot, dot.scope, operations)}
        for dot in dots
    )


def _dots(result: Result, rows: Sequence[Row], scope: Scope, plain: Roofline) -> list[Dot]:
    timed = [row for row in rows if (row.self_gflops if scope == "self" else row.total_gflops) is not None]
    timed.sort(key=lambda row: -(row.figures(scope).cpu_time or 0.0))
    entries = (
        roofline.entry_of(result, row, scope, plain.operations, scope == "total", plain.level)
        for row in timed[: chart.MOST_DOTS]
    )
    return [entry.dot(plain.operations, plain.level) for entry in entries if entry.off_chart is None]


def _roofs(result: Result, threads: int) -> list[Data]:
    return [
        {"name": roof.name, "level": roof.level, "precision": roof.precision, "value": roof.value / metrics.GIGA}
        for roof in result.roofs(threads)
    ]


def _settings(result: Result, plain: Roofline, threads: int, dots: Sequence[Dot], with_stacks: Sequence[Dot]) -> Data:
    """For each choice of precision: the names of the roofs to draw, and the axes' limits without stacks and with."""
    roofs = result.roofs(threads)
    relevant = {roof.name for roof in plain.roofs}
    choices = {"auto": [roof for roof in roofs if roof.name in relevant]}
    for precision in dict.fromkeys(roof.precision for roof in roofs if roof.precision):
        if plain.operations == "all" or precision.startswith("int") == (plain.operations == "int"):
            choices[precision] = [roof for roof in roofs if roof.precision in (precision, None)]
    return {
        precision: {
            "roofs": [roof.name for roof in chosen],
            "limits": chart.limits(replace(plain, roofs=chosen), dots),
            "stacks_limits": chart.limits(replace(plain, roofs=chosen), with_stacks),
        }
        for precision, chosen in choices.items()
    }
