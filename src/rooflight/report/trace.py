"""A timeline in the Trace Event Format, the JSON that Perfetto and chrome://tracing open.

The first process holds the phases and the rates of the whole job. Each process of the program follows, with a track
for each of its threads. Times are whole microseconds, so that slices which touch never overlap.
"""

import json
from collections.abc import Iterator, Mapping

from rooflight.analysis.model.rows import title_of
from rooflight.analysis.result import Result
from rooflight.analysis.timeline import stretches
from rooflight.analysis.timeline.rows import Timeline
from rooflight.analysis.wording import shorten

_Event = dict[str, object]
_JOB = 1  # its `pid`. Real ones would clash between hosts, so all are numbered here.
_NAME_WIDTH = 80


def write(result: Result) -> str:
    events = ",\n".join(json.dumps(event) for event in (*_of_the_job(result), *_of_threads(result)))
    about = json.dumps({"title": result.title, "command": result.summary.command})
    return f'{{"displayTimeUnit": "ms", "otherData": {about},\n"traceEvents": [\n{events}\n]}}\n'


def _of_the_job(result: Result) -> Iterator[_Event]:
    timeline = result.timeline
    start, end = timeline.intervals[0].start, timeline.intervals[-1].end
    yield _named("process_name", _JOB, _JOB, f"Rooflight: {timeline.run}")
    yield _named("thread_name", _JOB, _JOB, "Phases")
    for phase in timeline.phases:
        yield _slice(phase.name, "phase", _JOB, _JOB, max(phase.start, start), min(phase.end, end), {})
    for name, values in _counters(result, timeline).items():
        if any(values):
            for time, value in zip([*(each.start for each in timeline.intervals), end], [*values, 0.0], strict=True):
                if value is not None:
                    yield {"ph": "C", "name": name, "pid": _JOB, "ts": _microseconds(time), "args": {"": value}}


def _counters(result: Result, timeline: Timeline) -> dict[str, list[float | None]]:
    """By name, the value in each interval. CPU time is given as the number of CPUs that it kept busy."""
    intervals = timeline.intervals
    found = {"GFLOPS": [each.gflops for each in intervals], "GB/s": [each.gbps for each in intervals]}
    for name, field in (("working", "work_time"), ("waiting", "waiting_time"), ("in the kernel", "system_time")):
        times = [sum(getattr(worker, field) or 0.0 for worker in each.workers) for each in intervals]
        found[f"CPUs {name}"] = [each.cpus(time) for each, time in zip(intervals, times, strict=True)]
    for id in timeline.hot:
        found[f"Row {id} in CPUs: {_title(result, id)}"] = [each.cpus(each.time_in(id)) for each in intervals]
    return found


def _of_threads(result: Result) -> Iterator[_Event]:
    numbers: dict[tuple[int | None, ...], int] = {}
    for each in stretches.of_threads(result.sources.runs[-1]):
        thread, code = each.thread, result.whole.code.get(each.loop_id)
        process, own = (thread.rank, thread.process), (thread.rank, thread.process, thread.number)
        if process not in numbers:
            pid = numbers[process] = _JOB + 1 + len(numbers)
            rank = "" if thread.rank is None else f"Rank {thread.rank}, "
            yield _named("process_name", pid, pid, f"{rank}process {thread.process}".capitalize())
        if own not in numbers:
            numbers[own] = _JOB + 1 + len(numbers)
            yield _named("thread_name", numbers[process], numbers[own], f"Thread {thread.number}")
        if code:
            about = {"loop_id": code.id, "self_time": each.self_time, "self_system_time": each.self_system_time}
            title = _title(result, code.id)
            yield _slice(title, code.category, numbers[process], numbers[own], each.start, each.end, about)


def _title(result: Result, id: int) -> str:
    code = result.whole.code[id]
    return title_of(code._replace(function=shorten(code.function, _NAME_WIDTH)))


def _named(what: str, pid: int, tid: int, name: str) -> _Event:
    return {"ph": "M", "name": what, "pid": pid, "tid": tid, "args": {"name": name}}


def _slice(name: str, kind: str, pid: int, tid: int, start: float, end: float, about: Mapping[str, float]) -> _Event:
    times = {"ts": _microseconds(start), "dur": _microseconds(end) - _microseconds(start)}
    return {"ph": "X", "name": name, "cat": kind, "pid": pid, "tid": tid, **times, "args": about}


def _microseconds(time: float) -> int:
    return round(time * 1e6)
