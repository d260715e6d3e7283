"""Estimates how much counting slowed a row, from the counting run alone."""

from rooflight.analysis.runs import Record

DISTURBED_ABOVE = 0.10
_COST_OF_INSERTED_INSTRUCTION = 0.5  # against an original one


def slowdown(figures: Record, scope: str = "self") -> float:
    """The time that counting added, over the native time. `scope` is "self" or "total".

    Samples miss what inserted code costs the instructions around it, and instruction counts miss its stalls, so the
    greater estimate holds.
    """
    time, inserted_time = figures[f"{scope}_time"] or 0.0, figures[f"{scope}_inserted_time"] or 0.0
    instructions, inserted = figures[f"{scope}_instructions"], figures[f"{scope}_inserted_instructions"]
    by_samples = inserted_time / max(time - inserted_time, time / 10) if time else 0.0
    by_instructions = _COST_OF_INSERTED_INSTRUCTION * inserted / instructions if instructions and inserted else 0.0
    return max(by_samples, by_instructions)


def is_disturbed(figures: Record, scope: str = "self") -> bool:
    return slowdown(figures, scope) > DISTURBED_ABOVE
