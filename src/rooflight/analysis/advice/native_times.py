"""Times as they would be without the collector and without other work on the machine."""

from rooflight.analysis import disturbance
from rooflight.analysis.runs import StoredRun


def slowdown(times: StoredRun, row: int) -> float:
    """What counting added to a row, over its native time. A counter after a slow load takes that load's samples."""
    figures = times.figures.get(row)
    if not (times.counted and figures and figures["self_time"] and disturbance.is_disturbed(figures)):
        return 0.0
    by_samples = disturbance.slowdown(figures)
    if times.header["options"].get("cache_simulation") or not figures["self_instructions"]:
        return by_samples
    return float(min(by_samples, (figures["self_inserted_instructions"] or 0) / figures["self_instructions"]))


def elapsed(times: StoredRun) -> float:
    """Of the whole program. Its input, output and sleep are a part of it."""
    whole = max(rank["own_elapsed"] or rank["elapsed"] - (rank["translation_time"] or 0) for rank in times.ranks)
    # Threads of its own may have kept each other waiting.
    whole = max(whole, times.cpu_time / sum(len(times.machines[rank["machine"]].cpus) for rank in times.ranks))
    added = (each["self_elapsed"] * (1 - 1 / (1 + slowdown(times, row))) for row, each in times.active.items())
    return float(whole - sum(added))
