"""The data that the page asks for, by name. A file embeds it, and the server makes it on demand."""

import re
from collections.abc import Callable
from functools import cached_property

from rooflight.analysis.model import listing
from rooflight.analysis.model.rows import Row, TreeRow
from rooflight.analysis.parallel import workers
from rooflight.analysis.result import Result
from rooflight.analysis.roofline import callers, dots
from rooflight.analysis.same_work import repeating
from rooflight.gui import charts, findings, timeline
from rooflight.gui.tables import Data, named, table
from rooflight.report.kinds import advice
from rooflight.report.text.columns import CATEGORY_NAMES
from rooflight.store.privacy import masking

GIVEN = "given"
"""The name of the result that the command line gave to compare with."""

OF_THE_WHOLE_RUN = ("timeline", "trials", "memory")
"""The resources that are the same for every range. page/resources.js lists them too."""

_ALL_ROWS_UP_TO = 2000
_ROWS_OF_A_RANGE = 100
_ROWS_BY_WORKER = 30
_ANY_SHARE = 1e-12  # keeps each call path that has a sample or a FLOP


class UnknownResourceError(LookupError):
    pass


class Resources:
    """The resources of one result, or of one of its ranks or ranges. `get` lists their names."""

    def __init__(
        self,
        result: Result,
        *,
        with_sources: bool,
        with_secrets: bool = False,
        threads: int = 1,
        sides: Callable[[str], tuple[Result, Result]] | None = None,
    ) -> None:
        """The chart offers the roofs for `threads` among others. `sides` opens a named result and this, to compare.

        `with_sources` allows source text and assembly. `with_secrets` leaves passwords and tokens in the commands that
        the page offers for collecting again, and is for a page that only its user can reach.
        """
        self._with_secrets = with_secrets
        self._sides = sides
        self._threads = threads
        self.result = result
        self._with_sources = with_sources

    def get(self, name: str) -> Data:
        match name.split("/", 1):
            case ["overview"]:
                return self._overview()
            case ["all-rows"]:
                return named(self.result.survey())
            case ["tree"]:
                names = callers.distinguishing(self._tree) if self.result.has_stacks else {}
                return named(self._tree) | {"caller": [names.get(row.node) for row in self._tree]}
            case ["workers"]:
                return self._workers()
            case ["advice"]:
                found = self.result.advice()
                return table(found if self._with_secrets else advice.for_sending(found))
            case ["memory"]:
                return findings.memory(self.result, with_sources=self._with_sources)
            case ["timeline"]:
                return timeline.describe(self.result.whole)
            case ["trace"]:
                from rooflight.report import trace

                return {"text": trace.write(self.result)}
            case ["trials"]:
                return findings.trials(self.result, with_sources=self._with_sources, is_sent=not self._with_secrets)
            case ["compare", other] if self._sides:
                return findings.comparison(*self._sides(other))
            case ["chart", _] if name in self._charts:
                return self._chart(*name.split("/")[1:])
            case ["row", number] if number.isdecimal() and int(number) in self.result.code:
                return self._details(int(number))
            case ["source", path] if self._with_sources and (text := listing.source_text(self.result.sources, path)):
                from rooflight.gui import highlighting

                return {"lines": highlighting.lines_of(path, text)}
        raise UnknownResourceError(name)

    def names(self, detailed_rows: int) -> list[str]:
        """The resources that a file embeds for each range. The hottest `detailed_rows` rows get their details."""
        rows = [f"row/{row.id}" for row in self._active_rows[0][:detailed_rows]]
        return [
            "overview",
            "tree",
            "workers",
            "advice",
            *self._charts,
            *rows,
            *([f"compare/{GIVEN}"] if self._sides else []),
        ]

    @cached_property
    def _levels(self) -> list[str]:
        return self.result.levels if self.result.sources.counts else []

    @property
    def _charts(self) -> list[str]:
        return [f"chart/{operations}/{level}" for operations in dots.OPERATIONS for level in self._levels]

    @cached_property
    def _tree(self) -> list[TreeRow]:
        return self.result.top_down(least_share=_ANY_SHARE)

    @cached_property
    def _active_rows(self) -> tuple[list[Row], bool]:
        """The rows that took time or did FLOP, and whether those are all. A range has only the first, to be quick."""
        if not self.result.range:
            return self.result.sampled_rows(), True
        first = self.result.survey(top=_ROWS_OF_A_RANGE + 1)
        active = [row for row in first if row.all_total_samples or row.self_flop]
        return active[:_ROWS_OF_A_RANGE], len(active) <= _ROWS_OF_A_RANGE

    def _chart(self, operations: str, level: str) -> Data:
        rows, are_all = self._active_rows
        tree = self._tree if self.result.has_stacks else []
        described = charts.describe(self.result, rows, tree, operations, level, self._threads)
        described["captions"] += [f"Of a range, only the {len(rows)} hottest rows are charted."] * (not are_all)
        return described

    def _rows(self) -> list[Row]:
        """All rows or, in a large result or a range, the active ones and the loops and functions around them."""
        result = self.result
        if not result.range and len(result.ids) <= _ALL_ROWS_UP_TO:
            return result.survey()
        kept: set[int] = set()
        for row in self._active_rows[0]:
            number: int | None = row.id
            while number is not None and number not in kept:
                kept.add(number)
                number = result.code[number].parent_id
        return [result.row(number) for number in result.ids if number in kept]

    def _overview(self) -> Data:
        result, header = self.result, self.result.sources.times.header
        command, hottest = header.command, result.hottest(charts.HOTTEST_ROWS)
        is_withheld = masking.is_masked(command) if self._with_secrets else masking.has_secrets(command)
        return {
            "title": result.title,
            "summary": vars(result.summary) | {"notes": None},
            "range": result.range and vars(result.range),
            "notes": [vars(note) | {"text": self._without_code(note.text)} for note in result.notes],
            "machine": result.machine.to_dict() | {"roofs": None, "features": None},
            "command": masking.masked(command),
            "repeatable_command": None if is_withheld else repeating.command(result.sources.times),
            "window_arguments": list(repeating.window_arguments(result.sources.times)),
            "left_to_the_user": list(repeating.left_to_the_user(result.sources.times)),
            "directory": header.directory,
            "counted": result.sources.counts is not None,
            "has_stacks": result.has_stacks,
            "levels": self._levels,
            "job_ranks": [record.rank or 0 for record in result.sources.times.job_ranks],
            "categories": CATEGORY_NAMES,
            "rows": named(self._rows()),
            "row_count": len(result.ids),
            "has_all_active_rows": self._active_rows[1],
            "hottest": [row.id for row in hottest],
            "is_traced_only": bool(header.selected_loops) and not hottest,
            "has_flop": charts.has_flop(hottest) or not result.sources.counts,
            "regions": table(result.regions()),
            "modules": table(module for module in result.modules()[:6] if module.share),
        }

    def _without_code(self, note: str) -> str:
        """Remove the instruction that the note on unknown instructions quotes, unless the page may hold assembly."""
        return note if self._with_sources else re.sub(r"(?<=The most frequent is )`.*` ", "", note)

    def _workers(self) -> Data:
        ids = [row.id for row in self.result.hot_rows[:_ROWS_BY_WORKER]]
        found = workers.workers(self.result.sources.times, ids)
        return {
            "ids": ids,
            "workers": [vars(worker) for worker in found],
            "imbalance": workers.imbalance(found),
            "ranks": table(self.result.ranks()),
        }

    def _details(self, number: int) -> Data:
        details = {"parts": table(self.result.parts(number)), "mix": table(listing.mix_of(self.result.sources, number))}
        details["limits"] = table(self.result.limits(number))
        if not self._with_sources:
            return details
        listed = self.result.listing(number)
        return details | {
            "instructions": table(listed.instructions),
            "lines": table((line for line in listed.source if line.time is not None), ("file", "line", "time", "flop")),
            "files": list(dict.fromkeys(line.file for line in listed.source)),
            "missing_source": listed.missing_source,
            "may_be_found": listed.may_be_found,
            "unproven": listed.unproven,
        }
