"""Gives each MPI rank that the traced program starts a collector of its own, as if the user had put one there."""

import os
import shutil
from pathlib import Path

from rooflight.collect.cluster.job import rank_in
from rooflight.collect.process import first_stack
from rooflight.collect.process.ptrace import ABI
from rooflight.collect.process.threads import Thread
from rooflight.errors import CollectError

_LOCAL_LAUNCHERS = ("mpirun", "mpiexec", "orterun", "prterun", "oshrun")
_PARENTS_OF_RANKS = (*_LOCAL_LAUNCHERS, "orted", "prte", "prted", "hydra_pmi_proxy")
_REMOTE_LAUNCHERS = ("srun", "sbatch", "ibrun", "aprun", "jsrun")


def is_launcher(command: tuple[str, ...], analysis: str) -> bool:
    """Refuses those whose ranks a daemon starts, out of our reach."""
    name = Path(command[0]).name
    if name in _REMOTE_LAUNCHERS:
        launcher = "srun" if name == "sbatch" else name
        raise CollectError(
            f"{name} has the program started elsewhere, where it cannot be measured from here. "
            f"Put the launcher first: {launcher} [its options] rooflight collect {analysis} -- ./app"
        )
    return name.partition(".")[0] in _LOCAL_LAUNCHERS


class HandOver:
    def __init__(self, collector: tuple[str, ...]) -> None:
        """`collector` is the command to put before a rank's."""
        self._collector = [os.fsencode(word) for word in collector]
        self.ranks = 0

    def __call__(self, thread: Thread) -> bool:
        """At a program's first instruction. If it is a rank, make it exec its collector as soon as it is let go."""
        environment = first_stack.environment(thread)
        if not (self._collector and rank_in(environment) and _has_launcher_for_parent(thread)):
            return False
        old = first_stack.vectors(thread)
        collector = first_stack.push_strings(thread, [*self._collector, _program(thread, environment)])
        arguments = first_stack.push_words(thread, [*collector, *old.arguments[1:], 0])
        variables = first_stack.push_words(thread, [*old.variables, 0])
        registers = thread.registers()
        ABI.forget_syscall(registers)
        registers[ABI.PC] = thread.space.syscall_instruction
        registers[ABI.SYSCALL_NUMBER] = ABI.SYSCALLS["execve"]
        for index, value in zip(ABI.SYSCALL_ARGUMENTS, (collector[0], arguments, variables), strict=False):
            registers[index] = value
        thread.set_registers(registers)
        self.ranks += 1
        return True


def _has_launcher_for_parent(thread: Thread) -> bool:
    """What a rank starts inherits its variables, and is no rank."""
    try:
        return Path(f"/proc/{thread.process.parent_pid}/exe").readlink().name.partition(".")[0] in _PARENTS_OF_RANKS
    except OSError:
        return False


def _program(thread: Thread, environment: dict[bytes, bytes]) -> bytes:
    """The name that it was started by, if that leads to it."""
    name, folder = thread.proc("cmdline").partition(b"\0")[0], Path(f"/proc/{thread.tid}")
    found = os.fsdecode(
        name if b"/" in name else shutil.which(name, path=os.fsdecode(environment.get(b"PATH", b""))) or b""
    )
    is_same = (folder / "cwd" / found).exists() and (folder / "cwd" / found).samefile(folder / "exe")
    return name if is_same else os.fsencode(thread.process.executable)
