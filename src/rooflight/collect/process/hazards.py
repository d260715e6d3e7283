"""Names the programs that cannot work under any tracer as they do alone, and what to do about each."""

import os
import stat
from pathlib import Path

from rooflight.binary.elf import Elf
from rooflight.collect.process.threads import Thread
from rooflight.collect.process.tracer import Observer
from rooflight.collect.recorder import Recorder

_LEAK_CHECKERS = (b"libasan.so", b"liblsan.so", b"libclang_rt.asan", b"\0__lsan_do_leak_check\0")
_DEBUGGERS = ("gdb", "gdbserver", "lldb", "lldb-server", "strace", "ltrace", "rr")


def tracing_notice(name: str) -> str:
    return (
        f"{name} uses ptrace, which fails here: a process can have only one tracer. "
        "Give `rooflight collect` the program itself, without the debugger or tracer."
    )


class Hazards(Observer):
    def __init__(self, recorder: Recorder) -> None:
        self._recorder = recorder
        self._seen: set[str] = set()

    def thread_started(self, thread: Thread, creator: Thread | None) -> None:
        path = thread.process.executable
        if creator or path in self._seen:
            return
        self._seen.add(path)
        name, link = Path(path).name, Path(f"/proc/{thread.tid}/exe")
        if _gains_privileges(link):
            self._recorder.notice(
                "privileges",
                f"{path} is setuid, setgid or has capabilities, and runs without those privileges while it is "
                "traced. Run that step outside `rooflight collect`.",
            )
        module = thread.space.modules.of_file(path, link)
        if module and module.elf and _checks_leaks(module.elf) and b"detect_leaks=0" not in thread.proc("environ"):
            self._recorder.notice(
                "sanitizer",
                f"{name} has LeakSanitizer, which fails under any tracer when the program exits. "
                "Set ASAN_OPTIONS=detect_leaks=0 (or LSAN_OPTIONS), or profile a build without sanitizers.",
            )
        elif name in _DEBUGGERS:
            self._recorder.notice("tracer", tracing_notice(name))


def _gains_privileges(executable: Path) -> bool:
    try:
        status = executable.stat()
        return os.geteuid() != 0 and bool(
            (status.st_mode & stat.S_ISUID and status.st_uid != os.geteuid())
            or (status.st_mode & stat.S_ISGID and status.st_gid != os.getegid())
            or "security.capability" in os.listxattr(executable)
        )
    except OSError:
        return False


def _checks_leaks(elf: Elf) -> bool:
    names = elf.section(".dynstr")
    return names is not None and any(mark in bytes(names.data) for mark in _LEAK_CHECKERS)
