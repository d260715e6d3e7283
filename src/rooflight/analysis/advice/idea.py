"""What a rule hands back."""

from dataclasses import dataclass

from rooflight.analysis.advice.rows import HIGH
from rooflight.analysis.advice.subject import Estimate

DEPENDENCIES, MAP = "dependencies", "map"


@dataclass(frozen=True, kw_only=True)
class Idea:
    problem: str
    evidence: str
    action: str
    estimate: Estimate | None
    confidence: str = HIGH  # in the cause; a wide range lowers it
    safe: bool | None = None
    needs: str | None = None  # the analysis that would settle it
    select: tuple[int, ...] = ()  # the loops to run that on, if not just this one
    also: tuple[int, ...] = ()  # other rows whose time the estimate holds
    worth_knowing: bool = False  # about a main loop, even if it gains little
    is_only_a_range: bool = False  # nothing shows that any of it can be had
    from_times: bool = False  # its estimate needs no counts and no model of the core
