"""Probes run on their own under qemu-user, where the memory analyses as a whole would take many minutes."""

import struct
import subprocess

import pytest

from rooflight.isa import probes
from rooflight.isa.aarch64.emit import backend, probing
from rooflight.isa.aarch64.semantics.addressing import FIRST_PREDICATE, FIRST_VECTOR, SIGNED_WORD, SP
from rooflight.isa.assembly import READY, Assembly
from rooflight.isa.effects import Address, Contents
from rooflight.isa.probes import Guard, Probe, SetWindow

AREA, BUFFER, STACK, SIZE = 0x800000, 0x804000, 0x805000, 0x6000
REGISTERS = {1: 0x1000, 2: 0xFFFFFFFE, 15: 15, 16: 16, 17: 17}

# It prints its memory, where it has left the registers that a probe borrows at the top of the stack.
PROGRAM = """
    .arch armv8-a+sve
    .global _start
    .incbin "runtime"
_start:
    mov x0, {area}; msr tpidr_el0, x0; ldr x0, ={stack}; mov sp, x0
    {registers}
    index z3.d, 7, 1; ptrue p2.d, vl3
    b 1f; .ltorg
1:  .incbin "probe"
    stp x15, x16, [sp]; str x17, [sp, 16]
    mov x0, 1; mov x1, {area}; mov x2, {size}; mov x8, 64; svc 0
    mov x0, 0; mov x8, 93; svc 0
    .data
    .incbin "memory"
"""


@pytest.fixture
def run(tmp_path):
    def recorded(probe, words=()):
        """The record without its number, or None, and the thread area."""
        out = Assembly()
        backend.write_runtime(out, has_seccomp=True)
        start = len(out.code)
        out.mark(READY)
        probing.write(backend.emitter(out, True, 4), probe, 0, 0, 0)
        memory = bytearray(SIZE)
        for offset, value in {probes.CURSOR: BUFFER, probes.LIMIT: STACK, **dict(words)}.items():
            struct.pack_into("<Q", memory, offset, value)
        for name, content in (("runtime", out.code[:start]), ("probe", out.code[start:]), ("memory", memory)):
            (tmp_path / name).write_bytes(content)
        registers = "; ".join(f"ldr x{number}, ={value}" for number, value in REGISTERS.items())
        (tmp_path / "main.s").write_text(PROGRAM.format(area=AREA, stack=STACK, size=SIZE, registers=registers))
        build = ["aarch64-linux-gnu-gcc", "-nostdlib", "-static", f"-Wl,-Tdata={AREA:#x}", "main.s"]
        subprocess.run(build, cwd=tmp_path, check=True)
        command = ["qemu-aarch64", "-cpu", "max,sve256=on", "a.out"]
        memory = subprocess.run(command, cwd=tmp_path, capture_output=True, check=True, timeout=60).stdout

        def word(offset):
            return struct.unpack_from("<Q", memory, offset)[0]

        assert struct.unpack_from("<3Q", memory, STACK - AREA) == (15, 16, 17)
        record = [word(at) for at in range(BUFFER - AREA, word(probes.CURSOR) - AREA, 8)]
        return record[1:] if record else None, word

    return recorded


def test_addresses(run):
    words = Address(16), Address(1, 17, 8), Address(1, 2, 4, SIGNED_WORD), Address(SP), Address(SP, 15), Address()
    assert run(Probe(words))[0] == [16, 0x1000 + 8 * 17, 0x1000 - 8, STACK, STACK + 15, 0]


def test_a_vector_and_a_predicate(run):
    record, _ = run(Probe((Contents(FIRST_VECTOR + 3, 4), Contents(FIRST_PREDICATE + 2, 1))))
    assert record == [7, 8, 9, 10, 0x010101]


def test_switches_and_windows(run):
    switched = Probe((Address(1),), Guard.SWITCHED_ON, 9)
    assert run(switched, {probes.SWITCHES + 8: 0x0100})[0] == [0x1000]
    assert run(switched, {probes.SWITCHES + 8: 0x0001})[0] is None

    def windowed(reach, *displacements):
        """The table has a distance of 3 at offset 16, of 0 at offset 4088, and of 255 elsewhere."""
        table = dict.fromkeys(range(probes.DISTANCES, probes.DISTANCES + probes.PAGE, 8), 2**64 - 1)
        table |= {probes.DISTANCES + 16: 3, probes.DISTANCES + 4088: 0}
        windows = tuple(SetWindow(Address(1), displacement, reach) for displacement in displacements)
        return run(Probe((Address(1),), Guard.IN_WINDOW, windows=windows), table)[0]

    assert windowed(2, 64, 16) is None
    assert windowed(3, 64, 4096 + 16) == windowed(0, -8) == [0x1000]


def test_entering_and_leaving_a_loop(run):
    record, word = run(Probe((), Guard.OUTSIDE, 5, opens=2))
    assert (record, word(probes.CURRENT), word(probes.GATE)) == ([], 5, STACK - 2)
    assert run(Probe((), Guard.OUTSIDE, 5), {probes.CURRENT: 5})[0] is None
    record, word = run(Probe((), Guard.INSIDE, 5, closes=2), {probes.CURRENT: 5, probes.GATE: STACK - 2})
    assert (record, word(probes.CURRENT), word(probes.GATE)) == ([], 0, 0)
    record, word = run(Probe((), Guard.GATE_OPEN, closes=2), {probes.GATE: STACK - 1})
    assert (record, word(probes.GATE)) == ([], STACK - 1)
