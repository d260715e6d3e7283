"""How the sampling interval follows its cost."""

from rooflight.collect.sampling.pace import MOST_STRETCH, PERF_INTERVAL, Pace


def test_a_costly_start_does_not_thin_the_samples_of_what_follows():
    pace = Pace(None)
    usual = pace.interval(PERF_INTERVAL, 5, 1000)
    pace.charge(0.5, now=1)
    assert pace.interval(PERF_INTERVAL, 5, 1000) == usual
    pace.charge(0.5, now=2)  # as while a JIT compiles, on deep stacks
    assert pace.interval(PERF_INTERVAL, 5, 1000) == MOST_STRETCH * usual
    pace.charge(0.0002, now=3)
    assert pace.interval(PERF_INTERVAL, 5, 1000) == usual
