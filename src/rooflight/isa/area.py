"""The thread area: a block of memory for each thread, which inserted code and the tracer share.

It holds the thread's counters, the registers that inserted code has borrowed, and the words through which the thread
makes a request of the tracer. The constants here are byte offsets into it, and a word has 8 bytes.
"""

from enum import IntEnum

SPILLS = 0  # 16 words, for the back end to keep borrowed registers in
TABLE = 128  # the root of the entry table, as the back end's TABLE_SHIFT encodes it
WATCHED = 136  # the address of (start, end) pairs of translated memory; an end of 0 ends the list
TARGET = 144  # the program's address that is being looked up, or that a request is about
DESTINATION = 152  # where a transfer or a request goes on
REQUEST = 160  # the kind of Request that is being made; the tracer answers by negating it
SYSCALL_NUMBER = 168  # a request saves these registers, and reloads them after the tracer may have changed them
ARGUMENTS = 176  # three words: the first arguments of a system call, which are those of a function too
START = 200  # the first value of a counted loop's induction register, or of a string instruction's count
TRACER_SCRATCH = 208  # four words
SELF = 240  # the area's own address
PROGRAM_STACK = 248  # the program's stack pointer, while a routine runs
ROUTINE_STACK = 1024  # grows down, towards the words of contexts.py
VECTORS = 1024  # room for 35 vectors of up to 256 bytes, to save those that a request's system call would discard
COUNTERS = 14400


class RequestKind(IntEnum):
    """Why translated code stops for the tracer.

    At every request the thread could as well go on in the program's own code, at TARGET. It does so if nobody answers.
    """

    MISS = 1  # TARGET has no entry stub
    STALE = 2  # the code at TARGET has changed since it was translated, or has come to need probes
    SYSCALL = 3  # a watched system call is about to run
    HOOK = 4  # the hooked function at TARGET is about to run
    UNSUPPORTED = 5  # the instruction at TARGET cannot run in the cache
    NO_MEMORY = 6  # a call that maps memory has failed for want of it, and is about to run again
    TRACE = 10  # the trace buffer is full
    ALLOCATION = 11  # the allocator at TARGET is about to run


WATCHED_SYSCALLS: tuple[str, ...] = (
    "rt_sigreturn",
    "execve",
    "execveat",
    "ptrace",
    "arch_prctl",
    "mlockall",
    "munlockall",
)
WATCHED_SYSCALLS += ("clone", "clone3", "fork", "vfork")  # A new thread cannot start in the cache without the tracer.
"""These always make a request, as far as the instruction set has them."""

MAPPING_SYSCALLS = ("mmap", "munmap", "mprotect", "pkey_mprotect", "mremap")
"""These make a request if their address is not 0 and the range that they name overlaps WATCHED memory."""

FLAGGED_SYSCALLS = (("mremap", 3, 0x2), ("openat", 2, 0x3))
"""These make a request if an argument (from 0) has any of these bits. They can change code that their first arguments
do not name: MREMAP_FIXED moves memory over other memory, and the file that is opened for writing may be /proc/self/mem.
"""

ALLOCATING_SYSCALLS = ("mmap", "mremap")
"""These might fail only because the engine has used up memory. The system call filter runs them itself, and makes a
NO_MEMORY request if they fail with ENOMEM.
"""

REFUSED_SYSCALLS = ("rseq",)
"""These fail as on an older kernel. The kernel knows a restartable sequence by its address, so it would not restart a
translated copy.
"""
