"""Probes for the cache model: before each access, a quick test of whether its line can be in a sampled set."""

from collections.abc import Callable, Iterator, Sequence

from rooflight.collect.memory.kernels import tables
from rooflight.collect.memory.planning.captures import Block, Use, is_absolute, is_in_frame
from rooflight.collect.memory.planning.sites import Draft, Marks
from rooflight.collect.rewrite.translation.discover import Node
from rooflight.collect.rewrite.translation.probes import Site
from rooflight.isa.effects import Address, Shape
from rooflight.isa.probes import WINDOW_SIZES, Guard, Probe, Window

SAMPLED_SET = 41
"""Any would do but those near the ends of a page, where allocators and the edges of grids keep unusual company."""
_MOST_ADDRESSES = 4  # more would make the record too likely, and each costs as many operands to read


def sites(line: int, everything: bool, node: Node, is_cheap: Callable[[int], bool]) -> list[Site]:
    """Unless `everything` is wanted, fixed places in the frame and in the module are taken to stay in L1."""
    block = Block(node.instructions, node.code)
    uses = [use for use in block.uses() if everything or not _stays_put(use)]
    captures = block.captures(uses, _MOST_ADDRESSES)
    found = []
    for capture, place in zip(captures, block.choose(captures, is_cheap), strict=True):
        if place is None:
            continue
        draft = Draft(place).add(block, capture.uses, lambda use: Marks(tables.STRIDED * _is_strided(block, use, line)))
        probe = Probe(())
        if not everything and all(use.operand.shape in (Shape.PLAIN, Shape.MASKED) for use in capture.uses):
            windows = [
                window for each in capture.addresses for window in _windows(block, capture.uses, each, place, line)
            ]
            probe = Probe((), Guard.IN_WINDOW, windows=tuple(windows))
        found.append(draft.site(probe)._replace(free=block.free_at(place)))
    return found


def _stays_put(use: Use) -> bool:
    address = use.operand.address
    is_fixed = is_absolute(address) or (address.twist and not address.registers)
    return use.operand.shape is Shape.PLAIN and bool(is_in_frame(use.operand) or is_fixed)


def _windows(block: Block, uses: Sequence[Use], address: Address, place: int, line: int) -> Iterator[Window]:
    """Each is a few whole lines that end where the sampled one does, for an address with the least displacement."""
    left = sorted({block.displacement(use, place) for use in uses if use.operand.address == address})
    while left:
        least, reach = left[0], (line << WINDOW_SIZES - 1) - line
        span = max(each for each in left if each - least <= reach) - least
        size = (-(-span // line)).bit_length()
        yield Window(address, least - (SAMPLED_SET + 1 - (1 << size)) * line, size)
        left = [each for each in left if each - least > reach]


def _is_strided(block: Block, use: Use, line: int) -> bool:
    """Whether its own block adds a register, or two lines at least, to one of its registers."""
    base, index, scale, _ = use.operand.address
    for effect in block.effects if use.operand.shape is Shape.PLAIN else ():
        for step in (effect.sum, *effect.steps):
            if step and step.register in (base, index) and (step.register, 1) in step.terms:
                distance = step.constant * (1 if step.register == base else scale)
                if len(step.terms) > 1 or (distance and distance % (2 * line) == 0):
                    return True
    return False
