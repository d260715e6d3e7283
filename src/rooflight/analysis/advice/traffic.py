"""The bytes that a row moves beyond L1: simulated, or else bounded by its streams, its time and the program's size."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import TypeAlias

from rooflight.analysis.advice.operations import Operations
from rooflight.analysis.rows import Row, is_tangled
from rooflight.analysis.runs import StoredRun
from rooflight.store.machine import LEVELS

Bytes: TypeAlias = Mapping[str, float]
"""By the level that they come from or go to."""

_CLEARLY_LARGER = 1.5  # than a cache; streams through one array may have been counted twice
_ROOF_ERROR = 1.1
_BUSY_ROOF_ERROR = 2.2  # Other work may have taken half of the core while the roofs were measured.


@dataclass(frozen=True)
class Traffic:
    least: Bytes
    most: Bytes
    basis: str | None = None  # what shows `least`, in words
    overflows: Mapping[str, float] = field(default_factory=dict)  # one entry's data, over the cache before each level

    def capped(self, most: float, shrinking: float = 1.0) -> "Traffic":
        """With no more than `most` bytes at any level. Data that shrinks may come to fit into a cache."""
        least = {level: min(moved, most) for level, moved in self.least.items()}
        fitting = [level for level, times in self.overflows.items() if times * shrinking <= 1 < times]
        return replace(
            self,
            least={level: moved for level, moved in least.items() if level not in fitting},
            most={level: min(moved, most) for level, moved in self.most.items()},
        )


def seconds(moved: Bytes, bandwidths: Mapping[str, float]) -> tuple[float, str | None]:
    """At the level that takes longest."""
    times = [(amount / bandwidths[level], level) for level, amount in moved.items() if level in bandwidths]
    return max(times, default=(0.0, None))


def traffic_of(
    row: Row, operations: Operations, time: float, stored: StoredRun, bandwidths: Mapping[str, float]
) -> Traffic:
    if row.self_bytes is None:
        return Traffic({}, {})
    machine, levels = stored.machine, [level for level in LEVELS[1:] if level in bandwidths]
    threads = min(row.threads or 1, len(machine.cpus))
    shares = {f"L{cache.level}": cache.size / min(cache.sharing, threads) for cache in machine.caches}
    before = {level: shares[inner] for inner, level in zip(["L1", *levels], levels, strict=False) if inner in shares}
    fetched = sum(each.fetched for each in operations)
    overflows = {level: fetched / (row.entries or 1) / size for level, size in before.items() if not is_tangled(row)}
    if row.self_dram_bytes is not None:
        simulated = {"L2": row.self_l2_bytes, "L3": row.self_l3_bytes, "DRAM": row.self_dram_bytes}
        moved = {level: amount for level, amount in simulated.items() if amount is not None}
        return Traffic(moved, moved, "the cache simulation", overflows)

    # One entry's data cannot come from a cache that it does not fit into.
    streamed = fetched + sum(each.written for each in operations)
    in_time = {
        level: (_BUSY_ROOF_ERROR if machine.contended else _ROOF_ERROR) * time * bandwidths[level] for level in levels
    }
    least = {
        level: streamed for level in overflows if overflows[level] > _CLEARLY_LARGER and streamed <= in_time[level]
    }
    # Nor can it come from a level that would take longer than the row did, or that the whole program does not reach.
    whole = streamed + (sum(each.bytes for each in operations if each.is_scattered) if operations else row.self_bytes)
    peaks = [rank["peak_memory"] for rank in stored.ranks]
    reached = [level for level in levels if None in peaks or max(peaks) > before.get(level, 0)]
    most = {level: min(whole, time * bandwidths[level]) for level in reached if whole <= in_time[level]}
    return Traffic(least, least | most, "the size of its streams" if least else None, overflows)
