"""How Linux presents an AArch64 thread to its tracer."""

import ctypes

from rooflight.isa.abi import Registers

REGISTER_COUNT = 34  # x0 to x30, sp, pc and pstate
SP = 31
PC = 32

SYSCALLS = {
    "io_getevents": 4,
    "epoll_pwait": 22,
    "fcntl": 25,
    "openat": 56,
    "close": 57,
    "read": 63,
    "write": 64,
    "readv": 65,
    "writev": 66,
    "pread64": 67,
    "pwrite64": 68,
    "preadv": 69,
    "pwritev": 70,
    "sendfile": 71,
    "vmsplice": 75,
    "splice": 76,
    "tee": 77,
    "fstat": 80,
    "futex": 98,
    "clock_gettime": 113,
    "ptrace": 117,
    "sched_yield": 124,
    "tkill": 130,
    "tgkill": 131,
    "rt_sigaction": 134,
    "rt_sigtimedwait": 137,
    "rt_sigqueueinfo": 138,
    "rt_sigreturn": 139,
    "prctl": 167,
    "getpid": 172,
    "gettid": 178,
    "semtimedop": 192,
    "shmat": 196,
    "accept": 202,
    "connect": 203,
    "sendto": 206,
    "recvfrom": 207,
    "getsockopt": 209,
    "sendmsg": 211,
    "recvmsg": 212,
    "brk": 214,
    "munmap": 215,
    "mremap": 216,
    "clone": 220,
    "execve": 221,
    "mmap": 222,
    "fadvise64": 223,
    "mprotect": 226,
    "mlock": 228,
    "munlock": 229,
    "mlockall": 230,
    "munlockall": 231,
    "madvise": 233,
    "perf_event_open": 241,
    "accept4": 242,
    "recvmmsg": 243,
    "sendmmsg": 269,
    "seccomp": 277,
    "getrandom": 278,
    "memfd_create": 279,
    "execveat": 281,
    "mlock2": 284,
    "copy_file_range": 285,
    "preadv2": 286,
    "pwritev2": 287,
    "pkey_mprotect": 288,
    "rseq": 293,
    "io_uring_enter": 426,
    "clone3": 435,
    "epoll_pwait2": 441,
}
AUDIT_ARCH = 0xC00000B7
SYSCALL_CODE = bytes.fromhex("010000d4")
SYSCALL_NUMBER = 8
SYSCALL_ARGUMENTS = (0, 1, 2, 3, 4, 5)
SYSCALL_RESULT = 0
SYSCALL_REGISTER_SET = 0x404  # NT_ARM_SYSTEM_CALL
SCALABLE_REGISTER_SETS = (0x405,)  # NT_ARM_SVE

_PR_SVE_GET_VL = 51
# A siginfo, then a ucontext: 176 bytes up to its machine context, the fault address, and 32 registers before pc.
_PC_IN_FRAME = 128 + 176 + 8 + 32 * 8


def scalable_bytes() -> int:
    answer: int = ctypes.CDLL(None).prctl(_PR_SVE_GET_VL, *[ctypes.c_ulong(0)] * 4)
    return answer & 0xFFFF if answer > 0 else 0


def syscall_in_progress(registers: Registers) -> int:
    return registers[SYSCALL_NUMBER]


def forget_syscall(registers: Registers) -> None:
    """Nothing to do: this kernel sets a restart up before the stop, and drops it if the program counter has moved."""


def has_faulted(registers: Registers) -> bool | None:
    return None


def saved_pc_address(registers: Registers) -> int:
    return registers[SP] + _PC_IN_FRAME
