"""What the roof benchmarks need to know about a processor. Their kernels are portable LLVM IR."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Protocol


@dataclass(frozen=True)
class Unit:
    """A set of registers and the instructions that work on them."""

    name: str
    vector_bytes: int  # 0 is scalar
    registers: int  # that a kernel may fill with running sums, beside one operand
    constraint: str  # LLVM's inline assembly code for such a register
    precisions: tuple[str, ...]
    fma: bool = False
    granule: int = 0  # of a scalable vector: the bytes that LLVM multiplies by `vscale`


@dataclass(frozen=True)
class Processor:
    model: str
    features: tuple[str, ...]
    best_isa: str
    best_isa_flag: str
    llvm_features: str
    units: tuple[Unit, ...]  # every one that might hold a peak, the widest first


FLOATS = ("sp", "dp")
INTEGERS = ("int8", "int16", "int32", "int64")


class Peaks(Protocol):
    """`isa/NAME/peaks.py`"""

    def processor(self, cpuinfo: Mapping[str, str]) -> Processor:
        """`cpuinfo` is one CPU's block of this host's /proc/cpuinfo."""
