"""The run over time: its phases, and strips that show when each hot loop ran and what each worker did."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence

from rooflight.analysis.result import Result
from rooflight.analysis.timeline.rows import Interval, Phase, Timeline, TimelineRow, WorkerTime
from rooflight.analysis.wording import percent, plural, scaled, seconds, significant
from rooflight.plain_text import printable
from rooflight.report.document import Options, Report
from rooflight.report.text import columns as c
from rooflight.report.text.terminal import FAINT, Column, Terminal, table

OPTIONS = ("top",)

_SHOWN, _MOST_WORKERS = 12, 16
_WIDEST, _NARROWEST, _LABEL = 80, 20, 58
_BARS, _ASCII_BARS = " \u2581\u2582\u2583\u2584\u2585\u2586\u2587\u2588", " .:-=+*#@"
_NOTICEABLE = 0.02  # of a worker's time, for its waiting or kernel time to get a strip


def build(result: Result, options: Options) -> Report:
    def trace() -> str:
        from rooflight.report import trace

        return trace.write(result)

    timeline = result.timeline
    intervals = [vars(each) | {"workers": [vars(worker) for worker in each.workers]} for each in timeline.intervals]
    for each in intervals:
        del each["loops"]  # The rows have them.
    summary = vars(result.summary) | {
        "timeline_from": timeline.run,
        "phases": [vars(phase) for phase in timeline.phases],
        "intervals": intervals,
    }
    return Report(
        summary,
        TimelineRow,
        lambda: result.timeline_rows(options.limit()),
        lambda terminal: _text(terminal, result, options),
        other_formats={"perfetto": trace},
    )


class _Strips:
    """Draws figures of the intervals as rows of bars, with time from left to right."""

    def __init__(self, terminal: Terminal, intervals: Sequence[Interval]) -> None:
        self._terminal, self._intervals = terminal, intervals
        self.width = max(min(terminal.width - _LABEL, _WIDEST), _NARROWEST)
        self.label_width = max(terminal.width - self.width - 12, 24)
        start, end = intervals[0].start, intervals[-1].end
        self._edges = [start + (end - start) * column / self.width for column in range(self.width + 1)]

    def _columns(self, values: Sequence[float]) -> list[float]:
        """The mean of the intervals' values in each column."""
        sums, step = [0.0] * self.width, (self._edges[1] - self._edges[0]) or 1.0
        for interval, value in zip(self._intervals, values, strict=True):
            for column in range(max(bisect_right(self._edges, interval.start) - 1, 0), self.width):
                overlap = min(interval.end, self._edges[column + 1]) - max(interval.start, self._edges[column])
                if overlap < 0:
                    break
                sums[column] += value * overlap / step
        return sums

    def line(self, values: Sequence[float], full: float, figure: str, label: str) -> str:
        """A bar is whole at the value `full`, and the lowest one shows whatever is not zero."""
        bars = _BARS if self._terminal.unicode else _ASCII_BARS
        top = len(bars) - 1
        drawn = (bars[min(max(round(top * each / full), 1), top) if each > 0 else 0] for each in self._columns(values))
        return f"|{''.join(drawn)}| {figure:>8}  {printable(label)}"

    def of_times(self, by_start: Mapping[float, float], cpus: float, label: str) -> str:
        """`by_start` has the CPU time in each interval, and a bar is whole if that keeps so many `cpus` busy."""
        times = [by_start.get(each.start, 0.0) for each in self._intervals]
        busy = [each.cpus(spent) for spent, each in zip(times, self._intervals, strict=True)]
        return self.line(busy, cpus, seconds(sum(times)), label)

    def axis(self) -> str:
        start, end = seconds(self._edges[0]), seconds(self._edges[-1])
        return self._terminal.paint(start + end.rjust(self.width + 2 - len(start)), FAINT)

    def names(self, phases: Sequence[Phase]) -> str:
        line = ""
        for phase in phases:
            column = max(bisect_right(self._edges, phase.start) - 1, 0)
            line = line[:column].ljust(column) + "|" + phase.name
        return line[: self.width + 1].ljust(self.width + 1) + "|"


def _text(terminal: Terminal, result: Result, options: Options) -> list[str]:
    timeline, stored = result.timeline, result.sources.runs[-1]
    intervals, strips = timeline.intervals, _Strips(terminal, timeline.intervals)
    lines = c.heading(terminal, "Timeline", result)
    if len(result.sources.runs) > 1:
        lines += terminal.paragraph(f"Its times are those of {timeline.run}, which has the counts.")
    if not stored.edges[2:]:
        lines += terminal.paragraph("This run has only one interval: it was too short, or is from an earlier version.")
    lines += _phases(terminal, result, timeline)

    lines += ["", strips.axis(), *([strips.names(timeline.phases)] if timeline.phases else [])]
    for name, rates in (("GFLOPS", [each.gflops for each in intervals]), ("GB/s", [each.gbps for each in intervals])):
        if greatest := max(rate or 0.0 for rate in rates):
            lines.append(
                strips.line([rate or 0.0 for rate in rates], greatest, significant(greatest), f"{name} at most")
            )
    cpus = min(max(each.cpus(each.cpu_time) for each in intervals), result.ceilings.cores_used) or 1.0
    for id in timeline.hot[: options.limit(_SHOWN)]:
        label = f"{id}: {c.name(result.whole.row(id), strips.label_width - len(str(id)) - 2)}"
        lines.append(strips.of_times({each.start: each.time_in(id) for each in intervals}, cpus, label))
    of_worker = max(rank.busy_threads or 1 for rank in stored.ranks) if stored.ranks[1:] else 1
    lines += ["", *_workers(terminal, strips, intervals, of_worker)]
    legend = (
        f"{plural(len(intervals), 'interval')}. A loop's bar is whole when it keeps {significant(cpus)} CPUs busy. "
        + "Rates are by the clock, which includes the collector's pauses. " * bool(result.sources.counts)
        + "--from and --to, or --phase, show any report for a part of the run."
    )
    return (
        lines + terminal.paragraph(legend, FAINT) + c.notes(terminal, [note for note in result.notes if note.warning])
    )


def _phases(terminal: Terminal, result: Result, timeline: Timeline) -> list[str]:
    def inside(phase: Phase) -> list[Interval]:
        return [each for each in timeline.intervals if phase.start <= each.start < phase.end]

    def cpu_time(phase: Phase) -> float:
        return sum(each.cpu_time for each in inside(phase))

    def flop(phase: Phase) -> int | None:
        return sum(each.flop or 0 for each in inside(phase)) if result.sources.counts else None

    whole = sum(each.cpu_time for each in timeline.intervals) or 1.0
    shown = [
        Column[Phase]("Phase", lambda phase: phase.name, left=True),
        Column[Phase]("From", lambda phase: seconds(inside(phase)[0].start)),
        Column[Phase]("To", lambda phase: seconds(inside(phase)[-1].end)),
        Column[Phase]("CPU time", lambda phase: seconds(cpu_time(phase))),
        Column[Phase]("Share", lambda phase: percent(cpu_time(phase) / whole), spare=1),
        Column[Phase]("FLOP", lambda phase: scaled(flop(phase))),
    ]

    def hottest(phase: Phase, width: int) -> str:
        return f"{phase.loop_id}: {c.name(result.whole.row(phase.loop_id), width - 8)}" if phase.loop_id else ""

    return ["", *table(terminal, timeline.phases, shown, ("Its hottest row", hottest))] if timeline.phases else []


def _workers(terminal: Terminal, strips: _Strips, intervals: Sequence[Interval], cpus: int) -> list[str]:
    """The strips of the busiest workers, in their order. Each can keep so many `cpus` busy."""

    def key(worker: WorkerTime) -> tuple[int, int, int]:
        return worker.rank or 0, worker.process or 0, worker.thread or 0

    def cpu_time(worker: WorkerTime) -> float:
        return worker.work_time + worker.waiting_time + (worker.system_time or 0.0)

    by_worker: dict[tuple[int, int, int], dict[float, WorkerTime]] = {}
    for interval in intervals:
        for worker in interval.workers:
            by_worker.setdefault(key(worker), {})[interval.start] = worker
    totals = {name: sum(map(cpu_time, times.values())) for name, times in by_worker.items()}
    busiest = sorted(totals, key=totals.__getitem__, reverse=True)[:_MOST_WORKERS]
    shown = sorted(name for name in busiest if totals[name] > _NOTICEABLE * totals[busiest[0]])
    lines = []
    for name in shown:
        rank, process, thread = name
        title = f"Thread {thread}" + f" of process {process}" * (process > 1) if thread else f"Rank {rank}"
        for kind, field in (("work", "work_time"), ("waiting", "waiting_time"), ("kernel", "system_time")):
            times = {start: getattr(worker, field) or 0.0 for start, worker in by_worker[name].items()}
            if kind == "work" or sum(times.values()) > _NOTICEABLE * totals[name]:
                lines.append(strips.of_times(times, cpus, f"{title}: {kind}"))
    more = len(totals) - len(shown)
    return lines + (terminal.paragraph(f"{plural(more, 'more worker')}: JSON has all.", FAINT) if more else [])
