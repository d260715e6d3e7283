"""Measures what single instructions cost on one core: the latencies and rates that no roof shows.

Advice estimates its gains from them. store.machine.Machine.timings lists their names.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from rooflight.collect.roofs import topology
from rooflight.collect.roofs.kernels import function_ir, type_ir
from rooflight.collect.roofs.plan import PAGE
from rooflight.collect.roofs.windows import Crew, Window
from rooflight.isa.peaks import Unit

_STEPS = 24
_REPEATS = 200
_ROUNDS = 12


@dataclass(frozen=True)
class _Timed:
    """Each repeat runs `step` _STEPS times. In it, %in is the result of the step before, and %out its own."""

    title: str
    kind: str
    step: tuple[str, ...]
    prepare: tuple[str, ...] = ()
    first: str = "%x"

    @property
    def name(self) -> str:
        return self.title.replace(" ", "_")

    def ir(self) -> str:
        steps = [
            line.replace("%in", f"%step{number}").replace("%out", f"%step{number + 1}").replace("%own", f"%own{number}")
            for number in range(_STEPS)
            for line in self.step
        ]
        return function_ir(
            self.name,
            f"%x = load volatile {self.kind}, ptr %data",
            "%slot = getelementptr i8, ptr %data, i64 2048",
            *self.prepare,
            "br label %repeat",
            "repeat:",
            "%left = phi i64 [%repeats, %entry], [%fewer, %repeat]",
            f"%step0 = phi {self.kind} [{self.first}, %entry], [%step{_STEPS}, %repeat]",
            *steps,
        )


def measure_timings() -> dict[str, float]:
    """Seconds for each, at best. Other work can only lengthen a window."""
    processor, cpu = topology.processor(), topology.allowed()[0]
    kernels = _kernels(processor.units)
    crew = Crew(kernels, processor.llvm_features, {cpu: PAGE})
    windows = [Window(crew.address(kernel.name), PAGE, PAGE, _REPEATS, 4, 0) for kernel in kernels]
    [done], _ = crew.run({cpu: windows * _ROUNDS})
    return {
        kernel.title: min((run.ended - run.began) / run.calls for run in done[number :: len(kernels)])
        / (1e9 * _REPEATS * _STEPS)
        for number, kernel in enumerate(kernels)
    }


def _kernels(units: Sequence[Unit]) -> list[_Timed]:
    scalar, general = (unit for unit in units if not unit.vector_bytes)

    def hidden(unit: Unit, kind: str, value: str, result: str = "%out") -> str:
        """The code generator can neither drop such a value nor see through it."""
        return f'{result} = call {kind} asm sideeffect "", "={unit.constraint},0"({kind} {value})'

    def chain(title: str, operation: str) -> _Timed:
        # With these operands no chain runs off towards zero or infinity.
        prepare = ("%root = call double @llvm.sqrt(double %x)", hidden(scalar, "double", "1.0", "%one"))
        return _Timed(f"{title} latency", "double", (f"%own = {operation}", hidden(scalar, "double", "%own")), prepare)

    load, store = "%out = load volatile double, ptr %slot", "store volatile double %in, ptr %slot"
    point_at_itself = ("%cell = alloca ptr", "store volatile ptr %cell, ptr %cell")
    # Two constants, a load and a copy: too few of each kind to wait for anything but their turn to be issued.
    constants = (hidden(general, "i64", str(number), f"%own.{number}") for number in (1, 2))
    mixed = (*constants, "%own = load volatile double, ptr %slot", hidden(scalar, "double", "%x"))
    kernels = [
        _Timed("cycle", "i64", ("%own = add i64 %in, %x", hidden(general, "i64", "%own"))),
        chain("add", "fadd double %in, %x"),
        chain("mul", "fmul double %in, %one"),
        chain("div", "fdiv double %root, %in"),
        *([chain("fma", "call double @llvm.fma(double %x, double %x, double %in)")] if scalar.fmas else []),
        _Timed("load latency", "ptr", ("%out = load volatile ptr, ptr %in",), point_at_itself, "%cell"),
        _Timed("reload latency", "double", (store, load)),
        _Timed("four instructions", "double", mixed),
    ]
    for width, unit in (("scalar", scalar), ("vector", units[0])):
        kind = type_ir(unit, "dp")
        loading = f"%own = load volatile {kind}, ptr %slot", hidden(unit, kind, "%own")
        storing = f"store volatile {kind} %x, ptr %slot", f"%out = bitcast {kind} %x to {kind}"
        kernels += [_Timed(f"{width} load", kind, loading), _Timed(f"{width} store", kind, storing)]
        for precision in ("sp", "dp"):
            kind = type_ir(unit, precision)
            for name, operation in (
                ("div", f"fdiv {kind} %own.a, %x"),
                ("sqrt", f"call {kind} @llvm.sqrt({kind} %own.a)"),
            ):
                step = (hidden(unit, kind, "%root", "%own.a"), f"%own.b = {operation}", hidden(unit, kind, "%own.b"))
                prepare = (f"%root = call {kind} @llvm.sqrt({kind} %x)",)
                kernels.append(_Timed(f"{width} {precision} {name}", kind, step, prepare))
    return kernels
