"""The dependencies of random loops are those that a brute-force check finds. RANDOM_SEEDS sets how many programs."""

import os
import random

import pytest

from memory import random_loops

BUILDS = ("-O1", "-O0", "-O2 -fno-tree-vectorize")


@pytest.mark.parametrize("seed", range(int(os.environ.get("RANDOM_SEEDS", len(BUILDS)))))
def test_it_agrees_with_brute_force(project, build, seed):
    generator = random.Random(seed)
    loops = [random_loops.make(generator, f"loop{number}") for number in range(80)]
    text, lines = random_loops.source(loops)
    program = build(text, f"-g {BUILDS[seed % len(BUILDS)]}", name="loops.c")
    project.collect("dependencies", program, options=["--select", ",".join(f"loops.c:{n}" for n in lines.values())])
    rows = project.rows("dependencies")

    for loop in loops:
        own = [row for row in rows if row["function"] == loop.name]
        found = {row["variable"]: (row["dependency"], row["distance"]) for row in own if row["variable"]}
        expected = random_loops.dependencies(loop)
        assert found == expected, loop
        assert all(row["complete"] and row["entries"] == random_loops.ENTRIES for row in own), loop
        assert expected or [row["dependency"] for row in own] == ["none"]

    kinds = {kind for loop in loops for kind, _ in random_loops.dependencies(loop).values()}
    assert kinds == set(random_loops.STRENGTH)
    assert any(not random_loops.dependencies(loop) for loop in loops)
    assert any(random_loops.dependencies(loop) and not random_loops.dependencies(loop, [0]) for loop in loops)
