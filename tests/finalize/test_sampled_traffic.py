"""The estimate of cache traffic from slices, on made-up figures whose truth is known."""

import numpy as np
import pytest

from rooflight.analysis.wording import estimated
from rooflight.finalize.attribute import sampled_traffic
from rooflight.store.raw import records

LINE = 4096
GROUPS = records.VISIT_GROUPS


def estimate(resident, cold, visitors, executions=0, alone=(0, 0), withholds=True):
    """For one instruction. Each has (lines, accesses), or for each group (sure lines, unsure lines, accesses)."""
    by_method = np.zeros((1, records.FIRST_VISIT + 4 * GROUPS, 7))
    by_method[0, [records.RESIDENT, records.RESIDENT_ALONE], ::6] = np.array([resident, alone]) * (LINE, 1)
    visits = by_method[0, records.FIRST_VISIT :].reshape(GROUPS, 4, 7)
    for parts, figures in ((slice(0, 2), cold), (slice(2, 4), visitors)):
        figures = np.broadcast_to(figures, (GROUPS, 3))
        visits[:, parts, 0], visits[:, parts.start, 6] = figures[:, :2] * LINE, figures[:, 2]
    found = sampled_traffic.estimate(by_method, np.array([executions]), np.array([executions > 0]), np.array([0]))
    spread = np.sqrt((found.deviations[0, :, 0] ** 2).sum())
    moved = found.moved if withholds else found.moved + found.withheld
    return moved[0, 0] / LINE, spread / LINE, found.unvisited[0, 0] / LINE


def test_the_resident_says_how_many_unsure_misses_are_real():
    assert estimate((8000, 800), (875, 500, 100), (1125, 500, 100)) == pytest.approx((10000, 0, 0), abs=1)
    assert estimate((8000, 800), (875, 500, 100), (875, 1000, 100))[0] == pytest.approx(9000, abs=1)


def test_a_change_of_pace_is_no_error():
    both = [(100 * group, 0, 1000) for group in range(GROUPS)]
    assert estimate((2800, 8000), both, both) == pytest.approx((2800, 0, 0))


def test_a_difference_within_chance_leaves_the_residents_figure():
    visitors = [(lines, 0, 0) for lines in (0, 300, 50, 200, 0, 250, 100, 150)]
    assert estimate((800, 0), (100, 0, 0), visitors)[0] == pytest.approx(800, rel=0.01)


def test_a_column_is_settled_by_its_count():
    visitors = [(lines, 0, lines) for lines in (0, 900, 0, 0, 300, 0, 0, 600)]
    assert estimate((0, 0), (0, 0, 0), visitors, executions=4000) == pytest.approx((4000, 0, 0))


def test_visits_stand_for_the_rests_between_them():
    found = estimate((800, 8000), (100, 0, 1000), (125, 0, 1000), alone=(2400, 24000))
    assert found == pytest.approx((4000, 0, 0), abs=1)


def test_traffic_without_any_visit_is_all_in_doubt():
    assert estimate((0, 0), (0, 0, 0), (0, 0, 0), alone=(500, 50000)) == pytest.approx((500, 0, 500), abs=1)


def test_the_spread_is_that_of_repeated_runs():
    draws = np.random.default_rng(1)
    visitors = [np.outer(draws.uniform(0, 300, GROUPS), (1, 0, 0)) for _ in range(400)]
    runs = np.array([estimate((800, 0), (100, 0, 0), each, withholds=False) for each in visitors])
    assert runs[:, 0].mean() == pytest.approx(1200, rel=0.03)
    assert np.sqrt((runs[:, 1] ** 2).mean()) == pytest.approx(runs[:, 0].std(), rel=0.1)


@pytest.mark.parametrize(
    ("count", "error", "text"),
    [
        (1_230_000, 13_000, "1.23 M ±2%"),
        (1_000_000, 501_000, "<1.51 M"),
        (0, 12_288, "<12,300"),
        (1_230_000, 0, "1.23 M"),
        (1_230_000, None, "1.23 M"),
    ],
)
def test_a_rough_figure_is_shown_as_a_bound(count, error, text):
    assert estimated(count, error) == text
