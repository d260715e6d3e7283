"""The x86-64 back end of the rewriting engine."""

from rooflight.addresses import ProcessAddress
from rooflight.isa.abi import Registers
from rooflight.isa.assembly import Assembly
from rooflight.isa.emitter import Emitter, PathEmitter, ThreadAccess
from rooflight.isa.x86_64.abi import INDEX, SYSCALLS
from rooflight.isa.x86_64.emit.encode import patch
from rooflight.isa.x86_64.emit.forms import BRANCH_FIELD, form_key, has_form, relative_distance, relative_field
from rooflight.isa.x86_64.emit.paths import Paths, write_routine
from rooflight.isa.x86_64.emit.runtime import ENTRY_STUB, write_runtime
from rooflight.isa.x86_64.emit.transfers import Transfers
from rooflight.isa.x86_64.emit.writer import recover, relocate
from rooflight.isa.x86_64.semantics.usage import (
    ALL_FLAGS,
    FLAGS_OF_INC,
    can_inline,
    induction,
    may_write_code,
    plt_slot,
    scratch_use,
)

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
    "scratch_use",
    "write_routine",
    "write_runtime",
]

ENTRY_STUB_SIZE = len(ENTRY_STUB)
TABLE_SHIFT = 3
REACH = 2**31 - 2**24
LARGEST_TRANSLATION = 2**28
LARGEST_AREA = 2**25
CALL_PUSHES = 8
LOOP_COST = 12
SCRATCH = DEAD_IN_PLT = ALL_FLAGS
FORM_SCRATCH = FLAGS_OF_INC

_ARCH_SET_GS, _ARCH_GET_GS, _ARCH_SHSTK_ENABLE = 0x1001, 0x1004, 0x5001


def emitter(out: Assembly, far: bool, size: int) -> Emitter:
    return Transfers(out, far)


def reserves(code: bytes, held: bool) -> bool:
    return False


def path_emitter(out: Assembly, far: bool, size: int, first_counter: int) -> PathEmitter:
    return Paths(out, far, first_counter)


def attach_area(registers: Registers, area: ProcessAddress, thread: ThreadAccess) -> None:
    registers[INDEX["gs_base"]] = area


def area_register(registers: Registers, thread: ThreadAccess) -> int:
    return registers[INDEX["gs_base"]]


def detach_area(registers: Registers, area: ProcessAddress, thread: ThreadAccess) -> None:
    registers[INDEX["gs_base"]] = 0


def vet_syscall(number: int, arguments: list[int]) -> str | None:
    if number == SYSCALLS["arch_prctl"]:
        if arguments[0] == _ARCH_SET_GS:
            return "sets the gs register, which the counters are reached through"
        if arguments[0] == _ARCH_GET_GS:
            return "reads the gs register, which the counters are reached through"
        if arguments[0] == _ARCH_SHSTK_ENABLE:  # returns would not match; it fails as on a CPU without shadow stacks
            arguments[0] = 0
    return None
