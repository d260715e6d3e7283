"""Probes for the cache model: before each access, a quick test of whether its line can be in a sampled set."""

from collections import defaultdict
from collections.abc import Callable

from rooflight.collect.instrument.translate.discover import FlowNode
from rooflight.collect.instrument.translate.probes import ProbeSite
from rooflight.collect.memory.kernels import tables
from rooflight.collect.memory.planning.captures import (
    EFFECTS,
    BlockAccesses,
    OperandUse,
    is_absolute,
    is_in_frame,
    steps_of,
)
from rooflight.collect.memory.planning.sites import Annotation, SiteDraft
from rooflight.isa.effects import Address, Operand, Shape
from rooflight.isa.probes import DISTANCE_UNIT, Guard, Probe, SetWindow

_MOST_ADDRESSES = 4  # in one record, which is written and read whole if any of them passes the test
_WIDEST_GAP = 128  # bytes between operands that share a test. Beyond that, idle records cost more than another test.
_LONGEST_WINDOW = 255 * DISTANCE_UNIT


def sites(line: int, everything: bool, node: FlowNode, is_cheap: Callable[[int], bool]) -> list[ProbeSite]:
    """The probe sites of a block. `line` is the cache's line size, and the last two parameters are as for
    `Planner.sites`.

    With `everything`, all accesses are always recorded. Otherwise fixed addresses in the frame and in the module get no
    probes, since each visit to their sets would record every pass. They are added to the block's first record instead,
    and so still take up their room in the caches.
    """
    block = BlockAccesses(node.instructions, node.code)
    uses = [use for use in block.uses() if everything or not _stays_put(use)]
    tallied = {use.place: use for use in uses if use.operand.shape is Shape.PLAIN}
    flags = {use: tables.TALLIED | tables.STRIDED * _is_strided(block, use, line) for use in tallied.values()}
    captures = block.captures(uses, _MOST_ADDRESSES)
    found: list[ProbeSite] = []
    for capture, place in zip(captures, block.choose(captures, is_cheap), strict=True):
        if place is None:
            continue
        draft = SiteDraft(place).add(block, capture.uses, lambda use: Annotation(flags.get(use, 0)))
        if not (found or everything):
            draft.add(block, _piggybacked(block, capture.uses[0], place, line), lambda _: Annotation())
        windows = () if everything else _windows(block, capture.uses, place)
        probe = Probe((), Guard.IN_WINDOW, windows=windows) if windows else Probe(())
        found.append(draft.site(probe)._replace(free=block.free_at(place)))
    return found


def _stays_put(use: OperandUse) -> bool:
    """Whether the operand is at a fixed address, or at a fixed offset in the stack frame."""
    address = use.operand.address
    is_fixed = is_absolute(address) or (address.twist and not address.registers)
    return use.operand.shape is Shape.PLAIN and bool(is_in_frame(use.operand) or is_fixed)


def _piggybacked(block: BlockAccesses, carrier: OperandUse, place: int, line: int) -> list[OperandUse]:
    """The block's accesses to fixed addresses, merged into a few ranges that are charged to `carrier`."""
    follows_frame = not any(effect.writes >> EFFECTS.SP & 1 and not steps_of(effect) for effect in block.effects)
    fixed = [
        use.operand._replace(displacement=block.displacement(use, place), loads=not use.operand.stores)
        for use in block.uses()
        if _stays_put(use) and (use.operand.in_module or (follows_frame and is_in_frame(use.operand)))
    ]
    ranges: list[Operand] = []
    for each in sorted(fixed, key=lambda each: (each.in_module, each.stores, each.displacement)):
        is_alike = ranges and ((last := ranges[-1]).in_module, last.stores) == (each.in_module, each.stores)
        if is_alike and each.displacement < last.displacement + last.size + line:
            ranges[-1] = last._replace(size=max(last.size, each.displacement + each.size - last.displacement))
        else:
            ranges.append(each)
    return [OperandUse(place, carrier.instruction, each) for each in ranges]


def _windows(block: BlockAccesses, uses: list[OperandUse], place: int) -> tuple[SetWindow, ...]:
    """The tests at `place` that pass if any of `uses` touches a simulated line, or none if there can be no such tests.

    A *window* is a range of bytes that covers operands which lie close together, such as `[rax]` and `[rax + 8]`.
    """
    ranges: dict[Address, list[range]] = defaultdict(list)
    for use in sorted(uses, key=lambda use: block.displacement(use, place)):
        operand, start = use.operand, block.displacement(use, place)
        stop = start + operand.size * (operand.lanes if operand.shape is Shape.MASKED else 1)
        if operand.shape not in (Shape.PLAIN, Shape.MASKED) or stop - start > _LONGEST_WINDOW:
            return ()
        own = ranges[operand.address]
        if own and start <= own[-1].stop + _WIDEST_GAP and stop - own[-1].start <= _LONGEST_WINDOW:
            own[-1] = range(own[-1].start, max(own[-1].stop, stop))
        else:
            own.append(range(start, stop))
    return tuple(
        SetWindow(address, each.start, max(len(each) - 1, 0) // DISTANCE_UNIT)
        for address, own in ranges.items()
        for each in own
    )


def _is_strided(block: BlockAccesses, use: OperandUse, line: int) -> bool:
    """Whether the operand's block moves its address by a register, or by a multiple of two lines."""
    base, index, scale, _ = use.operand.address
    for effect in block.effects:
        for step in (effect.sum, *effect.steps):
            if step and step.register in (base, index) and (step.register, 1) in step.terms:
                distance = step.constant * (1 if step.register == base else scale)
                if len(step.terms) > 1 or (distance and distance % (2 * line) == 0):
                    return True
    return False
