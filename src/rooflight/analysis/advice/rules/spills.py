"""A loop has more live values than registers, and keeps some on the stack."""

from rooflight.analysis.advice import operations as ops
from rooflight.analysis.advice.idea import Idea
from rooflight.analysis.advice.rows import MEDIUM
from rooflight.analysis.advice.subject import Subject
from rooflight.analysis.wording import significant

_MANY = 0.15  # of its instructions


def check(subject: Subject) -> Idea | None:
    if not subject.is_tunable or any(each.category == "call" for each in subject.operations):
        return None
    operations = subject.operations
    stores = ops.count(operations, lambda each: each.access == "stack" and each.stores)
    loads = ops.count(operations, lambda each: each.access == "stack" and each.loads)
    if stores + loads < _MANY * ops.count(operations):
        return None
    return Idea(
        problem="register spills",
        evidence=f"Each iteration has {significant(stores / subject.iterations)} stores to the stack and "
        f"{significant(loads / subject.iterations)} loads from it, among "
        f"{significant(ops.count(operations) / subject.iterations)} instructions.",
        action="Split the loop into several that each keep fewer values alive, or unroll it less.",
        estimate=subject.estimate_with_or_without_stalls(
            ops.in_registers(operations, lambda each: each.access == "stack")
        ),
        confidence=MEDIUM,
    )
