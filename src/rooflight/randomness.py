"""The random numbers that Rooflight draws, which ROOFLIGHT_SEED makes repeatable.

Samples and bursts of tracing come at random moments, so that they do not fall into step with a program's own rhythm.
To look into a surprising result, or in a test, it helps to draw the same numbers again:

    ROOFLIGHT_SEED=7 rooflight collect roofline --cache-simulation -- ./app

Any text is a seed. It fixes the draws, not the program's timing, so two runs can still differ. Tokens and the names of
temporary files must be unpredictable, and do not come from here.
"""

import os
import random

Generator = random.Random


def generator(purpose: str) -> Generator:
    """A new generator. Each `purpose` has its own sequence, so that the draws for one do not shift another's."""
    seed = os.environb.get(b"ROOFLIGHT_SEED")
    return random.Random(purpose.encode() + b" " + seed if seed else None)
