"""What the page needs to draw the strip of a whole run: one list of figures for each lane, by interval."""

import math
from collections.abc import Sequence

from rooflight.analysis.result import Result
from rooflight.analysis.timeline.rows import Interval
from rooflight.gui.tables import Data, named, table

_MOST_LANES = 8  # With more workers than this, neighbours share a lane, which has their mean.
_PARTS = ("work_time", "waiting_time", "system_time", "counting_time")

_Worker = tuple[int | None, int | None, int | None]  # its rank, process and thread


def describe(whole: Result) -> Data:
    """Empty for a run that has no times, or only one interval."""
    if not whole.whole_time or len((timeline := whole.timeline).intervals) < 2:
        return {}
    intervals = timeline.intervals
    return {
        "run": timeline.run,
        "edges": [intervals[0].start, *(interval.end for interval in intervals)],
        "phases": table(timeline.phases, ("name", "start", "end")),
        "intervals": table(intervals, ("cpu_time", "gflops", "gbps")),
        "rows": named([whole.row(number) for number in timeline.hot]),
        "loops": [[round(interval.time_in(number), 6) for interval in intervals] for number in timeline.hot],
        "lanes": _lanes(intervals),
        "has_counts": whole.sources.counts is not None,
        # Beside a survey, the summary has that run's times, and so does not say whether counting slowed this one.
        "disturbed": whole.summary.disturbed or len(whole.sources.runs) > 1,
    }


def _lanes(intervals: Sequence[Interval]) -> list[Data]:
    found = {(each.rank, each.process, each.thread) for interval in intervals for each in interval.workers}
    workers = sorted(found, key=lambda worker: [part or 0 for part in worker])
    size = math.ceil(len(workers) / _MOST_LANES) or 1
    groups = [workers[start : start + size] for start in range(0, len(workers), size)]
    lane_of = {worker: lane for lane, group in enumerate(groups) for worker in group}
    times = [{part: [0.0] * len(intervals) for part in _PARTS} for _ in groups]
    for index, interval in enumerate(intervals):
        for each in interval.workers:
            lane = lane_of[each.rank, each.process, each.thread]
            for part in _PARTS:
                times[lane][part][index] += (getattr(each, part) or 0.0) / len(groups[lane])
    return [
        {"first": _named(group[0]), "last": _named(group[-1]), "count": len(group)}
        | {part: [round(time, 6) for time in values] for part, values in own.items()}
        for group, own in zip(groups, times, strict=True)
    ]


def _named(worker: _Worker) -> Data:
    return dict(zip(("rank", "process", "thread"), worker, strict=True))
