"""Copies AArch64 instructions into the cache, and rewrites those that depend on where they are or on the thread."""

import struct
from collections.abc import Sequence

from rooflight.addresses import ModuleAddress
from rooflight.isa import area
from rooflight.isa.aarch64.emit import encode as a
from rooflight.isa.aarch64.emit.counting import Counting
from rooflight.isa.aarch64.emit.encode import LR, X16, ZR
from rooflight.isa.aarch64.emit.runtime import AREA_TO_X16, IN_TRANSIT, OWN_THREAD_POINTER, routines, set_request
from rooflight.isa.aarch64.semantics.amounts import Amount, Predicate, amount_of, may_have_amount
from rooflight.isa.aarch64.semantics.decode import signed
from rooflight.isa.aarch64.semantics.forms import form_of
from rooflight.isa.aarch64.semantics.usage import is_sve, reserves
from rooflight.isa.area import RequestKind
from rooflight.isa.assembly import COPIED, READY, Label
from rooflight.isa.emitter import Tallies
from rooflight.isa.flow import Instruction

# A literal load, by its size and its bit for vector registers, as a load through a register.
_LOADS = {0x18: 0xB9400000, 0x58: 0xF9400000, 0x98: 0xB9800000, 0xD8: 0xF9800000}
_LOADS |= {0x1C: 0xBD400000, 0x5C: 0xFD400000, 0x9C: 0x3DC00000}
_ADDRESSES = (0x10, 0x30, 0x50, 0x70, 0x90, 0xB0, 0xD0, 0xF0)  # adr, adrp
_SYSTEM = 0xD5
NEEDS_ATTENTION = frozenset({*_LOADS, *_ADDRESSES, _SYSTEM})  # by their top byte
_MAY_HAVE_AMOUNT = frozenset(top for top in range(256) if may_have_amount(top << 24 | 0x400)) | {_SYSTEM}
_START_STREAMING = (0xD503437F, 0xD503477F)  # a request would end SME's streaming mode


class Copying(Counting):
    """The third layer of the emitter: copying the program's instructions, checking them, and making requests."""

    _reserved = False  # whether the last block that was checked ended between an exclusive load and its store

    def copy(self, instructions: Sequence[Instruction], code: bytes, tallies: Tallies | None) -> int:
        out, cache = self.out, self.code
        out.mark(COPIED)
        start, base, done = len(cache), out.place.address, 0
        amounts = _amounts(instructions) if tallies and not _MAY_HAVE_AMOUNT.isdisjoint(code[3::4]) else {}
        for address, _, _, _, word in instructions:
            if word >> 24 not in NEEDS_ATTENTION and address not in amounts:
                continue
            cache += code[done : address - base]
            done = address - base
            if tallies and address in amounts:
                amount, sharers = amounts[address]
                out.move_to(address, READY)
                self.count_amount(amount, tallies.amount(sharers))
                out.mark(COPIED)
            elif self._rewrite(address, word):
                done += 4
                out.move_to(address + 4, COPIED)
        cache += code[done:]
        return self.since(start) - len(instructions)

    def _rewrite(self, address: ModuleAddress, word: int) -> bool:
        """Write a replacement for an instruction that cannot be copied as it is, and say whether it needed one."""
        top, register, opcode = word >> 24, word & 31, word & ~31
        reads_thread_pointer = opcode == a.READ_THREAD_POINTER
        if register == ZR and (reads_thread_pointer or top in _ADDRESSES):
            return False
        if top == _SYSTEM and not (
            reads_thread_pointer or opcode == a.WRITE_THREAD_POINTER or word in _START_STREAMING
        ):
            return False
        self.out.move_to(address, READY)
        if top in _ADDRESSES:
            distance = a.address_distance(word)
            if top >> 7:
                self.load_page(register, address + 4096 * distance)
            else:
                self.load_address(register, address + distance)
        elif top in _LOADS:
            (base,) = self.borrow(1, keep=[register])
            self.load_address(base, address + 4 * signed(word >> 5, 19))
            self.emit(_LOADS[top] | base << 5 | register)
            self.give_back()
        elif reads_thread_pointer:
            self.emit(word, a.load(register, register, OWN_THREAD_POINTER))
        elif opcode == a.WRITE_THREAD_POINTER:
            (base,) = self.borrow(1, keep=[register])
            self.emit(a.READ_THREAD_POINTER | base, a.store(register, base, OWN_THREAD_POINTER))
            self.give_back()
        else:
            self.request(RequestKind.UNSUPPORTED, address)
            self.out.mark(READY)
            self.emit(word)
        return True

    def check(self, address: ModuleAddress, code: bytes, changed: Label) -> int:
        was_reserved, self._reserved = self._reserved, reserves(code, self._reserved)
        if was_reserved:
            return 0
        self.out.mark(READY)
        start, differs, same = len(self.code), Label(), Label()
        base, found, expected = borrowed = self.borrow(3)
        self.load_address(base, address)
        for word in struct.unpack_from(f"<{len(code) // 4}I", code):
            self.emit(a.load_half_and_advance(found, base), *a.constant(expected, word, pieces=2))
            self.emit(a.exclusive_or(found, found, expected))
            self.branch_to(a.if_not_zero(found), differs)
        self.branch_to(a.JUMP, same)
        self.bind(differs)
        self.give_back()
        self.branch_to(a.JUMP, changed)
        self.bind(same)
        self.borrowed = borrowed
        self.mark()
        self.give_back()
        return self.since(start) - 3

    def request(self, kind: RequestKind, address: ModuleAddress) -> None:
        self.out.mark(READY)
        self.push(*IN_TRANSIT)
        self.load_address(LR, address)
        self.emit(AREA_TO_X16, a.store(LR, X16, area.TARGET), *set_request(kind))
        self.branch_to(a.CALL, routines().request)
        self.give_back()

    def request_if_set(self, word: int, kind: RequestKind, address: ModuleAddress) -> None:
        value, _ = borrowed = self.borrow(2)
        self.emit(a.READ_THREAD_POINTER | value, a.load(value, value, word))
        self.branch_to(a.if_zero(value), is_clear := Label())
        self.give_back()
        self.request(kind, address)
        self.bind(is_clear)
        self.borrowed = borrowed
        self.mark()
        self.give_back()


def _amounts(instructions: Sequence[Instruction]) -> dict[ModuleAddress, tuple[Amount, list[ModuleAddress]]]:
    """For each address at which to measure an amount: the amount, and the instructions that it applies to.

    All instructions under one predicate share a measurement, until that predicate changes.
    """
    amounts = {}
    sharers: dict[Predicate, list[ModuleAddress]] = {}
    previous = 0
    for address, _, _, _, word in instructions:
        amount = amount_of(word)
        if isinstance(amount, Predicate) and amount in sharers:
            sharers[amount].append(address)
        elif amount:
            # Nothing may come between movprfx and its instruction.
            is_prefixed = is_sve(previous) and form_of(previous).mnemonic == "movprfx"
            amounts[address - 4 * is_prefixed] = amount, (addresses := [address])
            if isinstance(amount, Predicate):
                sharers[amount] = addresses
        if is_sve(word) and not (form_of(word).operands and form_of(word).operands[0].bank != "p"):
            # It may have changed a predicate. Some instructions write a pair, so forget both.
            sharers = {key: value for key, value in sharers.items() if key.register >> 1 != word >> 1 & 7}
        previous = word
    return amounts
