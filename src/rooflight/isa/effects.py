"""Which registers and memory an instruction reads and writes, as the memory analyses see it.

A register is a small number of the instruction set's choice, and a set of them is a bit mask.
"""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple, Protocol

from rooflight.isa.flow import Instruction

NONE = -1
MEMORY = 1 << 100
"""In a set of inputs: the value that the instruction loads."""


class Address(NamedTuple):
    """A sum of registers. Without any it is 0."""

    base: int = NONE
    scaled: int = NONE
    scale: int = 1
    twist: int = 0  # the instruction set's note of anything that makes it more than a sum, such as a narrow index

    @property
    def registers(self) -> int:
        return sum({1 << register for register in (self.base, self.scaled) if register != NONE})


class Contents(NamedTuple):
    """A mask or a vector, to be recorded as it is."""

    register: int
    words: int
    form: int = 0  # the instruction set's note of how to read it


class Shape(IntEnum):
    PLAIN = 0
    MASKED = 1  # lanes side by side; `extras` is a mask
    INDEXED = 2  # a gather or scatter; `extras` is a vector of indices, and then any mask
    REPEATED = 3  # a string; `extras` is its number of elements


class Operand(NamedTuple):
    address: Address
    displacement: int
    size: int  # of one lane or element, unless it is PLAIN
    loads: bool
    stores: bool
    in_module: bool = False  # `displacement` is a module address
    implicit: bool = False  # a push or a pop
    streaming: bool = False  # it bypasses the caches
    shape: Shape = Shape.PLAIN
    extras: tuple[Address | Contents, ...] = ()
    lanes: int = 1
    mask_step: int = 0  # bits of the mask for each lane; 0 without a mask
    index_step: int = 0  # bytes of the vector for each lane
    index_bits: int = 0  # of those that count; negative if they have a sign
    index_scale: int = 1


class Sum(NamedTuple):
    """A register's new value, from the old values of others. It is exact in 64 bits."""

    register: int
    terms: tuple[tuple[int, int], ...]  # registers, and their factors
    constant: int = 0


class Effect(NamedTuple):
    """Each register in `writes`, and what is stored, is taken to depend on all of `reads`."""

    reads: int = 0  # without those that only address memory
    writes: int = 0  # without `steps`
    operands: tuple[Operand, ...] = ()
    operator: str | None = None  # copy, compare, select, blend (by a mask), or a reduction's: + * min max & | ^
    accumulators: int = 0  # the inputs that it copies, selects from or accumulates onto
    is_integer: bool = False
    sum: Sum | None = None  # what is written, if it is that simple
    steps: tuple[Sum, ...] = ()  # address registers that an access moves on
    keeps: int = 0  # among `writes`, those of which a part stays as it was
    first: int = 0  # the input that it compares with the other, or selects if its condition holds
    order: int = 0  # its condition: 1 if the first of a comparison was greater, -1 if less. Equality may go either way.
    moves: tuple[tuple[int, int], ...] = ()  # afterwards, all at once: registers, and those whose contents they take


class Effects(Protocol):
    """`isa/NAME/effects.py`"""

    SP: int
    FP: int
    FLAGS: int  # a set, like the next four
    ARGUMENTS: int
    RESULTS: int
    FIRST_RESULTS: int  # those that hold a result of one word or number
    CLOBBERED: int  # by a call

    def effect(self, instruction: Instruction) -> Effect:
        """Calls and returns are taken to leave the stack alone."""

    def name(self, register: int) -> str: ...

    def dwarf_number(self, register: int) -> int | None:
        """None unless it is a general or vector register."""

    def unbroken(self, instructions: Sequence[Instruction], code: bytes) -> set[int]:
        """The places in a block, as indices of the next instruction, where nothing may be inserted."""


def each_of(registers: int) -> Iterator[int]:
    while registers:
        lowest = registers & -registers
        yield lowest.bit_length() - 1
        registers ^= lowest
