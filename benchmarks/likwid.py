"""Sets each roof beside the best comparable kernel of likwid-bench, and beside the clock rate."""

import re
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass

from rooflight.collect.roofs import host
from rooflight.store.machine import LEVELS, Machine, Roof

_SUFFIXES = {"AVX-512": "_avx512", "AVX2": "_avx", "AVX": "_avx", "SSE2": "_sse", "SVE": "_sve", "NEON": "_neon"}
_MEMORY_KERNELS = ("load", "copy", "update", "daxpy", "stream", "triad")
_STREAMING_KERNELS = ("copy_mem", "store_mem", "stream_mem")


@dataclass(frozen=True)
class Comparison:
    roof: Roof
    kernel: str | None = None  # where likwid-bench has one like it
    value: float | None = None


def compare(machine: Machine, seconds: float) -> Iterator[Comparison]:
    """For one thread and for all. Each kernel runs for about `seconds`."""
    available = set(re.findall(r"^(\w+) - ", _likwid("-a"), re.MULTILINE))
    for first in machine.roofs:
        if first.threads in (1, max(roof.threads for roof in machine.roofs)):
            rates = {name: _rate(name, first, machine, seconds) for name in _kernels(first, machine, available)}
            best = max(rates, key=rates.__getitem__, default=None)
            # As in the result of a collection that had run these kernels.
            latest = (host.second_look(machine) or machine).roofs
            roof = next(each for each in latest if (each.name, each.threads) == (first.name, first.threads))
            yield Comparison(roof, best, rates[best]) if best else Comparison(roof)


def _kernels(roof: Roof, machine: Machine, available: set[str]) -> Iterator[str]:
    if roof.level:
        stems = _MEMORY_KERNELS + (_STREAMING_KERNELS if roof.level == "DRAM" else ())
    elif roof.precision in ("sp", "dp") and roof.operation != "mixed":
        stems = (("peakflops" if roof.operation == "fma" else "sum") + ("_sp" if roof.precision == "sp" else ""),)
    else:
        return
    suffix = _SUFFIXES[machine.best_isa] if roof.level or roof.vector else ""
    for stem in stems:
        yield from [name for name in (f"{stem}{suffix}_fma", f"{stem}{suffix}", stem) if name in available][:1]


def _rate(kernel: str, roof: Roof, machine: Machine, seconds: float) -> float:
    size = _working_set(roof, machine)
    # These kernels move about their working set in an iteration, or do a few operations for each of its bytes.
    iterations = max(
        4, int(seconds * roof.value / size / (4 if roof.operation == "fma" else 1 if roof.level else 0.25))
    )
    output = _likwid("-t", kernel, "-i", str(iterations), "-W", f"N:{size // 1000}kB:{roof.threads}")
    return 1e6 * float(re.findall(rf"^{'MByte' if roof.level else 'MFlops'}/s:\s+(\S+)", output, re.MULTILINE)[0])


def _working_set(roof: Roof, machine: Machine) -> int:
    """The usual choices, not those of the roofs: half of L1, a quarter of an outer cache, or far more than all."""
    if roof.level == "DRAM":
        return max(10**9, 8 * sum(cache.size * -(-len(machine.cpus) // cache.sharing) for cache in machine.caches))
    index = LEVELS.index(roof.level or "L1")
    cache = machine.caches[index]
    size = cache.size * -(-roof.threads // cache.sharing) // (4 if index else 2)
    return max(size, 2 * machine.caches[index - 1].size * roof.threads) if index else size


def _likwid(*arguments: str) -> str:
    return subprocess.run(["likwid-bench", *arguments], capture_output=True, text=True, check=True).stdout
