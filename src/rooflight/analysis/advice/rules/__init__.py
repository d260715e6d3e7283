"""The rules, by the names that findings and docs/advice.md give them. Each is the `check` of its own file."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeAlias

from rooflight.analysis.advice.idea import Idea
from rooflight.analysis.advice.rules import (
    aliasing,
    allocation,
    at_roof,
    cache_bound,
    call,
    collapse,
    control_flow,
    conversions,
    dependency,
    division,
    dynamic_dispatch,
    fma,
    headroom,
    indirect,
    instruction_set,
    latency_chain,
    not_vectorized,
    parallelize,
    rank_imbalance,
    reduction,
    remainder,
    scalar_maths,
    short_trips,
    spills,
    strided,
    thread_imbalance,
    unoptimized,
)
from rooflight.analysis.advice.subject import Subject

Rule: TypeAlias = Callable[[Subject], Idea | None]

FOR_BUILDS: dict[str, Rule] = {
    "unoptimized": unoptimized.check,
    "instruction-set": instruction_set.check,
    "fma": fma.check,
}
BY_TRIPS: dict[str, Rule] = {
    "dependency": dependency.check,
    "aliasing": aliasing.check,
    "reduction": reduction.check,
    "call": call.check,
    "scalar-maths": scalar_maths.check,
    "collapse": collapse.check,
    "control-flow": control_flow.check,
    "not-vectorized": not_vectorized.check,
    "remainder": remainder.check,
    "short-trips": short_trips.check,
    "strided": strided.check,
    "indirect": indirect.check,
    "cache-bound": cache_bound.check,
    "latency-chain": latency_chain.check,
    "division": division.check,
    "conversions": conversions.check,
    "spills": spills.check,
}
"""These go by what an iteration or an entry does, which is not known of a tangled loop."""
FOR_ROWS: dict[str, Rule] = BY_TRIPS | {
    "allocation": allocation.check,
    "dynamic-dispatch": dynamic_dispatch.check,
    "thread-imbalance": thread_imbalance.check,
    "rank-imbalance": rank_imbalance.check,
}
FOR_THE_PROGRAM: dict[str, Callable[[Sequence[Subject]], Iterable[tuple[Subject, Idea]]]] = {
    "parallelize": parallelize.check,
}
OTHERWISE: dict[str, Rule] = {"at-roof": at_roof.check, "headroom": headroom.check}
"""The first that applies speaks for a main row about which nothing was found."""

NAMES = (*FOR_BUILDS, *FOR_ROWS, *FOR_THE_PROGRAM, *OTHERWISE)
