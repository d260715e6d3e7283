"""AArch64 probes, under the rules in writer.py and isa/probes.py.

They must keep the flags, so they compare two values by the sign of their difference.
"""

from collections.abc import Callable
from typing import cast

from rooflight.addresses import ModuleAddress, ProcessAddress
from rooflight.isa import area, probes
from rooflight.isa.aarch64 import abi
from rooflight.isa.aarch64.emit import encode as a
from rooflight.isa.aarch64.emit.copying import Copying
from rooflight.isa.aarch64.emit.encode import LR, SP, ZR
from rooflight.isa.aarch64.emit.writer import FRAME, PIECE_0, PIECE_1
from rooflight.isa.aarch64.semantics.addressing import FIRST_PREDICATE, FIRST_VECTOR, SIGNED_WORD, UNSIGNED_WORD
from rooflight.isa.abi import Registers
from rooflight.isa.area import RequestKind
from rooflight.isa.assembly import Label
from rooflight.isa.effects import NONE, Address, Contents, each_of
from rooflight.isa.emitter import Emitter
from rooflight.isa.probes import Guard, Probe

SITE_RELOCATIONS = ((0, PIECE_0), (4, PIECE_1))
WANTED_DEAD = 0
RESULT_SLOT = area.ARGUMENTS
ARGUMENT_REGISTERS = (0, 1, 2)

_PREFETCH_TO_STORE = 0xF9800010  # prfm pstl1keep, without its base and offset
_EXTENSIONS = {0: a.WHOLE, UNSIGNED_WORD: a.UXTW, SIGNED_WORD: a.SXTW}


def write(emit: Emitter, probe: Probe, at: ModuleAddress, dead: int, free: int) -> tuple[Callable[[], int], int]:
    sequence = _AArch64ProbeWriter(cast("Copying", emit), probe, dead)
    return lambda: sequence.site, sequence.write(at)


def callers_view(registers: Registers, read_word: Callable[[ProcessAddress], int]) -> Registers:
    view = list(registers)
    view[abi.PC] = view[LR] = read_word(registers[abi.SP] + 8)  # x30, in the request's frame
    view[abi.SP] += FRAME
    return view


class _AArch64ProbeWriter:
    def __init__(self, writer: Copying, probe: Probe, dead: int) -> None:
        self._writer, self._probe, self._emit = writer, probe, writer.emit
        self._start, self.site = len(writer.code), -1
        words = (*probe.words, *(window.address for window in probe.windows))
        used = [register for word in words if isinstance(word, Address) for register in each_of(word.registers)]
        self._area, self._cursor, self._value = writer.borrow(3, dead, keep=used)

    def write(self, at: ModuleAddress) -> int:
        writer, guard, value = self._writer, self._probe.guard, self._value
        done, onward = Label(), Label()
        self._emit(a.READ_THREAD_POINTER | self._area)
        if guard is Guard.LARGE:
            cost, tested, bound = (
                writer.since(self._start),
                cast("Address", self._probe.words[0]).base,
                probes.THRESHOLD,
            )
        else:
            self._guard(done)
            cost, tested, bound = writer.since(self._start), self._cursor, probes.LIMIT
            self._record()
        self._emit(a.load(value, self._area, bound), a.minus(value, tested, value))
        writer.branch_to(a.if_negative(value), done)
        if guard in (Guard.ALWAYS, Guard.LARGE):
            cost = writer.since(self._start)

        borrowed = writer.borrowed
        writer.give_back()
        writer.request(RequestKind.ALLOCATION if guard is Guard.LARGE else RequestKind.TRACE, at)
        writer.jump(onward)
        writer.bind(done)
        writer.borrowed = borrowed
        writer.mark()
        writer.give_back()
        writer.bind(onward)
        return cost + len(borrowed) // 2

    def _guard(self, done: Label) -> None:
        writer, (_, guard, number, windows, *_) = self._writer, self._probe
        base, spare, value = self._area, self._cursor, self._value
        if guard is Guard.IN_WINDOW:
            hit, (high, low) = Label(), divmod(probes.DISTANCES, 4096)
            self._emit(a.add(spare, base, high, shifted=True))
            for address, displacement, reach in windows:
                self._emit(a.add(value, self._sum(address), displacement % probes.PAGE))
                self._emit(a.low_bits(value, value, probes.PAGE.bit_length() - 1), a.plus(value, spare, value))
                self._emit(a.load_byte(value, value, low), a.add(value, value, -1 - reach))
                writer.branch_to(a.if_negative(value), hit)
            writer.branch_to(a.JUMP, done)
            writer.bind(hit)
        elif guard is Guard.SWITCHED_ON:
            high, low = divmod(probes.SWITCHES + number, 4096)
            self._emit(a.add(value, base, high, shifted=True), a.load_byte(value, value, low))
            writer.branch_to(a.if_zero(value), done)
        elif guard is not Guard.ALWAYS:
            self._emit(a.load(value, base, probes.GATE if guard is Guard.GATE_OPEN else probes.CURRENT))
            self._emit(*a.constant(spare, number, 2), a.exclusive_or(value, value, spare))
            writer.branch_to((a.if_not_zero if guard is Guard.INSIDE else a.if_zero)(value), done)

    def _record(self) -> None:
        probe, base, cursor, value = self._probe, self._area, self._cursor, self._value
        if probe.guard in (Guard.OUTSIDE, Guard.INSIDE):
            number = probe.number * (probe.guard is Guard.OUTSIDE)
            self._emit(*a.constant(value, number, 2), a.store(value, base, probes.CURRENT))
        if depth := probe.opens or probe.closes:
            self._emit(a.add(value, self._sum(Address(SP)), -depth), a.load(cursor, base, probes.GATE))
            self._emit(a.minus(cursor, value, cursor), a.if_negative(cursor, 2))
            self._emit(a.store(value if probe.opens else ZR, base, probes.GATE))

        self._emit(a.load(cursor, base, probes.CURSOR), _PREFETCH_TO_STORE | probes.AHEAD // 8 << 10 | cursor << 5)
        self.site, offset = len(self._writer.code), 8
        self._emit(*a.constant(value, 0, 2), a.store(value, cursor))
        for word in probe.words:
            if isinstance(word, Contents):
                is_predicate = word.register >= FIRST_PREDICATE
                register = word.register - (FIRST_PREDICATE if is_predicate else FIRST_VECTOR)
                self._emit(a.add(value, cursor, offset))
                self._emit(a.move_scalable(register, value, 0, is_predicate=is_predicate, loads=False))
            else:
                self._emit(a.store(self._sum(word), cursor, offset))
            offset += 8 * (word.words if isinstance(word, Contents) else 1)
        # The tracer may be reading on another core, and must not see the cursor before the record.
        high, low = divmod(probes.CURSOR, 4096)
        self._emit(a.add(cursor, cursor, offset), a.add(value, base, high, shifted=True), a.add(value, value, low))
        self._emit(a.store_release(cursor, value))

    def _sum(self, address: Address) -> int:
        """Compute an address if need be, and return the register that holds it. Here 31 is the zero register."""
        base, index, scale, twist = address
        if base == SP:
            self._emit(a.add(self._value, SP, FRAME if self._writer.borrowed else 0))
            base = self._value
        if index == NONE:
            return ZR if base == NONE else base
        self._emit(a.plus_extended(self._value, base, index, _EXTENSIONS[twist], scale.bit_length() - 1))
        return self._value
