"""Five loops that meet five different limits. Numba compiles them, so no compiler need be installed.

rooflight collect roofline -- python examples/kernels.py
"""

import time

import numpy as np
from numba import njit

SECONDS_EACH = 1.0


@njit(fastmath=True)
def stream_triad(a, b, c):
    """Far larger than any cache: limited by DRAM."""
    for i in range(a.size):
        a[i] = b[i] + 3.0 * c[i]


@njit(fastmath=True)
def heat_stencil(new, old, steps):
    """Reuses its neighbours from the caches."""
    for _ in range(steps):
        for i in range(old.shape[0] - 2):
            for j in range(old.shape[1] - 2):
                sides = old[i, j + 1] + old[i + 2, j + 1] + old[i + 1, j] + old[i + 1, j + 2]
                new[i + 1, j + 1] = 0.6 * old[i + 1, j + 1] + 0.1 * sides
        new, old = old, new


@njit(fastmath=True, error_model="numpy")
def gravity(pull, x, y, z):
    """Waits for its square roots and divisions."""
    for i in range(x.size):
        total = 0.0
        for j in range(x.size):
            dx, dy, dz = x[j] - x[i], y[j] - y[i], z[j] - z[i]
            squared = dx * dx + dy * dy + dz * dz + 1e-6
            total += dx / (squared * np.sqrt(squared))
        pull[i] = total


@njit(fastmath=True)
def polynomial(y, x, repeats):
    """Many multiply-adds for each byte: limited by the vector units."""
    for _ in range(repeats):
        for i in range(x.size):
            value = 1.0
            for _ in range(24):
                value = value * x[i] + 1.0
            y[i] = value


@njit
def running_average(y, x, repeats):
    """Each step needs the one before, so it is scalar and stands far below every roof."""
    average = 0.0
    for _ in range(repeats):
        for i in range(x.size):
            average = 0.9 * average + 0.1 * x[i]
            y[i] = average


def repeat(kernel, *arguments):
    kernel(*arguments)  # compiles it
    calls, end = 1, time.perf_counter() + SECONDS_EACH
    while time.perf_counter() < end:
        kernel(*arguments)
        calls += 1
    print(f"{kernel.__name__}: {calls} calls")


if __name__ == "__main__":
    repeat(stream_triad, *np.ones((3, 20_000_000)))
    repeat(heat_stencil, *np.ones((2, 200, 200)), 1000)
    repeat(gravity, *np.linspace(0, 1, 4 * 2000).reshape(4, -1))
    repeat(polynomial, np.empty(1024), np.linspace(0, 1, 1024), 10_000)
    repeat(running_average, np.empty(1024), np.linspace(0, 1, 1024), 10_000)
