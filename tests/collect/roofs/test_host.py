"""Measuring this machine, and when the result is kept."""

import json
import os
import subprocess
import sys
import time
from dataclasses import replace

import pytest

from rooflight.collect.roofs import host, measure, topology
from rooflight.store.machine import LEVELS, Machine, Roof


@pytest.fixture
def measurements(tmp_path, monkeypatch):
    """A list of (L1 bandwidth, contended) for the next measurements to give, with an empty cache on an idle host."""
    queue = []

    def measured():
        value, contended = queue.pop(0)
        roof = Roof("L1 Bandwidth", "memory", "L1", None, 1, value)
        return replace(topology.machine(), roofs=(roof,), contended=contended)

    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setattr(host, "_measured", measured)
    monkeypatch.setattr(host, "_looks_idle", lambda cpus: True)
    return queue


def described(**how):
    machine = host.describe(**how)
    return machine.roofs[0].value, machine.contended


def test_a_good_measurement_stands_until_refreshed(measurements):
    measurements += [(10, False), (7, False)]
    assert [described(), described(), described(refresh=True), described()] == [(10, False)] * 2 + [(7, False)] * 2


def test_a_disturbed_measurement_is_replaced_once_the_host_is_idle(measurements, monkeypatch):
    measurements += [(5, True), (10, False)]
    with monkeypatch.context() as busy:
        busy.setattr(host, "_looks_idle", lambda cpus: False)
        assert [described(), described()] == [(5, True)] * 2
    assert [described(), described()] == [(10, False)] * 2


def test_retries_keep_the_best_and_become_rare(measurements, monkeypatch):
    measurements += [(5, True), (8, True), (6, True), (9, True)]
    assert [described()[0] for _ in range(5)] == [5, 8, 8, 8, 8]
    later = time.time() + 3600
    monkeypatch.setattr(time, "time", lambda: later)
    assert described() == (9, True)


@pytest.mark.parametrize(("rates", "kept"), [([62, 119], [62, 119, 119, 119]), ([62, 64, 61], [62, 64, 64, 64])])
def test_dram_that_does_not_scale_is_measured_again_later(measurements, monkeypatch, rates, kept):
    def measured():
        teams = {2: rates.pop(0), 1: 59}
        roofs = tuple(Roof("DRAM Bandwidth", "memory", "DRAM", None, *team) for team in teams.items())
        return replace(topology.machine(), roofs=roofs, cores=2)

    monkeypatch.setattr(host, "_measured", measured)
    began = time.time()
    for hours, value in enumerate(kept):
        monkeypatch.setattr(time, "time", lambda hours=hours: began + 3600 * hours)
        assert [described(), described()] == [(value, False)] * 2
    assert not rates


def test_a_result_gets_the_roofs_that_were_raised_while_it_ran(project, tmp_path, monkeypatch):
    def store(rate):
        roofs = tuple(Roof("DRAM Bandwidth", "memory", "DRAM", None, *team) for team in ((1, 59e9), (2, rate)))
        monkeypatch.setattr(host, "_measured", lambda: replace(topology.machine(), roofs=roofs, cores=2))
        host.describe(refresh=True)

    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    store(119e9)
    (entry,) = (tmp_path / "rooflight/roofs").iterdir()
    entry.rename(tmp_path / "raised")
    monkeypatch.setattr(time, "time", lambda: 1e10)  # so that no retry is due
    store(62e9)
    project.collect("survey", "cp", "raised", entry)
    assert project.row("roofs", threads=2)["value"] == 119e9


def test_a_disturbed_refresh_does_not_spoil_good_roofs(measurements, capsys):
    measurements += [(10, False), (5, True)]
    assert [described(), described(refresh=True), described()] == [(10, False)] * 3
    assert "disturbed" in capsys.readouterr().err


def test_another_quota_or_cpu_set_is_another_host(measurements, monkeypatch):
    measurements += [(1, False), (2, False), (3, False)]
    assert described()[0] == 1
    monkeypatch.setattr(host.limits, "cpu_quota", lambda: 0.125)
    assert described()[0] == 2
    cpus = (*topology.allowed(), 4095)
    monkeypatch.setattr(topology, "allowed", lambda: cpus)
    assert described()[0] == 3


def test_a_missing_dram_roof_is_tried_again_with_more_memory(measurements, monkeypatch):
    measurements += [(1, False), (2, False)]
    with monkeypatch.context() as small_job:
        small_job.setattr(host.limits, "free_memory", lambda: 1 << 20)
        assert [described()[0], described()[0]] == [1, 1]
    assert [described()[0], described()[0]] == [2, 2]


def test_a_damaged_or_unwritable_cache_only_costs_a_measurement(measurements, tmp_path, monkeypatch):
    measurements += [(value, False) for value in range(1, 5)]
    described()
    (entry,) = (tmp_path / "rooflight/roofs").iterdir()
    entry.write_text('{"machine": {}}')
    assert described()[0] == 2
    monkeypatch.setenv("XDG_CACHE_HOME", str(entry))  # a file, since root may write to any folder
    assert [described()[0], described()[0]] == [3, 4]


def test_the_machine_survives_json():
    machine = host.describe()
    assert Machine.from_dict(json.loads(json.dumps(machine.to_dict()))) == machine
    assert sorted(cpu for node in machine.numa_nodes for cpu in node) == sorted(os.sched_getaffinity(0))


def test_the_collector_stays_light_and_ignores_the_users_modules(tmp_path):
    (tmp_path / "llvmlite.py").write_text("raise SystemExit('the wrong llvmlite')")
    script = """
import sys, threading
from rooflight.collect.roofs import host
assert host.describe().roofs and threading.active_count() == 1
assert not {"llvmlite", "numpy", "rich"} & set(sys.modules)
"""
    environment = os.environ | {"XDG_CACHE_HOME": str(tmp_path), "PYTHONPATH": str(tmp_path)}
    done = subprocess.run([sys.executable, "-I", "-c", script], cwd=tmp_path, env=environment, capture_output=True)
    assert (done.returncode, done.stdout) == (0, b""), done.stderr


@pytest.mark.alone
def test_roofs_stand_in_the_order_of_the_hardware(project):
    rows = json.loads(project.run("roofs", "--refresh", "--format", "json").stdout)["rows"]
    machine = host.cached()
    one = {row["name"]: row["value"] for row in rows if row["threads"] == 1}
    bandwidths = [one[f"{level} Bandwidth"] for level in (*LEVELS[: min(3, len(machine.caches))], "DRAM")]
    assert bandwidths == sorted(bandwidths, reverse=True)
    assert one["SP Vector Add Peak"] == pytest.approx(2 * one["DP Vector Add Peak"], rel=0.25)
    assert one["DP Scalar Add Peak"] < one["DP Vector Add Peak"] < 8 * machine.vector_bytes / 8 * 7e9  # 8 pipes, 7 GHz
    assert {1, len(machine.cpus)} <= {row["threads"] for row in rows} or machine.quota


def test_a_rival_for_the_cpus_is_noticed():
    spin = "import os, sys; os.sched_setaffinity(0, {int(sys.argv[1])}); print(flush=True)\nwhile True: pass"
    with subprocess.Popen([sys.executable, "-c", spin, str(topology.allowed()[0])], stdout=subprocess.PIPE) as rival:
        try:
            rival.stdout.readline()
            roofs, contended = measure.measure(lambda share: None, seconds=0.01)
        finally:
            rival.kill()
    assert contended
    assert all(roof.value > 0 for roof in roofs)
