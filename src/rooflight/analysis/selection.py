"""Turns what the user typed into loops: IDs, FILE:LINE, or criteria on the survey."""

import contextlib
import re
import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from rooflight.analysis import joining, runs
from rooflight.analysis.result import Result
from rooflight.analysis.rows import Row
from rooflight.errors import RooflightError, UsageError
from rooflight.store import row_ids, selection
from rooflight.store.project import Project
from rooflight.store.selection import MachineLoop, SelectedLoop

if TYPE_CHECKING:
    from rooflight.finalize.loop_search import Found

DEFAULT = "top=5"
FORMS = (
    "an ID, FILE:LINE, top=N, total-time>PERCENT, loop-height=N, scalar, vectorized, innermost, has-source, has-issue"
)

_WORDS = ("scalar", "vectorized", "innermost", "has-source", "has-issue")
_CRITERION = re.compile(r"(top|loop-height) *= *(\d+)|(total-time) *>=? *(\d+\.?\d*|\.\d+) *%?")
_PLACE = re.compile(r"(.+?) *: *(\d+)")
_NEAREST = 5


class NoSurveyError(UsageError):
    """The selection may well match once the program has been profiled."""


@dataclass(frozen=True)
class Wanted:
    """The loops that are named, and those that meet all the criteria."""

    ids: tuple[int, ...] = ()
    places: tuple[tuple[str, int], ...] = ()
    criteria: tuple[tuple[str, float], ...] = ()


def parse(text: str) -> Wanted:
    ids: list[int] = []
    places, criteria = [], []
    text = re.sub(r"(> *=? *\d+),(\d+ *%)", r"\1.\2", text)  # Only the percent sign shows a comma to be decimal.
    # A plus sign joins criteria, but may also be in a file's name.
    listed = [item.strip() for item in re.split(r"[,\r\n]", text)]
    items = [part for item in listed for part in ([item] if _PLACE.fullmatch(item) else item.split("+"))]
    for item in filter(None, map(str.strip, items)):
        word = re.sub("[_\u2010-\u2015\u2212]", "-", item.lower())
        if re.search(r"\d{19}", word.rpartition(":")[2]):
            raise UsageError(f"cannot select {item[:40]!r}: the number is too large. Give, with commas: {FORMS}.")
        if re.fullmatch(r"[\d ]+", word):
            ids += map(int, word.split())
        elif word in _WORDS:
            criteria.append((word, 0.0))
        elif found := _CRITERION.fullmatch(word):
            criteria.append((found[1] or found[3], float(found[2] or found[4])))
        elif found := _PLACE.fullmatch(item):
            places.append((found[1], int(found[2])))
        else:
            raise UsageError(f"cannot select {item!r}. Give, with commas: {FORMS}.")
    if not (ids or places or criteria):
        raise UsageError(f"the selection is empty. Give, with commas: {FORMS}.")
    return Wanted(tuple(ids), tuple(places), tuple(criteria))


def resolve(project: Project, text: str, binaries: Sequence[Path] = ()) -> list[SelectedLoop]:
    """`binaries` are the user's own that are about to run. Results of another build of them do not count."""
    wanted = parse(text)
    with contextlib.closing(_Known(project, binaries)) as known:
        loops = [known.by_id(number) for number in wanted.ids]
        loops += known.at(wanted.places)
        if wanted.criteria:
            loops += known.meeting(wanted.criteria, text)
    return list({loop.id: loop for loop in loops}.values())


def kept(project: Project, binaries: Sequence[Path] = ()) -> list[SelectedLoop]:
    loops, builds = selection.load(project), _builds(binaries)
    if stale := next((loop for loop in loops if builds.get(loop.module, loop.content_id) != loop.content_id), None):
        raise UsageError(
            f"{stale.module} was rebuilt since the project's selection was made. "
            "Select again with `rooflight select LOOPS`, or give --select."
        )
    return loops


def title(loop: SelectedLoop) -> str:
    place = f"{Path(loop.file).name}:{loop.line}" if loop.file else f"{loop.module}+{loop.parts[0].header:#x}"
    return f"loop in {loop.function} at {place}"


def _builds(binaries: Iterable[Path]) -> dict[str, str]:
    from rooflight.binary.elf import Elf

    return {path.name: Elf(path).content_id for path in binaries}


class _Known:
    """The loops of the project's newest result, and of the binaries."""

    def __init__(self, project: Project, binaries: Sequence[Path]) -> None:
        self._project, self._binaries = project, binaries
        self._result: Result | None = None
        self._absence = "the project has no survey yet"
        with contextlib.suppress(RooflightError):
            self._result = Result(project, joining.choose(project))
        if self._result:
            modules = [module for stored in self._result.sources.runs for module in stored.modules]
            for name, build in _builds(binaries).items():
                named = {module["content_id"] for module in modules if module["name"] == name}
                if build not in named and (named or name == binaries[0].name):
                    self._absence = f"the project's survey is not of this build of {name}"
                    self.close()
                    break

    def close(self) -> None:
        if self._result:
            self._result.__exit__()
        self._result = None

    @cached_property
    def _rows(self) -> list[Row]:
        """The hottest first."""
        result = self._result
        return [result.row(id) for id in result.ids if result.code[id]["kind"] == "loop"] if result else []

    def by_id(self, number: int) -> SelectedLoop:
        if row := next((row for row in self._rows if row.id == number), None):
            return self._selected(row)
        builds = _builds(self._binaries)
        for loop in self._selected_before():
            if loop.id == number and builds.get(loop.module, loop.content_id) == loop.content_id:
                return loop
        if not self._rows:
            raise UsageError(f"no loop has the ID {number}: {self._absence}. Run `rooflight collect survey` first.")
        inside = [row for row in self._rows if row.parent_id == number]
        cause = (
            f"{number} is a function, not a loop. Its loops" if inside else f"no loop has the ID {number}. The hottest"
        )
        raise UsageError(
            f"{cause}: {'; '.join(f'{row.id} ({row.title})' for row in (inside or self._rows)[:_NEAREST])}"
        )

    def _selected_before(self) -> Iterable[SelectedLoop]:
        """A loop that was selected by its line has an ID even if no survey saw it."""
        yield from selection.load(self._project)
        for run in reversed(self._project.runs()):
            with contextlib.suppress(RooflightError), contextlib.closing(runs.StoredRun(run)) as stored:
                yield from map(SelectedLoop.from_dict, stored.header["options"].get("select") or ())

    def at(self, places: Sequence[tuple[str, int]]) -> list[SelectedLoop]:
        if not places:
            return []
        from rooflight.finalize.loop_search import loops_in, names_file

        is_wanted = cache(lambda file: any(names_file(typed, file) for typed, _ in places))
        found = [
            each for name, path in self._modules(is_wanted) for each in loops_in(self._project, path, name, is_wanted)
        ]
        chosen: list[Found] = []
        for typed, line in places:
            in_file = [each for each in found if names_file(typed, each.loop.file or "")]
            around = [each for each in in_file if (each.loop.line or 0) <= line <= each.last_line]
            exact = [each for each in in_file if each.loop.line == line]
            nearest = max((each.loop.line or 0 for each in around), default=0)
            if not (matching := exact or [each for each in around if each.loop.line == nearest]):
                raise self._nothing_at(typed, line, [each.loop for each in in_file])
            chosen += matching
        try:
            self._project.check_writable()
            ids = row_ids.assign(self._project, [each.identity for each in chosen])
        except OSError as error:
            raise RooflightError(f"cannot write to the project {self._project.folder}: {error.strerror}.") from None
        return [replace(each.loop, id=number) for each, number in zip(chosen, ids, strict=True)]

    def _modules(self, is_wanted: Callable[[str], bool]) -> list[tuple[str, Path]]:
        """The user's own, and any other in which a run saw the file."""
        paths = {build: (str(path), path) for path in self._binaries for build in _builds([path]).values()}
        seen = (
            {code["module"] for code in self._result.code.values() if is_wanted(code["file"] or "")}
            if self._result
            else ()
        )
        for stored in self._result.sources.runs if self._result else ():
            for module in stored.modules:
                if module["name"] in seen or (module["own"] and module["kind"] == "file"):
                    copy = self._project.kept_module(module["content_id"])
                    if (path := copy or Path(module["path"])).is_file():
                        paths.setdefault(module["content_id"], (module["path"], path))
        return list(paths.values())

    def _nothing_at(self, typed: str, line: int, in_file: list[SelectedLoop]) -> UsageError:
        if in_file:
            lines = sorted({loop.line or 0 for loop in in_file}, key=lambda other: abs(other - line))[:_NEAREST]
            nearest = ", ".join(f"{typed}:{other}" for other in sorted(lines))
            return UsageError(f"no loop at {typed}:{line}; the compiler may have removed it. The nearest: {nearest}")
        if not self._rows and not self._binaries:
            return NoSurveyError(f"no loop is known in {typed}: {self._absence}. Run `rooflight collect survey` first.")
        places = list(dict.fromkeys(row.place for row in self._rows if row.file))[:_NEAREST] or self._any_places()
        return UsageError(
            f"no loop is known in {typed}. Build it with -g; if it is loaded at run time, collect a survey first."
            + f" Loops that are known: {', '.join(places)}" * bool(places)
        )

    def _any_places(self) -> list[str]:
        from rooflight.finalize.loop_search import loops_in

        found = loops_in(self._project, self._binaries[0], str(self._binaries[0]), bool) if self._binaries else ()
        places = (
            f"{Path(each.loop.file or '').name}:{each.loop.line}"
            for each, _ in zip(found, range(_NEAREST), strict=False)
        )
        return list(dict.fromkeys(places))

    def meeting(self, criteria: Sequence[tuple[str, float]], text: str) -> list[SelectedLoop]:
        rows = [row for row in self._rows if row.category == "work"]
        # Without time to tell them apart, a short program's own loops come before those that start it.
        own = {module["name"] for module in self._result.sources.times.modules if module["own"]} if self._result else ()
        rows = [row for row in rows if row.module in own or (row.total_samples or 0) > 2] or rows
        if not rows:
            raise NoSurveyError(f"no loop is known: {self._absence}. Run `rooflight collect survey` first.")
        matching = [row for row in rows if all(self._meets(row, *criterion) for criterion in criteria)]
        top = min((int(value) for name, value in criteria if name == "top"), default=sys.maxsize)
        if not matching[:top]:
            hottest = "; ".join(f"{row.id} ({row.title})" for row in rows[:_NEAREST])
            raise UsageError(f"no loop meets {text.strip()!r}. The hottest: {hottest}")
        return [self._selected(row) for row in matching[:top]]

    def _meets(self, row: Row, name: str, value: float) -> bool:
        match name:
            case "scalar" | "vectorized":
                return bool(row.vectorized) == (name == "vectorized")
            case "innermost":
                return row.innermost
            case "has-source":
                return row.file is not None
            case "has-issue":
                return row.id in self._advised
            case "total-time":
                return 100 * (row.total_share or 0) > value
            case "loop-height":
                return self._result is not None and self._result.heights[row.id] == value
        return True

    @cached_property
    def _advised(self) -> set[int]:
        findings = self._result.advice() if self._result else []
        return {int(id) for finding in findings if finding.is_issue for id in finding.row_ids.split(",") if id}

    def _selected(self, row: Row) -> SelectedLoop:
        assert self._result
        query = (
            "SELECT path, content_id, parts.* FROM parts JOIN rows ON rows.id = row JOIN modules ON modules.id = module"
            " WHERE row = ? AND is_loop"
        )
        found = next(filter(None, (stored.select(query, row.id) for stored in self._result.sources.runs)))
        parts = tuple(
            MachineLoop(part["address"], part["role"], bool(part["vectorized"]), part["source_iterations_each"])
            for part in found
        )
        where = row.module, found[0]["path"], found[0]["content_id"], row.file, row.line
        return SelectedLoop(row.id, row.function, *where, row.innermost, parts)
