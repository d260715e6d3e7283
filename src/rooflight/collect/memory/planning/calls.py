"""Which registers the calls in a loop take and give. A binary does not say, so doubt counts as a use."""

from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from rooflight.addresses import ModuleAddress
from rooflight.collect.memory.planning.captures import EFFECTS
from rooflight.collect.memory.planning.targets import Target
from rooflight.isa.effects import Effect
from rooflight.isa.flow import Flow, Instruction

if TYPE_CHECKING:
    from rooflight.collect.memory.planning.iteration import Value

_MOST_FUNCTIONS = 32
_CALLS = (Flow.CALL, Flow.CALL_INDIRECT, Flow.SYSCALL)


class _Summary(NamedTuple):
    reads: int  # before its first branch or call, and before it writes them
    may_read: int
    may_write: int


_UNKNOWN = _Summary(0, -1, -1)


class Callees:
    def __init__(self, target: Target) -> None:
        self._target = target
        self._summary = cache(self._summarize)

    def arguments(self, call: Instruction) -> tuple[int, int]:
        """The registers that it is seen to read, and those that it may."""
        summary = self._summary(call.target) if call.flow is Flow.CALL else _UNKNOWN
        return summary.reads & EFFECTS.ARGUMENTS, summary.may_read & EFFECTS.ARGUMENTS

    def results(self, call: Instruction) -> int:
        """A compiler that sees the callee may keep values in any register that it leaves alone."""
        return EFFECTS.RESULTS & (self._summary(call.target) if call.flow is Flow.CALL else _UNKNOWN).may_write

    def clobbered(self, call: Instruction) -> int:
        return EFFECTS.CLOBBERED & (self._summary(call.target) if call.flow is Flow.CALL else _UNKNOWN).may_write

    def is_handed_on(self, register: int, last: "Value | None", unread: frozenset[int]) -> bool:
        """Whether what an iteration leaves in a register is an argument in the next, and not only a leftover."""
        if last is None or register in unread:
            return True
        return self._is_prepared(
            register, counts_arguments=last.kind == "call" and bool(EFFECTS.FIRST_RESULTS >> register & 1)
        )

    def _is_prepared(self, register: int, counts_arguments: bool) -> bool:
        """Whether the code before the loop leaves a value there that it has no other use for."""
        graph, target = self._target.graph, self._target
        waiting = [node for node in graph.predecessors[target.header] if node not in target.blocks]
        seen = set(waiting)
        for node in waiting:
            for instruction in reversed(graph.instructions([node])):
                effect = EFFECTS.effect(instruction)
                if instruction.flow in _CALLS:
                    return counts_arguments
                if effect.writes >> register & 1:
                    return True
                if _read_by(effect) >> register & 1 and not counts_arguments:
                    break
            else:
                if node == graph.entry and counts_arguments:
                    return True
                waiting += [each for each in graph.predecessors[node] if each not in seen and each not in target.blocks]
                seen.update(waiting)
        return counts_arguments and target.header == graph.entry

    def _summarize(self, entry: ModuleAddress) -> _Summary:
        image = self._target.image
        reads = overwritten = may_read = may_write = 0
        waiting, is_straight = [entry], True
        for address in waiting:
            extents = image.function(address)
            if not extents or extents[0][0] != address or len(waiting) > _MOST_FUNCTIONS:
                return _Summary(reads, ~overwritten, -1)
            for instruction in (each for extent in extents for each in image.decode(extent)):
                effect, flow = EFFECTS.effect(instruction), instruction.flow
                if is_straight:
                    reads |= _read_by(effect) & ~overwritten
                    overwritten |= effect.writes & ~reads
                    is_straight = flow is Flow.NEXT
                may_read, may_write = may_read | _read_by(effect), may_write | effect.writes
                if flow in (Flow.CALL_INDIRECT, Flow.JUMP_INDIRECT, Flow.SYSCALL):
                    return _Summary(reads, ~overwritten, -1)
                target = instruction.target
                if target and target not in waiting and not any(start <= target < end for start, end in extents):
                    waiting.append(target)
        return _Summary(reads, may_read & ~overwritten, may_write)


def _read_by(effect: Effect) -> int:
    reads = effect.reads
    for operand in effect.operands:
        reads |= operand.address.registers
    return reads
