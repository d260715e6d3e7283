"""What tests need of the machine, and when a machine may lack it. This is the only list of expected skips.

A test that needs Julia is decorated with `@needs.JULIA.mark`, or calls `needs.JULIA.require()`. It is skipped where
Julia is missing. pytest loads this file as a plugin, which lists the skips at the end. With --strict-skips, as
tools/test gives it, a skip fails the run unless it comes from a need here that the machine may lack.

A machine may lack what its CPU, kernel or administrator denies, but not a tool that tools/test installs. No probe
asks Rooflight, since a fault of Rooflight's would then skip the very tests that find it.
"""

import ctypes
import functools
import importlib.util
import os
import platform
import shutil
import struct
import subprocess
import tempfile
from collections import defaultdict
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
IS_X86 = platform.machine() == "x86_64"
OTHER_ISA = "aarch64" if IS_X86 else "x86_64"
OTHER_MPIS = Path(os.environ.get("ROOFLIGHT_TEST_MPIS", ROOT / "build/mpi"))
CONDA_PYTHON_PATH = ROOT / "build/conda/bin/python"

_BY_REASON = {}


class Need:
    """`probe()` says whether this machine has `what`, and `may_lack` whether its absence is expected here."""

    def __init__(self, what, probe, *, may_lack):
        self.reason, self.may_lack = f"needs {what}", may_lack
        self.is_met = functools.cache(lambda: bool(probe()))
        _BY_REASON[self.reason] = self

    @property
    def mark(self):
        return pytest.mark.skipif(not self.is_met(), reason=self.reason)

    def require(self):
        if not self.is_met():
            pytest.skip(self.reason)


def _succeeds(script):
    with tempfile.TemporaryDirectory() as folder:
        return subprocess.run(script, shell=True, cwd=folder, capture_output=True).returncode == 0


def _installed(*programs):
    return lambda: all(map(shutil.which, programs))


def _cpu_has(feature):
    return lambda: feature in Path("/proc/cpuinfo").read_text().split()


def _has_wide_vectors():
    sve_bytes = Path("/proc/sys/abi/sve_default_vector_length")
    return CPU["avx2"].is_met() or (sve_bytes.exists() and int(sve_bytes.read_text()) > 16)


def _gives_descriptor(system_call, *arguments):
    descriptor = ctypes.CDLL(None).syscall(system_call, *arguments)
    if descriptor >= 0:
        os.close(descriptor)
    return descriptor >= 0


def _has_perf_events():
    software, task_clock, user_time_only = 1, 1, 1 << 5 | 1 << 6
    attributes = struct.pack("=IIQ24xQ16x", software, 64, task_clock, user_time_only)
    return _gives_descriptor(298 if IS_X86 else 241, attributes, 0, -1, -1, ctypes.c_ulong(0))


def _has_io_uring():
    io_uring_setup, parameters, since_5_17 = 425, (ctypes.c_uint32 * 30)(), 1 << 11  # IORING_FEAT_CQE_SKIP
    return _gives_descriptor(io_uring_setup, 2, parameters) and parameters[5] & since_5_17


def _runs_32_bit_programs():
    source = ".globl _start; _start: mov $1, %eax; mov $0, %ebx; int $0x80"
    return _succeeds(f"echo '{source}' | as --32 -o old.o && ld -m elf_i386 old.o -o old && ./old")


def _has_access_control_lists():
    owner, group, others = 0x01, 0x04, 0x20
    entries = b"".join(struct.pack("<HHi", tag, 6, -1) for tag in (owner, group, others))
    with tempfile.NamedTemporaryFile() as file:
        try:
            os.setxattr(file.name, "system.posix_acl_access", struct.pack("<I", 2) + entries)
        except OSError:
            return False
    return True


def _of_the_machine(what, probe):
    return Need(what, probe, may_lack=True)


X86 = _of_the_machine("x86-64", lambda: IS_X86)
_FEATURES = ("avx2", "avx512vl", "asimd", "atomics", "sve")
CPU = {name: _of_the_machine(f"a CPU with {name}", _cpu_has(name)) for name in _FEATURES}
WIDE_VECTORS = _of_the_machine("vectors wider than the default instruction set's", _has_wide_vectors)
TWO_CPUS = _of_the_machine("two CPUs", lambda: len(os.sched_getaffinity(0)) >= 2)
PERF_EVENTS = _of_the_machine("perf events", _has_perf_events)
IO_URING = _of_the_machine("io_uring, as of Linux 5.17", _has_io_uring)
HUGE_PAGES = _of_the_machine("transparent huge pages", Path("/sys/kernel/mm/transparent_hugepage").exists)
PROGRAMS_OF_32_BITS = _of_the_machine("a kernel that runs 32-bit x86 programs", _runs_32_bit_programs)
ACCESS_CONTROL_LISTS = _of_the_machine("a file system with access control lists", _has_access_control_lists)
ROOT_USER = _of_the_machine("root, to act as other users", lambda: os.geteuid() == 0)
LOCKED_MEMORY = _of_the_machine("8 MB of locked memory", lambda: _succeeds("ulimit -l 8192"))
USER_NAMESPACES = _of_the_machine("user namespaces", lambda: _succeeds("unshare --map-root-user --mount true"))
OWN_PROC = _of_the_machine(
    "a PID namespace with its own /proc", lambda: _succeeds("unshare --map-root-user --pid --fork --mount-proc true")
)
ROOTS_NAMESPACES = _of_the_machine(
    "the right to make any namespace", lambda: _succeeds("unshare --net --mount --pid --fork true")
)

# tools/test installs these, so they may be missing only where it does not try.
_LACKS_MICROMAMBA = not shutil.which("micromamba")
JULIA = Need("Julia", _installed("julia"), may_lack=_LACKS_MICROMAMBA)
CONDA_PYTHON = Need("conda-forge's Python", CONDA_PYTHON_PATH.exists, may_lack=_LACKS_MICROMAMBA)
SLURM = Need("Slurm", _installed("slurmctld"), may_lack=Path("/run/systemd/system").is_dir())
ITTAPI = Need("Intel's ittapi", lambda: importlib.util.find_spec("ittapi"), may_lack=not IS_X86)
MPI = {
    "intel": Need("Intel MPI", (OTHER_MPIS / "intel/bin/mpiexec").exists, may_lack=not IS_X86),
    "mpich": Need("MPICH", (OTHER_MPIS / "mpich/bin/mpiexec").exists, may_lack=False),
}
CMAKE = Need("CMake", _installed("ctest"), may_lack=False)
LIKWID = Need("LIKWID", Path("/usr/include/likwid-marker.h").exists, may_lack=False)
UV = Need("uv", _installed("uv"), may_lack=False)
FIREFOX = Need(
    "Firefox, geckodriver and Selenium",
    lambda: _installed("firefox-esr", "geckodriver")() and importlib.util.find_spec("selenium"),
    may_lack=_LACKS_MICROMAMBA,
)
JUPYTER = Need("JupyterLab", lambda: importlib.util.find_spec("jupyterlab"), may_lack=False)
CROSS_TOOLS = Need(
    f"a compiler and QEMU for {OTHER_ISA}",
    _installed(f"{OTHER_ISA}-linux-gnu-gcc", f"qemu-{OTHER_ISA}"),
    may_lack=False,
)


def pytest_addoption(parser):
    parser.addoption("--strict-skips", action="store_true", help="fail on a skip that tests/needs.py does not expect")


def pytest_configure(config):
    if not hasattr(config, "workerinput"):  # Under xdist, the controller gets the reports of all workers.
        config.pluginmanager.register(_SkipList(config.getoption("strict_skips")))


def _is_expected(reason):
    need = _BY_REASON.get(reason)
    return need is not None and need.may_lack and not need.is_met()


class _SkipList:
    def __init__(self, is_strict):
        self._is_strict = is_strict
        self._tests = defaultdict(set)  # by reason

    def pytest_runtest_logreport(self, report):
        if report.skipped:
            reason = "is expected to fail" if hasattr(report, "wasxfail") else report.longrepr[2]
            self._tests[reason.removeprefix("Skipped: ")].add(report.nodeid)

    pytest_collectreport = pytest_runtest_logreport  # A whole file can be skipped.

    def pytest_sessionfinish(self, session):
        if self._is_strict and not all(map(_is_expected, self._tests)):
            session.exitstatus = pytest.ExitCode.TESTS_FAILED

    def pytest_terminal_summary(self, terminalreporter):
        if self._tests:
            terminalreporter.section("skipped tests")
        for reason, tests in sorted(self._tests.items()):
            is_expected = _is_expected(reason)
            terminalreporter.line(f"{'expected' if is_expected else 'UNEXPECTED'}: {reason}", red=not is_expected)
            for test in sorted(tests):
                terminalreporter.line(f"    {test}")
