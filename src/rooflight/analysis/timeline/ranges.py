"""Reads the ends of a range as people give them, and snaps them to the edges of a run's intervals."""

import math
import re
from collections.abc import Callable, Sequence
from typing import TypeAlias

from rooflight.analysis import wording
from rooflight.analysis.timeline.rows import Phase, TimeRange
from rooflight.errors import UsageError

Moment: TypeAlias = float | str | None
"""Seconds, or text such as "200ms", "40%" or a phase's name. None is the run's own start or end."""

_SAME = 0.0005  # Times are shown to the millisecond, so one that is copied from a report is this near to its edge.


def snap(start: Moment, end: Moment, edges: Sequence[float], phases: Callable[[], Sequence[Phase]]) -> TimeRange:
    """Each end goes to the nearest edge. If that leaves nothing, the range is the interval around its middle."""
    length = edges[-1]
    low, high = (
        _read(0.0 if start is None else start, length, phases),
        _read(length if end is None else end, length, phases),
    )
    begins, ends = low.start, high.end
    if begins >= length and begins:
        raise UsageError(f"the range starts at {wording.seconds(begins)}, but the run took {wording.seconds(length)}.")
    if begins >= ends and length:
        raise UsageError(
            f"the range from {wording.seconds(begins)} to {wording.seconds(ends)} is empty. Its start must come first."
        )
    first, last = (min(edges, key=lambda edge: abs(edge - min(moment, length))) for moment in (begins, ends))
    if first == last and length:
        middle = (begins + min(ends, length)) / 2
        first, last = max(edge for edge in edges[:-1] if edge <= middle), min(edge for edge in edges if edge > middle)
    has_moved = max(abs(first - begins), abs(last - ends)) > _SAME
    phase = low.phase if low.phase == high.phase else None
    return TimeRange(first, last, phase, (begins, ends) if has_moved else None, low.set_up_time)


def _read(moment: float | str, length: float, phases: Callable[[], Sequence[Phase]]) -> TimeRange:
    """A time starts and ends at once, unlike a phase."""
    if isinstance(moment, str):
        share = re.fullmatch(r"\s*(\d+[.,]?\d*|[.,]\d+)\s*%\s*", moment)
        time = float(share[1].replace(",", ".")) / 100 * length if share else wording.read_seconds(moment)
        if time is None:
            return _named(moment, phases())
    else:
        time = float(moment)
    if time < 0 or math.isnan(time):
        raise UsageError(f"{moment!r} is no time of the run, which starts at 0.")
    return TimeRange(time, time)


def _named(name: str, phases: Sequence[Phase]) -> TimeRange:
    """The name "set-up" also stands for "set-up 1", "set-up 2" and so on together."""

    def plain(text: str) -> str:
        return re.sub(r"[\W_]", "", text.casefold())

    for endings in ("", "0123456789 "):
        if found := [phase for phase in phases if plain(phase.name.rstrip(endings)) == plain(name)]:
            return TimeRange(found[0].start, found[-1].end, found[0].name.rstrip(endings), None, found[0].set_up_time)
    there = ", ".join(f'"{phase.name}"' for phase in phases)
    raise UsageError(
        f"{name!r} is neither a time, such as 1.5s, 200ms or 40%, nor a phase of this run, which has "
        f"{there or 'too few intervals or samples for any'}."
    )
