"""Which machine loops came from the same loop of the source.

A header often carries an inner loop's line, so a loop is placed by its exit test. That test may carry a line of the
body, so loops that do their work on the same line are put together too.
"""

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass, field

from rooflight.binary.function_code import FunctionCode, Place, Scope
from rooflight.binary.lines import Chain

INLINED_SHARE = 0.6
"""A loop is written in an inlined function if its exit test and this much of its code come from there."""


@dataclass(frozen=True)
class _Located:
    scope: Scope | None = None
    place: Place | None = None
    test: int | None = None  # the block of the exit test that gave the place


@dataclass(eq=False)
class Group:
    scope: Scope | None  # None without lines
    place: Place | None
    loops: list[int]
    absorbed: dict[int, list[int]] = field(default_factory=dict)  # inner cycles of `loops` that only go round again


def group(code: FunctionCode) -> list[Group]:
    loops = code.graph.loops
    located = [_locate(code, index) for index in range(len(loops))]

    # Jump threading splits one loop into nested cycles. The inner one's exit test then leaves both.
    standing_for = list(range(len(loops)))
    for index, (loop, mine) in enumerate(zip(loops, located, strict=True)):
        if loop.parent is not None and mine.test is not None:
            outer = located[loop.parent]
            leaves_both = not loops[loop.parent].blocks.issuperset(code.graph.successors[mine.test])
            if leaves_both and (mine.scope, mine.place) == (outer.scope, outer.place):
                standing_for[index] = standing_for[loop.parent]
    kept = [index for index, outer in enumerate(standing_for) if index == outer]

    height = dict.fromkeys(kept, 0)
    for index in reversed(kept):
        if (parent := loops[index].parent) is not None:
            height[standing_for[parent]] = max(height[standing_for[parent]], height[index] + 1)

    members = {index: [index] for index in kept}
    placed = [index for index in kept if located[index].place]
    if len(placed) > 1:
        tests = {index: (located[index].scope, located[index].place) for index in placed}
        work = {index: _work_place(code, index, located[index].scope) for index in placed if not height[index]}
        _merge(code, members, {index: (tests[index], height[index]) for index in placed})
        _merge(code, members, {index: (located[index].scope, place) for index, place in work.items() if place})
        _merge(code, members, dict(tests))

    groups = []
    for indexes in sorted({tuple(sorted(indexes)) for indexes in members.values()}):
        places = [place for index in indexes if (place := located[index].place)]
        absorbed = {index: [i for i, outer in enumerate(standing_for) if outer == index != i] for index in indexes}
        place = min(places, key=lambda place: place.line, default=None)
        groups.append(Group(located[indexes[0]].scope, place, list(indexes), absorbed))
    return groups


def _merge(code: FunctionCode, members: dict[int, list[int]], keys: dict[int, Hashable]) -> None:
    """Put loops with equal keys together, unless one would be inside another."""
    seen: dict[Hashable, list[int]] = {}
    for index, key in keys.items():
        for earlier in seen.setdefault(key, []):
            if members[earlier] is members[index]:
                break
            together = members[earlier] + members[index]
            if all(set(code.ancestors(loop)).isdisjoint(together) for loop in together):
                members.update(dict.fromkeys(together, together))
                break
        else:
            seen[key].append(index)


def _locate(code: FunctionCode, index: int) -> _Located:
    graph, loop = code.graph, code.graph.loops[index]
    chains = Counter(filter(None, (code.chain(each.address) for each in graph.instructions(loop.blocks))))
    if not chains:
        return _Located()
    exits = [node for node in code.exits(index) if node != graph.hub]
    tests = [node for node in exits if node in code.own_blocks[index]] or exits
    test_chains = {node: chain for node in tests if (chain := _test_chain(code, node))}

    def holds_loop(scope: Scope) -> bool:
        return sum(count for chain, count in chains.items() if scope.place(chain)) >= INLINED_SHARE * chains.total()

    # The test that closes the loop, or opens it, is the loop statement's. Others are breaks and returns.
    def rank(node: int) -> tuple[bool, int]:
        onward = graph.successors[node]
        closes = loop.header in onward or any(graph.successors[t] == [loop.header] for t in onward if t in loop.blocks)
        return not (closes or node == loop.header), len(test_chains[node])

    best = min(map(rank, test_chains), default=None)
    guide = next((chain for node, chain in test_chains.items() if rank(node) == best), chains.most_common(1)[0][0])
    scopes = [Scope.of(guide, depth) for depth in reversed(range(len(guide)))]
    scope = next(filter(holds_loop, scopes), scopes[-1])

    places = [(place.line, rank(node), node, place) for node, c in test_chains.items() if (place := scope.place(c))]
    if places:
        *_, node, place = min(places)
        return _Located(scope, place, node)
    everywhere = [place for chain in chains if (place := scope.place(chain))]
    return _Located(scope, min(everywhere, key=lambda place: place.line)) if everywhere else _Located()


def _test_chain(code: FunctionCode, node: int) -> Chain:
    """A branch that the compiler made up has no line, but the comparison before it may."""
    instructions = code.graph.blocks[node].instructions[:-4:-1]
    return next(filter(None, (code.chain(instruction.address) for instruction in instructions)), ())


def _work_place(code: FunctionCode, index: int, scope: Scope | None) -> Place | None:
    """The line that does most of a loop's work."""
    places = Counter(code.places(scope, code.work(code.graph.instructions(code.graph.loops[index].blocks))))
    return max(sorted(places), key=places.__getitem__, default=None)
