"""What users of other roofline tools have run into. Each situation is tested here, or by the test that it names."""

import re
import subprocess
from pathlib import Path

import pytest

from harness import Project, compile_program
from mishaps import shown

ELSEWHERE = {
    "inlined Julia operators": "test_a_julia_stencil_is_one_loop_at_the_users_line",
    "work in a callee": "test_with_stacks_a_loops_total_includes_the_function_that_it_calls",
    "over before any sample": "test_work_that_ends_before_any_sample_is_counted_and_too_short_to_time",
    "a corrupt file": "test_each_file_of_a_project",
    "paused throughout": "test_a_pause_that_never_ends_is_said_even_when_quiet",
    "moved files": "test_moved_files_are_found_by_search_paths_and_other_builds_refused",
    "rebuilt between analyses": "test_a_rebuilt_program_is_not_joined",
    "other files in the project": "test_other_files_in_the_project_and_a_read_only_home_are_no_obstacle",
    "a read-only home": "test_a_read_only_home_and_project",
    "no rank named": "test_ranks_share_a_run_and_a_summary",
    "BLAS threads (the acceptance case of matmul.py)": "test_case",
    "no FLOP to chart": "test_loops_without_flop_get_their_rates_and_a_reason",
    "masked and predicated daxpy": "test_in_the_guest",
    "intensity and ranks": "test_intensity_does_not_depend_on_threads_or_ranks",
    "FMA mixed with add": "test_a_loop_that_mixes_fma_and_add_is_under_the_top_roof",
}

SOURCE = """
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>
#define LOOP(name, work) __attribute__((noipa)) void name(int n) { for (int i = 0; i < n; i++) work; }
float f[1000]; double d[1000], e[1000]; long k[1000];
LOOP(single, f[i] = f[i] * 3 + 1)
LOOP(double_, d[i] = d[i] * 3 + 1)
LOOP(cast, d[i] = (double)f[i] + 1)
LOOP(copy, e[i] = d[i])
LOOP(integer, k[i] = k[i] * k[i] ^ i)
LOOP(by_one_thread, e[i] = d[i] * 3)
LOOP(by_four_threads, e[i] = d[i] * 3)
LOOP(on_a_small_stack, e[i] = d[i] + 1)
void *quarter(void *unused) { by_four_threads(250); return unused; }
void handler(int number) { on_a_small_stack(1000); }
int main(void) {
    single(1000), double_(1000), cast(1000), copy(1000), integer(1000), by_one_thread(1000);
    pthread_t threads[4];
    for (int i = 0; i < 4; i++) pthread_create(&threads[i], 0, quarter, 0);
    for (int i = 0; i < 4; i++) pthread_join(threads[i], 0);
    /* The least that the kernel's frame needs, with nothing mapped below. */
    long page = getpagesize(), size = sysconf(_SC_MINSIGSTKSZ) + 256;
    char *stack = mmap(0, page + size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    mprotect(stack, page, PROT_NONE);
    sigaction(SIGUSR1, &(struct sigaction){.sa_handler = handler, .sa_flags = SA_ONSTACK}, 0);
    return sigaltstack(&(stack_t){.ss_sp = stack + page, .ss_size = size}, 0) || raise(SIGUSR1);
}
"""
LOOPS = {
    "single": {"self_flop": 2000, "self_flop_sp": 2000, "self_bytes": 8000},
    "double_": {"self_flop": 2000, "self_flop_dp": 2000, "self_bytes": 16000},
    "cast": {"self_flop": 1000, "self_conversions": 1000, "remark": "too short to time"},
    "copy": {"self_flop": 0, "self_bytes": 16000},
    "integer": {"self_flop": 0, "self_bytes": 16000},
    "by_one_thread": {"self_flop": 1000, "self_ai": 1 / 16},
    "by_four_threads": {"self_flop": 1000, "self_ai": 1 / 16},
    "on_a_small_stack": {"self_flop": 1000},
}


@pytest.fixture(scope="module")
def loops_of_a_static_program(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("field"))
    project.collect("roofline", compile_program(project.folder, SOURCE, "-O1 -g -static -pthread"))
    return {row["function"]: row for row in shown(project.directory)["rows"] if row["kind"] == "loop"}


@pytest.mark.parametrize("function", LOOPS)
def test_figures(loops_of_a_static_program, function):
    assert {name: loops_of_a_static_program[function][name] for name in LOOPS[function]} == LOOPS[function]


def test_ldconfig_and_a_compiler_run_as_children_as_they_do_alone(project):
    (project.folder / "a.c").write_text("int twice(int n) { return 2 * n; }")
    script = ["sh", "-ec", "/sbin/ldconfig -p; gcc -O2 -S -o - a.c"]
    alone = subprocess.check_output(script, cwd=project.folder, text=True)
    assert project.collect("survey", *script, options=["--no-finalize"]).stdout == alone


def test_the_others_are_tested_elsewhere():
    sources = "".join(path.read_text() for path in Path(__file__).parents[1].rglob("test_*.py"))
    assert set(ELSEWHERE.values()) <= set(re.findall(r"def (test_\w+)", sources))
