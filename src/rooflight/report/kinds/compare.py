"""A comparison: the whole program and each loop before and after, as a table and as arrows on the roofline."""

from collections.abc import Callable, Sequence

from rooflight.analysis import wording
from rooflight.analysis.compare.comparison import Comparison
from rooflight.analysis.compare.gates import Failure, Gates
from rooflight.analysis.compare.rows import SAME, Change
from rooflight.analysis.result import Result
from rooflight.analysis.wording import percent, scaled, seconds
from rooflight.errors import RooflightError
from rooflight.report.chart.drawing import Drawing
from rooflight.report.document import Report
from rooflight.report.kinds import roofline
from rooflight.report.text import columns as c
from rooflight.report.text.terminal import BOLD, YELLOW, Column, Terminal, facts, table

_SHOWN = 20
_WORTH_SHOWING = 0.005  # of the time or of the instructions


def build(comparison: Comparison, gates: Gates, failures: Sequence[Failure], top: int | None = None) -> Report:
    about = {
        "passed": not failures if gates else None,
        "failures": [vars(failure) for failure in failures],
        "notes": [note.text for note in comparison.notes],
    }

    def text(terminal: Terminal) -> list[str]:
        return _text(terminal, comparison, top) + outcome(terminal, bool(gates), failures)

    rows = comparison.changes[: top or None]
    return Report(vars(comparison.summary) | about, Change, lambda: rows, text, lambda: _drawing(comparison))


def outcome(terminal: Terminal, has_gates: bool, failures: Sequence[Failure]) -> list[str]:
    """The closing lines: whether the gates pass, and each failure."""
    lines = terminal.heading(wording.plural(len(failures), "failure") if failures else "The gates pass.") * has_gates
    return lines + [line for failure in failures for line in terminal.paragraph(failure.text, YELLOW)]


def _text(terminal: Terminal, comparison: Comparison, top: int | None) -> list[str]:
    totals = comparison.summary

    def both(before: float | None, after: float | None, show: Callable[[float], str]) -> str | None:
        return None if before is None or after is None else f"{show(before)} -> {show(after)}"

    def side(result: Result) -> str:
        return f"{result.title}: {result.summary.command}"

    figures = [
        ("Before", side(comparison.before)),
        ("After", side(comparison.after)),
        ("Work", f"{both(totals.before_time, totals.after_time, seconds)}, {_verdict(totals.verdict, totals.speedup)}"),
        ("Elapsed", both(totals.before_elapsed, totals.after_elapsed, seconds)),
        ("Instructions", both(totals.before_instructions, totals.after_instructions, scaled)),
        ("FLOP", both(totals.before_flop, totals.after_flop, scaled)),
        ("Loads, stores", both(totals.before_bytes, totals.after_bytes, lambda count: scaled(count, "B"))),
        ("Vectorized", both(totals.before_vectorized_share, totals.after_vectorized_share, percent)),
        (
            "Matched",
            f"{wording.plural(totals.matched_loops, 'loop')}; matched rows hold {percent(totals.matched_share)} of the "
            "work",
        ),
    ]
    rows = (
        comparison.changes
        if top == 0
        else [change for change in comparison.changes if _matters(comparison, change)][: top or _SHOWN]
    )
    columns = [
        Column[Change]("ID", lambda change: str(change.after_id or "")),
        Column[Change]("Before", lambda change: seconds(change.before_time)),
        Column[Change]("After", lambda change: seconds(change.after_time)),
        Column[Change]("Time", lambda change: _verdict(change.verdict, change.speedup), left=True),
        Column[Change](
            "Instructions", lambda change: _growth(change.before_instructions, change.after_instructions), spare=3
        ),
        Column[Change]("FLOP", lambda change: _growth(change.before_flop, change.after_flop), spare=1),
        Column[Change]("Bytes", lambda change: _growth(change.before_bytes, change.after_bytes), spare=2),
        Column[Change]("Vector", _vector, left=True),
    ]

    def name(change: Change, width: int) -> str:
        if change.nest_loops:
            return wording.shorten(change.title, width)
        result = comparison.after if change.after_id else comparison.before
        return c.name(result.row(change.after_id or change.before_id or 0), width)

    return [
        terminal.paint("Comparison", BOLD),
        *facts(terminal, figures),
        "",
        *table(terminal, rows, columns, (c.NAME[0], name)),
        *c.left_out(terminal, len(comparison.changes) - len(rows)),
        *c.notes(terminal, comparison.notes),
    ]


def _matters(comparison: Comparison, change: Change) -> bool:
    names = ("before_time", "after_time", "before_instructions", "after_instructions")
    amounts = ((getattr(change, name), getattr(comparison.summary, name)) for name in names)
    return any(amount and whole and amount >= _WORTH_SHOWING * whole for amount, whole in amounts)


def _verdict(verdict: str, speedup: float | None) -> str:
    return verdict if verdict == SAME or not speedup else f"{max(speedup, 1 / speedup):.2f}x {verdict}"


def _growth(before: int | None, after: int | None) -> str:
    if before is None or after is None or not (before or after):
        return wording.UNKNOWN
    return "same" if before == after else f"{after / before - 1:+.1%}" if before else "new"


def _vector(change: Change) -> str:
    sides = [
        f"{isa} x{lanes}" if vectorized else "scalar"
        for vectorized, isa, lanes in (
            (change.before_vectorized, change.before_isa, change.before_lanes),
            (change.after_vectorized, change.after_isa, change.after_lanes),
        )
        if vectorized is not None
    ]
    return " -> ".join(dict.fromkeys(sides))


def _drawing(comparison: Comparison) -> Drawing:
    """The second result's roofline, with an arrow to each dot from where it stood."""
    if not (comparison.before.sources.counts and comparison.after.sources.counts):
        raise RooflightError("a chart needs counts on both sides. Collect both with `rooflight collect roofline`.")
    earlier = {dot.id: dot for dot in comparison.before.roofline().dots}
    pairs = comparison.origins(change for change in comparison.changes if change.before_id in earlier)
    origins = {after: earlier[before] for after, before in pairs.items()}
    verdicts = {change.after_id: _verdict(change.verdict, change.speedup) for change in comparison.changes}
    totals = comparison.summary
    caption = f"Arrows start where each row stood in {totals.before}. Work: {_verdict(totals.verdict, totals.speedup)}."
    change = roofline.Before(
        origins,
        Column("Change", lambda dot: verdicts.get(dot.id, "")),
        [caption, *(f"Note: {note.text}" for note in comparison.notes)],
    )
    return roofline.drawing(comparison.after, comparison.after.roofline(), change)
