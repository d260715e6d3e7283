"""Records what the emitter writes for one instruction, as a stencil that the first tier's routine can use anywhere.

The emitter writes into an empty module, with known numbers for the instruction's address and target, its node and its
counters. Each field of the tables that holds one of those becomes a *hole*. The code itself has no such numbers, as it
is relocated later. Only its branches to elsewhere depend on where it lies, and writing it at two places shows them.
"""

import struct
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from rooflight.addresses import ModuleAddress
from rooflight.collect.instrument.first_tier import workspace as at
from rooflight.collect.instrument.translate import tables
from rooflight.collect.instrument.translate.path_layout import call_slot_words, header_words
from rooflight.collect.instrument.translate.source import BACKEND
from rooflight.isa import probes
from rooflight.isa.area import RequestKind
from rooflight.isa.assembly import A_COUNTER, A_NUMBER, NOTHING, READY, Assembly, CountingState, Label, outside
from rooflight.isa.flow import BRANCH, CALL, CALL_INDIRECT, JUMP, JUMP_INDIRECT, NEXT, RETURN, Flow, Instruction

_NODE, _NEXT_NODE = 1, 2
_FIRST_COUNTER, _COUNTER = 0x100, 0x110  # of the function, and of the stencil
_IN_CONTEXT = 8 * (_COUNTER - _FIRST_COUNTER)
_ADDRESS, _TARGET = 0x1000, 0x2000  # for the stencils of no instruction
_ANY_DISTANCE = 1 << 30  # As a function's size, it makes the emitter choose its longest branches.
_GAP = 8  # bytes between a stencil and its aside, in the second recording
_OFFSET = struct.Struct("<I")


class Style(NamedTuple):
    """What a module's translation does besides counting."""

    resolving: int | None = None  # with call paths, the offset of the routine that finds contexts
    is_gated: bool = False  # Its functions ask for promotion if they are called while a traced loop runs.


class Stencil(NamedTuple):
    flow: Flow
    added: int  # instructions
    site: int | None  # of its branch to a label or to `aside`, which is aimed as if that lay at the site
    holes: list[int]
    pieces: list[bytearray]
    aside: "Stencil | None"  # what goes after the function

    def packed(self, aside_address: int) -> bytes:
        """In the layout of `workspace`."""
        site = 0 if self.site is None else self.site + 1
        words = self.flow, self.added, aside_address, site, len(self.holes), *map(len, self.pieces), *self.holes
        return b"".join([struct.pack(f"<{len(words)}Q", *words), *self.pieces, bytes(8)])


class _Recording:
    """An empty module with an emitter, for which it also serves as `Tallies`."""

    def __init__(self, style: Style, address: ModuleAddress, position: int) -> None:
        self.out = Assembly(bytearray(position), place=CountingState(address, _NODE))
        has_paths = style.resolving is not None
        self.paths = BACKEND.path_emitter(self.out, False, _ANY_DISTANCE, _FIRST_COUNTER) if has_paths else None
        self.emit = self.paths or BACKEND.emitter(self.out, False, _ANY_DISTANCE)
        self.label = Label()
        self.write_aside: Callable[[], None] = self.emit.finish
        self.counters, self.amount_uses, self.progress = bytearray(), bytearray(), bytearray()

    @property
    def tables(self) -> list[bytearray]:
        out = self.out
        return [out.code, out.address_map, out.relocations, self.counters, self.amount_uses, self.progress]

    def amount(self, addresses: Sequence[ModuleAddress]) -> int:
        counter = _COUNTER + len(self.counters) // tables.COUNTER.itemsize
        self.counters += tables.pack_counter(tables.AMOUNT, 0, _NODE, _NODE, 1)
        self.amount_uses += b"".join(tables.pack_amount_use(counter, _NODE, address) for address in addresses)
        return counter

    def countdown(self, counter: int, register: int) -> int:
        self.progress += tables.pack_progress(counter, register, 64, -1, 0)
        return len(self.progress) // tables.PROGRESS.itemsize - 1

    def depart(self, flow: Flow) -> int:
        """With call paths, write what precedes a way out of the function. Gives how many instructions that adds."""
        if not self.paths:
            return 0
        if flow is RETURN:
            return self.paths.resume_caller()
        self.counters += call_slot_words(_NODE)
        return self.paths.note_departure(_IN_CONTEXT, flow in (CALL, CALL_INDIRECT))


def shared(style: Style) -> dict[int, Stencil]:
    """The stencils that belong to no instruction, by the word of the workspace that leads to each."""

    def count(dead: int, recording: _Recording) -> None:
        cost = recording.emit.count(_COUNTER, dead, CountingState(_TARGET, _NEXT_NODE))
        recording.counters += tables.pack_counter(tables.ARC, cost, _NODE, _NEXT_NODE, 1)

    def enter(as_entry: bool, recording: _Recording) -> int:
        emit, out, onward = recording.paths, recording.out, Label()
        assert emit and style.resolving is not None
        added = emit.enter_context(as_entry, 0, False)
        emit.jump(onward)  # A stencil has one branch to elsewhere, so what would be out of line lies here.
        emit.finish()
        BACKEND.patch(out.code, onward.sites[0], len(out.code))
        recording.write_aside = partial(emit.write_asking, style.resolving, _ADDRESS, _IN_CONTEXT, 0)
        return added + 1

    def depart(recording: _Recording) -> int:
        recording.out.place = outside(_ADDRESS)
        return recording.depart(JUMP)

    writers: dict[int, Callable[[_Recording], int | None]] = {
        at.COPY: lambda recording: recording.emit.copy([], b"", None),
        at.ENTRY_STUB: lambda recording: recording.emit.entry_stub(),
        at.COUNT: partial(count, 0),
        at.COUNT_FREELY: partial(count, BACKEND.FORM_SCRATCH),
        at.JUMP: lambda recording: recording.emit.jump(recording.label),
        at.LOOK_UP: lambda recording: recording.emit.look_up(_ADDRESS, called=False),
    }
    if style.is_gated:
        writers[at.GATE] = lambda recording: recording.emit.request_if_set(probes.GATE, RequestKind.STALE, _ADDRESS)
    if style.resolving is not None:
        writers |= {
            at.HEADER: lambda recording: recording.counters.extend(header_words(_NODE)),
            at.ENTER: partial(enter, True),
            at.COME_BACK: partial(enter, False),
            at.DEPART: depart,
            at.STAY: lambda recording: recording.paths.note_departure(0, False) if recording.paths else 0,
        }
    return {word: _record(style, write, NEXT, _ADDRESS, _TARGET) for word, write in writers.items()}


def of_instruction(style: Style, instruction: Instruction, code: bytes, target: ModuleAddress) -> Stencil:
    """`target` is what its relative operand refers to. That must be neither the instruction nor the next."""
    address, flow = instruction.address, instruction.flow
    target = address + _TARGET if flow in (BRANCH, JUMP, CALL) else target

    def write(recording: _Recording) -> int:
        out, emit, added = recording.out, recording.emit, 0

        def look_up() -> None:
            out.place = outside(target)
            emit.look_up(target, called=True)

        if flow is not NEXT and flow is not BRANCH:
            out.place = out.place if flow is JUMP else outside(address)
            out.mark(READY)  # For a jump that is all: the routine adds the jump itself.
        if flow in (CALL, CALL_INDIRECT, JUMP_INDIRECT, RETURN):
            added = recording.depart(flow)
        if flow is NEXT:
            added = emit.copy([instruction], code, recording)
            del out.address_map[: at.LAYOUTS[at.ADDRESS_MAP].itemsize]  # Its block has this entry already.
        elif flow is BRANCH:
            emit.branch(instruction, recording.label)
        elif flow is CALL:
            emit.call(instruction, recording.label)
            recording.write_aside = look_up
        elif flow is JUMP_INDIRECT:
            added += emit.jump_indirect(instruction, has_stack=True)
        elif flow is CALL_INDIRECT:
            added += emit.call_indirect(instruction)
        elif flow is RETURN:
            added += emit.return_(instruction)
        elif flow is not JUMP:
            emit.trap(instruction, code)
        return added

    return _record(style, write, flow, address, target)


def uses_target(stencil: Stencil) -> bool:
    return any(hole >> 8 & 0xFF == at.TARGET for hole in stencil.holes)


def _record(
    style: Style, write: Callable[[_Recording], int | None], flow: Flow, address: ModuleAddress, target: ModuleAddress
) -> Stencil:
    def recorded(position: int, gap: int) -> tuple[int, list[bytearray], list[bytearray]]:
        recording = _Recording(style, address, position)
        added = write(recording) or 0
        ends = [len(table) for table in recording.tables]
        code = recording.out.code
        code += bytes(gap)
        for site in recording.label.sites:
            BACKEND.patch(code, site, len(code))
        recording.write_aside()
        main = [
            table[start:end]
            for table, start, end in zip(recording.tables, (position, 0, 0, 0, 0, 0), ends, strict=True)
        ]
        ends[0] += gap
        return added, main, [table[end:] for table, end in zip(recording.tables, ends, strict=True)]

    added, main, aside = recorded(at.RECORDED_AT, 0)
    _, moved_main, moved_aside = recorded(at.RECORDED_AT + 4, _GAP)
    size, bases = len(main[at.CODE]), (address, target)
    rest = None
    if aside[at.CODE]:
        sites = list(_differences(aside[at.CODE], moved_aside[at.CODE]))
        for site in sites:
            _move(aside[at.CODE], site, size)  # as if it had been recorded at RECORDED_AT too
        rest = Stencil(flow, 0, None, _holes(aside, sites, at.RECORDED_AT + size, *bases), aside, None)
    code, own_site, sites = main[at.CODE], None, []
    for site in list(_differences(code, moved_main[at.CODE])):
        _move(aimed := code.copy(), site, _GAP)
        if aimed[site : site + 4] == moved_main[at.CODE][site : site + 4]:
            _move(code, own_site := site, site - size)
        else:
            sites.append(site)
    return Stencil(flow, added, own_site, _holes(main, sites, at.RECORDED_AT, *bases), main, rest)


def _differences(code: bytearray, moved: bytearray) -> Iterator[int]:
    """The sites of the branches that differ. The lowest byte of a distance is the first of its four."""
    site = -4
    for offset in range(len(code)) if code != moved else ():
        if code[offset] != moved[offset] and offset >= site + 4:
            yield (site := offset)


def _move(code: bytearray, site: int, farther: int) -> None:
    (word,), (shift, mask) = _OFFSET.unpack_from(code, site), BACKEND.BRANCH_FIELD
    _OFFSET.pack_into(code, site, word & ~mask | word + (farther >> shift) & mask)


def _holes(
    pieces: list[bytearray], sites: list[int], position: int, address: ModuleAddress, target: ModuleAddress
) -> list[int]:
    """Take the known numbers out of `pieces`, and give the holes that this leaves. `sites` lead to the runtime."""
    holes = [at.CODE | at.BACKWARDS << 8 | at.BRANCH_WIDTH << 16 | site << 32 for site in sites]
    for table, layout in at.LAYOUTS.items():
        piece, fields = pieces[table], layout.fields
        assert fields
        for row in range(0, len(piece), layout.itemsize):
            for name, (kind, offset, *_) in fields.items():
                start, end = row + offset, row + offset + kind.itemsize
                value = int.from_bytes(piece[start:end], "little", signed=True)
                match name:
                    case "offset":
                        base, known = at.POSITION, position
                    case "value" if (subject := piece[row + fields["subject"][1]]) == A_NUMBER:
                        base, known = at.IN_CONTEXT, _IN_CONTEXT
                    case "value" if subject == A_COUNTER and value < _FIRST_COUNTER:  # the module's first
                        continue
                    case "value" if subject == A_COUNTER:
                        base, known = (at.COUNTER, _COUNTER) if value >= _COUNTER else (at.FIRST_COUNTER, value)
                    case "address" | "value":
                        base, known = (at.TARGET, target) if value == target else (at.ADDRESS, address)
                    case "node" | "from" | "to" if value > 0:
                        base, known = at.NODE if value == _NODE else at.NEXT_NODE, value
                    case "counter":
                        base, known = at.COUNTER, _COUNTER
                    case "progress" if value != NOTHING:
                        base, known = at.PROGRESS_ROW, 0
                    case _:
                        continue
                piece[start:end] = (value - known).to_bytes(end - start, "little", signed=True)
                holes.append(table | base << 8 | end - start << 16 | start << 32)
    return holes


def is_copied(instruction: Instruction, code: bytes) -> bool:
    """Whether the emitter writes just its own bytes for an instruction that does not transfer control."""
    recording = _Recording(Style(), instruction.address, 0)
    recording.emit.copy([instruction], code, recording)
    return recording.out.code == code
