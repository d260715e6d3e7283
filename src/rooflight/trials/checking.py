"""Whether a changed program gave the same results as the unchanged one.

Outputs are compared line by line. The words must be equal, and so must whole numbers. Other numbers may differ by the
tolerance, and by one in their last printed digit. What says nothing of the results is left out:

- a line that differs between two runs of the unchanged program;
- a time of day, since two short runs may well print the same;
- the numbers on a line that speaks of time or speed. Two unchanged runs may well both print "Elapsed: 2.1 s".
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import zip_longest

TOLERANCE = 1e-6

_NUMBER = re.compile(rb"((?<![\w.])[-+]?(?:\d+\.?\d*|\.\d+)(?:[eEdD][-+]?\d{1,3}(?!\d))?)")
_OF_TIME = re.compile(
    rb"(?i)(?<![a-z])(time[rs]?|timing|runtime|elapsed|wall ?(clock|time)?|seconds?|secs?|took|rate|speed|throughput"
    rb"|bandwidth|[kmgt]?flops?|mop/s|[kmg]i?b/s|fom)(?![a-z])|\d ?[mun]?s\b"
)
_TIME_OF_DAY = re.compile(rb"(?<![\d:.])[0-2]?\d:[0-5]\d(:[0-6]\d([.,]\d+)?)?(?![\d.]|:\d)")
# A residual is what rounding leaves of a sum that should be zero, so any change of rounding changes all its digits. A
# number counts as one if it is below _RESIDUAL, and below _RESIDUAL_SHARE of the largest result.
_RESIDUAL, _RESIDUAL_SHARE = 1e-8, 1e-9
_QUOTED = 80


class ExpectedOutput:
    """`outputs` are those of two or more runs of the unchanged program. `tolerance` is relative."""

    def __init__(self, outputs: Sequence[bytes], tolerance: float) -> None:
        self._tolerance = tolerance
        runs = [output.splitlines() for output in outputs]
        # Threads and ranks may print the same lines in another order.
        self._is_unordered = runs[0] != runs[1] and _shapes(runs[0]) != _shapes(runs[1]) and _has_same_shapes(runs)
        self._lines, *others = map(self._ordered, runs)
        self._is_regular = all(len(lines) == len(self._lines) for lines in others)
        self._varying = {
            number
            for lines in others
            for number, pair in enumerate(zip(self._lines, lines, strict=False))
            if len(set(pair)) > 1
        }
        results = [
            word
            for number, line in enumerate(self._lines)
            if self._is_result(number)
            for word in _NUMBER.findall(_timeless(line))
        ]
        largest = max((abs(_value(word)) for word in results if not _is_whole(word)), default=0.0)
        self._residual = min(_RESIDUAL, _RESIDUAL_SHARE * largest)
        self.has_results = self._is_regular and bool(results)

    def difference(self, output: bytes) -> str | None:
        """The first one that matters, in words."""
        if not self._is_regular:
            return None
        pairs = zip_longest(self._lines, self._ordered(output.splitlines()))
        for number, (expected, found) in enumerate(pairs):
            if expected is None or found is None:
                return f"it printed {len(output.splitlines()):,} lines, and not {len(self._lines):,}"
            if expected != found and number not in self._varying:
                for old, new in self._differences(_timeless(expected), _timeless(found), self._is_result(number)):
                    return (
                        f"it printed `{_quoted(new)}` for `{_quoted(old)}` in line {number + 1}, `{_quoted(expected)}`"
                    )
        return None

    def _ordered(self, lines: list[bytes]) -> list[bytes]:
        return sorted(lines, key=lambda line: (_shape(line), line)) if self._is_unordered else lines

    def _is_result(self, number: int) -> bool:
        return number not in self._varying and not _OF_TIME.search(self._lines[number])

    def _differences(self, expected: bytes, found: bytes, is_result: bool) -> Iterator[tuple[bytes, bytes]]:
        if _shape(expected) != _shape(found):
            yield expected, found
        elif is_result:
            pairs = zip(_NUMBER.findall(expected), _NUMBER.findall(found), strict=True)
            yield from ((old, new) for old, new in pairs if old != new and not self._is_close(old, new))

    def _is_close(self, old: bytes, new: bytes) -> bool:
        if _is_whole(old) and _is_whole(new):
            return int(old) == int(new)
        size = max(abs(_value(old)), abs(_value(new)))
        # `%g` drops trailing zeros, so the number with more digits shows how many are printed.
        last_digit = min(float(Decimal(1).scaleb(int(_exact(word).as_tuple().exponent))) for word in (old, new))
        return size <= self._residual or abs(_value(old) - _value(new)) <= max(
            self._tolerance * size, 1.01 * last_digit
        )


def _timeless(line: bytes) -> bytes:
    return _TIME_OF_DAY.sub(b"hh:mm", line)


def _shape(line: bytes) -> bytes:
    """Its words, with a mark for each number, and without the blanks that pad them."""
    return b"".join(_NUMBER.sub(b"\0", line).split())


def _shapes(lines: Sequence[bytes]) -> list[bytes]:
    return list(map(_shape, lines))


def _has_same_shapes(runs: Sequence[Sequence[bytes]]) -> bool:
    return Counter(_shapes(runs[0])) == Counter(_shapes(runs[1]))


def _is_whole(word: bytes) -> bool:
    return word.lstrip(b"+-").isdigit() and len(word) < 100


def _exact(word: bytes) -> Decimal:
    return Decimal(word.lower().replace(b"d", b"e").decode())  # Fortran writes 1.5D+03.


def _value(word: bytes) -> float:
    return float(_exact(word))


def _quoted(text: bytes) -> str:
    return " ".join(text[:_QUOTED].decode(errors="replace").split())
