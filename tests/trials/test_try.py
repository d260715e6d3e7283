"""`rooflight try` from the build to the stored trials, on a program that -O3 makes several times faster."""

import json
import os
import subprocess
import time

import pytest

import rooflight
from rooflight.trials import hot_code
from rooflight.trials.building import watching

KERNEL = """
#include "../include/size.h"
double kernel(double *a) {
    double sum = 0;
    for (int round = 0; round < ROUNDS; round++)
        for (int i = 0; i < 1000; i++) a[i] = a[i] * 0.5 + 1;
    for (int i = 0; i < 1000; i++) sum += a[i];
    return sum;
}
"""
MAIN = """
#include <stdio.h>
double kernel(double *);
static double a[1000];
int main(void) {
    int given = 0;
    if (scanf("%d", &given) != 1) return 9;
    printf("sum %.9f\\n", given + kernel(a));
}
"""
MAKEFILE = """
app: main.o libkernel.a ; gcc main.o -L. -lkernel -o app
libkernel.a: kernel.o ; ar rcs $@ $<
kernel.o: my\\ src/kernel.c ; gcc -O0 -MMD -c "$<" -o $@
main.o: main.c ; gcc -O0 -c main.c
"""


@pytest.fixture
def sources(project):
    files = {"my src/kernel.c": KERNEL, "main.c": MAIN, "include/size.h": "#define ROUNDS 200000", "Makefile": MAKEFILE}
    for name, text in files.items():
        (project.folder / name).parent.mkdir(exist_ok=True)
        (project.folder / name).write_text(text)
    return project.folder


def users_files(project):
    paths = [path for path in project.folder.rglob("*") if path.is_file() and project.directory not in path.parents]
    return {path: path.read_bytes() for path in paths}


@pytest.mark.slow
def test_flags_are_found_for_a_build_that_is_up_to_date_and_left_as_it_is(project, sources):
    subprocess.run(["make"], cwd=sources, check=True, capture_output=True)
    before = users_files(project)
    done = project.run("try", "--build", "make", "--time-limit", "60s", "--", "./app", input="5\n")
    assert "runs the program many times" in done.stderr and "on this input only" in done.stdout
    report = json.loads(project.run("report", "trials", "--format", "json").stdout)
    assert report["summary"]["min_speedup"] > 1
    assert "-O3" in report["summary"]["flags"][str(sources / "my src/kernel.c")]
    assert {row["outcome"] for row in report["rows"] if row["chosen"]} == {"faster"}
    assert "kernel.c:6" in project.run("report", "survey").stdout  # although it was built without -g
    assert users_files(project) == before
    assert not list(project.directory.glob(".try-*"))


def test_a_build_that_fails_is_quoted(project):
    done = project.run("try", "--build", "echo 'x.c:1: error: no' >&2; echo later >&2; exit 2", "--", "true", status=1)
    assert "the build exited with 2: x.c:1: error: no" in done.stderr


def test_building_all_again_does_not_remake_the_makefiles(tmp_path):
    """With make's -B alone, each sub-make here would start another."""
    (tmp_path / "src").mkdir()
    (tmp_path / "Makefile").write_text("all:\n\t$(MAKE) -C src\n")
    (tmp_path / "src/main.c").write_text("int main(void) {}\n")
    (tmp_path / "src/Makefile").write_text(
        "app: main.c\n\tgcc main.c -o app\n"
        ".depend: main.c\n\techo >>.depend && test $(MAKELEVEL) -lt 5 && $(MAKE) depend\n"
        "depend: ;\n"
        "-include .depend\n"
    )
    subprocess.run(["make"], cwd=tmp_path, check=True, capture_output=True)
    line, environment = f"make -C {tmp_path}", watching.forcing_make(os.environb)
    (step,) = watching.watch(line, environment, tmp_path, time.monotonic() + 300)
    assert step.output() == tmp_path / "src/app"
    assert (tmp_path / "src/.depend").read_text() == "\n"


def test_hot_code_is_traced_to_its_source_through_link_time_optimization(project, sources):
    subprocess.run(["gcc", "-O1", "-g", "-flto", "main.c", "my src/kernel.c", "-o", "app"], cwd=sources, check=True)
    project.collect("survey", "./app", input="5\n")
    with rooflight.open(project.directory) as result:
        (module,) = hot_code.hot_modules(result)
    assert set(module.units.values()) == {sources / "my src/kernel.c"}
