"""The program's processes and threads, and what /proc says of them."""

from dataclasses import dataclass
from pathlib import Path

from rooflight.collect.process import ptrace
from rooflight.collect.process.space import AddressSpace
from rooflight.isa.abi import Registers
from rooflight.store.records import UNMEASURED, WHOLE


@dataclass(eq=False)
class Process:
    """One program image: fork and exec each make a new one. After vfork, two share a space."""

    number: int
    pid: int
    executable: str
    space: AddressSpace
    parent_pid: int


@dataclass(eq=False)
class Thread:
    number: int
    tid: int
    process: Process
    stopped: bool = True  # for the tracer
    ended: bool = False  # it will run no more of the program
    has_left: bool = False  # by exec, so that its registers are another program's
    inside_syscall: bool = False  # stopped by seccomp
    left_group_stop: bool = False  # to run something for the tracer
    own_mask: int | None = None  # of signals, while the tracer holds more of them back
    scope: int = WHOLE  # what its samples and counts are recorded under

    @property
    def measured(self) -> bool:
        """False while collection is paused, or it is outside the chosen regions."""
        return self.scope != UNMEASURED

    @property
    def space(self) -> AddressSpace:
        return self.process.space

    def registers(self) -> Registers:
        return ptrace.get_registers(self.tid)

    def set_registers(self, registers: Registers) -> None:
        ptrace.set_registers(self.tid, registers)

    def get_register_set(self, note: int) -> bytes:
        return ptrace.get_register_set(self.tid, note)

    def set_register_set(self, note: int, content: bytes) -> None:
        ptrace.set_register_set(self.tid, note, content)

    def proc(self, name: str) -> bytes:
        try:
            return Path(f"/proc/{self.process.pid}/task/{self.tid}/{name}").read_bytes()
        except OSError:
            raise ptrace.ThreadLostError from None

    def waits_in_kernel(self) -> bool:
        """Blocked in a system call, which stopping it could make fail."""
        return not self.stopped and self.proc("syscall")[:1].isdigit()

    def is_zombie(self) -> bool:
        return self.proc("stat").rpartition(b")")[2].split()[0] == b"Z"

    def has_signal(self, name: str, number: int) -> bool:
        """Whether a signal set of /proc/PID/status, such as SigCgt, holds it."""
        status = self.proc("status")
        start = status.index(f"\n{name}:".encode()) + len(name) + 2
        return bool(int(status[start : status.index(b"\n", start)], 16) >> (number - 1) & 1)
