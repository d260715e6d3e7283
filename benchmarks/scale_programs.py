"""Large programs that are cheap to build: one unit is compiled, and linked many times under other names."""

import subprocess
from dataclasses import dataclass
from pathlib import Path

from benchmarks.workloads import SOURCES

_FIRST = b"unit0000"
_FLOP_OF_LOOP = 2 * 256
_LOOPS_OF_FUNCTION = 5


@dataclass(frozen=True)
class Unit:
    name: str
    suffix: str
    source: str
    loops: int

    @property
    def flop(self) -> int:
        return self.loops * _FLOP_OF_LOOP


def plain_loops(functions: int) -> Unit:
    loops = "".join(
        f"    for (long i = 0; i < length; i++) values[i] = values[i] * 0.5 + {number + 1};\n"
        for number in range(_LOOPS_OF_FUNCTION)
    )
    names, parameters = [f"unit0000_{number}" for number in range(functions)], "(double *values, long length)"
    source = "".join(f"__attribute__((noipa)) void {name}{parameters} {{\n{loops}}}\n" for name in names)
    calls = "".join(f"    {name}(values, length);\n" for name in names)
    source += f"void unit0000{parameters} {{\n{calls}}}\n"
    source += '__attribute__((section("units"), used)) static void *entry = unit0000;\n'
    return Unit(f"loops-{functions}", ".c", source, functions * _LOOPS_OF_FUNCTION)


TEMPLATES = Unit("templates", ".cpp", (SOURCES / "scale_templates.cpp").read_text(), 1)


def build(unit: Unit, copies: int, folder: Path) -> Path:
    """A program that is already in `folder` is used as it is."""
    folder /= unit.name
    program = folder / f"times-{copies}"
    if program.exists():
        return program
    folder.mkdir(parents=True, exist_ok=True)
    names = [f"unit{number:04}" for number in range(copies)]
    for name in names:
        if not (source := folder / f"{name}{unit.suffix}").exists():
            source.write_text(unit.source.replace(names[0], name))
    if not (first := folder / f"{names[0]}.o").exists():
        _compile(folder, "-c", f"{names[0]}{unit.suffix}")
    for name in names[1:]:  # Names of one length leave every offset in the object as it is.
        (folder / f"{name}.o").write_bytes(first.read_bytes().replace(_FIRST, name.encode()))
    objects = [f"{name}.o" for name in names]
    _compile(folder, str(SOURCES / "scale_main.c"), *objects, "-pthread", "-Wl,--as-needed", "-lstdc++", "-o", program)
    for name in objects[1:]:
        (folder / name).unlink()
    return program


def _compile(folder: Path, *arguments: str | Path) -> None:
    subprocess.run(["gcc", "-g", "-O2", *arguments], cwd=folder, check=True)
