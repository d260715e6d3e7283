"""Trace buffers that the tracer shares with the program, so that no record is copied.

A *ring* is a few buffers in one System V segment. The thread fills them in turn, while workers read the earlier ones in
place. Such a segment needs no descriptor in the program, and goes with the last process that has it mapped.
"""

import ctypes
import os
import re
import weakref
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from rooflight import log
from rooflight.addresses import ProcessAddress
from rooflight.collect.instrument.code_cache.memory import EngineMemory
from rooflight.collect.process.kernel.ptrace import libc
from rooflight.collect.process.threads import TracedThread
from rooflight.log import suppressed

BUFFER_COUNT, BUFFER_SIZE = 3, 4 << 20
_SIZE = BUFFER_COUNT * BUFFER_SIZE
_PRIVATE, _OWNER_ONLY, _REMOVE = 0, 0o600, 0  # IPC_PRIVATE and IPC_RMID

libc.shmget.argtypes = [ctypes.c_int, ctypes.c_size_t, ctypes.c_int]
libc.shmat.argtypes, libc.shmat.restype = [ctypes.c_int, ctypes.c_void_p, ctypes.c_int], ctypes.c_ssize_t
libc.shmctl.argtypes = [ctypes.c_int, ctypes.c_int, ctypes.c_void_p]
libc.shmdt.argtypes = [ctypes.c_void_p]


class BufferRing:
    """The segment that lies at `address` in the program, and is `content` here."""

    def __init__(self, address: ProcessAddress, content: "ctypes.Array[ctypes.c_int64]") -> None:
        self.address = address
        self.words: NDArray[np.int64] = np.frombuffer(memoryview(content), np.int64)
        self.present = 0  # the buffer that is being filled
        self.jobs = [0] * BUFFER_COUNT  # for each buffer, how many of the workers' jobs must end before it is free

    @classmethod
    def for_thread(cls, thread: TracedThread, memory: EngineMemory, usual: object) -> "BufferRing | None":
        """Map a new ring into the process of a stopped thread. Return None if that fails, or might harm the program.

        `usual` is the `confinement` with which the program started. A seccomp filter that it has added since may
        punish a call that it never makes itself.
        """
        try:
            if memory.is_limited or memory.locks_new_mappings or not usual or confinement(thread) != usual:
                return None
            if (segment := libc.shmget(_PRIVATE, _SIZE, _OWNER_ONLY)) < 0:
                raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
            here = libc.shmat(segment, None, 0)
            libc.shmctl(segment, _REMOVE, None)  # Linux keeps it, and lets it be attached, while anyone has it.
            if here == -1:
                return None
            content = (ctypes.c_int64 * (_SIZE // 8)).from_address(here)
            weakref.finalize(content, libc.shmdt, here).atexit = False
            return cls(memory.attach(thread, segment, _SIZE), content)
        except OSError as error:
            log.debug("thread %d gets no shared buffers: %s", thread.tid, error)
            return None


def confinement(thread: TracedThread) -> tuple[str, Path] | None:
    """How many seccomp filters a thread has, and the namespace of its segments. None if Linux does not say."""
    with suppressed(OSError):
        status = Path(f"/proc/{thread.tid}/status").read_text(errors="replace")
        if filters := re.search(r"^Seccomp_filters:.*", status, re.MULTILINE):
            return filters[0], Path(f"/proc/{thread.tid}/ns/ipc").readlink()
    return None
