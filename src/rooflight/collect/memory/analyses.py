"""Chooses the memory analysis that a request asks for."""

import os
from typing import TYPE_CHECKING

from rooflight import log
from rooflight.collect.recorder import Recorder
from rooflight.collect.request import Request
from rooflight.store.machine import Cache
from rooflight.store.project import Project

if TYPE_CHECKING:
    from rooflight.collect.memory.trace.tracing import Tracing


def create(request: Request, recorder: Recorder, project: Project, caches: list[Cache]) -> "Tracing | None":
    """Create the analysis, or return None if the request has none. Imports are late since Numba is slow to load.

    Args:
        project: Has copies of the modules in which the selected loops were found.
        caches: The levels to simulate, from `cache_sizes.simulated`.
    """
    if request.cache_simulation:
        from rooflight.collect.memory.cache_sim.traffic import CacheSimulation

        return CacheSimulation(
            recorder, caches, len(os.sched_getaffinity(0)), everything=request.cache_simulation == "full"
        )
    if not (selection := request.choice or request.loops):
        return None

    from rooflight.collect.memory.planning import targets
    from rooflight.collect.memory.planning.for_loops import DependencyPlan, PatternPlan
    from rooflight.collect.memory.trace.candidates import MOST_LOOPS

    found = targets.find(project, request.loops)
    log.debug("%s: %d selected loops have %d machine loops", request.analysis, len(request.loops), len(found))
    capacity = MOST_LOOPS if request.choice else len(found)
    if request.analysis == "map":
        from rooflight.collect.memory.strides.patterns import PatternTracing

        patterns = PatternPlan(capacity)
        patterns.add(found)
        return PatternTracing(recorder, selection, patterns)

    from rooflight.collect.memory.dependencies.conflicts import Dependencies

    has_calls = bool(request.choice) or any(target.has_calls for target in found)
    # A run that chooses its loops follows all levels of each nest at once, and only for a time.
    screens = not request.choice and os.environ.get("ROOFLIGHT_SCREENING") != "none"
    is_switched = bool(request.choice or request.max_entries)
    plan = DependencyPlan(capacity, is_switched=is_switched, has_calls=has_calls, screens=screens)
    plan.add(found)
    return Dependencies(recorder, selection, plan, request.max_entries, request.memory_limit)
