"""Each rule fires on its own small program, and not on the fixed one.

The rules are judged on recorded results, which are the same on every machine. Fresh results then show that collecting
and finalizing still give each rule its evidence.
"""

import re
from pathlib import Path

import pytest

import needs
import recorded_results
import rooflight
import rule_faults as faults
from rooflight.analysis.advice import rules
from rooflight.collect.roofs.host import describe

MANUAL = (Path(__file__).parents[3] / "docs/advice.md").read_text()
ON_TWO_CPUS = ("thread-imbalance", "rank-imbalance", "parallelize", "pinning")
BY_THE_HOST = ("cache-bound", "indirect", "latency-chain", "denormals", "atomics", "branches", "huge-pages", "copies")
"""These rest on a measured limit or time, which another CPU need not have."""


def for_each_fault(*, leave_out=()):
    chosen = [pytest.param(fault, id=fault.rule) for fault in faults.FAULTS if fault.rule not in leave_out]
    return pytest.mark.parametrize("fault", chosen)


def recorded_findings(folder, name, rule):
    with rooflight.open(recorded_results.restore(folder / name, name)) as result:
        assert result.summary.cpu_time > 0 and result.summary.counts_from, "it must have something to advise on"
        return [finding for finding in result.advice() if finding.rule == rule]


UNPROMISED = ("copies", "huge-pages", "control-flow", "short-trips")  # No experiment stands for these fixes.


def machine_for(fault):
    if fault.rule == "instruction-set":
        needs.WIDE_VECTORS.require()
    return describe()


@for_each_fault()
def test_a_rule_fires_until_its_fix(fault, tmp_path):
    finding = recorded_findings(tmp_path, fault.rule, fault.rule)[0]
    if fault.rule == "parallelize":  # It promises nothing until the dependencies have been checked.
        assert finding.speedup is None and "dependencies" in finding.next_command
    else:
        assert finding.min_speedup <= (finding.speedup or 1) <= finding.max_speedup > 1.05
        assert (finding.speedup is None) is (fault.rule in UNPROMISED)
    assert not finding.tried and finding.confidence != "high"
    assert finding.safe is None
    assert recorded_findings(tmp_path, f"{fault.rule}-fixed", fault.rule) == []


@for_each_fault(leave_out=ON_TWO_CPUS + BY_THE_HOST)
@pytest.mark.slow
def test_a_fresh_result_has_the_evidence_in_its_code(fault, tmp_path):
    finding = faults.build(fault, machine_for(fault), tmp_path, fixed=False).finding("--no-limits")
    assert finding.limit in (None, "page-faults")


@for_each_fault()
def test_no_finding_promises_more_than_its_experiment_showed(fault, tmp_path):
    with rooflight.open(recorded_results.restore(tmp_path, fault.rule)) as result:
        for finding in result.advice():
            row = result.row(finding.loop_id)
            assert finding.limit in (None, row.limit, row.second_limit)
            assert not (finding.limit and row.limit_gain) or (finding.local_speedup or 1) <= row.limit_gain


def test_the_calls_that_give_memory_back_go_with_its_page_faults(tmp_path):
    with rooflight.open(recorded_results.restore(tmp_path, "page-faults")) as result:
        (finding,) = (each for each in result.advice() if each.rule == "page-faults")
        assert "munmap" in {result.row(int(id)).function for id in finding.row_ids.split(",")}


def test_every_rule_has_a_program_and_an_entry():
    in_c = set(rules.NAMES) - set(rules.OTHERWISE) - {"dynamic-dispatch"}  # test_findings.py has that one's Julia
    assert {fault.rule for fault in faults.FAULTS} == in_c
    assert set(rules.NAMES) <= set(re.findall(r"^\| `([a-z-]+)` \|", MANUAL, re.MULTILINE))
