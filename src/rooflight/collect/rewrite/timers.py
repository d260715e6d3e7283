"""Keeps a fast timer from starving a rewritten program.

The tracer has a part in running each handler. If that takes longer than the timer's period, the next signal is always
waiting and the program never moves. Holding it back for a moment only merges ticks, as on any busy machine.
"""

import contextlib
import math
import time
from dataclasses import dataclass

from rooflight.collect.process.ptrace import ThreadLostError
from rooflight.collect.process.stops import Stops
from rooflight.collect.process.threads import Thread

_RESPITE = 6  # times as long as delivering a signal took


@dataclass
class _Ticks:
    signals: int = 0  # as a mask
    returned: float = 0.0  # from the last handler
    respite: float = 0.0  # that the thread is owed when the running handler returns


class Timers:
    def __init__(self, stops: Stops) -> None:
        self._stops = stops
        self._ticks: dict[Thread, _Ticks] = {}
        self._held_until: dict[Thread, float] = {}

    def forget(self, thread: Thread) -> None:
        self._ticks.pop(thread, None)
        self._held_until.pop(thread, None)

    def delivered(self, thread: Thread, number: int, began: float) -> None:
        ticks, cost = self._ticks.setdefault(thread, _Ticks()), time.monotonic() - began
        ticks.signals |= 1 << number - 1
        ticks.respite = _RESPITE * cost if began - ticks.returned < _RESPITE * cost else 0.0

    def returned(self, thread: Thread) -> bool:
        """After a handler. True if signals are now held back, until `release`."""
        if not (ticks := self._ticks.get(thread)):
            return False
        respite, ticks.respite, ticks.returned = ticks.respite, 0.0, time.monotonic()
        if respite:
            self._stops.hold_back(thread, ticks.signals)
            self._held_until[thread] = ticks.returned + respite
        return bool(respite)

    def release(self) -> float:
        """End the respites that are over, and give the seconds until the next one is."""
        for thread, until in list(self._held_until.items()):
            if until <= time.monotonic():
                del self._held_until[thread]
                if thread.own_mask is not None:
                    with contextlib.suppress(ThreadLostError), self._stops.halted(thread):
                        if ticks := self._ticks.get(thread):
                            ticks.returned = time.monotonic()
        return min(self._held_until.values(), default=math.inf) - time.monotonic()
