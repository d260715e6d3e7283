"""What the page needs to draw the strip of a whole run: one list of figures for each lane, by interval."""

import math
from collections import defaultdict
from collections.abc import Sequence

from rooflight.analysis.result import Result
from rooflight.analysis.timeline.rows import Interval
from rooflight.gui.tables import Data, named, table
from rooflight.report.text.columns import CATEGORY_NAMES

_MOST_LANES = 8  # With more workers than this, neighbours share a lane, which has their mean.
_IDLE_SHARE = 0.005  # of the busiest thread's time. A runtime's helpers have less, and get no lane.
_PARTS = ("work_time", "waiting_time", "system_time", "counting_time")
_WAITING = ("openmp_wait", "mpi")

_Worker = tuple[int | None, int | None, int | None]  # its rank, process and thread


def describe(whole: Result) -> Data:
    """Empty for a run that has no times, or only one interval."""
    if not whole.whole_time or len((timeline := whole.timeline).intervals) < 2:
        return {}
    intervals = timeline.intervals
    # The workers' lanes show waiting, so its rows need no colours.
    rows = [row for row in map(whole.row, timeline.hot) if row.category not in _WAITING]
    return {
        "run": timeline.run,
        "edges": [intervals[0].start, *(interval.end for interval in intervals)],
        "phases": table(timeline.phases, ("name", "start", "end")),
        "intervals": table(intervals, ("cpu_time", "gflops", "gbps")),
        "rows": named(rows) | {"label": [CATEGORY_NAMES.get(row.category) for row in rows]},
        "loops": [[round(interval.time_in(row.id), 6) for interval in intervals] for row in rows],
        "lanes": _lanes(intervals),
        "has_counts": whole.sources.counts is not None,
        # Beside a survey, the summary has that run's times, and so does not say whether counting slowed this one.
        "disturbed": whole.summary.disturbed or len(whole.sources.runs) > 1,
    }


def _lanes(intervals: Sequence[Interval]) -> list[Data]:
    totals: dict[_Worker, float] = defaultdict(float)
    for each in (each for interval in intervals for each in interval.workers):
        totals[each.rank, each.process, each.thread] += sum(getattr(each, part) or 0.0 for part in _PARTS)
    least = _IDLE_SHARE * max(totals.values(), default=0.0)
    found = [worker for worker, time in totals.items() if time >= least or worker[2] is None]
    workers = sorted(found, key=lambda worker: [part or 0 for part in worker])
    size = math.ceil(len(workers) / _MOST_LANES) or 1
    groups = [workers[start : start + size] for start in range(0, len(workers), size)]
    lane_of = {worker: lane for lane, group in enumerate(groups) for worker in group}
    times = [{part: [0.0] * len(intervals) for part in _PARTS} for _ in groups]
    for index, interval in enumerate(intervals):
        for each in interval.workers:
            if (lane := lane_of.get((each.rank, each.process, each.thread))) is None:
                continue
            for part in _PARTS:
                times[lane][part][index] += (getattr(each, part) or 0.0) / len(groups[lane])
    return [
        {"first": _named(group[0]), "last": _named(group[-1]), "count": len(group)}
        | {part: [round(time, 6) for time in values] for part, values in own.items()}
        for group, own in zip(groups, times, strict=True)
    ]


def _named(worker: _Worker) -> Data:
    return dict(zip(("rank", "process", "thread"), worker, strict=True))
