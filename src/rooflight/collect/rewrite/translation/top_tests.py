"""Finds the loops that test at their top, as unoptimized code does.

Counts of arcs cannot tell how many arrivals at such a loop ran no iteration. So it gets a word that is set on the way
in and cleared on the way round, and each exit of its test adds that word to a counter.
"""

from dataclasses import dataclass
from itertools import pairwise

from rooflight.binary.loop_forest import find_loops
from rooflight.collect.rewrite.translation.discover import CALLS, Node
from rooflight.isa.flow import BRANCH, JUMP

_LONGEST_TEST = 16  # blocks


@dataclass(frozen=True)
class TopTest:
    header: Node
    ways_in: list[Node]
    latches: list[Node]
    exits: list[tuple[Node, bool]]  # a branch, and whether it leaves when taken


def find_top_tests(nodes: list[Node]) -> list[TopTest]:
    if not any(node.flow is JUMP and node.taken for node in nodes):  # one is needed, on the way in or on the way round
        return []
    onward = {node: node.following for node in nodes}
    for node, after in pairwise(nodes):
        if node.flow in CALLS and not node.following and node.end == after.start:
            onward[node] = after
    successors = [[other.number for other in (onward[node], node.taken) if other] for node in nodes]

    tests = []
    for loop in find_loops(successors, ()):
        if loop.irreducible or len(loop.blocks) == 1:
            continue

        def leaves(to: Node | None, blocks: frozenset[int] = loop.blocks) -> bool:
            return to is None or to.number not in blocks

        latches = [nodes[block] for block in loop.blocks if loop.header in successors[block]]
        if any(latch.flow is BRANCH and (leaves(latch.taken) or leaves(latch.following)) for latch in latches):
            continue
        exits, node = [], nodes[loop.header]
        for _ in range(_LONGEST_TEST):
            if node in latches:
                break
            if node.flow is BRANCH and leaves(node.taken) != leaves(node.following):
                exits.append((node, leaves(node.taken)))
            if leaves(following := onward[node] or node.taken) or following is None:
                break
            node = following
        if exits:
            ways_in = [node for node in nodes if loop.header in successors[node.number] and leaves(node)]
            tests.append(TopTest(nodes[loop.header], ways_in, latches, exits))
    return tests
