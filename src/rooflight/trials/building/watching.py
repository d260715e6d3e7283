"""Runs a build command, and notes each call of a compiler.

It uses ptrace, and stops the build's processes only when they fork or exec. Wrappers on the PATH would miss a compiler
that is called by its full path, as CMake does. The tracer is a process of its own, so that when it ends the kernel lets
go of any daemon that the build has started.
"""

import contextlib
import os
import pickle
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

from rooflight import own_python
from rooflight.collect.process.kernel import ptrace
from rooflight.environment import parse_environment, users_environment
from rooflight.errors import RooflightError
from rooflight.trials import running
from rooflight.trials.building import steps
from rooflight.trials.building.steps import BuildStep

_FOLLOWED = sum(1 << event for event in (ptrace.EVENT_FORK, ptrace.EVENT_VFORK, ptrace.EVENT_CLONE, ptrace.EVENT_EXEC))
# The shell waits for a line, so that it is traced before it starts anything.
_WAIT_AND_RUN = 'read _ && exec sh -c "$0" </dev/null'


def watch(line: str, environment: Mapping[bytes, bytes], scratch: Path, deadline: float) -> list[BuildStep]:
    """Run the shell command `line`, and give its steps in order. Raises RooflightError if it fails or is too slow."""
    noted = scratch / "steps"
    environment = {**environment, b"CCACHE_DISABLE": b"1"}  # With a hit in its cache, no compiler would be called.
    finished = running.run(running.Command([*own_python.command(__name__), line, str(noted)], environment), deadline)
    if finished is None:
        raise RooflightError("the time was up before the build had finished. Raise --time-limit.")
    if finished.status:
        raise RooflightError(f"the build exited with {finished.status}: {finished.complaint}")
    found: list[BuildStep] = pickle.loads(noted.read_bytes())
    return found


def forcing_make(environment: Mapping[bytes, bytes]) -> dict[bytes, bytes]:
    """An environment in which make and its sub-makes build everything again, except their makefiles.

    Remaking those could run `configure`, or a sub-make that remakes them again without end. Make spares them once it
    has restarted, so each is told that it has.
    """
    flags = rb"-B --eval=export\ MAKE_RESTARTS:=1 " + environment.get(b"MAKEFLAGS", b"")
    return {**environment, b"MAKEFLAGS": flags, b"MAKE_RESTARTS": b"1"}


def main() -> int:
    line, noted = sys.argv[1:]
    shell = subprocess.Popen(["sh", "-c", _WAIT_AND_RUN, line], stdin=subprocess.PIPE, env=users_environment())
    assert shell.stdin
    with shell.stdin:
        try:
            ptrace.call(ptrace.SEIZE, shell.pid, 0, _FOLLOWED)
        except OSError as error:
            sys.exit(f"it cannot be watched (ptrace: {error.strerror}). `rooflight doctor` says how to allow that.")
        shell.stdin.write(b"\n")
    found = []
    while True:
        pid, status = os.waitpid(-1, ptrace.WAIT_ALL)
        if os.WIFSTOPPED(status):
            event = ptrace.event_of(status)
            with contextlib.suppress(ptrace.ThreadLostError):
                found += _step_of(pid) if event == ptrace.EVENT_EXEC else []
                ptrace.call(ptrace.CONT, pid, 0, 0 if event else ptrace.signal_of(status))
        elif pid == shell.pid:
            Path(noted).write_bytes(pickle.dumps(found))
            shell.returncode = os.waitstatus_to_exitcode(status)
            return shell.returncode


def _step_of(pid: int) -> list[BuildStep]:
    """The step that a process is, if any. It has just called exec."""
    process = Path(f"/proc/{pid}")
    try:
        words = [os.fsdecode(word) for word in (process / "cmdline").read_bytes().split(b"\0")[:-1]]
        if not steps.is_compiling(words):
            return []
        folder, environment = (process / "cwd").readlink(), parse_environment((process / "environ").read_bytes())
        words = steps.with_response_files(words, folder)
    except (OSError, ValueError):  # It was killed, or its response file is not one.
        return []
    # GCC calls itself for link-time optimization. And make's job server is gone by the time that we repeat a step.
    is_internal = b"COLLECT_GCC_OPTIONS" in environment
    environment.pop(b"MAKEFLAGS", None)
    return [] if is_internal else [BuildStep(words, folder, environment)]
