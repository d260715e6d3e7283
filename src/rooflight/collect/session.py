"""One collection, from the request to the last raw record."""

import os
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from rooflight import __version__
from rooflight.collect.cluster import hosts, job
from rooflight.collect.cluster.attendance import Attendance, Obedience
from rooflight.collect.cluster.hand_over import HandOver, is_launcher
from rooflight.collect.jit.announcements import HOOK_SYMBOL, Announcements
from rooflight.collect.memory import analyses, cache_sizes
from rooflight.collect.process import launch
from rooflight.collect.process.hazards import Hazards
from rooflight.collect.process.modules import Modules
from rooflight.collect.process.tracer import Ending, Tracer
from rooflight.collect.process.usage import Usage
from rooflight.collect.recorder import Recorder
from rooflight.collect.regions.markers import Markers
from rooflight.collect.regions.stand_ins import StandIns
from rooflight.collect.regions.window import Window
from rooflight.collect.request import Request
from rooflight.collect.roofs import host as roofs
from rooflight.collect.sampling import sampler
from rooflight.errors import CollectError
from rooflight.store import rawlog, records
from rooflight.store.machine import Cache, Machine
from rooflight.store.project import Project, Run

if TYPE_CHECKING:
    from rooflight.collect.memory.tracing import Tracing
    from rooflight.collect.rewrite.engine import Engine


@dataclass(frozen=True)
class Outcome:
    status: int  # the program's, as a shell reports it
    run: Run | None  # None if it was cancelled, or is left to another rank's collector to close


@dataclass(frozen=True)
class _Parts:
    engine: "Engine | None"
    window: Window
    markers: Markers
    probes: "Tracing | None"
    usage: Usage


def collect(
    request: Request,
    tell: Callable[[str], None] = lambda text: print(text, file=sys.stderr),
    started: Callable[[Run, bool], None] = lambda run, is_first: None,
) -> Outcome:
    """Run the program. `tell` gets what the user should know at once. Of a job's ranks, only the first tells."""
    launches_ranks = is_launcher(request.command, request.analysis)
    program = launch.find_program(request.command, request.working_dir)
    if launches_ranks:
        return _follow_launcher(request, program)
    project, place = Project(request.project_dir), job.own_place()
    rank = place.rank if place else None
    try:
        run = project.new_run(place.job and f"{place.job} {request.analysis} {request.name}" if place else None, rank)
        attendance = Attendance(run, place)
        log = rawlog.Writer(run.log_path(rank))
    except OSError as error:
        raise CollectError(
            f"cannot write to the project {project.folder}: {error.strerror}. Name another with --project-dir."
        ) from None
    recorder = Recorder(log, project, tell if attendance.is_first else lambda text: None, attendance.claim)
    tracer, hand_over = None, HandOver(request.rank_collector)
    try:
        host = hosts.join(run) if attendance.is_shared else hosts.alone()
        caches = cache_sizes.simulated(request, host.machine)
        recorder.write(_start_record(request, host.machine, place, caches))
        probes = analyses.create(request, recorder, project, caches)
        started(run, attendance.is_first)
        child = launch.start(program, rewriting=request.rewrites)
        tracer = Tracer(child, recorder, Modules(recorder, request), hand_over, must_stay=request.rewrites)
        parts = _observe(tracer, recorder, request, attendance, probes)
        if parts.engine:
            parts.engine.share_translations(host.exchange)
        end = _conclude(_run(tracer, program), parts, "a rank" if place else "the program")
        try:
            if end.complete and not place and (raised := roofs.second_look(host.machine)):
                end = replace(end, machine=raised.to_dict())
        finally:
            recorder.write(end)
    except BaseException:
        if not (tracer and tracer.has_started):
            run.log_path(rank).unlink(missing_ok=True)
        raise
    finally:
        log.close()
        is_last = attendance.leave()
        if is_last and (is_empty := "cancel" in attendance.obeyed or not run.logs()):
            run.discard()
    if parts.engine and host.is_leader:  # it saves for all the host's ranks
        parts.engine.save_translations()
    if recorder.failure:
        raise CollectError(
            f"the program ended with status {end.status}, but its result is incomplete: cannot write to "
            f"{project.folder}: {recorder.failure.strerror}. Make room, or name another with --project-dir."
        )
    if is_last and is_empty:
        tell(f"{run.name} was cancelled, and is discarded.")
    elif hand_over.ranks:
        tell(f"the MPI ranks are in a run of their own. {run.name} holds only what ran around them.")
    return Outcome(end.status, run if is_last and not is_empty and not hand_over.ranks else None)


def _run(tracer: Tracer, program: launch.Program) -> Ending:
    ending = tracer.run()
    if not tracer.has_started:
        tracer.child.raise_failure(program, ending.status)
    return ending


def _follow_launcher(request: Request, program: launch.Program) -> Outcome:
    """Nothing of the launcher itself is measured or kept."""
    with tempfile.TemporaryDirectory() as scratch:
        recorder = Recorder(rawlog.Writer(Path(scratch) / "log"), Project(Path(scratch)), lambda text: None)
        hand_over, modules = HandOver(request.rank_collector), Modules(recorder, replace(request, analysis="survey"))
        child = launch.start(program, rewriting=False)
        status = _run(Tracer(child, recorder, modules, hand_over, must_stay=False), program).status or 0
    if not hand_over.ranks and not status:
        raise CollectError(
            f"{request.command[0]} started no rank on this host, so nothing was measured. Put the launcher first: "
            f"{request.command[0]} [its options] rooflight collect {request.analysis} -- ./app"
        )
    return Outcome(status, None)


def _observe(
    tracer: Tracer, recorder: Recorder, request: Request, attendance: Attendance, probes: "Tracing | None"
) -> _Parts:
    """Attach what the analysis needs. The sampler comes first, to place its samples before the engine forgets code."""
    announcements, engine = Announcements(), None
    if request.rewrites:
        from rooflight.collect.rewrite.engine import Engine

        engine = Engine(tracer, recorder, hooks={HOOK_SYMBOL: announcements.list_changed}, stacks=request.stacks)
    timer = sampler.create(tracer, recorder, engine.locate if engine else None, request.interval)
    window = Window(recorder, request, timer.drain, engine)
    depends_on_markers = request.start_paused or bool(request.regions)
    stand_ins = StandIns(itt_everywhere=request.markers or depends_on_markers, likwid_everywhere=request.markers)
    markers = Markers(tracer.stops, recorder, window, stand_ins)
    if depends_on_markers and not tracer.child.has_markers:
        recorder.notice("markers", "seccomp filters are denied here, so the program's markers cannot be followed.")
    obedience = Obedience(attendance, tracer, window, engine.checkpoint if engine else lambda: None)
    usage = Usage()
    tracer.observers.append(Hazards(recorder))
    tracer.observers += [announcements, markers, window, timer, *([engine] if engine else []), obedience]
    if engine and probes:
        engine.add_probes(probes)
        tracer.observers.append(probes)
    if request.loops:  # their times would mean nothing
        tracer.observers.remove(timer)
    tracer.observers.append(usage)
    return _Parts(engine, window, markers, probes, usage)


def _conclude(ending: Ending, parts: _Parts, who: str) -> records.End:
    assert ending.status is not None
    if parts.probes:
        parts.probes.finish()
    ending.cut_short |= bool(ending.status) and job.is_under_mpi()
    parts.window.finish(ending.elapsed, who, parts.markers.names)
    waited = parts.window.waited + (parts.engine.waited if parts.engine else 0.0)
    times = ending.elapsed, ending.user_time, ending.system_time, waited
    usage = parts.usage.peak_memory, parts.usage.own_elapsed(ending.elapsed)
    return records.End(ending.status, *times, not ending.cut_short, *usage)


def _start_record(request: Request, machine: Machine, place: job.Place | None, caches: list[Cache]) -> records.Start:
    directory = (request.working_dir or Path()).absolute()
    return records.Start(
        version=__version__,
        analysis=request.analysis,
        name=request.name,
        command=list(request.command),
        directory=str(directory),
        host=os.uname().nodename,
        rank=place.rank if place else None,
        started=time.time(),
        options=request.options | {"cache_simulation": cache_sizes.described(request, caches)},
        inputs=_inputs(request.command[1:], directory),
        machine=machine.to_dict(),
        job_size=place.size if place and place.job else None,
        cpus=sorted(os.sched_getaffinity(0)) if place else None,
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
