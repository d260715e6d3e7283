"""Finds the functions that are hot in the first tier, by reading the counters while the program runs."""

import contextlib
import os
import time
from collections.abc import Iterable

from rooflight.collect.instrument.code_cache.code_cache import CodeCache
from rooflight.collect.instrument.first_tier import CHOICE
from rooflight.collect.process.kernel.ptrace import ThreadLostError

# Tuning a function takes about two milliseconds, and the first tier loses as much in this many passes of a block.
HOT = 500_000
_SHORTEST_PERIOD, _LONGEST_PERIOD = 0.03, 2.0  # seconds
_SHARE_OF_TIME = 0.005  # that may go to looking


def promote_hot(caches: Iterable[CodeCache]) -> float:
    """Returns the seconds until the next look is due."""
    began, is_brief = time.process_time(), os.environ.get(CHOICE) == "brief"
    for cache in caches:
        with contextlib.suppress(ThreadLostError):
            if any(placement.translator.first_tier for placement in cache.arenas):
                for slots in cache.counters.large_slots(1 if is_brief else HOT):
                    cache.promote(slots)
    spent = time.process_time() - began
    share, shortest = (0.2, 0.002) if is_brief else (_SHARE_OF_TIME, _SHORTEST_PERIOD)
    return min(max(spent / share, shortest), _LONGEST_PERIOD)
