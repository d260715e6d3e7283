"""A loop waits for the latency of one chain of operations."""

import math

from rooflight.analysis.advice import operations as ops
from rooflight.analysis.advice import scalar_loops as scalar
from rooflight.analysis.advice.core_model import CHAIN
from rooflight.analysis.advice.idea import Idea
from rooflight.analysis.advice.rows import HIGH, MEDIUM
from rooflight.analysis.advice.subject import Subject
from rooflight.analysis.advice.toolchain import GCC
from rooflight.analysis.wording import significant

_MOST_CHAINS = 8


def check(subject: Subject) -> Idea | None:
    if not (subject.is_tunable and subject.is_counted) or scalar.calls(subject):
        return None
    operations = subject.operations
    links = [each for each in operations if each.link]
    is_chase = any(each.link == "address" for each in links)
    if not links or not subject.is_limited_by(CHAIN) or (subject.loads[CHAIN] < 0.5 and not is_chase):
        return None
    # The reduction and dependency rules have the remedies for these.
    is_sum = all(each.carries != "recurrence" for each in links)
    is_scalar = (
        ops.count(links, lambda each: each.lanes > 1 and each.computes)
        <= ops.count(links, lambda each: each.computes) / 2
    )
    if is_scalar and not is_chase and (is_sum or any(each.stores and each.access == "stream" for each in operations)):
        return None
    cycles = subject.time * (subject.row.threads or 1) / subject.iterations / subject.machine.timings["cycle"]
    others = max(load for resource, load in subject.loads.items() if resource != CHAIN)
    chains = min(2 ** math.ceil(math.log2(max(subject.loads[CHAIN] / others, 2))), _MOST_CHAINS)
    if is_chase:
        action = "Keep the elements in an array or a hash table, or follow several lists in the same loop."
    elif is_sum:
        action = f"Keep {chains} partial results, each as wide as a vector, and combine them after the loop."
        action += " With GCC, -funroll-loops -fvariable-expansion-in-unroller does some of that." * (
            subject.toolchain.compiler == GCC
        )
    else:
        action = f"Work on {chains} independent cases in the same iteration, so that their chains overlap."
    return Idea(
        problem="a latency-bound chain",
        evidence=f"Each iteration waits for the one before{scalar.lines_of(links)}"
        f"{', to learn its next address' if is_chase else ''}, and takes {significant(cycles)} cycles."
        + scalar.chain_evidence(subject),
        action=action,
        estimate=subject.estimate([each._replace(chains=each.chains * chains) for each in operations]),
        confidence=MEDIUM if is_chase or not is_sum else HIGH,
    )
