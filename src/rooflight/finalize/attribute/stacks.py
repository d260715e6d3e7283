"""One set of call paths on which samples and counts agree.

They differ in two ways, which openmp.py and tail_calls.py explain and mend.
"""

from dataclasses import dataclass

import numpy as np

from rooflight.finalize.arrays import Flags, Integers, Table, joined, with_ancestors
from rooflight.finalize.attribute import openmp, tail_calls
from rooflight.finalize.code.layout import CodeLayout


@dataclass(frozen=True)
class Stacks:
    # For each path; 0 is the root.
    keys: Integers
    slots: Integers
    callers: Integers

    samples: Table  # measurement.SAMPLES, owned by paths
    # For each bucket: the path that it ran under, and its slot.
    bucket_callers: Integers
    bucket_slots: Integers
    lacking_time: Flags  # the rows whose total time may lack that of a function which they reach by a tail call


def reconcile(
    layout: CodeLayout, paths: Table, samples: Table, bucket_paths: Integers, bucket_slots: Integers
) -> Stacks:
    """`bucket_paths` and `bucket_slots` describe the buckets. They are empty unless counts were taken under paths."""
    samples = samples.copy()
    if (is_bare := samples["owner"] == 0).any():  # a sample without even a frame of its own
        paths = joined([paths, np.zeros(1, paths.dtype)])
        samples["owner"][is_bare] = len(paths) - 1
    paths, samples, bucket_paths = _only_used(paths, samples, bucket_paths, openmp.region_paths(layout, paths))
    paths, samples = openmp.hang_workers(layout, paths, samples, bucket_paths, bucket_slots)
    bucket_callers = openmp.callers(layout, paths, bucket_paths, bucket_slots)
    if len(bucket_slots):
        paths, samples, lacking = tail_calls.restore(
            layout, paths, _callers(layout, paths), samples, bucket_callers, bucket_slots
        )
    else:
        lacking = tail_calls.makers(layout)
    paths = paths.copy()
    paths["parent"] = _callers(layout, paths)
    paths, samples, bucket_callers = _only_used(paths, samples, bucket_callers)
    keys = paths["key"].copy()
    return Stacks(
        keys, layout.slot_around(keys), paths["parent"].copy(), samples, bucket_callers, bucket_slots, lacking
    )


def _callers(layout: CodeLayout, paths: Table) -> Integers:
    return openmp.callers(layout, paths, paths["parent"], layout.slot_around(paths["key"]))


def _only_used(paths: Table, samples: Table, counted: Integers, *kept: Integers) -> tuple[Table, Table, Integers]:
    """Drop the paths that nothing uses, such as those of other ranks, and renumber the rest everywhere."""
    is_used = with_ancestors(paths["parent"], np.concatenate([samples["owner"], counted, *kept]))
    numbers = is_used.cumsum() - 1
    paths, samples = paths[is_used], samples.copy()
    paths["parent"][1:] = numbers[paths["parent"][1:]]
    samples["owner"] = numbers[samples["owner"]]
    return paths, samples, numbers[counted]
