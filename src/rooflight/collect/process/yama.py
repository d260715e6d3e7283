"""Keeps the collector from standing between a program and its siblings where Yama restricts tracing.

Intel MPI opens each rank's memory to its parent and that one's descendants, which are the other ranks. With the
collector as the parent they would be shut out, so the call is given the parent that the program would have had alone.
"""

import os

from rooflight.collect.process import seccomp
from rooflight.collect.process.ptrace import ABI
from rooflight.collect.process.stops import ALL_SIGNALS, Stops, signals_masked
from rooflight.collect.process.threads import Thread

_PR_SET_PTRACER = 0x59616D61


def trace_grants() -> None:
    """In the collector's child, before it becomes the program."""
    seccomp.trace("prctl", seccomp.int_argument(0, _PR_SET_PTRACER) | seccomp.int_argument(1, os.getppid()))


def pass_grant_on(stops: Stops, thread: Thread) -> None:
    """A seccomp filter has stopped the thread, perhaps in such a call."""
    registers, (option, grantee) = thread.registers(), ABI.SYSCALL_ARGUMENTS[:2]
    asked = ABI.syscall_in_progress(registers), registers[option] & 0xFFFFFFFF, registers[grantee]
    if asked != (ABI.SYSCALLS["prctl"], _PR_SET_PTRACER, os.getpid()):
        return
    registers[grantee] = os.getppid()
    thread.set_registers(registers)
    with signals_masked(thread, ALL_SIGNALS):
        stops.to_syscall_stop(thread)
    registers = thread.registers()
    registers[grantee] = os.getpid()
    thread.set_registers(registers)
