"""One collection, from the request to the last raw record."""

import os
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from rooflight import __version__
from rooflight.collect.jit.announcements import HOOK_SYMBOL, Announcements
from rooflight.collect.process import launch
from rooflight.collect.process.modules import Modules
from rooflight.collect.process.tracer import Tracer
from rooflight.collect.recorder import Recorder
from rooflight.collect.request import Request
from rooflight.collect.roofs.host import describe
from rooflight.collect.sampling import sampler
from rooflight.errors import CollectError
from rooflight.store import rawlog, records
from rooflight.store.project import Project, Run

if TYPE_CHECKING:
    from rooflight.collect.rewrite.engine import Engine


@dataclass(frozen=True)
class Outcome:
    status: int  # the program's, as a shell reports it
    run: Run


def collect(request: Request, tell: Callable[[str], None] = lambda text: print(text, file=sys.stderr)) -> Outcome:
    """Run the program. `tell` gets what the user should know at once."""
    program = launch.find_program(request.command, request.working_dir)
    project = Project(request.project_dir)
    try:
        run = project.new_run()
        log = rawlog.Writer(run.log_path())
    except OSError as error:
        raise CollectError(
            f"cannot write to the project {project.folder}: {error.strerror}. Name another with --project-dir."
        ) from None
    recorder = Recorder(log, project, tell)
    tracer = None
    try:
        recorder.write(_start_record(request))
        child = launch.start(program, rewriting=request.counts)
        tracer = Tracer(child, recorder, Modules(recorder, request), must_stay=request.counts)
        engine = _observe(tracer, recorder, request)
        ending = tracer.run()
        if not tracer.has_started:
            child.raise_failure(program)
        assert ending.status is not None
        waited = engine.waited if engine else 0.0
        recorder.write(
            records.End(
                ending.status, ending.elapsed, ending.user_time, ending.system_time, waited, not ending.cut_short
            )
        )
    finally:
        log.close()
        if not (tracer and tracer.has_started):
            run.discard()
    if engine:
        engine.save_translations()
    if recorder.failure:
        raise CollectError(
            f"the program ended with status {ending.status}, but its result is incomplete: cannot write to "
            f"{project.folder}: {recorder.failure.strerror}. Make room, or name another with --project-dir."
        )
    return Outcome(ending.status, run)


def _observe(tracer: Tracer, recorder: Recorder, request: Request) -> "Engine | None":
    """Attach what the analysis needs. The sampler comes first, to place its samples before the engine forgets code."""
    announcements = Announcements()
    tracer.observers.append(announcements)
    if not request.counts:
        tracer.observers.append(sampler.create(tracer, recorder, None, request.interval))
        return None
    from rooflight.collect.rewrite.engine import Engine

    engine = Engine(tracer, recorder, hooks={HOOK_SYMBOL: announcements.list_changed})
    tracer.observers += [sampler.create(tracer, recorder, engine.locate, request.interval), engine]
    return engine


def _start_record(request: Request) -> records.Start:
    directory = (request.working_dir or Path()).absolute()
    return records.Start(
        version=__version__,
        analysis=request.analysis,
        name=request.name,
        command=list(request.command),
        directory=str(directory),
        host=os.uname().nodename,
        rank=None,
        started=time.time(),
        options={"modules": list(request.modules), "exclude_modules": list(request.exclude_modules)},
        inputs=_inputs(request.command[1:], directory),
        machine=describe().to_dict(),
    )


def _inputs(arguments: tuple[str, ...], directory: Path) -> dict[str, str]:
    """A later run did other work if one of the files that its arguments name has changed."""
    inputs = {}
    for name in {part for argument in arguments for part in (argument, argument.partition("=")[2]) if part}:
        try:
            if (directory / name).is_file():
                status = (directory / name).stat()
                inputs[name] = f"{status.st_size}-{status.st_mtime_ns}"
        except OSError:
            continue
    return inputs
