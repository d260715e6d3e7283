"""The programs that are timed."""

import platform
import shlex
import shutil
import subprocess
import sys
from dataclasses import dataclass, replace
from pathlib import Path

SOURCES = Path(__file__).parent / "programs"
STEPS = "{steps}"

# Not -march=native: callgrind cannot run AVX-512 or SVE.
_FLAGS = "-g -O3 -mavx2 -mfma" if platform.machine() == "x86_64" else "-g -O3"
_OWN_CLOCK = r"^seconds +([\d.]+)$"
_PYTHON = shlex.quote(sys.executable)


@dataclass(frozen=True)
class Workload:
    name: str
    group: str
    command: str  # STEPS in it stands for a number that sets its length
    prepare: str = ""  # a shell command, run once in a copy of programs/
    clock: str | None = None  # a pattern that finds, in its output, the seconds that its main phase took
    directory: Path | None = None  # where it runs, if not in that copy
    without: tuple[str, ...] = ()  # methods that have nothing to select in it
    length: float = 1  # times the usual seconds

    def words(self, steps: int) -> list[str]:
        return shlex.split(self.command.replace(STEPS, str(steps)))


def _compiled(name: str, group: str, compiler: str, source: str, flags: str = _FLAGS) -> Workload:
    return Workload(name, group, f"./{name} {STEPS}", f"{compiler} {flags} {source} -o {name} -lm", _OWN_CLOCK)


WORKLOADS = (
    _compiled("stencil", "numerical", "gcc", "stencil.c"),
    _compiled("sparse", "numerical", "gcc", "sparse.c"),
    _compiled("dense", "numerical", "gcc", "dense.c"),
    _compiled("nbody", "numerical", "gcc", "nbody.c"),
    _compiled("short-loops", "numerical", "gcc", "short_loops.c", "-g -O2"),
    _compiled("openmp", "numerical", "gcc -fopenmp", "stencil.c"),
    _compiled("fortran", "numerical", "gfortran", "shallow_water.f90"),
    _compiled("products", "memory", "gcc", "products.c"),
    replace(_compiled("scatter", "memory", "gcc", "scatter.c"), without=("outer-dependencies",)),
    _compiled("recursion", "worst", "gcc", "recursion.c", "-g -O2 -fno-optimize-sibling-calls"),
    _compiled("small-calls", "worst", "g++", "small_calls.cpp", "-g -O2"),
    _compiled("interpreter", "worst", "gcc", "interpreter.c", "-g -O2"),
    Workload("cpython", "worst", f"{_PYTHON} objects.py {STEPS}", clock=_OWN_CLOCK),
    Workload("julia", "jit", f"julia --startup-file=no waves.jl {STEPS}", clock=_OWN_CLOCK, length=2),
    Workload("numba", "jit", f"{_PYTHON} waves.py {STEPS}", clock=_OWN_CLOCK, length=2),
    Workload("import-numpy", "start-up", f"{_PYTHON} -c 'import numpy'"),
    Workload("hpcc", "packaged", "hpcc"),
    Workload(
        "gromacs",
        "packaged",
        f"gmx -quiet -nobackup mdrun -nt 1 -s water.tpr -noconfout -nsteps {STEPS}",
        "gmx solvate -cs spc216 -box 3 -o water.gro -p water.top && gmx grompp -f water -c water -p water -o water",
        r"^ +Time: +[\d.]+ +([\d.]+)",
    ),
    Workload("lammps", "packaged", f"lmp -in melt.lammps -log none -var steps {STEPS}", clock=r"^Loop time of (\S+)"),
)


def of_user(command: str) -> Workload:
    return Workload(command, "own", command, clock=_OWN_CLOCK, directory=Path.cwd())


def prepare(command: str, folder: Path) -> None:
    if not folder.exists():
        shutil.copytree(SOURCES, folder)
    done = subprocess.run(command, shell=True, cwd=folder, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"`{command}` failed:\n{done.stderr}")
