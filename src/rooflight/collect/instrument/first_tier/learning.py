"""Runs the first tier's routine, and teaches it the forms and stencils that it asks for."""

import ctypes
import mmap
import os
import struct

import numpy as np

from rooflight.addresses import ModuleAddress
from rooflight.collect.instrument.first_tier import routine, stencils
from rooflight.collect.instrument.first_tier import workspace as at
from rooflight.collect.instrument.routines.compiled import machine_code
from rooflight.collect.instrument.translate.source import BACKEND, DECODER, CodeSource
from rooflight.collect.instrument.translate.tables import PROGRESS
from rooflight.collect.instrument.translate.translated_module import TranslatedModule
from rooflight.collect.process.kernel import memory_files
from rooflight.isa.assembly import RELOCATION
from rooflight.isa.flow import BRANCH, CALL, JUMP, NEXT, SYSCALL, Instruction

_LONGEST_INSTRUCTION = 16
_MOST_LEARNT = at.SLOTS * 3 // 4
_STATE = struct.Struct("<7q")
_ASKED = struct.Struct("<3Q2q")
_FRESH = struct.Struct(f"<2q40x3q16x{at.ALL_TABLES * 8}x")  # from FIXUPS_END on, with the bases that are numbers
_ENDS = struct.Struct(f"<{at.ALL_TABLES}Q")
_JUMP_OUT = struct.Struct("<3q")
_SLOT = struct.Struct("<3Q")


class Learner:
    """One serves all of a run's modules that have the same style."""

    def __init__(self, style: stencils.Style) -> None:
        self._style = style
        self._memory = mmap.mmap(-1, at.WHOLE, mmap.MAP_PRIVATE)
        self._view, self._address = memoryview(self._memory), _address_of(self._memory)
        self._code = _executable(machine_code(routine.translate))
        self._run = ctypes.CFUNCTYPE(ctypes.c_uint64, ctypes.c_uint64)(_address_of(self._code))
        self._stencils: list[bytes] = []  # The routine has only their addresses.
        self._learnt = 0
        for word, stencil in stencils.shared(style).items():
            struct.pack_into("<Q", self._memory, word, self._keep(stencil))

    def translate(self, translated: TranslatedModule, start: ModuleAddress, end: ModuleAddress) -> bool:
        """Append the function's translation to the module. False if the function is unfit."""
        memory, out, size = self._memory, translated.out, end - start
        code = translated.source.read(start, size) if size <= at.LARGEST_FUNCTION else b""
        if len(code) != size:
            return False
        memory[at.SOURCE : at.SOURCE + size + _LONGEST_INSTRUCTION] = code + bytes(_LONGEST_INSTRUCTION)
        _STATE.pack_into(memory, 0, start, size, len(out.code), translated.node_count, 0, 0, -1)
        counters, progress = translated.counter_count, len(translated.progress) // PROGRESS.itemsize
        _FRESH.pack_into(memory, at.FIXUPS_END, 0, 0, counters, counters, progress)
        while (outcome := self._run(self._address)) != at.DONE:
            if outcome == at.REFUSED or not self._teach(outcome, start):
                return False
        tables = (
            *(out.code, out.address_map, out.relocations, translated.counters, translated.amount_uses),
            *(translated.progress, translated.nodes, translated.first_stubs, translated.back_branches),
        )
        first, (*lengths, jumps) = at.TABLES, _ENDS.unpack_from(memory, at.ENDS)
        if jumps and self._style.resolving is not None:
            self._stay_on_path(translated.source, jumps)
        for table, length in zip(tables, lengths, strict=True):
            table.extend(self._view[first : first + length])
            first += at.TABLE_SIZE
        return True

    def _stay_on_path(self, source: CodeSource, size: int) -> None:
        """A jump into the middle of a function stays on the same path, so it must name no call-site slot."""
        relocations, jumps = (self._view[at.TABLES + each * at.TABLE_SIZE :] for each in (at.RELOCATIONS, at.JUMPS_OUT))
        for target, first, end in _JUMP_OUT.iter_unpack(jumps[:size]):
            if not source.starts_function(target):
                np.frombuffer(relocations[first:end], RELOCATION)["value"] = 0

    def _teach(self, wanted: int, start: ModuleAddress) -> bool:
        low, high, slot, address, target = _ASKED.unpack_from(self._memory, at.KEY_LOW)
        offset = at.SOURCE + address - start
        code = self._memory[offset : offset + _LONGEST_INSTRUCTION]
        instruction = DECODER.decode(code, address)[0]
        code = code[: instruction.size]
        value = _form(instruction, code) if wanted == at.WANTS_FORM else self._stencil(instruction, code, target)
        if not value or self._learnt == _MOST_LEARNT:
            return False
        self._learnt += 1
        _SLOT.pack_into(self._memory, slot - self._address, low, high, value)
        return True

    def _stencil(self, instruction: Instruction, code: bytes, target: ModuleAddress) -> int:
        """Its address, or 0 if this instruction is no fit example. `target` is what the routine read from it."""
        address, size, flow, named_target, _ = instruction
        if flow is SYSCALL:
            return at.NO_STENCIL
        if flow in (BRANCH, JUMP, CALL):
            stencil = stencils.of_instruction(self._style, instruction, code, 0)
            return self._keep(stencil) if named_target == target else at.NO_STENCIL
        if target in (address, address + size):
            return 0
        has_field = BACKEND.relative_field(instruction, code) is not None
        stencil = stencils.of_instruction(self._style, instruction, code, target if has_field else -1)
        return self._keep(stencil) if stencils.uses_target(stencil) == has_field else at.NO_STENCIL

    def _keep(self, stencil: stencils.Stencil) -> int:
        self._stencils.append(stencil.packed(self._keep(stencil.aside) if stencil.aside else 0))
        return _address_of(self._stencils[-1])


def _form(instruction: Instruction, code: bytes) -> int:
    if not BACKEND.has_form(instruction):
        return at.UNFIT
    form = instruction.size | at.PADDING * DECODER.is_padding(instruction)
    read, overwritten = (each & BACKEND.FORM_SCRATCH for each in BACKEND.scratch_use(instruction))
    if read or instruction.flow is not NEXT or not BACKEND.FORM_SCRATCH:
        form |= at.READS_SCRATCH
    elif overwritten == BACKEND.FORM_SCRATCH:
        form |= at.FREES_SCRATCH
    if field := BACKEND.relative_field(instruction, code):
        return form | at.SPECIAL | field[0] << at.FIELD_OFFSET_SHIFT | field[1] << at.FIELD_MASK_SHIFT
    return form if instruction.flow is NEXT and stencils.is_copied(instruction, code) else form | at.SPECIAL


def _executable(code: bytes) -> mmap.mmap:
    """Through a file, since the kernel then makes the instruction cache see it."""
    file = memory_files.create("rooflight-first-tier")
    try:
        os.write(file, code)
        return mmap.mmap(file, len(code), mmap.MAP_PRIVATE, mmap.PROT_READ | mmap.PROT_EXEC)
    finally:
        os.close(file)


def _address_of(memory: bytes | mmap.mmap) -> int:
    return int(np.frombuffer(memory, np.uint8).ctypes.data)
