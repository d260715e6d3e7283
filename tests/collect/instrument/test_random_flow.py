"""The counters of both tiers against a log of every block. RANDOM_PROGRAMS=2000 makes it a long run."""

import os
import platform
import subprocess
from collections import defaultdict

import numpy as np
import pytest

import guests
import needs
from random_flow import DIALECTS, DRIVER, Programs
from rooflight.binary.elf.file import Elf
from rooflight.store.raw import rawlog, records

PROGRAMS = int(os.environ.get("RANDOM_PROGRAMS", "150"))
BATCH = 50


def recorded(project, binary):
    """The rows of each table of counts, for the program's own module."""
    (log,) = project.directory.glob("run-*/raw/*.log")
    everything = list(rawlog.read(log))
    (module,) = (r.number for r in everything if isinstance(r, records.Module) and r.path.endswith(binary.name))
    counts = [record for record in everything if isinstance(record, records.Counts)]
    tables = (np.concatenate([getattr(record, name) for record in counts]) for name in ("ranges", "taken", "trips"))
    return [table[table["module"] == module] for table in tables]


def executions(ranges, addresses):
    def passed(column):
        order = ranges[column].argsort()
        sums = np.concatenate([[0], ranges["count"][order].cumsum()])
        return sums[ranges[column][order].searchsorted(np.array(addresses, np.uint64), "right")]

    return passed("start") - passed("end")


def trips_of(trace, header, latch):
    visits = np.flatnonzero(trace == header)
    return np.diff(np.flatnonzero(np.append(trace[visits - 1] != latch, True)))


def generate(folder, isa, first_seed):
    programs = Programs(DIALECTS[isa])
    for seed in range(first_seed, first_seed + BATCH):
        programs.add(seed)
    (folder / "flow.s").write_text(programs.text())
    return programs


@pytest.mark.parametrize("tier", ["none", "all", "brief"], ids=["tuned", "first tier", "promoted"])
@pytest.mark.parametrize("first_seed", range(0, PROGRAMS, BATCH))
def test_counts_equal_a_log_of_every_block(first_seed, tier, build, project, tmp_path):
    programs = generate(tmp_path, platform.machine(), first_seed)
    binary = build(DRIVER, "-O2 -DPERIOD=2000 flow.s")
    alone = subprocess.run([binary, "alone"], cwd=tmp_path, capture_output=True, text=True, check=True)
    options = ["--no-finalize", *["--stacks"] * (first_seed // BATCH % 3 == 2)]
    under = project.collect("tripcounts", binary, "traced", options=options, env={"ROOFLIGHT_FIRST_TIER": tier})
    assert under.stdout == alone.stdout
    assert (tmp_path / "traced").read_bytes() == (tmp_path / "alone").read_bytes()
    check(project, binary, programs, tier)


@pytest.mark.slow
@pytest.mark.first
@pytest.mark.timeout(1800)
@needs.CROSS_TOOLS.mark
@pytest.mark.parametrize(("tier", "options"), [("all", "--stacks"), ("brief", "")], ids=["with stacks", "promoted"])
def test_the_first_tier_in_the_guest(build, project, tmp_path, tier, options):
    programs = generate(tmp_path, needs.OTHER_ISA, 0)
    binary = build(DRIVER, "-O2 -DPERIOD=200000 flow.s", compiler=f"{needs.OTHER_ISA}-linux-gnu-gcc")
    guests.copy_product(tmp_path)
    collect = f"collect tripcounts --no-finalize --interval 50ms {options} -- ./{binary.name} traced".split()
    code = f"from rooflight.cli.main import main; raise SystemExit(main({collect}))"
    guests.run("env", f"ROOFLIGHT_FIRST_TIER={tier}", "python3", "-c", code, folder=tmp_path)
    check(project, binary, programs, tier)


def check(project, binary, programs, tier):
    trace = np.fromfile(project.folder / "traced", np.uint32)
    symbols = Elf(binary).symbol_tables[0]
    address = {symbols.name(index): int(symbols.addresses[index]) for index in range(len(symbols))}
    ranges, taken, trips = recorded(project, binary)
    logged = np.bincount(trace, minlength=programs.blocks)
    assert np.count_nonzero(logged) > 10 * BATCH
    assert executions(ranges, [address[f"b{block}"] for block in range(programs.blocks)]).tolist() == logged.tolist()

    times_taken = defaultdict(int)
    for at, count in taken[["address", "count"]].tolist():
        times_taken[at] += count
    expected = {name: logged[block] - logged[block + 1] for name, block in programs.branches.items()}
    assert {name: times_taken[address[name]] for name in programs.branches} == expected

    compared = 0
    for header, latch in programs.latches.items():
        rows = trips[trips["header"] == address[f"b{header}"]]
        if len(rows) and rows["least"].all():
            actual = trips_of(trace, header, latch)
            assert (rows["least"].min(), rows["most"].max()) == (actual.min(), actual.max()), f"b{header}"
            compared += 1
    assert compared > BATCH // 5 or tier != "none"
    assert compared or tier != "brief"
    assert (np.count_nonzero(trips["most"] == records.NO_EMPTY_ARRIVALS) > BATCH // 2) == (tier != "none")
