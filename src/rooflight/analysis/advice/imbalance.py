"""What the rules for threads and for ranks share: telling uneven work from chance."""

import math

from rooflight.analysis.advice.subject import Estimate, Subject

_WORTH_FIXING = 0.15


def evened_out(subject: Subject, longest: float, mean: float, workers: int) -> Estimate | None:
    """With each worker at the mean time. None if sampling explains the difference."""
    deviation = math.sqrt(mean * subject.result.sources.times.sample_time)
    # The greatest of many even shares lies this far above their mean.
    chance = deviation * (2 + math.sqrt(2 * math.log(workers)))
    if longest - mean < max(chance, _WORTH_FIXING * mean):
        return None
    after = subject.time * mean / longest
    return Estimate(subject.time, after, after)
