"""The records of a timeline. docs/timeline.md describes each field. Times are seconds, and None means not measured."""

from dataclasses import dataclass


@dataclass(frozen=True)
class TimeRange:
    """The part of its run that a result shows."""

    start: float
    end: float
    phase: str | None = None  # its name, if it was chosen by that
    asked: tuple[float, float] | None = None  # the start and end that were asked for, if they were not edges
    set_up_time: float = 0.0  # that of the phase with which it starts


@dataclass(frozen=True)
class Phase:
    name: str
    start: float
    end: float
    loop_id: int | None  # its hottest loop or function
    set_up_time: float = 0.0  # of the main loop: the CPU time, in its first interval, of rows that it never runs again


@dataclass(frozen=True)
class LoopTime:
    """The self figures of one loop or function in one interval."""

    loop_id: int
    self_time: float
    self_system_time: float | None
    self_flop: int | None


@dataclass(frozen=True)
class WorkerTime:
    """The CPU time of one worker in one interval, in four parts. `process` and `thread` are None for a whole rank."""

    rank: int | None
    process: int | None
    thread: int | None
    work_time: float
    waiting_time: float  # in the OpenMP and MPI runtimes
    system_time: float | None
    counting_time: float  # what counting was measured to have added, and has been taken out of the rows' times


@dataclass(frozen=True)
class Interval:
    start: float
    end: float
    cpu_time: float  # user and kernel time of all rows
    flop: int | None
    bytes: int | None
    gflops: float | None  # This and `gbps` are by the clock, and leave out what waiting does.
    gbps: float | None
    loops: list[LoopTime]  # those of the timeline's `hot` that have time or FLOP here
    workers: list[WorkerTime]  # those that were sampled here

    def time_in(self, id: int) -> float:
        """The user and kernel time of one of the hot rows."""
        return sum(loop.self_time + (loop.self_system_time or 0.0) for loop in self.loops if loop.loop_id == id)

    def cpus(self, time: float) -> float:
        """How many CPUs so much CPU time keeps busy throughout the interval."""
        return time / (self.end - self.start) if self.end > self.start else 0.0


@dataclass(frozen=True)
class Timeline:
    run: str
    intervals: list[Interval]
    phases: list[Phase]
    hot: list[int]  # the IDs of the hottest rows, in order


@dataclass(frozen=True)
class TimelineRow:
    """One line of `report timeline`: a loop or function in one interval."""

    start: float
    end: float
    phase: str | None
    loop_id: int
    kind: str
    function: str
    file: str | None
    line: int | None
    category: str
    self_time: float
    self_system_time: float | None
    self_flop: int | None
    self_bytes: int | None
