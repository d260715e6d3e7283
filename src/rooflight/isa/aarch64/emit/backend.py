"""The AArch64 back end of the rewriting engine."""

from rooflight.addresses import ProcessAddress
from rooflight.isa.aarch64.abi import SYSCALLS, scalable_bytes
from rooflight.isa.aarch64.emit.encode import patch
from rooflight.isa.aarch64.emit.forms import BRANCH_FIELD, form_key, has_form, relative_distance, relative_field
from rooflight.isa.aarch64.emit.paths import Paths, write_routine
from rooflight.isa.aarch64.emit.runtime import ENTRY_STUB, HAS_SVE, OWN_THREAD_POINTER, write_runtime
from rooflight.isa.aarch64.emit.transfers import Transfers
from rooflight.isa.aarch64.emit.writer import recover, relocate
from rooflight.isa.aarch64.semantics.usage import (
    CALLER_SAVED,
    can_inline,
    induction,
    may_write_code,
    plt_slot,
    reserves,
    scratch_use,
)
from rooflight.isa.abi import Registers
from rooflight.isa.assembly import Assembly
from rooflight.isa.emitter import Emitter, PathEmitter, ThreadAccess

__all__ = [
    "BRANCH_FIELD",
    "can_inline",
    "form_key",
    "has_form",
    "induction",
    "may_write_code",
    "patch",
    "plt_slot",
    "recover",
    "relative_distance",
    "relative_field",
    "relocate",
    "reserves",
    "scratch_use",
    "write_routine",
    "write_runtime",
]

ENTRY_STUB_SIZE = len(ENTRY_STUB)
TABLE_SHIFT = 3
REACH = 2**32 - 2**24
LARGEST_TRANSLATION = 2**27
LARGEST_AREA = 2**24
CALL_PUSHES = 0
LOOP_COST = 24
SCRATCH = CALLER_SAVED
FORM_SCRATCH = 0
DEAD_IN_PLT = 0

_NT_ARM_TLS = 0x401


def emitter(out: Assembly, far: bool, size: int) -> Emitter:
    return Transfers(out, far, size)


def path_emitter(out: Assembly, far: bool, size: int, first_counter: int) -> PathEmitter:
    return Paths(out, far, size, first_counter)


def attach_area(registers: Registers, area: ProcessAddress, thread: ThreadAccess) -> None:
    thread.write_word(area + OWN_THREAD_POINTER, area_register(registers, thread))
    thread.write_word(area + HAS_SVE, scalable_bytes())
    thread.set_register_set(_NT_ARM_TLS, area.to_bytes(8, "little"))


def area_register(registers: Registers, thread: ThreadAccess) -> int:
    return int.from_bytes(thread.get_register_set(_NT_ARM_TLS)[:8], "little")


def detach_area(registers: Registers, area: ProcessAddress, thread: ThreadAccess) -> None:
    thread.set_register_set(_NT_ARM_TLS, thread.read_word(area + OWN_THREAD_POINTER).to_bytes(8, "little"))


def vet_syscall(number: int, arguments: list[int]) -> str | None:
    if number == SYSCALLS["prctl"] and arguments[1] & 0xFFFF != scalable_bytes() != 0:  # only PR_SVE_SET_VL is watched
        return "changes the length of SVE vectors, which the counts depend on"
    return None
