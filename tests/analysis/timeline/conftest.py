"""Runs whose every record is chosen. Each kernel does one FLOP in a call."""

import dataclasses

import numpy as np
import pytest

import raw_logs
from harness import compile_program
from rooflight.binary.elf.file import Elf
from rooflight.store.project import Project
from rooflight.store.raw import records

KERNELS = ("assemble", "product", "update", "check")
SOURCE = "".join(f"__attribute__((noipa)) double {name}(double x) {{ return x * 1.5; }}\n" for name in KERNELS)


@pytest.fixture(scope="session")
def kernels(tmp_path_factory):
    return compile_program(tmp_path_factory.mktemp("kernels"), SOURCE + "int main(void) { return 0; }")


class Script:
    def __init__(self, folder, program):
        self.project, self._program, elf = Project(folder), program, Elf(program)
        self._extents = {name: elf.function_range(elf.symbol(name)) for name in KERNELS}

    def counts(self, time, process=1, scope=records.WHOLE, **calls):
        ranges = [(0, 1, *self._extents[name], count, 0) for name, count in calls.items()]
        return dataclasses.replace(raw_logs.counts(ranges), time=time, process=process, scope=scope)

    def samples(self, kernel, start, end, thread=1, count=10):
        step = (end - start) / count
        rows = [(thread, KERNELS.index(kernel) + 1, start + (n + 0.5) * step, step, 0, 0, 0) for n in range(count)]
        return records.Samples(np.empty(0, records.PATH), np.array(rows, records.SAMPLE))

    def steps(self, kernels, period=0.1, counted=True):
        """In each period the next of the `kernels` runs. It is called 100 times in the first, 101 in the next..."""
        for number, kernel in enumerate(kernels):
            yield self.samples(kernel, number * period, (number + 1) * period)
            if counted:
                yield self.counts((number + 1) * period, **{kernel: 100 + number})

    def write(self, written, end, analysis="roofline", run=None, rank=None, started=1000.0, **options):
        run = run or self.project.new_run()
        paths = [(0, 1, start) for start, _ in self._extents.values()]
        raw_logs.write(
            run.log_path(rank),
            dataclasses.replace(raw_logs.start(analysis, rank, **options), started=started),
            raw_logs.module(self.project, 1, self._program),
            *raw_logs.threads((0, end), (0, end)),
            raw_logs.samples(paths),
            *written,
            records.End(0, end, end, 0.0, 0.0),
        )
        return run

    def solver(self, **how):
        """1 s of set-up, 4 s of a main loop whose rounds take two periods, and 0.5 s of wrap-up."""
        kernels = ["assemble"] * 10 + ["product", "update"] * 20 + ["check"] * 5
        period = how.pop("period", 0.1)
        return self.write(self.steps(kernels, period, how.get("analysis") != "survey"), len(kernels) * period, **how)


@pytest.fixture
def script(project, kernels):
    return Script(project.directory, kernels)
