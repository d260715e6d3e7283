"""What a served page works on: the project's open results, its search paths, and finalizing in the background."""

import functools
import threading
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path

from rooflight import log
from rooflight.analysis.model import joining, runs
from rooflight.analysis.result import Result, open_project
from rooflight.errors import RooflightError, UsageError
from rooflight.gui import document
from rooflight.gui.resources import GIVEN, Resources, UnknownResourceError
from rooflight.gui.tables import Data
from rooflight.log import suppressed
from rooflight.progress import listener
from rooflight.store import search_paths
from rooflight.store.project import Run
from rooflight.store.results import database
from rooflight.store.search_paths import SearchPaths

_OPEN_RESULTS = 8
_OPEN_RANGES = 4
_KEPT_ANSWERS = 256

_Ends = tuple[str | None, str | None]  # of a range, as the page gives them
_WHOLE: _Ends = None, None


class Session:
    def __init__(self, path: Path, before: Result | None = None) -> None:
        """`before` is a result to compare with. The page can name only the project's own runs."""
        self.before = before
        self.project = runs.project_at(path)
        runs.existing(self.project)
        self._lock = threading.Lock()  # A result's connection and caches serve one thread at a time.
        self._progress: Data | None = None
        self._problem: str | None = None
        self._missing: str | None = None  # what the last search paths did not find, as a sentence
        self._resources = functools.lru_cache(_OPEN_RESULTS)(self._open)
        self._ranges = functools.lru_cache(_OPEN_RANGES)(self._open_range)
        self._answers = functools.lru_cache(_KEPT_ANSWERS)(self._answer)
        self._versions: list[object] = []

    def resource(self, name: str, result: str | None, rank: int | None, ends: _Ends = _WHOLE) -> bytes:
        with self._lock:
            return self._answers(name, result, rank, ends)

    def prepare(self, result: str | None) -> None:
        """Work out the first screen while the browser starts. The page hears of any problem when it asks."""
        self.opening(result)
        with suppressed(RooflightError, OSError, UnknownResourceError):
            for name in ("overview", "timeline", "advice", "chart/float/L1"):
                self.resource(name, result, None)

    def opening(self, result: str | None) -> Data:
        """Notice new runs and open `result`, which may mean finalizing it. The page calls this on each load."""

        def open_result() -> None:
            if self._versions != self._run_versions():
                self._forget()
            self._resources(result, None)
            self._versions = self._run_versions()

        return self._start(open_result) if self._progress is None else self.progress()

    def progress(self) -> Data:
        return {"progress": self._progress, "problem": self._problem} | (
            {"missing": self._missing} if self._missing else {}
        )

    def properties(self) -> Data:
        paths = SearchPaths()
        with suppressed(RooflightError):  # The form is then empty, and saving it mends the file.
            paths = paths if self.project.is_snapshot else search_paths.trusted(self.project)
        return {
            "runs": [vars(runs.describe(run)) for run in runs.existing(self.project)],
            "search_paths": {kind: list(map(str, folders)) for kind, folders in asdict(paths).items()},
        }

    def finalize_with(self, typed: object, result: str | None) -> Data:
        """Keep the search paths that the user has `typed` into the page's form, and finalize the shown runs again."""
        self.project.check_writable()

        def finalize_again() -> None:
            from rooflight.finalize.pipeline import finalize

            paths = _search_paths(typed)
            shown = [stored.run for stored in self._resources(result, None).result.sources.runs]
            self._forget()
            search_paths.save(self.project, paths)
            outcomes = {run.name: finalize(self.project, run) for run in filter(Run.logs, shown)}
            if kept := [f"{name} is left as it was: {why.rstrip('.')}." for name, why in outcomes.items() if why]:
                raise RooflightError(" ".join(kept))
            finalized = self._resources(result, None).result.sources.runs
            self._missing = search_paths.still_missing(
                [phrase for stored in finalized for phrase in stored.queries.code.missing_files()]
            )
            self._versions = self._run_versions()

        return self._start(finalize_again)

    def _start(self, work: Callable[[], None]) -> Data:
        """Start `work` in a thread, and wait until it ends or first reports progress. The page then polls."""

        def advance(step: str, done: int, of: int) -> None:
            if of:
                self._progress = {"step": step, "done": done, "of": of}

        def work_alone() -> None:
            listener.set(advance)
            with self._lock:
                try:
                    self._problem = self._missing = None
                    work()
                except (RooflightError, OSError) as error:
                    log.debug("the page's request failed", with_traceback=True)
                    self._problem = str(error)
                finally:
                    self._progress = None

        worker = threading.Thread(target=work_alone, daemon=True)
        worker.start()
        while worker.is_alive() and self._progress is None:
            worker.join(0.05)
        return self.progress()

    def _run_versions(self) -> list[object]:
        """Changes when a run is added, grows or is finalized. A snapshot never changes."""
        stored = [] if self.project.is_snapshot else self.project.runs()
        return [(run, database.needs_finalizing(run) or _modified(run.database_path)) for run in stored]

    def _forget(self) -> None:
        self._answers.cache_clear()
        self._ranges.cache_clear()
        self._resources.cache_clear()

    def _open(self, result: str | None, rank: int | None) -> Resources:
        log.debug("opening the result %s, rank %s", result or "of the newest runs", rank)
        opened = open_project(self.project.folder.absolute(), result=result, rank=rank, all_rows=False)
        sides = functools.partial(self._sides, result, rank, None)
        return Resources(opened, with_sources=True, with_secrets=True, sides=sides)

    def _open_range(self, result: str | None, rank: int | None, ends: _Ends) -> Resources:
        narrowed = self._resources(result, rank).result.between(*ends)
        phase = narrowed.range and narrowed.range.phase
        # The same seconds of another run are other work, so only a phase can be compared.
        sides = functools.partial(self._sides, result, rank, phase) if phase else None
        return Resources(narrowed, with_sources=True, with_secrets=True, sides=sides)

    def _sides(self, result: str | None, rank: int | None, phase: str | None, name: str) -> tuple[Result, Result]:
        """The result with this name, and the shown one. Rows are matched one by one, so none of them may be put off."""
        after = open_project(self.project.folder.absolute(), result=result, rank=rank)
        if name == GIVEN and self.before:
            before = self.before if rank is None else self.before.of_rank(rank)
        else:
            earlier = runs.named(runs.existing(self.project), name)
            before = Result(self.project, joining.choose(self.project, rank, including=earlier), rank)
        return (before.during(phase), after.during(phase)) if phase else (before, after)

    def _answer(self, name: str, result: str | None, rank: int | None, ends: _Ends) -> bytes:
        log.debug("making the resource %s", name)
        resources = self._resources(result, rank) if ends == _WHOLE else self._ranges(result, rank, ends)
        return document.encode(resources.get(name))


def _modified(path: Path) -> int | None:
    return path.stat().st_mtime_ns if path.is_file() else None


def _search_paths(typed: object) -> SearchPaths:
    """From the page's form: for each kind, a text with one folder on a line."""
    kinds = asdict(SearchPaths())
    if not (isinstance(typed, dict) and all(isinstance(typed.get(kind), str) for kind in kinds)):
        raise UsageError(f"search paths are a text for each of {', '.join(kinds)}")
    return SearchPaths(
        **{kind: tuple(_folder(line) for line in typed[kind].splitlines() if line.strip()) for kind in kinds}
    )


def _folder(line: str) -> Path:
    name = line.strip().strip("\"'")
    folder = Path(name).expanduser() if name.startswith("~/") else Path(name)
    if not folder.is_dir():
        raise UsageError(f"{folder} is not a folder on the machine that serves this page. Correct or remove it.")
    return folder
