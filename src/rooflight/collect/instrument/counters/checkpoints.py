"""When checkpoints are taken and written.

They are the steps of the timeline, so a run of three seconds gets 30. They grow rarer as a run goes on, and where they
are dear, as while a compiler runs. Writing them bounds what a killed job loses.
"""

import contextlib
import time
from collections.abc import Iterable

from rooflight import log
from rooflight.collect.instrument.counters.counters import Counters
from rooflight.collect.process.kernel.ptrace import ThreadLostError
from rooflight.collect.recorder import Recorder

SHORTEST_PERIOD, WRITING_PERIOD = 0.1, 2.0  # seconds
_SHARE_OF_RUN = 1 / 40  # that one period may be
_SHARE_OF_TIME = 0.015  # of one core, that may go to them
_MOST_SAVED = 0.3  # seconds of that share that may be kept for later, and that a run starts with
_SOLVING_TIME = 1e-6  # seconds for each counter that has changed again. Its first change has to be solved anyway.


class Checkpoints:
    def __init__(self, recorder: Recorder) -> None:
        self.due = SHORTEST_PERIOD
        self._recorder = recorder
        self._writing_due = WRITING_PERIOD
        self._paid_until = -_MOST_SAVED / _SHARE_OF_TIME  # the moment by which their share covers the cost so far

    def take(self, processes: Iterable[Counters], *, at_once: bool = False) -> None:
        """Take one in each process. It is written `at_once`, or else when that is due."""
        processes, began, changed = list(processes), time.thread_time(), 0
        for counters in processes:
            with contextlib.suppress(ThreadLostError):  # The next one makes up for it.
                changed += counters.checkpoint()
        cost = time.thread_time() - began + changed * _SOLVING_TIME
        if at_once or self._recorder.now() >= self._writing_due:
            for counters in processes:
                counters.write()
            self._writing_due = self._recorder.now() + WRITING_PERIOD
        log.debug("checkpoint of %d counters that changed again in %.4f s", changed, time.thread_time() - began)
        now = self._recorder.now()
        paid = max(self._paid_until, now - _MOST_SAVED / _SHARE_OF_TIME) + cost / _SHARE_OF_TIME
        self._paid_until = min(paid, now + WRITING_PERIOD)  # A dear phase must not make the next one coarse.
        self.due = max(now + max(SHORTEST_PERIOD, now * _SHARE_OF_RUN), self._paid_until)
        if self.due + SHORTEST_PERIOD / 2 > self._writing_due:
            self.due = self._writing_due
