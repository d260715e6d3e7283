"""One `rooflight try`, from the build to the stored trials. The package's overview has its steps."""

import os
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from rooflight import own_python
from rooflight.analysis.result import Result, open_project
from rooflight.errors import RooflightError
from rooflight.log import suppressed
from rooflight.store.folders import debug_copy_name
from rooflight.store.project import Project
from rooflight.trials import hot_code, outcomes, running
from rooflight.trials.building import debug_copy, recorded, watching
from rooflight.trials.building.recipe import Recipe, recipe_of
from rooflight.trials.building.scratch import BuildFailedError, ScratchBuilder, TimeIsUpError
from rooflight.trials.building.steps import BuildStep
from rooflight.trials.changes import Proposal
from rooflight.trials.hot_code import HotModule
from rooflight.trials.judge import Judge
from rooflight.trials.proposals import edits, flags, variables
from rooflight.trials.proposals.setting import TrialSetting
from rooflight.trials.running import Command
from rooflight.trials.search import Search, Tell
from rooflight.trials.variants import Variants, named_file, named_scripts

_PROPOSERS: tuple[Callable[[TrialSetting], Iterable[Proposal]], ...] = (
    variables.propose,
    flags.propose,
    edits.propose,
)


@dataclass(frozen=True)
class TryRequest:
    program: Command
    project_dir: Path
    build: str | None  # a shell command, as is `check`
    check: str | None
    tolerance: float
    time_limit: float


class TrySession:
    """Call `run`, and then `save`, also if `run` was interrupted. `scratch` is an empty folder of our own."""

    def __init__(self, request: TryRequest, scratch: Path, tell: Tell) -> None:
        self._request, self._scratch, self._tell = request, scratch, tell
        self._deadline = time.monotonic() + request.time_limit
        self._steps: list[BuildStep] = []
        self._remarks: list[str] = []
        self._found: tuple[Result, Search, str] | None = None
        self._is_restored = True

    def run(self) -> None:
        request = self._request
        if request.build:
            self._tell("building")
            self._steps = watching.watch(request.build, request.program.environment, self._scratch, self._deadline)
        result = self._collect()
        try:
            result = self._with_lines(result)
            builders = [(each, builder) for each in hot_code.hot_modules(result) if (builder := self._builder(each))]
            self._tell("running the unchanged program")
            judge = Judge(request.program, request.check, request.tolerance, self._scratch, self._deadline)
        except TimeIsUpError:
            raise RooflightError("the time was up before any change could be tried. Raise --time-limit.") from None
        # Time is kept for the last run below.
        deadline = self._deadline - 1.2 * judge.usual_time
        variants = Variants(request.program, self._scratch, builders)
        search = Search(self._proposals(result, builders, judge), variants, judge, deadline, self._tell)
        self._found, self._is_restored = (result, search, judge.method), False
        search.run()
        # The files that the program writes must be left as the unchanged program writes them.
        self._is_restored = not search.attempts or bool(running.run(request.program))

    def save(self) -> Result | None:
        """Store the trials, and give the result that they belong to. None if none was begun."""
        if self._found is None:
            return None
        result, search, checked_by = self._found
        unrestored = "It was interrupted, so files that the program writes may be from a changed version of it."
        remarks = self._remarks + [unrestored] * (not self._is_restored)
        outcomes.store(result.sources.runs[-1].run, search, checked_by, remarks)
        return result

    def _collect(self) -> Result:
        self._tell("finding the hot loops")
        request = self._request
        project = Project(request.project_dir)
        earlier = project.runs()
        options = ["collect", "roofline", "--quiet", f"--project-dir={request.project_dir}", "--"]
        words = [*own_python.command("rooflight.cli.main"), *options, *request.program.words]
        finished = running.run(Command(words, request.program.environment, stdin=request.program.stdin), self._deadline)
        if finished is None:
            raise RooflightError("the time was up before the program had run once. Raise --time-limit.")
        if finished.has_crashed or not (made := [run for run in project.runs() if run not in earlier]):
            raise RooflightError(f"the program {finished.ending}")
        return open_project(request.project_dir, result=made[-1].name, all_rows=False)

    def _with_lines(self, result: Result) -> Result:
        """The result again, with debug information for the hot modules that were built without it."""
        run, is_enriched = result.sources.runs[-1].run, False
        for module in hot_code.hot_modules(result):
            if not module.units and (recipe := self._recipe(module, set())):
                self._tell(f"building a copy of {module.path.name} with -g")
                builder, folder = ScratchBuilder(recipe, self._deadline), self._scratch / f"lines-{module.content_id}"
                with suppressed(BuildFailedError):  # The next build fails too, and is then quoted.
                    if copy := debug_copy.make(builder, folder, module.symbols.values()):
                        result.project.keep_module(debug_copy_name(module.content_id), copy)
                        is_enriched = True
                    else:
                        self._remarks.append(f"No edits were tried for {module.path.name}. Build it with -g for those.")
        if not is_enriched:
            return result
        result.__exit__()
        run.database_path.unlink()
        return open_project(self._request.project_dir, result=run.name, all_rows=False)

    def _builder(self, module: HotModule) -> ScratchBuilder | None:
        """None, with a remark, if changed copies of the module cannot be made or run."""
        name, units = module.path.name, set(module.units.values())
        if module.is_executable and module.path not in map(named_file, self._request.program.words):
            reason = "the command does not name it. Start it directly, and not from a script"
        elif not (recipe := self._recipe(module, units)):
            reason = "no --build was given"
            if self._request.build:
                reason = "the build did not compile and link it. Give a --build that does so afresh"
        else:
            builder = ScratchBuilder(recipe, self._deadline)
            self._tell(f"building a copy of {name}")
            try:
                unchanged = dict.fromkeys(units or recipe.compiles, ())
                copy = builder.build(self._scratch / f"unchanged-{module.path.stat().st_ino}", unchanged, {}, ())
                if not all(module.symbols.values()) or hot_code.is_same_code(module, copy):
                    return builder
                reason = "its sources give other code than it holds. Build it again"
            except BuildFailedError as error:
                reason = f"in a scratch folder, {error}"
        self._remarks.append(f"No flags or edits were tried for {name}, as {reason}.")
        return None

    def _recipe(self, module: HotModule, units: set[Path]) -> Recipe | None:
        """A build that is up to date calls no compiler. Its files may tell the steps, or else make must redo all."""
        request, environment = self._request, self._request.program.environment

        def known() -> Recipe | None:
            recipe = recipe_of(module.path, self._steps, units)
            return recipe if recipe and recipe.has(units) else None

        if not known():
            self._steps[:0] = recorded.steps_near(module.path, environment)
        if not known() and request.build:
            self._tell("building all of it again, to see how it is compiled")
            self._steps += watching.watch(
                request.build, watching.forcing_make(environment), self._scratch, self._deadline
            )
        return known()

    def _proposals(
        self, result: Result, builders: Sequence[tuple[HotModule, ScratchBuilder]], judge: Judge
    ) -> list[Proposal]:
        steps = {
            unit: builder.recipe.compiles[unit]
            for module, builder in builders
            for unit in module.units.values() or builder.recipe.compiles
        }
        units = {row: unit for module, _ in builders for row, unit in module.units.items()}
        environment = {
            os.fsdecode(name): os.fsdecode(value) for name, value in self._request.program.environment.items()
        }
        setting = TrialSetting(result, environment, steps, units, list(named_scripts(self._request.program).values()))
        proposed = [change for propose in _PROPOSERS for change in propose(setting)]
        allowed = [change for change in proposed if judge.can_check or not change.may_change_results]
        if len(allowed) < len(proposed):
            self._remarks.append(
                "The program prints no results that could be compared, so no edit or flag that might change them was "
                "tried. Give --check to try those."
            )
        return allowed
