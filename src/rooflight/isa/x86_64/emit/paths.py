"""x86-64 sequences that keep a thread in the context of its call path. isa/contexts.py has the layout."""

from functools import partial

from iced_x86 import Code
from iced_x86.Register import CL, ECX, GS, R8, R9, R10, R11, RAX, RCX, RDI, RDX, RSI, RSP

from rooflight.addresses import ModuleAddress
from rooflight.isa import area, contexts
from rooflight.isa.assembly import Assembly, Label
from rooflight.isa.x86_64.emit import encode as x
from rooflight.isa.x86_64.emit.encode import SITE, Memory, Number, encode, load, slot, store
from rooflight.isa.x86_64.emit.runtime import RETURN_SPILL
from rooflight.isa.x86_64.emit.transfers import Transfers
from rooflight.isa.x86_64.emit.writer import BORROWED, LOW_HALF, NEGATED, Writer
from rooflight.isa.x86_64.semantics.usage import ALL_FLAGS

_CONTEXT, _CALL_SLOT = slot(contexts.CONTEXT), slot(contexts.CALL_SLOT)
_CALLER = Memory(RCX, contexts.CALLERS, segment=GS)
# Keeps the low 24 bits of ecx, and the flags.
_TO_INDEX = encode(Code.BSWAP_R32, ECX) + encode(Code.MOV_R8_IMM8, CL, Number(0)) + encode(Code.BSWAP_R32, ECX)
_CLOBBERED_BY_ROUTINES = (RCX, RAX, RDX, RSI, RDI, R8, R9, R10, R11)
# Successive counters borrow these registers in turn. With only one, each spill would wait for the reload before it.
_BASES = (R11, R10, R9, R8, RSI, RDI)


def write_routine(out: Assembly, code: bytes) -> int:
    """See `Backend.write_routine`. The code is jumped to with rax and rcx spilled, and the return address in rcx."""
    writer, start, routine = Writer(out, far=True), len(out.code), Label()
    writer.mark()
    out.code += store(slot(area.PROGRAM_STACK), RSP) + load(RSP, slot(area.SELF))
    out.code += x.add_keeping_flags(RSP, area.ROUTINE_STACK) + x.SAVE_FLAGS
    out.code += b"".join(encode(Code.PUSH_R64, register) for register in (*_CLOBBERED_BY_ROUTINES, RAX))
    out.code += load(RCX, slot(area.SELF))
    writer.branch_to(x.CALL, routine)
    out.code += b"".join(encode(Code.POP_R64, register) for register in (RAX, *reversed(_CLOBBERED_BY_ROUTINES)))
    out.code += x.RESTORE_FLAGS + load(RSP, slot(area.PROGRAM_STACK)) + encode(Code.JMP_RM64, RCX)
    writer.bind(routine)
    out.code += code
    return start


class Paths(Transfers):
    """The `isa.emitter.PathEmitter`: an emitter whose counters lie in the current context."""

    def __init__(self, out: Assembly, far: bool, first_counter: int) -> None:
        super().__init__(out, far)
        self._first_counter = first_counter
        self._asking = {True: Label(), False: Label()}
        self._turn = first_counter
        self._holds_context = False

    def _reach_counters(self, *keep: int) -> None:
        if self._holds_context:
            self._holds_context = False
            return
        self._turn += 1
        bases = [register for register in _BASES if register not in keep]
        base = bases[self._turn % len(bases)]
        self.borrow(base)
        self.mark()
        self.code += load(base, _CONTEXT)
        self._counter = Memory(base, contexts.HEAP, segment=GS)

    def _leave_counters(self) -> None:
        self.give_back(self._counter.base)

    def _on_counter(self, instruction: bytes, counter: int) -> None:
        self._with_number(instruction, contexts.HEAP + 8 * (counter - self._first_counter))

    def _with_number(self, instruction: bytes, number: int) -> None:
        """Write an instruction whose last four bytes hold an offset in the context, or 0."""
        self.code += instruction[:-SITE] + bytes(SITE)
        if number:
            self.out.relocate_in_context(len(self.code) - SITE, LOW_HALF, number)

    def enter_context(self, as_entry: bool, dead: int, counting: bool) -> int:
        self._reach_counters(RDI)  # `resolve` reads the function's first argument there.
        base, onward, keep_flags = self._counter.base, Label(), dead != ALL_FLAGS
        unit = Memory(base, contexts.HEAP + contexts.NEGATED_UNIT, segment=GS)
        if keep_flags:
            self.borrow(RCX)
        if as_entry:
            self.code += load(RCX, _CALL_SLOT) if keep_flags else encode(Code.ADD_R64_RM64, base, _CALL_SLOT)
            self.code += load(base, Memory(base, contexts.HEAP + contexts.LAST, RCX * keep_flags, segment=GS))
        asking = self.out_of_line(partial(self._ask, as_entry, base, onward))
        if keep_flags:
            self.code += load(RCX, unit) + encode(Code.LEA_R32_M, ECX, Memory(RCX, 1 << 30))[:-SITE] + bytes(SITE)
            self.out.relocate_counter(len(self.code) - SITE, LOW_HALF, self._first_counter)
            self.code += x.JRCXZ + bytes([len(x.JUMP)])
            self.branch_to(x.JUMP, asking)
        else:
            self.code += encode(Code.CMP_RM32_IMM32, unit, Number(0))
            self.out.relocate_counter(len(self.code) - SITE, NEGATED, self._first_counter)
            self.branch_to(x.jump_if(x.NOT_EQUAL), asking)
        self.code += store(_CONTEXT, base) * as_entry
        self.bind(onward)
        if keep_flags:
            self.give_back(RCX)
        self._holds_context = counting
        if not counting:
            self._leave_counters()
        return 5 + 3 * as_entry + 3 * keep_flags

    def _ask(self, as_entry: bool, base: int, onward: Label) -> None:
        answered, more = Label(), [RAX] if self.borrowed & BORROWED[RCX] else [RAX, RCX]
        self.borrow(*more)
        self.load_label(RCX, answered)
        self.branch_to(x.JUMP, self._asking[as_entry])
        self.bind(answered)
        self.give_back(*more)
        self.code += load(base, _CONTEXT)
        self.branch_to(x.JUMP, onward)

    def note_departure(self, call_slot: int, is_call: bool) -> int:
        self.mark()
        self._with_number(_set(contexts.CALL_SLOT, 0), call_slot)
        if is_call:
            self.code += store(RETURN_SPILL, RCX) + encode(Code.LEA_R32_M, ECX, Memory(RSP, -8)) + _TO_INDEX
            self.code += encode(Code.PUSH_RM64, _CONTEXT) + encode(Code.POP_RM64, _CALLER) + load(RCX, RETURN_SPILL)
        return 1 + 8 * is_call

    def resume_caller(self) -> int:
        self.mark()
        self.code += store(RETURN_SPILL, RCX) + encode(Code.LEA_R32_M, ECX, Memory(RSP)) + _TO_INDEX
        self.code += load(RCX, _CALLER) + store(_CONTEXT, RCX) + load(RCX, RETURN_SPILL) + _set(contexts.CALL_SLOT, 0)
        return 9

    def write_asking(self, routine: int, function: ModuleAddress, size: int, opens: int) -> None:
        out, code, both = self.out, self.code, Label()
        self.mark()
        for as_entry, label in self._asking.items():
            self.bind(label)
            code += _set(contexts.ASKING_AS_ENTRY, as_entry)
            self.branch_to(x.JUMP, both)
        self.bind(both)
        for word, counter in ((contexts.ASKING_UNIT, self._first_counter), (contexts.ASKING_MODULE, 0)):
            code += _set(word, 0)
            out.relocate_counter(len(code) - SITE, LOW_HALF, counter)
        code += _set(contexts.ASKING_FUNCTION, 0)
        out.relocate_address(len(code) - SITE, LOW_HALF, function)
        self._with_number(_set(contexts.ASKING_SIZE, 0), size)
        code += _set(contexts.ASKING_OPENS, opens)
        self.branch_to(x.JUMP, Label(routine))


def _set(word: int, value: int) -> bytes:
    return encode(Code.MOV_RM64_IMM32, slot(word), Number(0))[:-SITE] + value.to_bytes(SITE, "little")
