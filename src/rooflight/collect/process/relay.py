"""Signals that are sent to the collector, which stands where the user put the program.

Terminals and launchers signal the whole process group, and `kill` only the collector. So a signal is passed on only
if the program has not had it too.
"""

import contextlib
import math
import os
import select
import signal
import time

from rooflight.collect.process.ptrace import ThreadLostError
from rooflight.collect.process.threads import Thread

ENDING = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT)
SUSPENDING = (signal.SIGTSTP, signal.SIGTTIN, signal.SIGTTOU)
_RELAYED = (*ENDING, *SUSPENDING, signal.SIGCONT, signal.SIGUSR1, signal.SIGUSR2, signal.SIGALRM, signal.SIGXCPU)
_GRACE = 0.1  # seconds by which the two copies of one signal may differ


class Relay:
    def __init__(self) -> None:
        self.asked_to_end = False
        self._received: dict[int, float] = {}
        self._delivered: dict[int, float] = {}
        self._suspending = False
        self._wakeups, self._waker = os.pipe2(os.O_NONBLOCK | os.O_CLOEXEC)
        self._poll = select.poll()
        self._poll.register(self._wakeups)
        signal.set_wakeup_fd(self._waker, warn_on_full_buffer=False)
        heeded = [number for number in _RELAYED if signal.getsignal(number) is not signal.SIG_IGN]
        self._handlers = {number: signal.signal(number, self._receive) for number in (*heeded, signal.SIGCHLD)}
        self._mask = signal.pthread_sigmask(signal.SIG_UNBLOCK, self._handlers)

    def close(self) -> None:
        signal.pthread_sigmask(signal.SIG_SETMASK, self._mask)
        for number, handler in self._handlers.items():
            signal.signal(number, handler)
        signal.set_wakeup_fd(-1)
        os.close(self._wakeups)
        os.close(self._waker)

    def _receive(self, number: int, _frame: object) -> None:
        if number != signal.SIGCHLD:
            self._received[number] = time.monotonic()
            self.asked_to_end |= number in ENDING
            self._suspending |= number in SUSPENDING

    def sleep(self, seconds: float) -> None:
        """Until a thread stops or a signal comes, at the latest for `seconds`."""
        if self._poll.poll(math.ceil(1000 * min(seconds, _GRACE if self._received else 60))):
            os.read(self._wakeups, 4096)

    def delivered(self, number: int) -> None:
        self._delivered[number] = time.monotonic()

    def pass_on(self, threads: dict[int, Thread], root: int | None) -> None:
        """To the program or, once that has ended, to the processes that it left."""
        for number, received in list(self._received.items()):
            if time.monotonic() - received < _GRACE:
                continue
            del self._received[number]
            if self._delivered.get(number, -math.inf) > received - _GRACE:
                continue
            leaders = {thread.process.pid: thread for thread in threads.values()}
            for pid, thread in leaders.items():
                with contextlib.suppress(ThreadLostError, ProcessLookupError):
                    if root is None and number in ENDING:
                        os.kill(pid, signal.SIGKILL if number == signal.SIGINT else number)
                    elif pid == root and not thread.has_signal("ShdPnd", number):
                        os.kill(pid, number)

    def follow_stop(self, number: int) -> None:
        """The program has stopped. After Ctrl-Z, the shell is waiting for the collector to stop too."""
        if self._suspending and number in SUSPENDING:
            self._suspending = False
            self._received.pop(number, None)
            signal.signal(number, signal.SIG_DFL)
            signal.raise_signal(number)
            signal.signal(number, self._receive)
