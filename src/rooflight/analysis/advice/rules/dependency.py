"""A scalar loop's iterations need each other's results."""

from rooflight.analysis.advice import operations as ops
from rooflight.analysis.advice import scalar_loops as scalar
from rooflight.analysis.advice.idea import Idea
from rooflight.analysis.advice.rows import MEDIUM
from rooflight.analysis.advice.subject import Subject


def check(subject: Subject) -> Idea | None:
    if not scalar.is_scalar(subject) or scalar.calls(subject):
        return None
    proven, chain = scalar.proven_dependencies(subject), scalar.carrying(subject, "recurrence")
    fills_array = any(each.stores and each.access == "stream" for each in subject.operations)
    if proven:
        evidence = scalar.dependency_evidence(proven[0])
    elif chain and fills_array and not scalar.is_collapsed(subject):  # There the chain is that of its indices.
        evidence = f"Each iteration starts from the result of the one before{scalar.lines_of(chain)}."
    else:
        return None
    evidence += scalar.chain_evidence(subject)
    return Idea(
        problem="scalar: a dependency between iterations",
        evidence=evidence + scalar.compiler_says(subject) * bool(subject.remarks),
        action="Do not force this loop into vectors. If an outer loop runs over independent cases, move it inside, "
        "with their data side by side. Otherwise give the dependent statement a loop of its own.",
        estimate=subject.estimate(ops.widened(subject.operations, subject.lanes)),
        confidence=MEDIUM,
        safe=False if proven else None,
        worth_knowing=True,
    )
