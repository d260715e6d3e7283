"""Packs rows for the page: column names once, and no column that is empty throughout."""

from collections.abc import Iterable, Sequence
from typing import Any

from rooflight.analysis import wording
from rooflight.analysis.rows import Row

Data = dict[str, Any]

_NAME_WIDTHS = 26, 48  # with scopes, and without


def table(rows: Iterable[object], names: Sequence[str] | None = None) -> Data:
    """`rows` are dataclasses or dicts, all with the same fields."""
    records = [row if isinstance(row, dict) else vars(row) for row in rows]
    names = names or list(records[0] if records else ())
    # A record at a time: going down each column would fetch every record from memory a hundred times.
    columns = zip(*([*map(record.__getitem__, names)] for record in records), strict=True)
    return {name: list(each) for name, each in zip(names, columns, strict=False) if each.count(None) < len(each)}


def named(rows: Sequence[Row]) -> Data:
    """With what the page calls each row. It has no use for the long paths of the tree's."""
    short = {name: _short(name) for name in {row.function for row in rows}}
    columns = {name: _rounded(values) for name, values in table(rows).items() if name != "path"}
    return columns | {"short": [short[row.function] for row in rows], "place": [row.place for row in rows]}


def _rounded(values: list[Any]) -> list[Any]:
    """Digits that are never shown would be half of a large result's size. Counts stay exact."""
    if float not in set(map(type, values)):
        return values
    return [value and float(f"{value:.7g}") for value in values]


def _short(function: str) -> str:
    scoped, bare = (wording.shorten(function.partition(" [")[0], width) for width in _NAME_WIDTHS)
    return bare if scoped.endswith("..") else scoped
