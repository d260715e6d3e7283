"""The units of an x86-64 processor, for the roof benchmarks."""

from collections.abc import Mapping

from rooflight.isa.peaks import FLOATS, INTEGERS, Processor, Unit

_LLVM_FEATURES = ("avx", "avx2", "fma", "avx512f", "avx512bw", "avx512dq", "avx512vl")
_BEST_ISA = {"avx512f": "AVX-512", "avx2": "AVX2", "avx": "AVX"}


def processor(cpuinfo: Mapping[str, str]) -> Processor:
    features = tuple(cpuinfo.get("flags", "").split())
    fma = "fma" in features
    registers = 30 if "avx512vl" in features else 15

    # The narrower vectors stay in: a core with one 512-bit FMA pipe goes higher with 256 bits.
    units = []
    if "avx512f" in features:
        integers = INTEGERS if "avx512bw" in features else ("int32", "int64")
        units.append(Unit("zmm", 64, 30, "v", FLOATS + integers, fma))
    if "avx" in features:
        units.append(Unit("ymm", 32, registers, "v", FLOATS + (INTEGERS if "avx2" in features else ()), fma))
    if "avx2" not in features:
        units.append(Unit("xmm", 16, 15, "x", FLOATS + INTEGERS, fma))
    units += [Unit("scalar", 0, registers, "v", FLOATS, fma), Unit("general", 0, 12, "r", ("int64",))]

    # Virtual machines often give one name to several generations.
    name = " ".join(cpuinfo.get("model name", "x86-64").split())
    return Processor(
        model=f"{name} (family {cpuinfo.get('cpu family')}, model {cpuinfo.get('model')})",
        features=features,
        best_isa=next((isa for feature, isa in _BEST_ISA.items() if feature in features), "SSE2"),
        best_isa_flag="-march=native -mprefer-vector-width=512" if "avx512f" in features else "-march=native",
        llvm_features=",".join(f"+{feature}" for feature in _LLVM_FEATURES if feature in features),
        units=tuple(units),
    )
