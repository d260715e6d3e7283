"""A loop's entries and iterations, as sums over how often instructions ran and branches were taken."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from rooflight.addresses import ModuleAddress
from rooflight.binary.control_flow import Graph
from rooflight.binary.function_code import FunctionCode, Scope, Ways, computes, stores
from rooflight.binary.outline import LEFT_AT_ONCE, PART, RAN, TAKEN
from rooflight.binary.reach import reach
from rooflight.isa.flow import Flow, Instruction

Sum: TypeAlias = list[tuple[ModuleAddress, int, int]]
"""Terms: an instruction, the event there, and a factor."""


class Step(NamedTuple):
    """An edge on the way from one part of a loop to another, or with equal ends, a block on that way."""

    source: int
    target: int
    terms: Sum


class TopTest(NamedTuple):
    """The blocks of the test at a loop's top, and the edge from it into the body."""

    blocks: set[int]
    last: int
    body: int


def runs(graph: Graph, node: int) -> Sum:
    if node == graph.hub:
        return [(graph.blocks[jump].last.address, RAN, 1) for jump in graph.predecessors[node]]
    return [(graph.blocks[node].start, RAN, 1)]


def edge(graph: Graph, source: int, target: int) -> Sum:
    if target == graph.hub:
        return [(graph.blocks[source].last.address, RAN, 1)]
    if source == graph.hub or graph.blocks[source].last.flow is Flow.JUMP_INDIRECT:
        return runs(graph, target)  # nothing else reaches it
    block = graph.blocks[source]
    if block.last.flow is not Flow.BRANCH or block.taken == block.following:
        return [(block.last.address, RAN, 1)]
    if block.taken == target:
        return [(block.last.address, TAKEN, 1)]
    return [(block.last.address, RAN, 1), (block.last.address, TAKEN, -1)]


def _edges(graph: Graph, sources: Iterable[int], target: int) -> Sum:
    return [term for source in sources for term in edge(graph, source, target)]


def negated(terms: Sum) -> Sum:
    return [(address, event, -factor) for address, event, factor in terms]


def simplified(terms: Sum) -> Sum:
    factors: Counter[tuple[ModuleAddress, int]] = Counter()
    for address, event, factor in terms:
        factors[address, event] += factor
    return [(address, event, factor) for (address, event), factor in factors.items() if factor]


def calls(graph: Graph) -> Sum:
    """How often the function was entered."""
    return runs(graph, graph.entry) + negated(_edges(graph, graph.predecessors[graph.entry], graph.entry))


def arrivals(graph: Graph, index: int) -> Sum:
    loop = graph.loops[index]
    terms = calls(graph) if graph.entry in loop.blocks else []
    for entry in loop.entries:
        outside = [node for node in graph.predecessors[entry] if node not in loop.blocks]
        # A call before the loop may not have returned, and a case of a switch has ways in that we do not see.
        if not outside or any(n != graph.hub and graph.blocks[n].last.flow > Flow.JUMP for n in outside):
            inside = [node for node in graph.predecessors[entry] if node in loop.blocks]
            terms += [] if entry == graph.entry else runs(graph, entry) + negated(_edges(graph, inside, entry))
        else:
            terms += _edges(graph, outside, entry)
    return terms


def entries(code: FunctionCode, index: int) -> Sum:
    """Arrivals that ran at least one iteration."""
    graph, terms = code.graph, arrivals(code.graph, index)
    if test := top_test(code, index):
        terms += [
            (graph.blocks[node].last.address, LEFT_AT_ONCE, -1) for node in code.exits(index) if node in test.blocks
        ]
    return terms


def iterations(code: FunctionCode, index: int, absorbed: Sequence[int]) -> Sum:
    graph = code.graph
    test = top_test(code, index)
    if turns := code.turns([index, *absorbed]):
        on_arrival = arrivals(graph, index) if test and test.last in turns else []
        return [term for turn in sorted(turns) for term in runs(graph, turn)] + negated(on_arrival)
    terms = edge(graph, test.last, test.body) if test else runs(graph, graph.loops[index].header)
    terms += negated(failed_terms(code, index))
    for inner in (graph.loops[each] for each in absorbed):
        latches = inner.blocks.intersection(graph.predecessors[inner.header])
        terms += _edges(graph, latches, inner.header)
        # A cycle that chooses at its top between itself and the loop's header has begun an iteration by its latch.
        if graph.loops[index].header in graph.successors[inner.header]:
            onward = ((node, to) for node in latches - {inner.header} for to in graph.successors[node])
            terms += [term for way in onward if way[1] not in graph.loops[index].blocks for term in edge(graph, *way)]
    return terms


def failed_terms(code: FunctionCode, index: int) -> Sum:
    """The passes that end in a later term of `a && b`, which optimized code has before the body.

    Such a term is on the line of the test that closes the loop, or of the one at its top, and the body is not.
    """
    graph, loop, exits = code.graph, code.graph.loops[index], code.exits(index)
    if len(exits) < 2:
        return []
    test = top_test(code, index)
    closing = [test.last] if test else [node for node in exits if loop.header in graph.successors[node]]
    if not closing or graph.hub in loop.blocks or not (chain := code.chain(graph.blocks[closing[0]].last.address)):
        return []
    scope = Scope.of(chain, len(chain) - 1)

    def is_on_line(instructions: list[Instruction]) -> bool:
        return set(code.places(scope, instructions)) <= {scope.place(chain)}

    node, terms, passed = test.body if test else loop.header, Sum(), set(closing)
    while node not in passed and node in code.own_blocks[index]:
        passed.add(node)
        onward = [target for target in graph.successors[node] if target in loop.blocks]
        own = graph.instructions([node])
        if len(onward) != 1 or not is_on_line(own) or code.work(own):
            break
        terms += [
            term for target in graph.successors[node] if target not in onward for term in edge(graph, node, target)
        ]
        node = onward[0]
    return [] if is_on_line(graph.instructions(loop.blocks - passed | {node})) else terms


def top_test(code: FunctionCode, index: int) -> TopTest | None:
    graph, loop = code.graph, code.graph.loops[index]
    if len(loop.blocks) == 1 or loop.irreducible or graph.hub in loop.blocks:
        return None
    exits, latches = set(code.exits(index)), loop.blocks.intersection(graph.predecessors[loop.header])
    if not exits or latches & exits:
        return None
    inner = loop.blocks - {loop.header}
    passed = reach(graph.successors, [loop.header], (inner | {loop.header}) - exits)
    stops = {target for node in passed for target in graph.successors[node] if target in exits} or {loop.header}
    if len(stops) > 1 or not latches.isdisjoint(passed) or not code.own_blocks[index].issuperset([*passed, *stops]):
        return None
    (last,) = stops
    # GCC at -O1 leaves a few moves after a test at the bottom, so no latch leaves. The first exit is then a `break`.
    closing = (node for node in exits - {last} if not latches.isdisjoint(graph.successors[node]))
    if any(_is_written_before(code, graph.blocks[node].last, graph.blocks[last].last) for node in closing):
        return None
    tests = [({*passed, last}, last)]
    # GCC puts the test below the body, so each further term of `a && b` shows by a branch that goes back up.
    for node in range(last + 1, graph.hub):
        block = graph.blocks[node]
        if node not in inner or node in latches or graph.blocks[node - 1].following != node:
            break
        goes_up = block.taken in inner and block.last.target < graph.blocks[loop.header].start
        if block.last.flow is Flow.BRANCH and goes_up:
            end = _before_call_statement(code, range(last, node + 1), exits)
            tests.insert(0, ({*passed, *range(last, end + 1)}, end))
            break
    for test, last in tests:
        onward = [target for target in graph.successors[last] if target in inner and target not in test]
        if len(onward) == 1 and _is_only_a_test(code, graph.instructions(test), graph.instructions(loop.blocks - test)):
            return TopTest(test, last, onward[0])
    return None


def _is_written_before(code: FunctionCode, first: Instruction, second: Instruction) -> bool:
    """By their lines in the innermost function that holds both."""
    for one, other in zip(code.chain(first.address), code.chain(second.address), strict=False):
        if one != other:
            return (one.function, one.file) == (other.function, other.file) and 0 < one.line < other.line
    return False


def _before_call_statement(code: FunctionCode, nodes: range, exits: set[int]) -> int:
    """The last term of a condition. A call on a line between two exits begins the body, so the second is a `break`."""
    blocks = code.graph.blocks
    for above, below in pairwise(node for node in nodes if node in exits):
        first, *between, last = (block.last for block in blocks[above : below + 1])
        called = (each for each in between if each.flow in (Flow.CALL, Flow.CALL_INDIRECT))
        if any(_is_written_before(code, first, call) and _is_written_before(code, call, last) for call in called):
            return above
    return nodes[-1]


def _is_only_a_test(code: FunctionCode, test: list[Instruction], body: list[Instruction]) -> bool:
    test_facts = [code.facts[instruction.address] for instruction in test]
    if all(code.facts[instruction.address].category in ("move", "branch", "nop") for instruction in body):
        return False
    storing = (each for each, facts in zip(test, test_facts, strict=True) if stores(facts))
    if not any(map(computes, test_facts)) and all(map(code.spills, storing)):
        return True
    test_lines, body_lines = ({code.chain(each.address) for each in part} - {()} for part in (test, body))
    if len(test_lines) > 1:
        return False
    is_apart = bool(test_lines) and bool(body_lines - test_lines)
    return is_apart or ((bool(test_lines) or len(body) >= len(test)) and not any(map(computes, test_facts)))


def steps_between(graph: Graph, units: Sequence[Iterable[int]], free: set[int], ways: Ways) -> list[Step]:
    """The ways from any unit to another through `free` blocks, in the order that control passes along them.

    A unit is the blocks of a machine loop, or one block of a straight-line part.
    """
    inside = {node: number for number, unit in enumerate(units) for node in unit}
    free = free - inside.keys()
    onward = reach(ways.onward, (target for node in inside for target in ways.onward[node]), free)
    between = reach(ways.back, (source for node in inside for source in ways.back[node]), onward)

    steps = [
        Step(PART, target if target in between else PART, edge(graph, node, target))
        for node, unit in inside.items()
        for target in ways.onward[node]
        if target in between or inside.get(target, unit) != unit
    ]
    waiting = {node: sum(source in between for source in ways.back[node]) for node in between}
    ready = sorted(node for node, count in waiting.items() if not count)
    for node in ready:
        steps.append(Step(node, node, runs(graph, node)))
        for target in ways.onward[node]:
            if target in inside:
                steps.append(Step(node, PART, edge(graph, node, target)))
            elif target in between:
                steps.append(Step(node, target, edge(graph, node, target)))
                waiting[target] -= 1
                if not waiting[target]:
                    ready.append(target)
    return steps
