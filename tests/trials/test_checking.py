"""Which differences in a program's output count as a wrong result."""

import pytest

from rooflight.trials.checking import ExpectedOutput

OUTPUT = (
    "Started {date}\nEnergy = {energy}\nsteps {steps}\nresidual {residual}\nElapsed time = {time} (s)\nmean {mean}\n"
)
USUAL = {"date": "Mon 10:00", "energy": "2.025075e+05", "steps": 30, "residual": 4e-11, "time": 2.1, "mean": "0.33"}


def output(**changed):
    return OUTPUT.format(**USUAL | changed).encode()


@pytest.mark.parametrize(
    ("changed", "is_wrong"),
    [
        ({"date": "Tue 11:11", "time": 0.95}, False),
        ({"energy": "2.025076D+05", "residual": 9e-11, "mean": "0.34"}, False),
        ({"energy": "2.025085e+05"}, True),
        ({"energy": "nan"}, True),
        ({"steps": 31}, True),
        ({"residual": 1e-3}, True),
        ({"mean": "0.35"}, True),
        ({"mean": "0.33\nmore"}, True),
    ],
)
def test_only_results_are_compared(changed, is_wrong):
    expected = ExpectedOutput([output(), output(date="Mon 10:01")], 1e-6)
    assert expected.has_results
    assert bool(expected.difference(output(**changed))) == is_wrong


@pytest.mark.parametrize("line", ["Mon Jan  4 {}:21 2027: energy {}", "[2027-01-04T{}:21.5] energy {}", "{} energy {}"])
def test_a_time_of_day_is_no_result_even_if_two_runs_print_the_same(line):
    expected = ExpectedOutput([line.format("13:43", 1.5).encode()] * 2, 1e-6)
    assert expected.difference(line.format("14:02", 1.5).encode()) is None
    assert "1.9" in expected.difference(line.format("14:02", 1.9).encode())


def test_ranks_may_print_in_any_order():
    expected = ExpectedOutput([b"left 1.5\nright 2.5\n", b"right 2.5\nleft 1.5\n"], 1e-6)
    assert expected.difference(b"right 2.5\nleft 1.5\n") is None
    assert "2.9" in expected.difference(b"left 1.5\nright 2.9\n")


@pytest.mark.parametrize("outputs", [[b"", b""], [b"done\n"] * 2, [b"took 2.0 s\n"] * 2, [b"1.5\n", b"1.5\n2\n"]])
def test_some_programs_print_nothing_to_compare(outputs):
    assert not ExpectedOutput(outputs, 1e-6).has_results
