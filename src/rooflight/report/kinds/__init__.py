"""The kinds of report.

A kind is the module of its name in this package, with `build(result, options) -> Report` and `OPTIONS`, the names of
the options that it takes. report/__init__.py says how to add one.

Five modules here are not in `KINDS`. compare.py, repeated_runs.py and results.py serve `compare` and `results`,
loop.py is `survey --loop`, and selected_loops.py holds what `map` and `dependencies` share.
"""

import dataclasses
import importlib
from pathlib import Path
from typing import TYPE_CHECKING

from rooflight import log
from rooflight.errors import UsageError
from rooflight.report.document import Options, Report
from rooflight.report.text.terminal import YELLOW

if TYPE_CHECKING:
    from rooflight.analysis.result import Result

KINDS = {
    "summary": "the whole run, and its hottest loops",
    "survey": "each loop and function: time, vectorization, counts and rates",
    "top-down": "the same under each call path, with totals",
    "roofline": "each loop against the machine's roofs",
    "limits": "what limits each hot loop, with the experiments that show it",
    "advice": "what to change, and what that could gain",
    "trials": "each change that `try` made, and its measured speedup",
    "roofs": "the roofs of the machine that ran the program",
    "map": "how the selected loops walk through memory",
    "dependencies": "what the selected loops carry between iterations, and what is safe",
    "timeline": "when each loop ran, the rates, and the phases",
    "threads": "each loop's time by thread, and its imbalance",
    "ranks": "each MPI rank's time, and each loop's spread over the ranks",
    "regions": "each region that the program's markers name: time, FLOP and rate",
    "allocations": "each line that allocates memory, with the page faults in its blocks",
    "modules": "time by executable and library, and what was not counted",
}
OF_THE_WHOLE_RUN = ("trials", "map", "dependencies", "regions")
"""The kinds whose figures cannot be split by time."""


def whole_run_note(kind: str, result: "Result") -> str | None:
    """What to tell the user, if the report cannot keep to the result's range."""
    if result.range and kind in OF_THE_WHOLE_RUN:
        return f"The {kind} report cannot be split by time, so it shows the whole run."
    return None


def quoted_files(kind: str, result: "Result", format: str, *, with_code: bool = False) -> list[Path]:
    """The files that a report takes source text or machine code from. `with_code` says that the user asked for that."""
    stored = result.sources.runs if with_code or (kind, format) == ("summary", "text") else []
    if with_code or (kind == "map" and format != "html"):
        stored = [*stored, *result.memory.runs_of("map")]
    return [each.run.stored_in for each in stored]


def build(kind: str, result: "Result", options: Options) -> Report:
    """Refuses an option that this kind does not take, so that none is silently ignored."""
    log.debug("building the %s report with %s", kind, options)
    module = importlib.import_module(f"rooflight.report.kinds.{kind.replace('-', '_')}")
    for option in dataclasses.fields(options):
        if getattr(options, option.name) != option.default and option.name not in module.OPTIONS:
            raise UsageError(f"--{option.name.replace('_', '-')} does not apply to the {kind} report. Leave it out.")
    if not (note := whole_run_note(kind, result)):
        report: Report = module.build(result, options)
        return report
    whole: Report = module.build(result.whole, options)
    return dataclasses.replace(
        whole,
        summary={**whole.summary, "notes": (note, *result.whole.summary.notes)},
        text=lambda terminal: [*terminal.paragraph(f"Note: {note}", YELLOW), *whole.text(terminal)],
    )
