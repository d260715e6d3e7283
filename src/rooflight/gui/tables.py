"""Packs rows for the page: column names once, and no column that is empty throughout."""

from collections.abc import Iterable, Sequence
from typing import Any

Data = dict[str, Any]


def table(rows: Iterable[object], names: Sequence[str] | None = None) -> Data:
    """`rows` are dataclasses or dicts, all with the same fields."""
    records = [row if isinstance(row, dict) else vars(row) for row in rows]
    columns = {name: [record[name] for record in records] for name in names or (records[0] if records else ())}
    return {name: values for name, values in columns.items() if values.count(None) < len(values)}
