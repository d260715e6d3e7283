"""Figures and names as people read them. A dash stands for what was not measured."""

import math
import re

from rooflight.plain_text import printable

UNKNOWN = "-"
_SECONDS = {"us": 1e-6, "ms": 1e-3, "": 1.0, "s": 1.0, "m": 60.0, "min": 60.0, "h": 3600.0}


def significant(value: float | None) -> str:
    """Three digits, without an exponent unless it is extreme."""
    if value is None:
        return UNKNOWN
    if not 1e-4 <= abs(value) < 1e9:
        return f"{value:.3g}"
    decimals = 2 - math.floor(math.log10(abs(float(f"{value:.3g}"))))
    return f"{value:,.{max(decimals, 0)}f}"


def scaled(count: float | None, unit: str = "") -> str:
    """A count in full up to 99,999, and above that with a decimal prefix: `1.23 G`."""
    if count is None:
        return UNKNOWN
    if count < 100_000:
        return f"{count:,.0f} {unit}".rstrip()
    thousands = min(int(math.log10(float(f"{count:.3g}"))) // 3, 6)
    return f"{significant(count / 1000**thousands)} {' kMGTPE'[thousands]}{unit}"


def estimated(count: int | None, error: int | None) -> str:
    """A count with its error, as in `1.23 G ±2%`. If the error is over a quarter, only the upper bound: `<1.6 G`."""
    if count is None or not error:
        return scaled(count)
    if 4 * error > count:
        step = 10 ** max(len(str(count + error)) - 3, 0)  # A bound is rounded up.
        return at_most(scaled(-(-(count + error) // step) * step), True)
    return f"{scaled(count)} ±{math.ceil(100 * error / count)}%"


def exact(count: int | None) -> str:
    return UNKNOWN if count is None else f"{count:,}"


def seconds(time: float | None) -> str:
    return UNKNOWN if time is None else f"{time:,.3f} s" if time < 100 else f"{time:,.1f} s"


def read_seconds(text: str) -> float | None:
    """The seconds in `500ms`, `2 s` or `2`. None if it is no such text."""
    found = re.fullmatch(r"(\d+\.?\d*|\.\d+)\s*([a-z]*)", text.strip().casefold().replace("\u03bc", "u"))
    return float(found[1]) * _SECONDS[found[2]] if found and found[2] in _SECONDS else None


def percent(share: float | None) -> str:
    return UNKNOWN if share is None else f"{share:.1%}"


def factor(value: float | None) -> str:
    return UNKNOWN if value is None else f"{value:.1f}x" if value < 99.95 else f"{value:,.0f}x"


def at_most(text: str, bound: bool) -> str:
    """Marks a figure as an upper bound, if `bound` is true."""
    return f"<{text}" if bound and text != UNKNOWN else text


def at_least(text: str, bound: bool) -> str:
    """Marks a figure as a lower bound, if `bound` is true."""
    return f">{text}" if bound and text != UNKNOWN else text


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "es" if noun.endswith("s") else "s")


def shorten(name: str, width: int) -> str:
    """A function's name in at most `width` printable characters.

    Until it fits, it loses its template arguments, then remarks in brackets such as `[OpenMP]`, then its outer scopes,
    and at last its end.
    """
    name = printable(name)
    if len(name) > width:
        while (simpler := re.sub(r"(?<=\w)(?<!operator)<[^<>]*>", "", name)) != name:
            name = simpler
    if len(name) > width:
        name = name.partition(" [")[0]
    while len(name) > width and name.count("::") > ("::operator" in name or "::{" in name):
        name = name.partition("::")[2]
    return name if len(name) <= width else name[: max(width - 2, 1)] + ".."
