"""What the rules about calls into a runtime share: the time that a row of the user's spends under such calls."""

import re
from typing import NamedTuple

from rooflight.analysis.advice.subject import Estimate, Subject

_MUCH = 0.2  # of the row's time with its calls


class Spent(NamedTuple):
    names: list[str]  # of the functions, the costliest first
    share: float  # of the row's time with its calls
    estimate: Estimate  # without the calls; its own instructions, which prepare them, shrink too or stay


def spent_in(subject: Subject, pattern: re.Pattern[str]) -> Spent | None:
    """None unless the functions that it calls directly, and that match, take much of its time."""
    called = (
        [(row, share) for row, share in subject.called if pattern.fullmatch(row.function)] if subject.is_own else []
    )
    if (share := min(sum(share for _, share in called), 1)) < _MUCH:
        return None
    before = subject.time_with_calls
    below = before - subject.time
    # Counting slows calls the most, so their share is taken of the native time below it.
    all_below = max(1 - subject.row.self_time / (subject.row.total_time or 1), share)
    stubs = sum(share for row, share in subject.called if row.function == "[PLT]")  # They may serve these calls.
    least, most = (below * max(1 - gone / all_below, 0) for gone in (share + stubs, share))
    estimate = Estimate(before, least + subject.time / 4, most + subject.time)
    return Spent([row.function for row, _ in called], 1 - estimate.most / before, estimate)
