"""A rewritten program behaves as it does alone, whatever it does and whatever is done to it."""

import os
import platform
import pty
import shlex
import signal
import subprocess
import sys
import time
import tomllib
from pathlib import Path

import pytest

import needs
from harness import CASES, ROOFLIGHT, eventually

OWN_CASES = Path(__file__).parent / "cases"
NAMES = [
    pytest.param(name, marks=[pytest.mark.slow] * (name in ("paths", "many_threads")))
    for name, case in tomllib.loads((OWN_CASES / "cases.toml").read_text()).items()
    if case.get("isa", platform.machine()) == platform.machine()
]
ANALYSES = ("survey", "tripcounts")
HIDING = "#include <sys/prctl.h>\n__attribute__((constructor)) void hide(void) { prctl(PR_SET_DUMPABLE, 0); }"
ENDLESS = r"""
#include <stdio.h>
#include <unistd.h>
__attribute__((noinline)) double endless(long n, double x) { for (long i = 0; i < n; i++) x += 0.25; return x; }
int main(void) { printf("%d\n", getpid()), fflush(stdout); return endless(1L << 50, 0) < 0; }
"""


@pytest.mark.parametrize("name", NAMES)
def test_case(name, tmp_path):
    command = [sys.executable, CASES.parent / "run", "--cases", OWN_CASES, "--work", tmp_path, name]
    done = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.slow
@pytest.mark.parametrize("tier", ["all", "brief"], ids=["first tier", "promoted"])
@pytest.mark.parametrize(
    "name", [name for (name,), *_ in NAMES if name != "empty_arrivals"]
)  # Only tuned code sees those.
def test_case_with_its_own_code_in_the_first_tier(name, tier, tmp_path, monkeypatch):
    monkeypatch.setenv("ROOFLIGHT_FIRST_TIER", tier)
    test_case(name, tmp_path)


def state_of(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0]
    except OSError:
        return "gone"


@pytest.fixture
def endless(build, project):
    """Starts a collection of a program that never ends. Gives the collector and the program's PID."""
    started = []

    def start(analysis):
        command = [ROOFLIGHT, "collect", analysis, "--", build(ENDLESS)]
        collector = subprocess.Popen(command, cwd=project.folder, stdout=subprocess.PIPE, process_group=0)
        started.append(collector)
        program = int(collector.stdout.readline())
        eventually(lambda: int(Path(f"/proc/{program}/stat").read_text().split()[13]) > 5)
        return collector, program

    yield start
    for collector in started:
        subprocess.run(["kill", "-9", "--", f"-{collector.pid}"], capture_output=True)
        collector.communicate()


@pytest.mark.parametrize("send", [os.killpg, os.kill], ids=["to the group", "to the collector"])
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_program_that_is_ended_leaves_its_counts_so_far(endless, project, send, number):
    collector, _ = endless("tripcounts")
    send(collector.pid, number)
    assert collector.wait(60) == 128 + number
    report = project.report("survey")
    (loop,) = (row for row in report["rows"] if row["function"] == "endless" and row["kind"] == "loop")
    assert not report["summary"]["complete"]
    assert 0 < loop["self_flop"] < 2**50
    assert abs(loop["iterations"] - loop["self_flop"]) <= 1
    assert loop["max_trips"] is None


@pytest.mark.parametrize("analysis", ANALYSES)
def test_the_job_stops_and_goes_on_as_one(endless, analysis):
    collector, program = endless(analysis)
    for _ in range(2):
        os.killpg(collector.pid, signal.SIGTSTP)
        assert os.WSTOPSIG(os.waitpid(collector.pid, os.WUNTRACED)[1]) == signal.SIGTSTP
        eventually(lambda: state_of(program) in ("t", "T"))
        os.killpg(collector.pid, signal.SIGCONT)
        eventually(lambda: state_of(program) == "R")


@pytest.mark.parametrize("analysis", ANALYSES)
def test_it_inherits_what_it_would_alone(project, analysis):
    script = "grep -E '^Sig(Blk|Ign)' /proc/self/status; ls /proc/$$/fd; env | sort; ulimit -n; umask; cat; cat <&7"

    def run(before):
        line = f"trap '' HUP; exec 7</proc/version; exec {before} sh -c {shlex.quote(script)}"
        environment = {name: os.environ[name] for name in ("PATH", "XDG_CACHE_HOME")}
        how = {"cwd": project.folder, "env": environment, "input": b"typed\n", "capture_output": True}
        return subprocess.run(["sh", "-c", line], check=True, **how).stdout

    assert run(f"{ROOFLIGHT} collect {analysis} --") == run("")


def test_it_has_the_terminal(project):
    pid, terminal = pty.fork()
    if pid == 0:
        os.chdir(project.folder)
        script = "trap 'echo caught' INT; test -t 0 && echo ready; read -r line; read -r line; echo got $line"
        os.execv(ROOFLIGHT, [ROOFLIGHT, "collect", "tripcounts", "--quiet", "--", "sh", "-c", script])
    seen = b""
    for awaited, typed in ((b"ready", b"\x03"), (b"caught", b"one\none\n"), (b"got one", b"")):
        while awaited not in seen:
            seen += os.read(terminal, 1000)
        time.sleep(0.3)  # for it to block, and for a second copy of the signal to show
        os.write(terminal, typed)
    assert os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]) == 0
    assert seen.count(b"caught") == 1


@needs.OWN_PROC.mark
def test_it_runs_as_the_first_process_of_a_container(build, project):
    contained = ["unshare", "--map-root-user", "--pid", "--fork", "--mount-proc"]
    command = [*contained, ROOFLIGHT, "collect", "tripcounts", "--", build(OWN_CASES / "outliving.c")]
    assert subprocess.run(command, cwd=project.folder, capture_output=True, timeout=120).returncode == 9
    assert project.row(function="work", kind="loop")["self_flop"] == 5000


def test_it_runs_where_seccomp_is_denied(build, project):
    denier = build(OWN_CASES / "deny_seccomp.c")
    command = [denier, ROOFLIGHT, "collect", "tripcounts", "--", build(CASES / "signals.c")]
    done = subprocess.run(command, cwd=project.folder, capture_output=True, text=True, timeout=120)
    assert "traps=10 faults=1 ticked=1 blocked=1" in done.stdout
    assert project.row(function="work", kind="loop")["self_flop"] == 100002000


@needs.CMAKE.mark
@pytest.mark.slow
def test_ctest_runs_its_tests(build, project):
    (project.folder / "CTestTestfile.cmake").write_text(f'add_test(nest "{build(CASES / "nest.c", "-g -O1")}")\n')
    assert "100% tests passed" in project.collect("tripcounts", "ctest").stdout
    assert sum(row["self_flop"] for row in project.rows(function="multiply")) == 360000


@pytest.mark.parametrize(
    "command",
    [
        'python3 -c \'import hashlib; print([hashlib.new(n, bytes(99999)).hexdigest() for n in ("sha1", "sha512")])\'',
        "sh -c 'seq 50000 | openssl enc -aes-256-ctr -K 11 -iv 22 | openssl dgst -sha256'",
        "sh -c 'seq 200000 | xz -T2 --block-size=200000 | cksum'",
    ],
    ids=["hashlib", "openssl", "xz"],
)
def test_real_programs_give_their_own_results(project, command):
    alone = subprocess.run(shlex.split(command), capture_output=True, text=True, check=True)
    assert project.collect("tripcounts", *shlex.split(command), options=["--no-finalize"]).stdout == alone.stdout


def test_what_is_left_out_is_uncounted_and_not_zero(build, project):
    project.collect("tripcounts", build(CASES / "shares.c"), options=["--exclude-modules", "Shares"])
    report = project.report("survey")
    assert report["summary"]["uncounted_share"] > 0.9
    assert {row["self_flop"] for row in report["rows"] if row["module"] == "shares"} == {None}


@pytest.mark.parametrize("analysis", ANALYSES)
def test_a_leak_checker_works(build, project, analysis):
    program = build("#include <stdlib.h>\nint main(void) { return !malloc(24); }", "-fsanitize=leak")
    done = project.collect(analysis, program, options=["--no-finalize"], status=23)
    assert "24 byte(s) leaked" in done.stderr and "detect_leaks=0" in done.stderr


def test_a_program_that_traces_is_let_go(build, project):
    source = r"""
        #include <sys/ptrace.h>
        #include <signal.h>
        #include <unistd.h>
        int main(void) {
            pid_t child = fork();
            if (!child) pause();
            long result = ptrace(PTRACE_SEIZE, child, 0, 0);
            return kill(child, SIGKILL) || result;
        }"""
    assert "only one tracer" in project.collect("tripcounts", build(source), options=["--no-finalize"]).stderr


@needs.PROGRAMS_OF_32_BITS.mark
def test_a_32_bit_child_runs_unmeasured(build, project):
    source = ".globl _start\n_start: mov $1,%eax; mov $7,%ebx; int $0x80\n"
    (project.folder / "old.s").write_text(source)
    subprocess.run("as --32 old.s -o old.o && ld -m elf_i386 old.o -o old", shell=True, cwd=project.folder, check=True)
    for analysis in ANALYSES:
        done = project.collect(analysis, "sh", "-c", "./old; echo $?")
        assert done.stdout == "7\n"
        assert "32-bit" in done.stderr


@pytest.fixture
def unprivileged(build, project):
    """Collects as a user who is not root, with perf_event_open denied."""
    prefix = ["unshare", "--map-user=1000", "--map-group=1000"] if os.geteuid() == 0 else []
    if prefix:
        needs.USER_NAMESPACES.require()
    prefix += [build(CASES.parents[2] / "benchmarks/programs/deny_perf.c"), ROOFLIGHT, "collect"]
    return lambda *words: subprocess.run(
        [*prefix, *words], cwd=project.folder, capture_output=True, text=True, timeout=120
    )


def test_it_needs_neither_root_nor_perf(build, project, unprivileged):
    assert unprivileged("roofline", build(CASES / "processes.c", "-g -O2 -pthread")).returncode == 42
    assert project.row(function="work", kind="loop")["self_flop"] == 523000


def test_a_program_that_hides_its_memory_is_named(build, project, unprivileged):
    (project.folder / "hide.c").write_text(HIDING)
    program = build(CASES / "processes.c", "-g -O2 -pthread hide.c")
    assert unprivileged("survey", program).returncode == 42
    counted = unprivileged("tripcounts", program)
    assert counted.returncode == 42
    assert "PR_SET_DUMPABLE" in counted.stderr
