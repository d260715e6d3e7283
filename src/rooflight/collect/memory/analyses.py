"""Chooses the memory analysis that a request asks for."""

import os
from typing import TYPE_CHECKING

from rooflight.collect.recorder import Recorder
from rooflight.collect.request import Request
from rooflight.store.machine import Cache
from rooflight.store.project import Project

if TYPE_CHECKING:
    from rooflight.collect.memory.tracing import Tracing


def create(request: Request, recorder: Recorder, project: Project, caches: list[Cache]) -> "Tracing | None":
    if request.cache_simulation:
        from rooflight.collect.memory.traffic import Traffic

        return Traffic(recorder, caches, len(os.sched_getaffinity(0)), everything=request.cache_simulation == "full")
    if not request.loops:
        return None

    from rooflight.collect.memory.planning import targets

    found = targets.find(project, request.loops)
    if request.analysis == "map":
        from rooflight.collect.memory.patterns import Patterns

        return Patterns(recorder, request.loops, found)

    from rooflight.collect.memory.dependencies import Dependencies

    return Dependencies(recorder, request.loops, found, request.max_entries, request.memory_limit)
