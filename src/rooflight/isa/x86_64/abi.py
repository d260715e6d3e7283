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
    "read": 0,
    "write": 1,
    "close": 3,
    "fstat": 5,
    "mmap": 9,
    "mprotect": 10,
    "munmap": 11,
    "brk": 12,
    "rt_sigaction": 13,
    "rt_sigreturn": 15,
    "pread64": 17,
    "pwrite64": 18,
    "readv": 19,
    "writev": 20,
    "sched_yield": 24,
    "mremap": 25,
    "madvise": 28,
    "shmat": 30,
    "getpid": 39,
    "sendfile": 40,
    "connect": 42,
    "accept": 43,
    "sendto": 44,
    "recvfrom": 45,
    "sendmsg": 46,
    "recvmsg": 47,
    "getsockopt": 55,
    "clone": 56,
    "fork": 57,
    "vfork": 58,
    "execve": 59,
    "fcntl": 72,
    "ptrace": 101,
    "rt_sigtimedwait": 128,
    "rt_sigqueueinfo": 129,
    "mlock": 149,
    "munlock": 150,
    "mlockall": 151,
    "munlockall": 152,
    "prctl": 157,
    "arch_prctl": 158,
    "gettid": 186,
    "tkill": 200,
    "futex": 202,
    "io_getevents": 208,
    "semtimedop": 220,
    "fadvise64": 221,
    "clock_gettime": 228,
    "epoll_wait": 232,
    "tgkill": 234,
    "openat": 257,
    "splice": 275,
    "tee": 276,
    "vmsplice": 278,
    "epoll_pwait": 281,
    "accept4": 288,
    "preadv": 295,
    "pwritev": 296,
    "perf_event_open": 298,
    "recvmmsg": 299,
    "sendmmsg": 307,
    "seccomp": 317,
    "getrandom": 318,
    "memfd_create": 319,
    "execveat": 322,
    "mlock2": 325,
    "copy_file_range": 326,
    "preadv2": 327,
    "pwritev2": 328,
    "pkey_mprotect": 329,
    "rseq": 334,
    "io_uring_enter": 426,
    "clone3": 435,
    "epoll_pwait2": 441,
}
AUDIT_ARCH = 0xC000003E
SYSCALL_CODE = b"\x0f\x05"
SYSCALL_NUMBER = INDEX["rax"]
SYSCALL_ARGUMENTS = tuple(INDEX[name] for name in ("rdi", "rsi", "rdx", "r10", "r8", "r9"))
SYSCALL_RESULT = INDEX["rax"]
SYSCALL_REGISTER_SET = 0
SCALABLE_REGISTER_SETS = ()

_ENTERED_WITH = INDEX["orig_rax"]
_NO_SYSCALL = 2**64 - 1
_RESUME_FLAG = 1 << 16
# The return address, then a ucontext: flags, link and stack, and 16 registers before rip.
_PC_IN_FRAME = 8 + 40 + 16 * 8


def scalable_bytes() -> int:
    return 0


def syscall_in_progress(registers: Registers) -> int:
    return registers[_ENTERED_WITH]


def forget_syscall(registers: Registers) -> None:
    registers[_ENTERED_WITH] = _NO_SYSCALL


def has_faulted(registers: Registers) -> bool | None:
    """The processor sets the resume flag for a fault, and for an interrupt only within a string instruction."""
    return bool(registers[INDEX["eflags"]] & _RESUME_FLAG)


def saved_pc_address(registers: Registers) -> int:
    return registers[SP] + _PC_IN_FRAME
