"""Put the work of OpenMP threads under the code that opened their parallel region.

The thread that opens a region has the opener on its stack, but a worker does not:

    opening thread:  main -> solve -> GOMP_parallel -> solve [OpenMP]
    worker:          start_thread -> gomp_thread_start -> solve [OpenMP]

Both become main -> solve -> solve [OpenMP]. If several call paths open the same region, a worker's stack does not show
which one it works for. Its samples are then shared among them in proportion to the opening threads' own time there.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from rooflight.finalize.arrays import Flags, Integers, Table, joined, sums
from rooflight.finalize.code.layout import CodeLayout
from rooflight.finalize.read import measurement
from rooflight.finalize.read.measurement import ADDRESS_BITS

UNSAMPLED_WEIGHT = 1e-9
"""The weight of an opener that has counts but no samples. It matters only if no opener was sampled."""


def callers(layout: CodeLayout, paths: Table, parents: Integers, slots: Integers) -> Integers:
    """Skip the runtime's frames between a region and its opener.

    `parents` are the paths that `slots` run under. Returns them with each region's replaced by that of its opener.
    """
    in_runtime = _frames_in(layout, paths, "is_openmp")
    modules = layout.modules.take(layout.slot_modules[slots])
    is_region = ~modules["is_openmp"] & ~modules["is_c_library"] & (parents > 0)
    parents = parents.copy()
    while (climbing := is_region & in_runtime[parents]).any():
        parents[climbing] = paths["parent"][parents[climbing]]
    return parents


def region_paths(layout: CodeLayout, paths: Table) -> Integers:
    """The paths that end in a parallel region."""
    if not layout.modules["is_openmp"].any():
        return np.zeros(0, np.int64)
    return np.flatnonzero(callers(layout, paths, paths["parent"], layout.slot_around(paths["key"])) != paths["parent"])


def _frames_in(layout: CodeLayout, paths: Table, kind: str) -> Flags:
    flags: Flags = layout.modules[kind][paths["key"] >> ADDRESS_BITS]
    return flags


def hang_workers(
    layout: CodeLayout, paths: Table, samples: Table, counted_paths: Integers, counted_slots: Integers
) -> tuple[Table, Table]:
    """Returns the paths with new ones added, and the samples with those of workers moved onto them.

    `counted_paths` and `counted_slots` are the buckets, which show the openers that were never sampled.
    """
    if not layout.modules["is_openmp"].any():
        return paths, samples
    slots = layout.slot_around(paths["key"])
    functions = layout.slot_functions
    openers = callers(layout, paths, paths["parent"], slots)
    is_region = (openers != paths["parent"]).tolist()
    is_plumbing = (_frames_in(layout, paths, "is_openmp") | _frames_in(layout, paths, "is_c_library")).tolist()

    parents, frame_functions = paths["parent"].tolist(), functions[slots].tolist()
    is_thread_start, worker_region = [True], [0]
    for path, parent in enumerate(parents[1:], 1):
        is_thread_start.append(is_thread_start[parent] and is_plumbing[path])
        worker_region.append(path if is_region[path] and is_thread_start[parent] else worker_region[parent])

    below = sums(samples["owner"], samples["time"] + samples["system"], len(paths)).tolist()
    for path in range(len(paths) - 1, 0, -1):
        below[parents[path]] += below[path]
    shown = [(frame_functions[path], int(openers[path]), below[path]) for path in np.flatnonzero(is_region).tolist()]
    counted = np.column_stack([functions[counted_slots], callers(layout, paths, counted_paths, counted_slots)])
    wanted = np.isin(counted[:, 0], [frame_functions[region] for region in set(worker_region) - {0}])
    shown += [(function, opener, UNSAMPLED_WEIGHT) for function, opener in counted[wanted].tolist()]
    weights: dict[int, dict[int, float]] = {}
    for function, opener, weight in shown:
        if not is_thread_start[opener] and not worker_region[opener]:
            weights.setdefault(function, defaultdict(float))[opener] += weight
    # An opener without any weight is known only from another rank or range. It serves if there is no other.
    weights = {key: {path: each for path, each in found.items() if each} or found for key, found in weights.items()}

    keys, added = paths["key"].tolist(), dict[tuple[int, int], int]()

    def moved(path: int, opener: int) -> int:
        frames = [path]
        while frames[-1] != worker_region[path]:
            frames.append(parents[frames[-1]])
        for frame in reversed(frames):
            opener = added.setdefault((opener, keys[frame]), len(paths) + len(added))
        return opener

    regions = np.array(worker_region)[samples["owner"]]
    sample_functions = np.where(regions > 0, functions[slots[regions]], -1)
    pieces = [samples[~np.isin(sample_functions, list(weights))]]
    for function, shares in weights.items():
        own = samples[sample_functions == function]
        for opener, share in zip(shares, _shared_out(own, np.array(list(shares.values()))), strict=True):
            old, index = np.unique(share["owner"], return_inverse=True)
            share["owner"] = np.array([moved(path, opener) for path in old.tolist()], np.int64)[index]
            pieces.append(share)
    return joined([paths, np.array(list(added), measurement.PATH)]), joined(pieces)


def _shared_out(samples: Table, weights: NDArray[np.float64]) -> Iterator[Table]:
    """Split the samples into one table for each weight, in proportion, without splitting any single sample."""
    counts = (samples["samples"] + samples["system_samples"]).astype(np.int64)
    whole = np.maximum(counts, 1)  # Faults that took no time have no sample.
    bounds = np.cumsum([0, *(weights + UNSAMPLED_WEIGHT)])
    # Each row rounds at a different point, spread by the golden ratio. Otherwise all rows that have a single sample
    # would go to the same opener.
    offsets = np.arange(len(samples)) * (5**0.5 - 1) / 2 % 1
    for low, high in pairwise(bounds / bounds[-1]):
        taken = np.floor(whole * high + offsets) - np.floor(whole * low + offsets)
        share = samples.copy()
        share["samples"] = np.round(samples["samples"] * taken / whole)
        share["system_samples"] = np.minimum(taken, counts) - share["samples"]
        for name in measurement.SUMMED_TIMES:
            share[name] *= taken / whole
        yield share[taken > 0]
