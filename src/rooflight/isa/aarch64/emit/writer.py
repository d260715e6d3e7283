"""The ground rules of inserted AArch64 code, and the steps that every sequence is made of.

- Nothing is clobbered: no flag, and no register unless the engine knows it to be dead.
- No register is spare, so a sequence borrows up to three in a frame on the stack. The frame is pushed and popped by
  single instructions, and leaves out the word just below the program's stack pointer, where Go keeps its frame pointer.
- The thread pointer, tpidr_el0, points at the thread area. The program's own value lives there, and copying.py rewrites
  the two instructions that reach it. That holds for any C library, and before one has started.
- Only the program's own operands and its stack can fault. The address map entry there says what has been
  borrowed and pushed.
"""

from collections.abc import Iterable
from functools import cache

import numpy as np
from numpy.typing import NDArray

from rooflight.addresses import CacheAddress, ModuleAddress, ProcessAddress
from rooflight.isa.aarch64.emit import encode as a
from rooflight.isa.aarch64.emit.encode import SP, patch, words
from rooflight.isa.abi import Registers
from rooflight.isa.assembly import INSERTED, READY, Assembly, Label
from rooflight.isa.emitter import Reader

FRAME = 32

PIECE_0, PIECE_1, PIECE_2, PAGE_PIECE_0, PAGE_DISTANCE, LOW_12, HIGH_12, LOW_12_IN_WORDS = range(8)
"""Relocations: which bits of a value go into an instruction's empty immediate field."""

# For each: the value's first bit, their number, and where they go. adrp has two more bits elsewhere.
_FIELDS = [(0, 16, 5), (16, 16, 5), (32, 16, 5), (12, 4, 17), (14, 19, 5), (0, 12, 10), (12, 12, 10), (3, 9, 10)]
_TO_BORROW = (16, 17, *range(15, -1, -1), *range(18, 29))


class Writer:
    """The lowest layer of the emitter: labels, borrowed registers and address map entries.

    It appends to `out`. With `far`, the code may lie too far from its module to reach that by a relative address.
    """

    def __init__(self, out: Assembly, far: bool) -> None:
        self.out = out
        self.code = out.code
        self.far = far
        self.borrowed: tuple[int, ...] = ()

    def emit(self, *instructions: int) -> None:
        self.code += words(*instructions)

    def mark(self, kind: int = INSERTED) -> None:
        """Start an address map entry, which records the registers that are borrowed at this point."""
        self.out.mark(kind, FRAME if self.borrowed else 0, _note(self.borrowed))

    def push(self, *registers: int) -> None:
        self.mark()
        self.emit(a.push(registers[0], registers[1], FRAME))
        self.borrowed = registers[:2]
        self.mark()
        if len(registers) > 2:
            self.emit(a.store(registers[2], SP, 16))
            self.borrowed = registers
            self.mark()

    def borrow(self, count: int, dead: int = 0, keep: Iterable[int] = ()) -> tuple[int, ...]:
        """Choose `count` registers to use until `give_back`, none of them in `keep`.

        They come from the mask `dead` as far as that goes, and the rest are saved on the stack.
        """
        chosen, pushed = _choose(count, dead, *keep)
        if pushed:
            self.out.mark(READY)  # the push may be the first to touch a guard page
            self.push(*pushed)
        else:
            self.mark()
        return chosen

    def give_back(self) -> None:
        if self.borrowed:
            if len(self.borrowed) > 2:
                self.emit(a.load(self.borrowed[2], SP, 16))
            self.emit(a.pop(self.borrowed[0], self.borrowed[1], FRAME))
            self.borrowed = ()
            self.mark()

    def since(self, start: int) -> int:
        """The instructions written since an offset."""
        return (len(self.code) - start) // 4

    def load_address(self, register: int, address: ModuleAddress) -> None:
        if self.far:
            self._load_pieces(register, address, PIECE_0)
        else:
            self._relocated(a.page(register), PAGE_DISTANCE, address)
            self._relocated(a.add(register, register, 0), LOW_12, address)

    def load_page(self, register: int, address: ModuleAddress) -> None:
        """Load the start of the page that holds `address`.

        It is rounded down only when it is relocated, because a JIT's module need not start on a page boundary.
        """
        if self.far:
            self._load_pieces(register, address, PAGE_PIECE_0)
        else:
            self._relocated(a.page(register), PAGE_DISTANCE, address)

    def _load_pieces(self, register: int, address: ModuleAddress, lowest: int) -> None:
        for piece, kind in enumerate((lowest, PIECE_1, PIECE_2)):
            self._relocated(a.move_piece(register, piece), kind, address)

    def _relocated(self, instruction: int, kind: int, address: ModuleAddress) -> None:
        self.out.relocate_address(len(self.code), kind, address)
        self.emit(instruction)

    def branch_to(self, branch: int, label: Label) -> int:
        """Write an instruction that refers to a label, and return the site at which its distance is patched in."""
        site = len(self.code)
        self.emit(branch)
        if label.offset is None:
            label.sites.append(site)
        else:
            patch(self.code, site, label.offset)
        return site

    def jump(self, label: Label) -> None:
        self.mark()
        self.branch_to(a.JUMP, label)

    def bind(self, label: Label) -> None:
        label.offset = len(self.code)
        for site in label.sites:
            patch(self.code, site, label.offset)

    def finish(self) -> None:
        """Nothing is kept out of line: a conditional branch might not reach it."""


@cache
def _choose(count: int, dead: int, *kept: int) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The registers to use, and those to push."""
    free = [register for register in range(dead.bit_length()) if dead >> register & 1 and register not in kept]
    others = [register for register in _TO_BORROW if register not in kept and register not in free]
    pushed = others[: max(2, count - len(free))] if len(free) < count else []
    return (*free, *pushed)[:count], tuple(pushed)


@cache
def _note(borrowed: tuple[int, ...]) -> int:
    """One byte for each register in the frame: its number, plus one."""
    return sum(register + 1 << 8 * index for index, register in enumerate(borrowed))


def recover(registers: Registers, borrowed: int, thread_area: ProcessAddress, read: Reader) -> None:
    frame = read(registers[SP], FRAME)
    for index, register in enumerate(borrowed.to_bytes(4, "little").rstrip(b"\0")):
        registers[register - 1] = int.from_bytes(frame[8 * index : 8 * index + 8], "little")


def relocate(
    code: NDArray[np.uint8],
    loaded_at: CacheAddress,
    offsets: NDArray[np.int64],
    kinds: NDArray[np.uint8],
    values: NDArray[np.int64],
) -> None:
    is_adrp = kinds == PAGE_DISTANCE
    values = np.where(is_adrp, (values & -4096) - (loaded_at + offsets & -4096), values)
    first, count, position = np.array(_FIELDS)[kinds].T
    fields = (values >> first & (1 << count) - 1) << position | is_adrp * (values >> 12 & 3) << 29
    code.view("<u4")[offsets // 4] |= fields.astype(np.uint32)
