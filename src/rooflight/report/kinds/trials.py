"""What `rooflight try` measured: each change, and what to do to get the best of them."""

from collections.abc import Sequence

from rooflight.analysis.advice import adopting
from rooflight.analysis.result import Result
from rooflight.analysis.wording import UNKNOWN, plural, seconds
from rooflight.errors import RooflightError
from rooflight.plain_text import printable
from rooflight.report.document import Options, Report
from rooflight.report.text import columns as c
from rooflight.report.text.terminal import FAINT, Column, Terminal, facts, table
from rooflight.store.trials import FASTER, TrialRow, TrialSummary

OPTIONS = ("top",)

_COLUMNS = (
    Column[TrialRow]("", lambda trial: "*" * trial.chosen),
    Column[TrialRow]("Outcome", lambda trial: trial.outcome, left=True),
    Column[TrialRow]("Speedup", lambda trial: f"{trial.speedup:.2f}x" if trial.speedup else UNKNOWN),
    Column[TrialRow]("Interval", lambda trial: _interval(trial) or _runs(trial)),
)


def build(result: Result, options: Options) -> Report:
    if not (tried := result.trials()):
        raise RooflightError(f"nothing was tried for {result.title}. Run `rooflight try`, or pick a run with --result.")
    summary, trials = tried[0], tried[1][: options.limit()]

    def text(terminal: Terminal) -> list[str]:
        lines = c.heading(terminal, "Trials", result)
        for uses_more_cores, heading in ((False, "On the same cores"), (True, "With more threads")):
            if shown := [trial for trial in trials if trial.uses_more_cores == uses_more_cores]:
                lines += terminal.heading(heading) + _table(terminal, shown)
        lines += _conclusion(terminal, summary, tried[1])
        return lines + [line for remark in summary.remarks for line in terminal.paragraph(f"Note: {remark}")]

    return Report(vars(result.summary) | vars(summary), TrialRow, lambda: trials, text)


def _interval(measured: TrialRow | TrialSummary) -> str:
    least, most = measured.min_speedup, measured.max_speedup
    return f"{least:.2f}x to {most:.2f}x" if least and most else ""


def _runs(trial: TrialRow) -> str:
    """What a speedup without an interval rests on."""
    return plural(max(trial.rounds, 1), "run") * bool(trial.speedup)


def _table(terminal: Terminal, trials: Sequence[TrialRow]) -> list[str]:
    head, *rows = table(terminal, trials, _COLUMNS, ("Change", lambda trial, _: trial.change))
    lines = [head]
    for trial, row in zip(trials, rows, strict=True):
        apart = trial.patch and trial.outcome == FASTER and not trial.chosen and f"its patch is {trial.patch}"
        detail = trial.reason or apart
        lines += [row, *[terminal.paint(f"      {printable(detail or '')}", FAINT)] * bool(detail)]
    return lines


def _conclusion(terminal: Terminal, summary: TrialSummary, trials: Sequence[TrialRow]) -> list[str]:
    if not summary.speedup:
        return terminal.heading("No change was shown to be faster on the same cores." if trials else "Nothing to try.")
    times = f"{seconds(summary.before_time)} to {seconds(summary.after_time)}"
    lines = terminal.heading(f"{summary.speedup:.2f}x faster with the changes marked * ({_interval(summary)}): {times}")
    return lines + facts(terminal, adopting.steps(summary, trials))
