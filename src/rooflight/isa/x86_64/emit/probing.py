"""x86-64 probes, under the rules in writer.py and isa/probes.py.

A guarded probe has only its test in line. The code that records is placed after the function.
"""

from collections.abc import Callable
from functools import partial
from typing import cast

from iced_x86 import Code, Register
from iced_x86.Register import RAX, RSP

from rooflight.addresses import ModuleAddress, ProcessAddress
from rooflight.isa import area, probes
from rooflight.isa.abi import Registers
from rooflight.isa.area import RequestKind
from rooflight.isa.assembly import Label
from rooflight.isa.effects import NONE, Address, Contents, each_of
from rooflight.isa.emitter import Emitter
from rooflight.isa.probes import Guard, Probe
from rooflight.isa.x86_64 import abi
from rooflight.isa.x86_64.emit import encode as x
from rooflight.isa.x86_64.emit.copying import Copying
from rooflight.isa.x86_64.emit.counting import SIGN_READERS
from rooflight.isa.x86_64.emit.encode import SITE, Memory, Number, dword, encode, jump_if, load, signed32, slot, store
from rooflight.isa.x86_64.emit.writer import LOW_HALF
from rooflight.isa.x86_64.semantics.effects import FIRST_MASK, FIRST_VECTOR, NARROW, SP, THREAD_LOCAL
from rooflight.isa.x86_64.semantics.usage import ALL_FLAGS

SITE_RELOCATIONS = ((0, LOW_HALF),)
WANTED_DEAD = ALL_FLAGS
RESULT_SLOT = area.SYSCALL_NUMBER
ARGUMENT_REGISTERS = (7, 6, 2)

_CURSOR, _GATE, _CURRENT, _FLAGS = map(slot, (probes.CURSOR, probes.GATE, probes.CURRENT, probes.SCRATCH))
_TO_BORROW = (11, 10, 9, 8, 15, 14, 13, 12, 3, 5, 6, 7, 1, 2, 0)
_VECTOR_STORES = {
    2: (Code.VEX_VMOVDQU_XMMM128_XMM, Code.EVEX_VMOVDQU64_XMMM128_K1Z_XMM, Register.XMM0),
    4: (Code.VEX_VMOVDQU_YMMM256_YMM, Code.EVEX_VMOVDQU64_YMMM256_K1Z_YMM, Register.YMM0),
    8: (Code.EVEX_VMOVDQU64_ZMMM512_K1Z_ZMM, Code.EVEX_VMOVDQU64_ZMMM512_K1Z_ZMM, Register.ZMM0),
}


def write(emit: Emitter, probe: Probe, at: ModuleAddress, dead: int, free: int) -> tuple[Callable[[], int], int]:
    sequence = _X86ProbeWriter(cast("Copying", emit), probe, at, dead != ALL_FLAGS, free)
    return lambda: sequence.site, sequence.write()


def callers_view(registers: Registers, read_word: Callable[[ProcessAddress], int]) -> Registers:
    view = list(registers)
    view[abi.PC], view[abi.SP] = read_word(registers[abi.SP]), registers[abi.SP] + 8
    return view


class _X86ProbeWriter:
    def __init__(self, writer: Copying, probe: Probe, at: ModuleAddress, keeps_flags: bool, free: int) -> None:
        self._writer, self._probe, self._at, self._keeps_flags = writer, probe, at, keeps_flags
        used = 1 << SP
        for word in (*probe.words, *(window.address for window in probe.windows)):
            used |= word.registers if isinstance(word, Address) else 0
        self._free = [RAX + number for number in each_of(free & ~used & 0xFFFF)]
        others = [RAX + number for number in _TO_BORROW if not (used | free) >> number & 1]
        self._value, self._cursor, *_ = *self._free, *others
        self._done, self._onward = Label(), Label()
        self.site = -1

    def write(self) -> int:
        writer, probe = self._writer, self._probe
        writer.mark()
        if self._keeps_flags:
            self._with_rax(x.SAVE_FLAGS + store(_FLAGS, RAX))
        if probe.guard is Guard.ALWAYS:
            self._record()
            cost = 10 + 2 * len(probe.words)
        else:
            cost = self._guard()
        writer.bind(self._done)
        writer.mark()
        self._restore_flags()
        writer.bind(self._onward)
        return cost + 10 * self._keeps_flags

    def _restore_flags(self) -> None:
        if self._keeps_flags:
            self._with_rax(load(RAX, _FLAGS) + x.RESTORE_FLAGS)

    def _with_rax(self, code: bytes) -> None:
        self._borrow(RAX)
        self._writer.code += code
        self._give_back(RAX)

    def _borrow(self, *registers: int) -> None:
        self._writer.borrow(*(register for register in registers if register not in self._free))
        self._writer.mark()

    def _give_back(self, *registers: int) -> None:
        self._writer.give_back(*(register for register in registers if register not in self._free))
        self._writer.mark()

    def _guard(self) -> int:
        writer, (words, guard, number, windows, *_) = self._writer, self._probe
        if guard is Guard.IN_WINDOW:
            self._borrow(self._value)
            hit = writer.out_of_line(partial(self._aside, holds_value=True))
            distance = slot(probes.DISTANCES)._replace(base=self._value)
            for address, displacement, reach in windows:
                writer.code += encode(Code.LEA_R32_M, dword(self._value), _memory(address, signed32(displacement)))
                if address.twist & THREAD_LOCAL:
                    writer.code += encode(Code.ADD_R32_RM32, dword(self._value), Memory(segment=Register.FS))
                writer.code += encode(Code.AND_RM32_IMM32, dword(self._value), Number(probes.PAGE - 1))
                writer.code += encode(Code.CMP_RM8_IMM8, distance, Number(reach))
                writer.branch_to(jump_if(x.BELOW_OR_EQUAL), hit)
            self._give_back(self._value)
            return 4 * len(windows) + 2 * (self._value not in self._free)
        if guard is Guard.LARGE:
            writer.code += encode(Code.CMP_R64_RM64, RAX + cast("Address", words[0]).base, slot(probes.THRESHOLD))
            writer.branch_to(jump_if(x.ABOVE_OR_EQUAL), writer.out_of_line(partial(self._ask, RequestKind.ALLOCATION)))
            return 2
        if guard is Guard.SWITCHED_ON:
            writer.code += encode(Code.CMP_RM8_IMM8, slot(probes.SWITCHES + number), Number(0))
        else:
            writer.code += encode(Code.CMP_RM64_IMM32, _GATE if guard is Guard.GATE_OPEN else _CURRENT, Number(number))
        writer.branch_to(jump_if(x.EQUAL if guard is Guard.INSIDE else x.NOT_EQUAL), writer.out_of_line(self._aside))
        return 2

    def _aside(self, holds_value: bool = False) -> None:
        self._record(holds_value)
        self._writer.branch_to(x.JUMP, self._done)

    def _record(self, holds_value: bool = False) -> None:
        writer, probe, cursor, value = self._writer, self._probe, self._cursor, self._value
        code = writer.code
        needs_value = holds_value or probe.opens or probe.closes or not all(map(_is_register, probe.words))
        if not needs_value:
            cursor = value
        self._borrow(*{cursor} | ({value} if needs_value and not holds_value else set()))
        code += load(cursor, _CURSOR) + encode(Code.PREFETCHW_M8, Memory(cursor, probes.AHEAD))
        code += encode(Code.MOV_RM64_IMM32, Memory(cursor), Number(0))
        self.site, offset = len(code) - SITE, 8
        for word in probe.words:
            code += self._word(word, Memory(cursor, offset))
            offset += 8 * (word.words if isinstance(word, Contents) else 1)
        if probe.guard in (Guard.OUTSIDE, Guard.INSIDE):
            code += encode(Code.MOV_RM64_IMM32, _CURRENT, Number(probe.number * (probe.guard is Guard.OUTSIDE)))
        if depth := probe.opens or probe.closes:
            change = store(_GATE, value) if probe.opens else encode(Code.MOV_RM64_IMM32, _GATE, Number(0))
            code += encode(Code.LEA_R64_M, value, Memory(RSP, -depth)) + encode(Code.CMP_R64_RM64, value, _GATE)
            code += bytes([0x70 + x.BELOW, len(change)]) + change
        code += x.add_keeping_flags(cursor, offset) + store(_CURSOR, cursor)
        code += encode(Code.CMP_R64_RM64, cursor, slot(probes.LIMIT))
        self._give_back(*{cursor, value})
        writer.branch_to(jump_if(x.ABOVE_OR_EQUAL), writer.out_of_line(partial(self._ask, RequestKind.TRACE)))

    def _ask(self, kind: RequestKind) -> None:
        self._restore_flags()  # A request that nobody answers goes on in the program's own code.
        self._writer.request(kind, self._at)
        self._writer.branch_to(x.JUMP, self._onward)

    def _word(self, word: Address | Contents, to: Memory) -> bytes:
        value = self._value
        if isinstance(word, Address):
            if _is_register(word):
                return store(to, RAX + word.base)
            summing = (Code.LEA_R32_M, dword(value)) if word.twist & NARROW else (Code.LEA_R64_M, value)
            code = encode(*summing, _memory(word, 0))
            if word.twist & THREAD_LOCAL:  # the ABI keeps the segment's address at its start
                code += encode(Code.ADD_R64_RM64, value, Memory(segment=Register.FS))
            return code + store(to, value)
        if word.register >= FIRST_MASK:
            wide = Code.VEX_KMOVQ_M64_KR if word.form > 16 else Code.VEX_KMOVW_M16_KR
            return encode(wide, to, Register.K0 + word.register - FIRST_MASK)
        number = word.register - FIRST_VECTOR
        if word.form:
            width = word.form >> 8
            mask = (Register.YMM0 if width == 32 else Register.XMM0) + number
            return encode(SIGN_READERS[word.form & 0xFF, width], dword(value), mask) + store(to, value)
        short, long, first = _VECTOR_STORES[word.words]
        return encode(short if number < 16 else long, to, first + number)


def _is_register(word: Address | Contents) -> bool:
    return isinstance(word, Address) and word.base != NONE and word.scaled == NONE and not word.twist


def _memory(address: Address, displacement: int) -> Memory:
    base, index = (Register.NONE if number == NONE else RAX + number for number in address[:2])
    return Memory(base, displacement, index, address.scale)
