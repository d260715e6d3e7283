"""Ordinary Python: calls, attributes, dictionaries and strings. It is run and prints as timed.h says."""

import sys
import time


class Particle:
    def __init__(self, position: float, speed: float) -> None:
        self.position, self.speed = position, speed

    def advance(self, interval: float) -> float:
        self.speed -= interval * self.position
        self.position += interval * self.speed
        return self.position


def step() -> int:
    cells: dict[str, int] = {}
    for particle in [Particle(index / 100, 1.0) for index in range(500)]:
        for _ in range(10):
            cell = f"cell {int(particle.advance(0.1))}"
            cells[cell] = cells.get(cell, 0) + 1
    return max(cells.values())


result = step()
began = time.perf_counter()
result += sum(step() for _ in range(int(sys.argv[1])))
print(f"result {result}\nseconds {time.perf_counter() - began:.6f}")
