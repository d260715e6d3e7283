"""No rule explains a main row, so its headroom is a range."""

from rooflight.analysis.advice.idea import Idea
from rooflight.analysis.advice.rows import LOW
from rooflight.analysis.advice.subject import Estimate, Subject
from rooflight.analysis.wording import factor


def check(subject: Subject) -> Idea | None:
    row = subject.row
    if row.headroom is None or row.max_headroom is None:
        return None
    share, level = subject.memory_bound
    most = max(min(row.max_headroom / (1 + subject.slowdown), 1 / share if share else row.max_headroom), 1)
    least = min(max(row.headroom / (1 + subject.slowdown), 1), most)
    top = f"the {level} roof, which it is shown to need" if share and most < row.max_headroom else "the top roof"
    return Idea(
        problem="no cause found",
        evidence=f"It is {factor(least)} below the nearest roof above it, and {factor(most)} below {top}. "
        "Nothing shows which one binds it.",
        action=f"Look at where its instructions take their time: `rooflight report survey --loop {row.id}`.",
        estimate=Estimate(subject.time, subject.time / most, subject.time / least),
        confidence=LOW,
    )
