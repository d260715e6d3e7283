"""The bytes that a row moves beyond L1: simulated, or else bounded by its streams and its time."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeAlias

from rooflight.analysis.advice.operations import Operations
from rooflight.analysis.rows import Row
from rooflight.store.machine import LEVELS, Machine

Bytes: TypeAlias = Mapping[str, float]
"""By the level that they come from or go to."""

_CLEARLY_LARGER = 1.5  # than a cache; streams through one array may have been counted twice
_ROOF_ERROR = 1.1


@dataclass(frozen=True)
class Traffic:
    least: Bytes
    most: Bytes
    basis: str | None = None  # what shows `least`, in words

    def capped(self, most: float) -> "Traffic":
        return Traffic(
            *({level: min(moved, most) for level, moved in each.items()} for each in (self.least, self.most))
        )


def seconds(moved: Bytes, bandwidths: Mapping[str, float]) -> tuple[float, str | None]:
    """At the level that takes longest."""
    times = [(amount / bandwidths[level], level) for level, amount in moved.items() if level in bandwidths]
    return max(times, default=(0.0, None))


def traffic_of(
    row: Row, operations: Operations, time: float, machine: Machine, bandwidths: Mapping[str, float]
) -> Traffic:
    if row.self_l2_bytes is not None:
        moved = {"L2": row.self_l2_bytes, "L3": row.self_l3_bytes or 0, "DRAM": row.self_dram_bytes or 0}
        return Traffic(moved, moved, "the cache simulation")
    if row.self_bytes is None:
        return Traffic({}, {})
    fetched = sum(each.fetched for each in operations)
    streamed = fetched + sum(each.written for each in operations)
    others = sum(each.bytes for each in operations if each.is_scattered) if operations else row.self_bytes
    levels = [level for level in LEVELS[1:] if level in bandwidths]

    # One entry's data cannot come from a cache that it does not fit into.
    threads = min(row.threads or 1, len(machine.cpus))
    sizes = {f"L{cache.level}": cache.size / min(cache.sharing, threads) for cache in machine.caches}
    footprint = fetched / (row.entries or 1) if row.kind == "loop" else 0
    least = {
        level: streamed
        for inner, level in zip(["L1", *levels], levels, strict=False)
        if footprint > _CLEARLY_LARGER * sizes.get(inner, footprint)
        and streamed / bandwidths[level] <= _ROOF_ERROR * time
    }
    # Nor can all of it come from a level that would take longer than the row did.
    most = {level: min(streamed + others, time * bandwidths[level]) for level in levels}
    most = {level: moved for level, moved in most.items() if moved >= (streamed + others) / _ROOF_ERROR}
    return Traffic(least, least | most, "the size of its streams" if least else None)
