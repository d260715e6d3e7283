"""The kernels, compiled for every kind of processor, hold exactly the work that they are credited with."""

import platform
import re

import llvmlite.binding as llvm
import pytest

from rooflight.collect.roofs import plan
from rooflight.collect.roofs.kernels import Arithmetic
from rooflight.collect.roofs.topology import Cpu
from rooflight.isa.aarch64 import peaks as aarch64
from rooflight.isa.x86_64 import peaks as x86_64
from rooflight.store.machine import Cache

AVX2 = "sse2 avx avx2 fma"
PROCESSORS = {
    "SSE2": (x86_64, "sse2"),
    "AVX": (x86_64, "sse2 avx"),
    "AVX2": (x86_64, AVX2),
    "AVX-512": (x86_64, f"{AVX2} avx512f avx512bw avx512dq avx512vl"),
    "NEON": (aarch64, "fp asimd"),
    "SVE": (aarch64, "fp asimd sve"),
}
REGISTERS = {"zmm": "%zmm", "ymm": "%ymm", "xmm": "%xmm", "sve": r"\bz\d", "neon": r"\b[vq]\d"}
CPU = Cpu(0, 0, (0,), 0, (Cache(1, 1 << 15, 8, 64, 1), Cache(2, 1 << 20, 8, 64, 1)), ((0,), (0,)))


def innermost_loop(assembly, name):
    lines = [line.strip() for line in assembly.split(f"\n{name}:")[1].split(".Lfunc_end")[0].splitlines()]
    for end, line in enumerate(lines):
        if line and (label := f"{line.split()[-1]}:") in lines[:end]:
            return [line for line in lines[lines.index(label) : end] if not line.startswith((".", "#", "//"))]
    raise AssertionError(f"{name} has no loop")


def matching(pattern, lines):
    return [line for line in lines if re.search(pattern, line)]


@pytest.mark.parametrize("best_isa", PROCESSORS)
def test_each_operation_is_one_instruction(best_isa, monkeypatch):
    peaks, features = PROCESSORS[best_isa]
    monkeypatch.setattr(aarch64.abi, "scalable_bytes", lambda: 32)
    processor = peaks.processor({"flags": features, "Features": features})
    assert processor.best_isa == best_isa
    (team,) = plan.teams(processor.units, [CPU], None, 1 << 40)
    kernels = {trial.kernel for trial in team.trials}

    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    llvm.initialize_native_asmparser()
    isa = "x86_64" if peaks is x86_64 else "aarch64"
    target = llvm.Target.from_triple(f"{isa}-unknown-linux-gnu")
    source = "\n".join(kernel.ir() for kernel in kernels)
    native = isa == platform.machine()
    # llvmlite assembles only for the host. For another, what remains to see is that nothing stands between them.
    module = llvm.parse_assembly(source if native else re.sub(r'sideeffect "[^"]*"', 'sideeffect ""', source))
    module.verify()
    assembly = target.create_target_machine(features=processor.llvm_features).emit_assembly(module)

    for kernel in kernels:
        body = innermost_loop(assembly, kernel.name)
        work = matching(REGISTERS.get(kernel.unit.name, ""), body)
        if isinstance(kernel, Arithmetic):
            assert len(matching(r"^v?fm(add|la|ad)", work)) == native * kernel.fmas, kernel.name
            assert len(matching(r"^(v?p?add|fadd)", work)) == native * kernel.adds, kernel.name
            assert len(body) <= native * (kernel.fmas + kernel.adds) + 1, f"{kernel.name} spills or copies"
        else:
            assert len(matching(r"[(\[]", work)) == len(work) == 16 * kernel.accesses, kernel.name
