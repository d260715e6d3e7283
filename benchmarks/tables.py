"""The results as Markdown, ready for docs/benchmarks.md."""

import statistics
from collections.abc import Iterable, Sequence

from benchmarks.likwid import Comparison
from benchmarks.slowdown import REPORTS, Outcome

_FIGURES = {
    "steady": "Steady state, by the program's own clock (ratio to native)",
    "whole": "Whole command (ratio to native)",
    "added": "Whole command (seconds added)",
}


def slowdowns(outcomes: Sequence[Outcome]) -> str:
    text = ""
    for group in dict.fromkeys(outcome.group for outcome in outcomes):
        members = [outcome for outcome in outcomes if outcome.group == group]
        for figure, title in _FIGURES.items():
            methods = [*{name: 0 for each in members for name in each.slowdowns if _cell(each, name, figure) != "-"}]
            rows = [[each.name, _number(each.native), *(_cell(each, n, figure) for n in methods)] for each in members]
            if len(members) > 1 and figure != "added":
                rows.append(["*Geometric mean*", "", *(_mean(members, name, figure) for name in methods)])
            text += table(f"{group}: {title}", ["Program", "native (s)", *methods], rows) if methods else ""
    if reports := [
        [each.name, *(_number(each.reports.get(kind)) for kind in REPORTS)] for each in outcomes if each.reports
    ]:
        text += table("Report of a finalized result (seconds)", ["Program", *REPORTS], reports)
    return text


def roofs(comparisons: Iterable[Comparison], hertz: float, seconds: float) -> str:
    rows = [
        [
            each.roof.name,
            str(each.roof.threads),
            f"{each.roof.value / 1e9:.1f}",
            f"{each.roof.value / hertz / each.roof.threads:.1f}",
            *([f"{each.value / 1e9:.1f}", f"{each.roof.value / each.value:.2f}"] if each.value else ["-", "-"]),
            each.kernel or "-",
        ]
        for each in comparisons
    ]
    title = f"Roofs (10^9 operations or bytes a second), measured in {seconds:.1f} s at {hertz / 1e9:.2f} GHz"
    return table(title, ["Roof", "Threads", "Rooflight", "A cycle", "likwid-bench", "Ratio", "Its kernel"], rows)


def _cell(outcome: Outcome, method: str, figure: str) -> str:
    if method not in outcome.slowdowns:
        return "-"
    return _number(getattr(slowdown, figure)) if (slowdown := outcome.slowdowns[method]) else "failed"


def _mean(outcomes: Sequence[Outcome], method: str, figure: str) -> str:
    slowdowns = [outcome.slowdowns[method] for outcome in outcomes if method in outcome.slowdowns]
    if None in slowdowns:
        return "failed"
    ratios = [ratio for each in slowdowns if (ratio := getattr(each, figure))]
    return _number(statistics.geometric_mean(ratios) if ratios else None)


def _number(value: float | None) -> str:
    return "-" if value is None else f"{value:.2f}"


def table(title: str, header: list[str], rows: list[list[str]]) -> str:
    widths = [max(3, *map(len, column)) for column in zip(header, *rows, strict=True)]
    rule = ["-" * widths[0], *(":".rjust(width, "-") for width in widths[1:])]
    lines = [
        " | ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]) for row in (header, rule, *rows)
    ]
    return f"\n### {title}\n\n" + "".join(f"| {line} |\n" for line in lines)
