"""AArch64 sequences that keep a thread in the context of its call path. isa/contexts.py has the layout."""

from rooflight.addresses import ModuleAddress
from rooflight.isa import area, contexts
from rooflight.isa.aarch64.emit import encode as a
from rooflight.isa.aarch64.emit.encode import LR, SP, X16, X17
from rooflight.isa.aarch64.emit.runtime import AREA_TO_X16
from rooflight.isa.aarch64.emit.transfers import Transfers
from rooflight.isa.aarch64.emit.writer import FRAME, PIECE_0, PIECE_1, Writer
from rooflight.isa.assembly import READY, Assembly, Label

FOR_ROUTINES = (X16, LR, X17)
_CLOBBERED_BY_ROUTINES = (*((first, first + 1) for first in range(0, 16, 2)), (18, LR), (X16, X17))


def write_routine(out: Assembly, code: bytes) -> int:
    """See `Backend.write_routine`. The code is called with the registers FOR_ROUTINES pushed in a frame."""
    writer, start, routine = Writer(out, far=True), len(out.code), Label()
    writer.mark()
    writer.emit(AREA_TO_X16, a.add(X17, SP, FRAME), a.store(X17, X16, area.PROGRAM_STACK))
    writer.emit(a.add(SP, X16, area.ROUTINE_STACK), a.READ_FLAGS | X17)
    writer.emit(*(a.push(*pair, 16) for pair in _CLOBBERED_BY_ROUTINES), a.move(3, X16))
    writer.branch_to(a.CALL, routine)
    writer.emit(*(a.pop(*pair, 16) for pair in reversed(_CLOBBERED_BY_ROUTINES)), a.WRITE_FLAGS | X17)
    writer.emit(a.load(X17, X16, area.PROGRAM_STACK), a.add(SP, X17, -FRAME), a.return_to(LR))
    writer.bind(routine)
    out.code += code
    return start


class Paths(Transfers):
    """The `isa.emitter.PathEmitter`: an emitter whose counters lie in the current context."""

    def __init__(self, out: Assembly, far: bool, size: int, first_counter: int) -> None:
        super().__init__(out, far, size)
        self._first_counter = first_counter
        self._asking = {True: Label(), False: Label()}

    def _reach(self, base: int, spare: int, counter: int) -> None:
        self.emit(a.load(spare, base, contexts.CONTEXT), a.plus(base, base, spare))
        super()._reach(base, spare, counter)

    def _on_counter(self, instruction: int, kind: int, counter: int) -> None:
        self._with_number(instruction, kind, contexts.HEAP + 8 * (counter - self._first_counter))

    def _with_number(self, instruction: int, kind: int, number: int) -> None:
        """Write an instruction whose empty field takes bits of an offset in the context, or of 0."""
        if number:
            self.out.relocate_in_context(len(self.code), kind, number)
        self.emit(instruction)

    def _load_number(self, register: int, number: int) -> None:
        for piece, kind in enumerate((PIECE_0, PIECE_1)):
            self._with_number(a.move_piece(register, piece), kind, number)

    def _load_unit(self, register: int, counter: int) -> None:
        """Load the offset that a counter would have without call paths, which identifies its function."""
        for piece, kind in enumerate((PIECE_0, PIECE_1)):
            super()._on_counter(a.move_piece(register, piece), kind, counter)

    def enter_context(self, as_entry: bool, dead: int, counting: bool) -> int:
        start, onward = len(self.code), Label()
        self.out.mark(READY)
        self.push(*FOR_ROUTINES)
        self.emit(AREA_TO_X16, a.load(LR, X16, contexts.CONTEXT))
        if as_entry:
            self.emit(a.load(X17, X16, contexts.CALL_SLOT), a.plus(LR, LR, X17), a.plus(LR, LR, X16))
            self.emit(a.load(LR, LR, contexts.HEAP + contexts.LAST))
        self.emit(a.plus(X17, X16, LR), a.load(X17, X17, contexts.HEAP + contexts.NEGATED_UNIT))
        self._load_unit(X16, self._first_counter)
        self.emit(a.plus(X17, X17, X16))
        if as_entry:
            self.emit(a.if_not_zero(X17, 3), AREA_TO_X16, a.store(LR, X16, contexts.CONTEXT))
        self.branch_to(a.if_zero(X17), onward)
        self.branch_to(a.CALL, self._asking[as_entry])
        self.bind(onward)
        self.give_back()
        return self.since(start) - 1

    def note_departure(self, call_slot: int, is_call: bool) -> int:
        start = len(self.code)
        base, value, *spare = self.borrow(2 + is_call)
        self._load_number(value, call_slot)
        self.emit(a.READ_THREAD_POINTER | base, a.store(value, base, contexts.CALL_SLOT))
        if is_call:
            self.emit(a.load(value, base, contexts.CONTEXT), *_find_caller(spare[0], base), a.store(value, base))
        self.give_back()
        return self.since(start)

    def resume_caller(self) -> int:
        start = len(self.code)
        base, value = self.borrow(2)
        self.emit(a.READ_THREAD_POINTER | base, *_find_caller(value, base), a.load(value, base))
        self.emit(a.READ_THREAD_POINTER | base, a.store_pair(value, a.ZR, base, contexts.CONTEXT))  # and CALL_SLOT
        self.give_back()
        return self.since(start)

    def write_asking(self, routine: int, function: ModuleAddress, size: int, opens: int) -> None:
        both = Label()
        self.borrowed = FOR_ROUTINES
        self.mark()
        for as_entry, label in self._asking.items():
            self.bind(label)
            self.emit(*a.constant(X17, as_entry))
            self.branch_to(a.JUMP, both)
        self.bind(both)
        self.emit(AREA_TO_X16, a.store(X17, X16, contexts.ASKING_AS_ENTRY))
        for word, counter in ((contexts.ASKING_UNIT, self._first_counter), (contexts.ASKING_MODULE, 0)):
            self._load_unit(X17, counter)
            self.emit(a.store(X17, X16, word))
        self.load_address(X17, function)
        self.emit(a.store(X17, X16, contexts.ASKING_FUNCTION))
        self._load_number(X17, size)
        self.emit(a.store(X17, X16, contexts.ASKING_SIZE))
        self.emit(*a.constant(X17, opens), a.store(X17, X16, contexts.ASKING_OPENS))
        self._depart(a.JUMP, Label(routine))


def _find_caller(spare: int, base: int) -> list[int]:
    """Code that turns the area's address in `base` into that of the current stack pointer's word among CALLERS.

    It expects a frame to be pushed, and clobbers `spare`.
    """
    index = [a.add(spare, SP, FRAME), a.low_bits(spare, spare, contexts.CALLER_BITS)]
    return [*index, a.plus(base, base, spare), *a.constant(spare, contexts.CALLERS, 2), a.plus(base, base, spare)]
