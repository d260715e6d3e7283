"""What the page shows of the memory analyses, of trials, and of a comparison."""

from rooflight.analysis.advice import adopting
from rooflight.analysis.result import Result
from rooflight.analysis.roofline import chart
from rooflight.gui import charts
from rooflight.gui.tables import Data, named, table
from rooflight.report.kinds import selected_loops
from rooflight.store import trials as stored_trials
from rooflight.store.privacy import masking
from rooflight.store.project import LOOP_ANALYSES

_MOST_CHANGES = 200


def memory(result: Result, *, with_sources: bool) -> Data:
    found = result.memory
    accesses = table(found.accesses())
    return {
        "patterns": table(found.patterns()),
        "accesses": accesses if with_sources else {name: accesses[name] for name in accesses.keys() - {"instruction"}},
        "verdicts": table(found.verdicts()),
        "dependencies": table(found.dependencies()),
        "origins": {analysis: _origins(result, analysis) for analysis in LOOP_ANALYSES},
        "notes": {analysis: selected_loops.note_texts(result, analysis) for analysis in LOOP_ANALYSES},
    }


def _origins(result: Result, analysis: str) -> dict[int, str]:
    """Which run each loop's findings are from. It may have had a smaller input than the one that was timed."""
    return {
        loop.id: f"{stored.run.name}: {masking.shown(stored.header.command)}"
        for stored in reversed(result.memory.runs_of(analysis))
        for loop in stored.header.selected_loops
    }


def trials(result: Result, *, with_sources: bool, is_sent: bool) -> Data:
    """A page that `is_sent` to others has no paths of patches, and their text only `with_sources`."""
    if not (tried := result.trials()):
        return {}
    summary, rows = stored_trials.for_sending(*tried, with_sources=with_sources) if is_sent else tried
    edits = [trial.kind == "source" and trial.outcome == stored_trials.FASTER for trial in rows]
    return {
        "summary": vars(summary) | {"has_patch": any(trial.chosen and trial.kind == "source" for trial in rows)},
        "steps": adopting.steps(summary, rows),
        "trials": table(
            vars(trial) | {"has_patch": has_patch, "command": adopting.patch_command(summary, trial.patch)}
            for trial, has_patch in zip(rows, edits, strict=True)
        ),
    }


def comparison(before: Result, after: Result) -> Data:
    from rooflight.analysis.compare.comparison import compare

    compared = compare(before, after)
    changes = [change for change in compared.changes if change.before_time or change.after_time][:_MOST_CHANGES]
    rows = [after.row(each.after_id) if each.after_id else before.row(each.before_id or 0) for each in changes]
    data = {
        "summary": vars(compared.summary),
        "notes": [vars(note) for note in compared.notes],
        "changes": table(changes),
        "rows": named(rows),
    }
    if not (before.sources.counts and after.sources.counts):
        return data
    operations = "float" if charts.has_flop(after.hottest(charts.HOTTEST_ROWS)) else "int"
    earlier = before.roofline(operations=operations).dots[: chart.MOST_DOTS]
    roofline = after.roofline(operations=operations)
    return data | {
        "operations": operations,
        "dots": charts.dot_table(earlier, operations),
        "origins": list(compared.origins(changes).items()),
        "limits": chart.limits(roofline, roofline.dots + earlier),
    }
