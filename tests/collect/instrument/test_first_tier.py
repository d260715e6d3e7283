"""Promotion from the first tier, and what a result may say of code that ran there."""

import pytest

from rooflight.store.raw import rawlog, records

ALL = {"ROOFLIGHT_FIRST_TIER": "all"}
SUMS = r"""
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <sys/time.h>
#include <unistd.h>
__attribute__((noipa)) double step(double x) { return x + 0.5; }
__attribute__((noipa)) double one_long_call(long n, double x) { for (long i = 0; i < n; i++) x += 0.25; return x; }
__attribute__((noipa)) void *work(void *x) {
    double sum = one_long_call(300000000, 0);
    for (long i = 0; i < 20000000; i++) sum = step(sum);
    printf("%.2f\n", sum);
    return x;
}
static void on_tick(int number) {}
int main(void) {
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = on_tick, .sa_flags = SA_RESTART}, 0);
    setitimer(ITIMER_REAL, &(struct itimerval){{0, 5000}, {0, 5000}}, 0);
    pthread_t other;
    pthread_create(&other, 0, work, 0);
    work(0);
    return pthread_join(other, 0);
}
"""
SEARCHES = """
__attribute__((noipa)) int is_more(int i, int n) { return i < n; }
volatile int sink;
__attribute__((noipa)) void search(int n) { for (int i = 0; is_more(i, n); i++) sink = i; }
int main(void) { search(0), search(4), search(0); }
"""


def test_threads_move_to_tuned_code_in_the_middle_of_a_loop_and_lose_no_count(project, build):
    program = build(SUMS, "-O2 -g -pthread")
    assert project.collect("tripcounts", program, env=ALL).stdout == "85000000.00\n" * 2
    loop = project.row(function="one_long_call", kind="loop")
    assert (loop["self_flop"], loop["iterations"], loop["entries"]) == (600_000_000, 600_000_000, 2)
    assert loop["max_trips"] is None
    assert project.row(function="step")["self_flop"] == 40_000_000
    (log,) = project.directory.glob("run-*/raw/*.log")
    inserted = sum(each.ranges["inserted"].sum() for each in rawlog.read(log) if isinstance(each, records.Counts))
    assert inserted < 4 * 600_000_000  # The first tier adds five instructions to each iteration.

    project.collect("tripcounts", program, env=ALL)  # The disk cache has the tuned code.
    assert project.row(function="one_long_call", kind="loop")["max_trips"] == 300_000_000


@pytest.mark.parametrize(("environment", "entries"), [({}, 1), (ALL, None)])
def test_entries_that_the_first_tier_cannot_tell_are_unknown(project, build, environment, entries):
    project.collect("tripcounts", build(SEARCHES, "-O0 -g"), env=environment)
    loop = project.row(function="search", kind="loop")
    assert (loop["iterations"], loop["entries"]) == (4, entries)


def test_a_library_function_gets_its_probes_when_a_traced_loop_first_calls_it(project, build):
    """It has run in the first tier before, which records no accesses."""
    source = """char *strcpy(char *, const char *), words[100][256] = {"word"};
    __attribute__((noipa)) void pass_on(int n) { for (int i = 1; i < n; i++) strcpy(words[i], words[i - 1]); }
    int main(void) { strcpy(words[1], words[0]), pass_on(100); }
    """
    project.collect("dependencies", build(source, "-O2 -g -fno-builtin"), options=["--select", "program.c:2"])
    found = {(row["variable"], row["dependency"], row["distance"]) for row in project.rows("dependencies")}
    assert found == {("words", "RAW", 1)}
