"""The units of an AArch64 processor, for the roof benchmarks."""

import ctypes
from collections.abc import Mapping

from rooflight.isa.peaks import FLOATS, INTEGERS, Processor, Unit

_PR_SVE_GET_VL = 51
_PR_SVE_VL_LEN_MASK = 0xFFFF

# The kernel gives no name, only the implementer's and the part's numbers.
_MODELS = {
    ("0x41", "0xd08"): "Arm Cortex-A72",
    ("0x41", "0xd0b"): "Arm Cortex-A76",
    ("0x41", "0xd0c"): "Arm Neoverse N1",
    ("0x41", "0xd40"): "Arm Neoverse V1",
    ("0x41", "0xd49"): "Arm Neoverse N2",
    ("0x41", "0xd4f"): "Arm Neoverse V2",
    ("0x41", "0xd84"): "Arm Neoverse V3",
    ("0x41", "0xd8e"): "Arm Neoverse N3",
    ("0x43", "0x0af"): "Marvell ThunderX2",
    ("0x46", "0x001"): "Fujitsu A64FX",
    ("0x48", "0xd01"): "HiSilicon Kunpeng 920",
    ("0xc0", "0xac3"): "AmpereOne",
}


def processor(cpuinfo: Mapping[str, str]) -> Processor:
    features = tuple(cpuinfo.get("Features", "").split())
    implementer, part = cpuinfo.get("CPU implementer", "?"), cpuinfo.get("CPU part", "?")
    sve = "sve" in features

    # NEON stays in: a core may have more of its pipes than of SVE's.
    units = [Unit("sve", _scalable_bytes(), 30, "w", FLOATS + INTEGERS, fma=True, granule=16)] if sve else []
    units += [
        Unit("neon", 16, 30, "w", FLOATS + INTEGERS, fma=True),
        Unit("scalar", 0, 30, "w", FLOATS, fma=True),
        Unit("general", 0, 20, "r", ("int64",)),
    ]
    return Processor(
        model=_MODELS.get((implementer, part), f"AArch64 (implementer {implementer}, part {part})"),
        features=features,
        best_isa="SVE" if sve else "NEON",
        best_isa_flag="-mcpu=native",
        llvm_features="+neon,+sve" if sve else "+neon",
        units=tuple(units),
    )


def _scalable_bytes() -> int:
    return int(ctypes.CDLL(None).prctl(_PR_SVE_GET_VL, 0, 0, 0, 0)) & _PR_SVE_VL_LEN_MASK
