"""A row is near the roof that is shown to bind it."""

from rooflight.analysis.advice.idea import Idea
from rooflight.analysis.advice.subject import Estimate, Subject
from rooflight.analysis.wording import scaled, significant


def check(subject: Subject) -> Idea | None:
    if not subject.is_at_roof:
        return None
    share, level = subject.memory_bound
    if subject.is_at_peak:
        evidence = f"At {significant(subject.row.self_gflops)} GFLOPS, its full vectors keep the arithmetic units busy for most of its time."
        problem, action = "at the compute roof", "Nothing to gain here, except by doing fewer operations."
    else:
        rate = subject.traffic.least[level or ""] / subject.time
        evidence = (
            f"By {subject.traffic.basis}, it moves {scaled(rate, 'B/s')} to and from {level}: {share:.0%} of that roof."
        )
        problem, action = f"at the {level} roof", "Nothing to gain here, except by moving fewer bytes."
    return Idea(problem=problem, evidence=evidence, action=action, estimate=Estimate(*[subject.time] * 3))
