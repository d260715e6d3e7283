"""A loop steps over memory, and uses a part of each cache line."""

from rooflight.analysis.advice import operations as ops
from rooflight.analysis.advice import scalar_loops as scalar
from rooflight.analysis.advice.idea import MAP, Idea
from rooflight.analysis.advice.rows import HIGH, LOW
from rooflight.analysis.advice.subject import Subject
from rooflight.analysis.advice.toolchain import FORTRAN, JULIA

_WASTE = 1.9  # bytes fetched for each that is used


def check(subject: Subject) -> Idea | None:
    if not subject.is_tunable:
        return None
    operations = subject.operations
    sparse = [each for each in operations if each.used and each.fetched >= _WASTE * each.used]
    variable = [each for each in operations if each.access == "strided"]
    seen = [each for each in subject.accesses if each.pattern == "constant" and (each.line_use or 0) <= 1 / _WASTE]
    if seen:
        main = max(seen, key=lambda each: each.share or 0)
        evidence = f"The access at line {main.line}{f' to {main.variable}' if main.variable else ''} has a stride of {main.stride:g} elements."
    elif sparse:
        main_stream = max(sparse, key=lambda each: each.fetched)
        evidence = f"It steps by {abs(main_stream.stride or 0):,} bytes{scalar.lines_of(sparse)}, and uses "
        evidence += f"{main_stream.used / main_stream.fetched:.0%} of each cache line that it fetches."
    elif variable and not subject.accesses:
        evidence = f"It steps through memory by a variable stride{scalar.lines_of(variable)}."
    else:
        return None
    after = ops.contiguous(operations)
    if subject.row.vectorized:  # Its elements are fetched one by one, and put together.
        lanes = subject.row.lanes or 1
        after = [
            each._replace(category="load" if each.loads else "store", count=each.count * min(each.lanes, 1) / lanes)
            if each.access == "stream" and (each.lanes == 1 or each.category == "shuffle") and not each.computes
            else each
            for each in after
        ]
    elif not scalar.is_held_back(subject) and not subject.toolchain.vectorizer_off:
        after = ops.in_order(after, scalar.usable_lanes(subject))
    needed = sum(each.bytes for each in operations if each.access not in (None, "stack", "fixed"))
    column_major = subject.toolchain.language in (FORTRAN, JULIA)
    return Idea(
        problem="strided access",
        evidence=evidence,
        action=f"Interchange the loops so that the innermost runs over the {'first' if column_major else 'last'} index, if "
        "no iteration depends on their order. If the stride is a structure's size, keep each field in an array of its own.",
        estimate=subject.estimate_without_stalls(after, subject.traffic.capped(needed)),
        confidence=HIGH if seen or sparse else LOW,
        needs=None if seen or sparse else MAP,
    )
