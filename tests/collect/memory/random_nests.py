"""Random loop nests as C source, most of them close to the edge between having a dependency and having none."""

import random

LENGTH, ENTRIES = 1 << 16, 6
_COUNTERS = "ijk"


def _bounds(generator: random.Random, level: int, is_regular: bool) -> tuple[str, str]:
    """A loop's first and last value plus one. `n0`, `n1` and `n2` are known only at run time."""
    if not level or is_regular:
        return "0", f"n{level}"
    outer = _COUNTERS[generator.randrange(level)]
    return generator.choice(
        [("0", f"{outer} + 1"), (outer, f"n{level}"), ("0", f"n{level} - {outer}"), ("0", "n2 / 4")]
    )


def _nest(generator: random.Random, name: str) -> tuple[list[str], list[int], str]:
    """The lines of one function, the indices of those that start its loops, and the call of it for `entry`."""
    depth, counter_type = generator.choice([1, 2, 2, 2, 3, 3]), generator.choice(["long", "long", "int"])
    trips = [generator.choice([2, 9, 12, 17, 24]) for _ in range(3)]
    is_time_loop = depth == 3 and generator.random() < 0.3
    # In this layout no two iterations meet, or else neighbouring rows just do.
    steps, reach = [0] * depth, generator.choice([1, 1, 2])
    for level in generator.sample(range(depth), depth) if generator.random() < 0.25 else reversed(range(depth)):
        steps[level] = reach * generator.choice([1, 1, -1])
        reach *= max(trips[level] + generator.choice([0, 0, 0, 1, -1]), 1)
    steps[0] *= not is_time_loop

    def reference(pointers: str) -> str:
        own = [step if generator.random() < 0.9 else generator.choice([0, 0, 1, -step, 2 * step]) for step in steps]
        terms = [f"{step} * {counter}" for step, counter in zip(own, _COUNTERS, strict=False)]
        terms.append(generator.choice(["0"] * 9 + ["1", "-2", "late", "late", "i * late", f"{steps[0] * 7}"]))
        index = " + ".join(terms)
        return f"{generator.choice(pointers)}[{index if generator.random() < 0.93 else f'table[({index}) & 1023]'}]"

    def statement(level: int) -> str:
        sources = " + ".join(reference("pqqrr") for _ in range(generator.randint(1, 3)))
        text = generator.choice([f"{reference('ppq')} = ({sources}) / 3;"] * 3 + [f"{reference('p')} += {sources};"])
        when = generator.choice([""] * 6 + [f"if (i % 99 == {trips[0] // 2}) ", f"if ({_COUNTERS[level]} % 4 == 1) "])
        return when + text

    element = generator.choice(["double", "float", "unsigned char"])
    lines = [f"{element} {name}_a[{LENGTH}], {name}_b[{LENGTH}];"]
    pointers = ", ".join(f"{element} *{each}" for each in "pqr")
    numbers = ", ".join(f"{counter_type} {each}" for each in ("n0", "n1", "n2", "late"))
    lines += [f"KERNEL void {name}({pointers}, {numbers}) {{", f"{counter_type} const j = 0, k = 0;"]
    starts, is_regular = [], generator.random() < 0.6
    for level, counter in enumerate(_COUNTERS[:depth]):
        first, stop = _bounds(generator, level, is_regular)
        starts.append(len(lines))
        lines.append(f"for ({counter_type} {counter} = {first}; {counter} < {stop}; {counter}++) {{")
        if level == depth - 1 or generator.random() < 0.15:
            lines += [statement(level) for _ in range(generator.choice([1, 1, 2]))]
        if not level and generator.random() < 0.15:  # The allocator sends the entry to the shadow, from there on.
            lines.append("if (i == n0 / 2) { void *volatile block = malloc(8); free(block); }")
        if generator.random() < 0.12:
            lines.append(f"if (i + {counter} == 11 + late) {generator.choice(['break', 'return'])};")
    lines += ["}"] * (depth + 1)

    # The pointers lie in two arrays, and some come nearer to each other with each entry.
    middle, span = LENGTH // 2, min(reach, 1 << 13)
    places = [f"{name}_a + {middle}"]
    for _ in "qr":
        near = generator.choice([0, span, -span, span - 1, 1 - span, span // 2])
        moving = generator.choice([0, 0, 0, 1, -1])
        aliased = f"{name}_a + {middle + near} + {moving} * ({ENTRIES} - entry)"
        places.append(aliased if generator.random() < 0.35 else f"{name}_b + {middle}")
    return lines, starts, f"{name}({', '.join(places)}, {', '.join(map(str, trips))}, entry == {ENTRIES});"


def source(generator: random.Random, count: int) -> tuple[str, list[list[int]]]:
    """A program in which two threads run `count` nests, and for each nest the lines of its loops, outermost first."""
    table = ", ".join(map(str, generator.sample(range(1024), 1024)))
    lines = [
        "#include <pthread.h>",
        "#include <stdlib.h>",
        "#define KERNEL __attribute__((noinline))",
        f"int table[] = {{{table}}};",
    ]
    loops, calls = [], []
    for number in range(count):
        own, starts, call = _nest(generator, f"nest{number}")
        loops.append([len(lines) + start + 1 for start in starts])
        lines += own
        calls.append(call)
    for name, share in (("even", calls[::2]), ("odd", calls[1::2])):
        lines += [f"void *{name}(void *unused) {{", f"for (volatile int entry = 1; entry <= {ENTRIES}; entry++) {{"]
        lines += [*share, "}", "return 0;", "}"]
    lines += ["int main(void) {", "pthread_t other;", "pthread_create(&other, 0, odd, 0);", "even(0);"]
    return "\n".join([*lines, "return pthread_join(other, 0);", "}", ""]), loops
