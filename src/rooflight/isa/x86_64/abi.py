"""How Linux presents an x86-64 thread to its tracer."""

from iced_x86 import Register

from rooflight.isa.abi import Registers

_LAYOUT = "r15 r14 r13 r12 rbp rbx r11 r10 r9 r8 rax rcx rdx rsi rdi orig_rax rip cs eflags rsp ss fs_base gs_base"
INDEX = {name: index for index, name in enumerate(_LAYOUT.split())}
BY_REGISTER = {getattr(Register, name.upper()): INDEX[name] for name in INDEX if hasattr(Register, name.upper())}

REGISTER_COUNT = 27
PC = INDEX["rip"]
SP = INDEX["rsp"]

SYSCALLS = {
    "mmap": 9,
    "mprotect": 10,
    "munmap": 11,
    "rt_sigaction": 13,
    "rt_sigreturn": 15,
    "mremap": 25,
    "madvise": 28,
    "getpid": 39,
    "clone": 56,
    "fork": 57,
    "vfork": 58,
    "execve": 59,
    "ptrace": 101,
    "arch_prctl": 158,
    "gettid": 186,
    "tkill": 200,
    "fadvise64": 221,
    "perf_event_open": 298,
    "seccomp": 317,
    "execveat": 322,
    "pkey_mprotect": 329,
    "rseq": 334,
    "clone3": 435,
}
AUDIT_ARCH = 0xC000003E
SYSCALL_CODE = b"\x0f\x05"
SYSCALL_NUMBER = INDEX["rax"]
SYSCALL_ARGUMENTS = tuple(INDEX[name] for name in ("rdi", "rsi", "rdx", "r10", "r8", "r9"))
SYSCALL_RESULT = INDEX["rax"]
SCALABLE_REGISTER_SETS = ()

_ENTERED_WITH = INDEX["orig_rax"]
_NO_SYSCALL = 2**64 - 1
_ERESTARTNOHAND = 514
# The return address, then a ucontext: flags, link and stack, and 16 registers before rip.
_PC_IN_FRAME = 8 + 40 + 16 * 8


def scalable_bytes() -> int:
    return 0


def syscall_in_progress(registers: Registers) -> int:
    return registers[_ENTERED_WITH]


def forget_syscall(registers: Registers) -> None:
    registers[_ENTERED_WITH] = _NO_SYSCALL


def restart_interrupted(registers: Registers) -> None:
    if registers[_ENTERED_WITH] != _NO_SYSCALL:
        registers[SYSCALL_RESULT] = 2**64 - _ERESTARTNOHAND


def saved_pc_address(registers: Registers) -> int:
    return registers[SP] + _PC_IN_FRAME
