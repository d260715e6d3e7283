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
_SOLVING_TIME = 0.4e-6  # seconds for each counter that has changed


class Checkpoints:
    def __init__(self, recorder: Recorder) -> None:
        self.due = SHORTEST_PERIOD
        self._recorder = recorder
        self._writing_due, self._last_cost = WRITING_PERIOD, 0.0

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
        log.debug("checkpoint of %d changed counters in %.4f s", changed, time.thread_time() - began)
        now = self._recorder.now()
        # Code that has just run for the first time makes one checkpoint dear, which says nothing of the next.
        period = max(SHORTEST_PERIOD, now * _SHARE_OF_RUN, min(cost, self._last_cost) / _SHARE_OF_TIME)
        self.due, self._last_cost = now + period, cost
        if self.due + SHORTEST_PERIOD / 2 > self._writing_due:
            self.due = self._writing_due
