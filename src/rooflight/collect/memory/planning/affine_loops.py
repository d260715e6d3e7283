"""Recognizes *affine loops*: innermost loops with one path, in which every address moves by a fixed step.

They need records only at their two ends. binary/dataflow gives each address as a linear form of the registers at the
loop's header. For `load [rsi + 8 * rax]; add rax, 1`, the address starts at `rsi + 8 * rax` and its step is 8. `rax`
can be the *counter*: how far it has moved at the end gives the number of iterations.

In a loop that stores nothing, the order of the loads does not matter. So its affine loads can be left out of the trace
even if others are not, as in `sum += value[k] * x[column[k]]`, where only `x` is then recorded in each iteration.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from rooflight.addresses import ModuleAddress
from rooflight.binary.dataflow.evolution import Evolution, Linear
from rooflight.binary.dataflow.iteration import LOAD, STORE, Iteration
from rooflight.collect.memory.kernels import tables
from rooflight.collect.memory.planning.captures import EFFECTS, OperandUse
from rooflight.collect.memory.planning.targets import Target
from rooflight.isa.effects import Shape, written_by
from rooflight.isa.flow import Flow, Instruction


@dataclass(frozen=True)
class AffineLoop:
    registers: list[int]  # those to record at its start
    counter: int
    uses: list[OperandUse]
    forms: NDArray[np.void]  # rows of tables.FORM: the counter's, and then one for each of `uses`
    irregular: frozenset[ModuleAddress] = frozenset()  # the instructions whose loads are not among `uses`


def untraced() -> AffineLoop:
    """An affine loop without operands, for a loop whose accesses do not matter. Its entries are still counted."""
    return AffineLoop([], EFFECTS.SP, [], np.zeros(1, tables.FORM))


def recognize(target: Target) -> AffineLoop | None:
    """Describe `target` as an affine loop, or return None if it is not one or is too large for the kernel's tables."""
    if not (instructions := _only_path(target)):
        return None
    effects = [EFFECTS.effect(each) for each in instructions]
    uses = [OperandUse(0, at.address, each) for at, e in zip(instructions, effects, strict=True) for each in e.operands]
    if len(uses) > tables.MOST_AFFINE_OPERANDS or EFFECTS.SP in written_by(effects):
        return None
    iteration = Iteration(EFFECTS, target.graph, target.blocks, target.header)
    evolution = Evolution(iteration, is_exact=True)
    accesses = {(each.address, each.operand): each for each in iteration.values if each.kind in (LOAD, STORE)}
    addresses = [
        None
        if use.operand.address.twist or use.operand.shape is not Shape.PLAIN
        else evolution.address(access) - Linear(constant=use.operand.displacement)
        if (access := accesses.get((use.instruction, use.operand)))
        else Linear.of(iteration.start(use.operand.address.base))  # a slot
        for use in uses
    ]
    registers = {value: location for location, value in iteration.starts.items() if isinstance(location, int)}

    def is_recordable(form: Linear | None) -> bool:
        return form is not None and all(value in registers for value, _ in form.terms)

    steps = {start: step for start, each in registers.items() if (step := evolution.step(each)) and is_recordable(step)}
    if not steps:
        return None
    counter = min(steps, key=lambda start: (bool(steps[start].terms), registers[start]))

    def motion(start: Linear | None) -> tuple[Linear, Linear] | None:
        step = None if start is None else evolution.change(start)
        return (
            (start, step) if start is not None and step is not None and all(map(is_recordable, (start, step))) else None
        )

    motions = [motion(address) for address in addresses]
    irregular = frozenset(use.instruction for use, each in zip(uses, motions, strict=True) if not each)
    regular = [
        (use, each) for use, each in zip(uses, motions, strict=True) if each and use.instruction not in irregular
    ]
    if irregular and (not regular or any(use.operand.stores for use in uses)):
        return None
    pairs = [(Linear.of(counter), steps[counter]), *(each for _, each in regular)]
    recorded = sorted({value for pair in pairs for form in pair for value, _ in form.terms}, key=registers.__getitem__)
    if len(recorded) > tables.MOST_REGISTERS:
        return None
    forms = np.zeros(len(pairs), tables.FORM)
    for row, pair in zip(forms, pairs, strict=True):
        for name, form in zip(("start", "step"), pair, strict=True):
            numbers = [form.constant, *(dict(form.terms).get(value, 0) for value in recorded)]
            row[name][: len(numbers)] = [(number + 2**63) % 2**64 - 2**63 for number in numbers]
    return AffineLoop(
        [registers[value] for value in recorded], registers[counter], [use for use, _ in regular], forms, irregular
    )


def _only_path(target: Target) -> list[Instruction] | None:
    """The instructions of a loop that runs them all in each iteration, and can end only after the last."""
    graph, node, path = target.graph, target.header, list[Instruction]()
    if not target.has_one_header or graph.hub in target.blocks:
        return None
    for left in reversed(range(len(target.blocks))):
        block = graph.blocks[node]
        inside = [each for each in graph.successors[node] if each in target.blocks]
        if len(inside) != 1 or block.last.flow not in ((Flow.NEXT, Flow.JUMP) if left else (Flow.BRANCH,)):
            return None
        path += block.instructions
        (node,) = inside
    return path
