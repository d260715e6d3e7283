"""Which flags or registers inserted code may clobber. Whatever cannot be seen to be overwritten is live."""

from collections.abc import Iterable

from rooflight.addresses import ModuleAddress
from rooflight.collect.rewrite.translation.discover import Node
from rooflight.collect.rewrite.translation.source import BACKEND, DECODER, Source
from rooflight.isa.flow import BRANCH, CALL, JUMP, JUMP_INDIRECT, NEXT, Instruction

_DEPTH = 4  # blocks
_PEEK = 48  # bytes
_LONGEST_INSTRUCTION = 16


class Liveness:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._at_address: dict[ModuleAddress, int] = {}

    def dead(self, node: Node | None, address: ModuleAddress, depth: int = _DEPTH) -> int:
        """At the start of a node or, if there is none, at an address."""
        if self._source.checked:
            return 0
        if node is None:
            return self._dead_at(address)
        dead, unknown = _scan(node.instructions)
        if unknown and node.flow is JUMP_INDIRECT and self._source.in_plt(node.start):
            return dead | unknown & BACKEND.DEAD_IN_PLT
        if not unknown or not depth:
            return dead
        flow, target = node.flow, node.instructions[-1].target
        if flow is NEXT or (node.following and flow is not BRANCH):
            return dead | unknown & self.dead(node.following, node.end, depth - 1)
        if flow is BRANCH:
            unknown &= self.dead(node.following, node.end, depth - 1)
        if unknown and flow in (BRANCH, JUMP, CALL):
            return dead | unknown & self.dead(node.taken, target, depth - 1)
        return dead

    def _dead_at(self, address: ModuleAddress) -> int:
        if address not in self._at_address:
            code = self._source.read(address, _PEEK + _LONGEST_INSTRUCTION) if self._source.holds(address) else b""
            straight = []
            for instruction in DECODER.decode(code, address):
                if instruction.flow is not NEXT or instruction.address - address > _PEEK:
                    break
                straight.append(instruction)
            dead, unknown = _scan(straight)
            self._at_address[address] = dead | unknown & BACKEND.DEAD_IN_PLT * self._source.in_plt(address)
        return self._at_address[address]


def _scan(instructions: Iterable[Instruction]) -> tuple[int, int]:
    """What is overwritten before it is read, and what is not touched."""
    dead, unknown, use = 0, BACKEND.SCRATCH, BACKEND.scratch_use
    for instruction in instructions:
        read, written = use(instruction)
        unknown &= ~read
        dead |= unknown & written
        unknown &= ~written
        if not unknown:
            break
    return dead, unknown
