"""The ground rules of inserted x86-64 code, and the steps that every sequence is made of.

- Nothing is clobbered: no register, no flag unless the engine knows it to be dead, and nothing in the red zone. A call
  and a return use the 16 bytes below the stack pointer, which the ABI gives up there. An indirect jump uses the 16
  below the red zone, as a signal would, but only where unwind entries vouch for the stack.
- Registers are spilled to the thread area, which `gs` points at. A signal handler may use the same slots, because the
  tracer steps a thread out of inserted code before it delivers a signal.
- Only the program's own operands and its stack can fault. The address map entry there says what has been
  borrowed and pushed.
"""

from collections.abc import Callable, Sequence

import numpy as np
from iced_x86 import Code, Register
from numpy.typing import NDArray

from rooflight.addresses import CacheAddress, ModuleAddress, ProcessAddress
from rooflight.isa import area
from rooflight.isa.abi import Registers
from rooflight.isa.assembly import INSERTED, Assembly, CountingState, Label
from rooflight.isa.emitter import Reader
from rooflight.isa.x86_64.abi import BY_REGISTER
from rooflight.isa.x86_64.emit.encode import JUMP, SHORT_JUMP, SITE, Memory, Number, encode, load, patch, slot, store

LOW_HALF, HIGH_HALF, RELATIVE, NEGATED = range(4)
"""The kinds of relocation, each of four bytes: a value's low or high half, its distance from here, or its negation.

The result is added to the bytes that are there. For RELATIVE, those hold the negated distance to the next instruction.
"""
_SHIFTS, _SIGNS = np.array([0, 32, 0, 0]), np.array([1, 1, 1, -1])

GENERAL = range(Register.RAX, Register.R15 + 1)
SPILL_SLOTS = {register: slot(area.SPILLS + 8 * (register - Register.RAX)) for register in GENERAL}
SPILL = {register: store(place, register) for register, place in SPILL_SLOTS.items()}
RELOAD = {register: load(register, place) for register, place in SPILL_SLOTS.items()}
BORROWED = {register: 1 << register - Register.RAX for register in GENERAL}


class Writer:
    """The lowest layer of the emitter: labels, borrowed registers and address map entries.

    It appends to `out`. With `far`, the code may lie too far from its module to reach that by a relative address.
    """

    def __init__(self, out: Assembly, far: bool) -> None:
        self.out = out
        self.code = out.code
        self.far = far
        self.borrowed = 0
        self._later: list[tuple[Label, CountingState, int, Callable[[], None]]] = []

    def mark(self, pushed: int = 0) -> None:
        """Start an address map entry, which records the registers that are borrowed at this point."""
        self.out.mark(INSERTED, pushed, self.borrowed)

    def borrow(self, *registers: int) -> None:
        """Spill registers to the thread area, so that inserted code may use them until `give_back`."""
        self.mark()
        for register in registers:
            self.code += SPILL[register]
            self.borrowed |= BORROWED[register]

    def give_back(self, *registers: int) -> None:
        for register in registers:
            self.code += RELOAD[register]
            self.borrowed &= ~BORROWED[register]

    def load_address(self, register: int, address: ModuleAddress) -> None:
        code = self.code
        code += encode(Code.MOV_R64_IMM64, register, Number(0))
        self.out.relocate_address(len(code) - 2 * SITE, LOW_HALF, address)
        self.out.relocate_address(len(code) - SITE, HIGH_HALF, address)

    def load_label(self, register: int, label: Label) -> None:
        self.branch_to(encode(Code.LEA_R64_M, register, Memory(Register.RIP)), label)

    def branch_to(self, instruction: bytes, label: Label) -> int:
        """Write an instruction that refers to a label, and return the site at which its distance is patched in."""
        self.code += instruction
        site = len(self.code) - SITE
        if label.offset is None:
            label.sites.append(site)
        else:
            patch(self.code, site, label.offset)
        return site

    def short_distance(self, label: Label) -> bytes | None:
        """The operand of a two-byte branch back to a label, if it reaches. Loops keep their size that way."""
        if label.offset is not None and (distance := label.offset - len(self.code) - 2) >= -128:
            return bytes([distance & 0xFF])
        return None

    def jump(self, label: Label) -> None:
        self.mark()
        if distance := self.short_distance(label):
            self.code += SHORT_JUMP + distance
        else:
            self.branch_to(JUMP, label)

    def bind(self, label: Label) -> None:
        label.offset = len(self.code)
        for site in label.sites:
            patch(self.code, site, label.offset)

    def out_of_line(self, write: Callable[[], None]) -> Label:
        """Have `write` called after the function's end, for a rare path that starts in the present state."""
        label = Label()
        self._later.append((label, self.out.place, self.borrowed, write))
        return label

    def finish(self) -> None:
        for label, place, borrowed, write in self._later:
            self.out.place, self.borrowed = place, borrowed
            self.bind(label)
            self.mark()
            write()
        self._later, self.borrowed = [], 0


def unused(count: int, taken: Sequence[int]) -> list[int]:
    """The first `count` general registers that may be borrowed and are not among `taken`."""
    return [register for register in (Register.RCX, Register.RDX, *GENERAL[6:]) if register not in taken][:count]


def recover(registers: Registers, borrowed: int, thread_area: ProcessAddress, read: Reader) -> None:
    for register, bit in BORROWED.items():
        if borrowed & bit:
            spilled = read(thread_area + SPILL_SLOTS[register].displacement, 8)
            registers[BY_REGISTER[register]] = int.from_bytes(spilled, "little")


def relocate(
    code: NDArray[np.uint8],
    loaded_at: CacheAddress,
    offsets: NDArray[np.int64],
    kinds: NDArray[np.uint8],
    values: NDArray[np.int64],
) -> None:
    words = np.ndarray(len(code) - 3, "<u4", code.data, strides=(1,))
    values = values - (kinds == RELATIVE) * (offsets + loaded_at) >> _SHIFTS.take(kinds)
    words[offsets] += (values * _SIGNS.take(kinds)).astype(np.uint32)
