"""Estimates traffic from the slices that were simulated, and measures how sure that is.

The overview of collect/memory/cache_sim explains the resident slice, its cold twin, and the visitors. The estimate is

    resident + (visitors' sure - twin's sure) + share * (visitors' unsure - twin's unsure)

where `share` is the part of the twin's unsure traffic that the resident shows to be real. For example, a loop that uses
all slices alike has equal figures in the twin and the visitors, and keeps the resident's. One that never meets the
resident gets the visitors' alone. Where visits were left out, the differences are scaled up to the whole of the slot.

The true number of the accesses is known from the counters. If the visitors met too many or too few, and
their traffic rose and fell with their accesses, the estimate is moved along that slope (a regression estimator). That
settles a walk down a column, which meets a slice either in every access or in none.

The visits are dealt into groups. Leaving out one group at a time shows how much the estimate depends on chance (the
jackknife). Since the twin ran beside each visitor, changes in the program's own pace do not count as chance.

The resident has seen the whole run, and is usually right. So a slot gets little of a change that is within chance,
and nearly all of one that is well beyond.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rooflight.finalize.arrays import Flags, Integers, sums
from rooflight.store.raw import records
from rooflight.store.raw.records import VISIT_GROUPS, VISIT_PARTS

Floats = NDArray[np.float64]

SAMPLED_LINE = 4096
"""The bytes that one line of a slice stands for, at most."""
STUDENT = 2.365
"""The 97.5th percentile of Student's t with VISIT_GROUPS - 1 degrees of freedom."""
_MOST_SCALING = 8
"""Nothing is scaled up more than so many times. What is then left over counts as unvisited or unmet."""


class Estimate(NamedTuple):
    """For each unit. The last axis of all but `met` has records.TRAFFIC_COLUMNS."""

    moved: Floats
    deviations: Floats  # for each group: the estimate without it, less the mean. Their squares add up to the variance.
    withheld: Floats  # the part of the change to the resident's figure that was not made
    # The unsure traffic that the visitors had beyond the twin's, for which the resident cannot vouch:
    taken_as_real: Floats
    taken_as_false: Floats
    unvisited: Floats  # the resident's traffic that too few visits have checked
    met: Floats  # the accesses that the estimate can stand for


def estimate(by_method: Floats, accesses: Floats, is_scaled: Flags, slots: Integers) -> Estimate:
    """Estimate the traffic that was not simulated exactly, for some *units*, each of one or more instructions.

    Args:
        by_method: For each unit and each method of records.Traffic: TRAFFIC_COLUMNS, and then the accesses.
        accesses: How many of each unit's accesses were not simulated exactly.
        is_scaled: Whether that number may be used.
        slots: Each unit's slot.
    """
    beside, alone = by_method[:, records.RESIDENT], by_method[:, records.RESIDENT_ALONE]
    resident = beside + alone
    visits = by_method[:, records.FIRST_VISIT :].reshape(-1, VISIT_GROUPS, len(VISIT_PARTS), resident.shape[1])
    cold_sure, cold_unsure, visitor_sure, visitor_unsure = np.moveaxis(visits, 2, 0)
    share = _real_share(beside - cold_sure.sum(1), cold_unsure.sum(1), slots)
    visited = _of_slot(beside[:, -1:], resident[:, -1:], slots, 1)
    weight = 1 / visited.clip(1 / _MOST_SCALING)
    excess = (visitor_unsure - cold_unsure) * weight[:, None]
    differences = (visitor_sure - cold_sure) * weight[:, None] + share[:, None] * excess

    def from_groups(chosen: Floats) -> Floats:
        found = resident + chosen.mean(1) * VISIT_GROUPS
        moved, met = found[:, :-1], found[:, -1:].clip(0)
        rate = moved.clip(0) / np.maximum(met, 1)
        squares = (chosen[..., -1:] ** 2).sum(1)
        slope = np.divide((chosen[..., :-1] * chosen[..., -1:]).sum(1), squares, out=rate.copy(), where=squares > 0)
        lacking = np.minimum(accesses[:, None], _MOST_SCALING * met) - met
        scaled: Floats = moved + slope.clip(0, rate) * lacking * is_scaled[:, None]
        return scaled

    without = np.stack([from_groups(np.delete(differences, group, 1)) for group in range(VISIT_GROUPS)], 1)
    deviations = (without - without.mean(1, keepdims=True)) * np.sqrt((VISIT_GROUPS - 1) / VISIT_GROUPS)
    change = from_groups(differences) - resident[:, :-1]
    made = _beyond_chance(change, deviations, slots)
    scatter = (excess - excess.mean(1, keepdims=True)) * np.sqrt(VISIT_GROUPS / (VISIT_GROUPS - 1))
    unmatched = _beyond_chance(excess.sum(1), scatter, slots)
    return Estimate(
        resident[:, :-1] + made,
        deviations,
        change - made,
        (unmatched * share)[:, :-1],
        (unmatched * (1 - share))[:, :-1],
        (resident * (1 - visited * weight))[:, :-1],
        np.minimum(accesses, _MOST_SCALING * (resident + visitor_sure.sum(1))[:, -1]),
    )


def _beyond_chance(values: Floats, deviations: Floats, slots: Integers) -> Floats:
    """`values`, weighted by how far their slot's sum lies beyond chance: from 0, by a half at its edge, up to 1."""
    chance = STUDENT**2 * (_over_slot(deviations, slots) ** 2).sum(1)
    shrunk: Floats = values / (1 + (chance / np.maximum(_over_slot(values, slots) ** 2, 1)) ** 2)
    return shrunk


def _real_share(real: Floats, unsure: Floats, slots: Integers) -> Floats:
    """`real / unsure`. With few lines to go by, a unit leans on its slot's share, and a slot on one half."""
    of_slot = _of_slot(real / SAMPLED_LINE, unsure / SAMPLED_LINE, slots, 0.5).clip(0, 1)
    share: Floats = (real + SAMPLED_LINE * of_slot) / (unsure + SAMPLED_LINE)
    return share.clip(0, 1)


def _of_slot(part: Floats, whole: Floats, slots: Integers, guess: float) -> Floats:
    """For each unit, `part / whole` over its slot. The `guess` counts for 1 of the whole."""
    return (_over_slot(part, slots) + guess) / (_over_slot(whole, slots) + 1)


def _over_slot(values: Floats, slots: Integers) -> Floats:
    """For each unit, the sum over its slot."""
    distinct, index = np.unique(slots, return_inverse=True)
    totals: Floats = sums(index, values, len(distinct))[index]
    return totals
