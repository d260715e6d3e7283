"""One function's instructions with their facts and lines, as the analyses of its loops look at them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from rooflight.addresses import ModuleAddress
from rooflight.binary.control_flow import Graph
from rooflight.binary.lines import Chain
from rooflight.binary.reach import reach
from rooflight.isa.facts import Facts
from rooflight.isa.flow import Instruction

if TYPE_CHECKING:
    from rooflight.isa.effects import Effects

Cycles: TypeAlias = Sequence[int | None]
"""A machine loop and the inner cycles that only go round it again, or else None for the function."""


class Place(NamedTuple):
    file: str
    line: int


class Scope(NamedTuple):
    """A function as inlined at one spot."""

    calls: Chain  # empty for the machine function itself
    function: str

    @classmethod
    def of(cls, chain: Chain, depth: int) -> "Scope":
        return cls(chain[:depth], chain[depth].function)

    def place(self, chain: Chain) -> Place | None:
        """Where in this scope an instruction stands, or None if it is outside."""
        depth = len(self.calls)
        if len(chain) > depth and chain[depth].function == self.function and chain[:depth] == self.calls:
            return Place(chain[depth].file, chain[depth].line) if chain[depth].line else None
        return None


class Ways(NamedTuple):
    """Each node's successors and predecessors, without the edges that begin an iteration of certain loops."""

    onward: list[list[int]]
    back: list[list[int]]


@dataclass(frozen=True)
class FunctionCode:
    graph: Graph
    facts: dict[ModuleAddress, Facts]
    chain: Callable[[ModuleAddress], Chain]
    effects: "Effects"
    _by_chain: dict[int | None, dict[Chain, list[int]]] = field(default_factory=dict)

    def places(self, scope: Scope | None, instructions: Iterable[Instruction]) -> list[Place]:
        places = (scope.place(self.chain(instruction.address)) for instruction in instructions) if scope else ()
        return [place for place in places if place]

    def work(self, instructions: list[Instruction]) -> list[Instruction]:
        """Those that compute, or failing that store. Their lines are the least often shuffled by optimization."""
        computing = [each for each in instructions if computes(self.facts[each.address])]
        return computing or [each for each in instructions if stores(self.facts[each.address])]

    def spills(self, instruction: Instruction) -> bool:
        """Whether all that it stores goes to fixed places in the frame."""
        stored = [operand.address for operand in self.effects.effect(instruction).operands if operand.stores]
        return bool(stored) and all(address.registers == 1 << self.effects.SP for address in stored)

    def exits(self, loop: int) -> list[int]:
        """The blocks that can leave a machine loop."""
        blocks = self.graph.loops[loop].blocks
        return [node for node in sorted(blocks) if not blocks.issuperset(self.graph.successors[node])]

    def ancestors(self, loop: int) -> list[int]:
        """Innermost first."""
        parent = self.graph.loops[loop].parent
        return [] if parent is None else [parent, *self.ancestors(parent)]

    def after(self, loop: int, around: Cycles) -> dict[int, int]:
        """The nodes that can run after a machine loop, within one iteration of what is around it."""
        return self._beside(loop, around, _without(self.graph.successors, self._beginnings(around)))

    def before(self, loop: int, around: Cycles) -> dict[int, int]:
        beginnings = [edge[::-1] for edge in self._beginnings(around)]
        return self._beside(loop, around, _without(self.graph.predecessors, beginnings))

    def _beside(self, loop: int, around: Cycles, edges: list[list[int]]) -> dict[int, int]:
        blocks = self.graph.loops[loop].blocks
        outer = frozenset(range(self.graph.hub + 1)) if around[0] is None else self.graph.loops[around[0]].blocks
        return reach(edges, (target for node in blocks for target in edges[node]), outer - blocks)

    def ways(self, loops: Iterable[Cycles], closed: list[tuple[int, int]]) -> Ways:
        beginnings = closed + [edge for cycles in loops for edge in self._beginnings(cycles)]
        back = _without(self.graph.predecessors, [edge[::-1] for edge in beginnings])
        return Ways(_without(self.graph.successors, beginnings), back)

    def _beginnings(self, cycles: Cycles) -> list[tuple[int, int]]:
        loops = [self.graph.loops[cycle] for cycle in cycles if cycle is not None]
        edges = [(node, entry) for loop in loops for entry in loop.entries for node in self.graph.predecessors[entry]]
        if not (turns := self.turns(cycles)):
            return edges
        blocks = loops[0].blocks
        again = [(turn, target) for turn in turns for target in self.graph.successors[turn] if target in blocks]
        return again + [edge for edge in edges if edge[0] not in blocks]

    def turns(self, cycles: Cycles) -> set[int]:
        """Where control can enter a loop in the middle: the exit test that ends every iteration, or else its copies."""
        loops = [self.graph.loops[cycle] for cycle in cycles if cycle is not None]
        if cycles[0] is None or not any(loop.irreducible for loop in loops):
            return set()
        successors = self.graph.successors
        entries = [entry for loop in loops for entry in (loop.header, *loop.entries[1:])]
        own_exits = self.own(cycles).intersection(self.exits(cycles[0])) - {self.graph.hub}
        last_first = reach(self.graph.predecessors, self.graph.predecessors[loops[0].header], loops[0].blocks)
        tests = [node for node in last_first if node in own_exits]
        copies: dict[Chain, set[int]] = {}
        for node in tests:
            if chain := self.chain(self.graph.blocks[node].last.address):
                copies.setdefault(chain, set()).add(node)
        for turns in (*({node} for node in tests), *(nodes for nodes in copies.values() if len(nodes) > 1)):
            rest = loops[0].blocks - turns
            if not any(entry in reach(successors, successors[entry], rest) for entry in entries):
                return turns
        return set()

    def own(self, cycles: Cycles) -> set[int]:
        return set().union(*(self.own_blocks[cycle] for cycle in cycles))

    def own_from(self, cycles: Cycles, chains: Iterable[Chain]) -> set[int]:
        """Those of `own` that compute, store or load for one of `chains`."""
        for cycle in set(cycles) - self._by_chain.keys():
            blocks = self._by_chain[cycle] = {}
            for node in self.own_blocks[cycle]:
                for each in self.graph.instructions([node]):
                    if computes(facts := self.facts[each.address]) or stores(facts) or loads(facts):
                        blocks.setdefault(self.chain(each.address), []).append(node)
        return {node for chain in chains for cycle in cycles for node in self._by_chain[cycle].get(chain, ())}

    @cached_property
    def own_blocks(self) -> dict[int | None, set[int]]:
        """Those of each machine loop, and under None of the function, that are in no inner loop."""
        own: dict[int | None, set[int]] = {None: set(range(self.graph.hub + 1))}
        for index, loop in enumerate(self.graph.loops):
            own[index] = set(loop.blocks)
            own[loop.parent] -= loop.blocks
        return own


def _without(neighbours: list[list[int]], edges: Iterable[tuple[int, int]]) -> list[list[int]]:
    neighbours = neighbours.copy()
    for node, other in edges:
        neighbours[node] = [each for each in neighbours[node] if each != other]
    return neighbours


def computes(facts: Facts) -> bool:
    return bool(facts.flop or facts.flop_each)


def stores(facts: Facts) -> bool:
    return bool(facts.bytes_stored or facts.bytes_stored_each) and facts.category != "call"


def loads(facts: Facts) -> bool:
    return bool(facts.bytes_loaded or facts.bytes_loaded_each) and facts.category != "return"
