"""A wave equation on a square, compiled at run time by Numba. It is run and prints as timed.h says."""

import sys
import time

import numpy as np
from numba import njit


@njit
def advance(old, now, speed):
    for j in range(1, now.shape[0] - 1):
        for i in range(1, now.shape[1] - 1):
            around = now[j, i - 1] + now[j, i + 1] + now[j - 1, i] + now[j + 1, i]
            old[j, i] = 2 * now[j, i] - old[j, i] + speed * (around - 4 * now[j, i])


old, now = np.ones((402, 402)), np.ones((402, 402))
now[200, 200] = 2
advance(old, now, 0.2)
began = time.perf_counter()
for _ in range(100 * int(sys.argv[1])):
    old, now = now, old
    advance(old, now, 0.2)
print(f"result {old[100, 100]}\nseconds {time.perf_counter() - began:.6f}")
