"""What one execution of an instruction does. docs/meanings.md defines the figures."""

from dataclasses import dataclass
from typing import Protocol

from rooflight.isa.flow import Instruction


@dataclass(frozen=True, slots=True)
class Facts:
    known: bool = True  # False: the tables do not have it, so its work is unknown rather than zero
    category: str = "other"  # its column in the instruction mix: add, mul, fma, div, sqrt, move, branch, ...
    extension: str | None = None  # x87, SSE2, AVX2, AVX-512, NEON, SVE, ...; None for the base integer set
    data_type: str | None = None  # float64, float32, float16, bfloat16, float80, int64, int32, ...
    lanes: int = 1  # elements that it handles at once; 1 is scalar
    vector_bytes: int = 0  # width of its vector operands; 0 is scalar
    traits: frozenset[str] = frozenset()  # FMA, divisions, square roots, gathers, scatters, conversions, masks, ...

    # For each execution.
    flop: int = 0
    intop: int = 0
    conversions: int = 0
    bytes_loaded: int = 0
    bytes_stored: int = 0

    # For each unit of the amount that the engine measures: an active lane, or an element of a string.
    flop_each: int = 0
    intop_each: int = 0
    conversions_each: int = 0
    bytes_loaded_each: int = 0
    bytes_stored_each: int = 0


class Classifier(Protocol):
    """`isa/NAME/classify.py`"""

    def facts(self, instruction: Instruction, scalable_bytes: int) -> Facts:
        """`scalable_bytes` is the collecting host's length of scalable vectors, or 0."""

    def text(self, instruction: Instruction) -> str:
        """The instruction in assembly language."""
