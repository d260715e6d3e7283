"""Copies x86-64 instructions into the cache, and fixes those that depend on where they are."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import iced_x86 as iced
from iced_x86 import Code, Register
from iced_x86.Register import RAX, RCX

from rooflight.addresses import ModuleAddress
from rooflight.isa import area
from rooflight.isa.area import RequestKind
from rooflight.isa.assembly import COPIED, READY, Label
from rooflight.isa.emitter import Tallies
from rooflight.isa.flow import Instruction
from rooflight.isa.x86_64.emit import encode as x
from rooflight.isa.x86_64.emit.counting import Counting
from rooflight.isa.x86_64.emit.encode import SITE, Memory, Number, encode, encoded, jump_if, slot, store
from rooflight.isa.x86_64.emit.runtime import routines, set_request
from rooflight.isa.x86_64.emit.writer import RELATIVE, RELOAD, SPILL, unused
from rooflight.isa.x86_64.semantics.amounts import MAY_HAVE_AMOUNT, Repeat, amount_of
from rooflight.isa.x86_64.semantics.usage import registers_used

_TAKE_GS = frozenset({Code.WRGSBASE_R32, Code.WRGSBASE_R64, Code.RDGSBASE_R32, Code.RDGSBASE_R64})
_NEEDS_ATTENTION = MAY_HAVE_AMOUNT | _TAKE_GS
_bytes_after_displacement: dict[int, int] = {}


class Copying(Counting):
    """The third layer of the emitter: copying the program's instructions, checking them, and making requests."""

    def copy(self, instructions: Sequence[Instruction], code: bytes, tallies: Tallies | None) -> int:
        out, cache = self.out, self.code
        out.mark(COPIED)
        base = out.place.address
        done = added = 0  # the bytes of `code` that are in the cache, and the instructions added
        for instruction in instructions:
            native = instruction[4]
            relative = native.is_ip_rel_memory_operand
            if not relative and native.code not in _NEEDS_ATTENTION:
                continue
            start = instruction.address - base
            end = start + instruction.size
            amount = amount_of(native) if tallies else None
            cache += code[done:start]
            done = start
            if native.code in _TAKE_GS:
                out.move_to(instruction.address, READY)
                self.request(RequestKind.UNSUPPORTED, instruction.address)
                out.mark(COPIED)
            elif tallies and isinstance(amount, Repeat):
                added += self.count_repeats(instruction, code[start:end], tallies)
                done = end
                out.mark(COPIED)
            elif tallies and amount and not isinstance(amount, Repeat):
                added += self.count_lanes(instruction, amount, tallies.amount([instruction.address]))
                out.mark(COPIED)
            if relative:
                if self.far:
                    out.move_to(instruction.address, READY)
                added += self.emit_relative(native, code[start:end])
                done = end
                if self.far:
                    out.move_to(base + end, COPIED)
        cache += code[done:]
        return added

    def emit_relative(self, native: iced.Instruction, code: bytes) -> int:
        """Copy an instruction with a rip-relative operand, so that it reaches the same address as in the program."""
        target = (native.ip_rel_memory_address + 2**63) % 2**64 - 2**63
        if self.far:
            (base,) = unused(1, registers_used(native))
            self.borrow(base)
            self.mark()
            self.load_address(base, target)
            moved: Any = native.copy()
            moved.memory_base, moved.memory_displacement, moved.memory_displ_size = base, 0, 0
            self.code += encoded(moved)
            self.give_back(base)
            return 3
        if (tail := _bytes_after_displacement.get(native.code)) is None:
            decoder = iced.Decoder(64, code)
            offset = decoder.get_constant_offsets(decoder.decode()).displacement_offset
            tail = _bytes_after_displacement[native.code] = len(code) - offset - SITE
        site = len(code) - tail - SITE
        self.out.relocate_address(len(self.code) + site, RELATIVE, target)
        self.code += code[:site] + (-SITE - tail).to_bytes(SITE, "little", signed=True) + code[site + SITE :]
        return 0

    def check(self, address: ModuleAddress, code: bytes, changed: Label) -> int:
        self.out.mark(READY)
        self.borrow(RAX, RCX)
        self.mark()
        self.load_address(RCX, address)
        self.code += x.SAVE_FLAGS
        differs = self.out_of_line(partial(self._end_check, changed))
        offset = compared = 0
        while offset < len(code):
            # Aligned, since the program may have turned alignment checks on.
            size = 4 if (address + offset) % 4 == 0 and offset + 4 <= len(code) else 1
            expected = Number(int.from_bytes(code[offset : offset + size], "little", signed=True))
            compare = Code.CMP_RM32_IMM32 if size == 4 else Code.CMP_RM8_IMM8
            # This bypasses the cache of `encode`, which all these different constants would fill.
            self.code += encode.__wrapped__(compare, Memory(RCX, offset), expected)
            self.branch_to(jump_if(x.NOT_EQUAL), differs)
            offset, compared = offset + size, compared + 1
        self._end_check(None)
        return 9 + 2 * compared

    def _end_check(self, onward: Label | None) -> None:
        self.code += x.RESTORE_FLAGS
        self.give_back(RAX, RCX)
        if onward:
            self.branch_to(x.JUMP, onward)

    def request(self, kind: RequestKind, address: ModuleAddress) -> None:
        onward = Label()
        self.mark()
        self.code += SPILL[Register.RCX]
        self.load_address(RCX, address)
        self.code += store(slot(area.TARGET), RCX) + set_request(kind)
        self.load_label(RCX, onward)
        self.branch_to(x.JUMP, routines().request)
        self.bind(onward)

    def request_if_set(self, word: int, kind: RequestKind, address: ModuleAddress) -> None:
        self.borrow(RCX)
        self.code += x.load(RCX, slot(word)) + x.JRCXZ + b"\0"
        branch_end = len(self.code)
        self.give_back(RCX)
        self.request(kind, address)
        self.code[branch_end - 1] = len(self.code) - branch_end
        self.code += RELOAD[RCX]
