"""Finds the loops that the compiler has so woven into their neighbours that no count gives their trips."""

from collections.abc import Sequence

from rooflight.binary.function_code import FunctionCode
from rooflight.binary.loop_groups import Group
from rooflight.binary.reach import reach
from rooflight.isa.flow import Flow


def find(code: FunctionCode, lineages: Sequence[Sequence[Group]]) -> set[Group]:
    """Each lineage is a loop, and those around it from the inside."""
    tangled = {lineage[0] for lineage in lineages if _holds_another(code, lineage[0])}
    tangled.update(group for lineage in lineages for group in _alternating(lineage))
    # A loop that was merged into these may have left a row behind, such as one of its idle iterations.
    return tangled | {each for each, *_ in lineages if any(_has_test_of(code, other, each) for other in tangled)}


def _holds_another(code: FunctionCode, group: Group) -> bool:
    """Whether a way round passes none of its exit tests, and is an inner loop's that shares its start or its test."""
    graph = code.graph
    for index in group.loops if group.place else ():
        loop, exits = graph.loops[index], set(code.exits(index))
        starts = loop.entries if len(loop.entries) > 1 else (loop.header,)
        is_woven = len(starts) > 1 or any(exits <= graph.loops[inner].blocks for inner in group.absorbed[index])
        for entry in starts if exits and (is_woven or _starts_with_inner_test(code, group, index)) else ():
            if entry in reach(graph.successors, graph.successors[entry], loop.blocks - exits):
                return True
    return False


def _starts_with_inner_test(code: FunctionCode, group: Group, index: int) -> bool:
    """Whether its first branch is on another line than its own, to which a latch leads by a step on that line."""
    graph, loop = code.graph, code.graph.loops[index]
    test: int | None = loop.header
    while test is not None and test != graph.hub and graph.blocks[test].last.flow in (Flow.CALL, Flow.CALL_INDIRECT):
        test = graph.blocks[test].following
    if test is None or test == graph.hub or graph.blocks[test].last.flow is not Flow.BRANCH:
        return False
    latches = loop.blocks.intersection(graph.predecessors[loop.header]) - {test, graph.hub, *code.exits(index)}
    places = set(code.places(group.scope, [graph.blocks[test].last])) - {group.place}
    return not places.isdisjoint(code.places(group.scope, graph.instructions(latches)))


def _has_test_of(code: FunctionCode, holder: Group, other: Group) -> bool:
    graph, cycles = code.graph, [cycle for index in holder.loops for cycle in (index, *holder.absorbed[index])]
    branches = (graph.blocks[node].last for node in code.own(cycles) - {graph.hub} if len(graph.successors[node]) == 2)
    return other.place in code.places(other.scope, branches)


def _alternating(lineage: Sequence[Group]) -> Sequence[Group]:
    """From the first loop out to where its place comes again, if another lies between."""
    places = [(group.scope, group.place) for group in lineage]
    last = max(depth for depth, place in enumerate(places) if place == places[0])
    return lineage[: last + 1] if lineage[0].place and len(set(places[:last])) > 1 else ()
