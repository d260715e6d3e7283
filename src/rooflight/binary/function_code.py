"""One function's instructions with their facts and lines, as the analyses of its loops look at them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from rooflight.addresses import ModuleAddress
from rooflight.binary.control_flow import Graph, reach
from rooflight.binary.lines import Chain
from rooflight.isa.facts import Facts
from rooflight.isa.flow import Instruction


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


@dataclass(frozen=True)
class FunctionCode:
    graph: Graph
    facts: dict[ModuleAddress, Facts]
    chain: Callable[[ModuleAddress], Chain]

    def places(self, scope: Scope | None, instructions: Iterable[Instruction]) -> list[Place]:
        places = (scope.place(self.chain(instruction.address)) for instruction in instructions) if scope else ()
        return [place for place in places if place]

    def work(self, instructions: list[Instruction]) -> list[Instruction]:
        """Those that compute, or failing that store. Their lines are the least often shuffled by optimization."""
        computing = [each for each in instructions if computes(self.facts[each.address])]
        return computing or [each for each in instructions if stores(self.facts[each.address])]

    def exits(self, loop: int) -> list[int]:
        """The blocks that can leave a machine loop."""
        blocks = self.graph.loops[loop].blocks
        return [node for node in sorted(blocks) if not blocks.issuperset(self.graph.successors[node])]

    def ancestors(self, loop: int) -> list[int]:
        """Innermost first."""
        parent = self.graph.loops[loop].parent
        return [] if parent is None else [parent, *self.ancestors(parent)]

    def after(self, loop: int, around: Sequence[int | None]) -> dict[int, int]:
        """The nodes that can run after a machine loop, within one iteration of what is around it."""
        return self._beside(loop, around, self.graph.successors)

    def before(self, loop: int, around: Sequence[int | None]) -> dict[int, int]:
        return self._beside(loop, around, self.graph.predecessors)

    def _beside(self, loop: int, around: Sequence[int | None], edges: list[list[int]]) -> dict[int, int]:
        blocks = self.graph.loops[loop].blocks
        return reach(edges, (target for node in blocks for target in edges[node]), self.interior(around) - blocks)

    def interior(self, cycles: Sequence[int | None]) -> frozenset[int]:
        """The nodes that one iteration can go on to. `cycles` are a loop and those it absorbed, or None for a call."""
        if cycles[0] is None:
            return frozenset(range(self.graph.hub + 1))
        entries = (self.graph.loops[cycle].entries for cycle in cycles if cycle is not None)
        return self.graph.loops[cycles[0]].blocks.difference(*entries)

    def own(self, cycles: Iterable[int | None]) -> set[int]:
        return set().union(*(self.own_blocks[cycle] for cycle in cycles))

    @cached_property
    def own_blocks(self) -> dict[int | None, set[int]]:
        """Those of each machine loop, and under None of the function, that are in no inner loop."""
        own: dict[int | None, set[int]] = {None: set(range(self.graph.hub + 1))}
        for index, loop in enumerate(self.graph.loops):
            own[index] = set(loop.blocks)
            own[loop.parent] -= loop.blocks
        return own


def computes(facts: Facts) -> bool:
    return bool(facts.flop or facts.flop_each)


def stores(facts: Facts) -> bool:
    return bool(facts.bytes_stored or facts.bytes_stored_each) and facts.category != "call"


def loads(facts: Facts) -> bool:
    return bool(facts.bytes_loaded or facts.bytes_loaded_each) and facts.category != "return"
