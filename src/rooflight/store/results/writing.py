"""Fill the tables of a result. Every value goes to its column by name.

    with database.create(path) as connection:
        result = ResultWriter(connection)
        result.add(ProducerRecord, [ProducerRecord(id=1, text="GNU C17 -O2")])
        result.add_columns(ModuleTimeRecord, {"module": (numbers, None), "time": (seconds, None)}, chosen)

`add_columns` is for the large tables, whose figures are computed as NumPy arrays. It makes no record for each row.
"""

import sqlite3
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from rooflight.store.results import database, tables

Columns: TypeAlias = dict[str, tuple[NDArray[Any], NDArray[np.bool_] | None]]
"""By column name: the values, and a mask of those that are known, or None if all are. The others become NULL."""

_AnyRecord = TypeVar("_AnyRecord", bound=NamedTuple)

_WITH_SYSTEM_NAMES = (
    tables.RunRecord,
    tables.RankRecord,
    tables.RegionRecord,
    tables.NoticeRecord,
    tables.ModuleRecord,
    tables.AccessRecord,
    tables.ConflictRecord,
    tables.SourceLoopRecord,
    tables.SourceVariableRecord,
)
"""These may hold paths or arguments that are not UTF-8, which SQLite refuses. Such bytes are stored as escapes."""


def known_columns(**columns: NDArray[Any]) -> Columns:
    """Columns that need no mask."""
    return {name: (values, None) for name, values in columns.items()}


class ResultWriter:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection = connection

    def add(self, kind: type[_AnyRecord], records: Iterable[_AnyRecord]) -> None:
        """Append records to the table of their `kind`."""
        rows: Iterable[Sequence[object]] = records
        if kind in _WITH_SYSTEM_NAMES:
            rows = ([_escaped(value) for value in record] for record in records)
        database.insert(self.connection, tables.TABLE_NAMES[kind], kind._fields, rows)

    def add_columns(self, kind: type[NamedTuple], columns: Columns, chosen: NDArray[np.int64]) -> None:
        """Append one row for each index in `chosen`, in that order. A column that is left out is NULL."""
        lists: dict[str, list[object]] = {}
        zeros = []
        for name, (values, known) in columns.items():
            values, known = values[chosen], None if known is None else known[chosen]
            is_known = known is None or known.all()
            if is_known and lists and values.dtype.kind in "if" and not values.any():
                zeros.append(name)  # Binding values takes most of the time.
            elif is_known or (known is not None and known.any()):
                lists[name] = _as_list(values, known)
        rows = zip(*lists.values(), strict=True)
        database.insert(self.connection, tables.TABLE_NAMES[kind], list(lists), rows, zeros)

    def add_packed(self, name: str, content: bytes) -> None:
        self.add(tables.PackedRecord, [tables.PackedRecord(name=name, content=content)])

    def take_packed(self, name: str) -> bytes:
        """Remove an entry of the `packed` table that only waited there to save memory, and return it."""
        content = read_packed(self.connection, name)
        self.connection.execute("DELETE FROM packed WHERE name = ?", (name,))
        return content

    def line_of(self, row_id: int) -> int | None:
        """The source line of a row that has been added."""
        line: int | None = self.connection.execute("SELECT line FROM rows WHERE id = ?", (row_id,)).fetchone()[0]
        return line


def has_packed(connection: sqlite3.Connection, name: str) -> bool:
    return connection.execute("SELECT 1 FROM main.packed WHERE name = ?", (name,)).fetchone() is not None


def read_packed(connection: sqlite3.Connection, name: str) -> bytes:
    """An entry of the `packed` table. Raises LookupError if there is none of that name."""
    if found := connection.execute("SELECT content FROM main.packed WHERE name = ?", (name,)).fetchone():
        return bytes(found[0])
    raise LookupError(f"it has no entry {name!r}")


def _escaped(value: object) -> object:
    return value.encode(errors="backslashreplace").decode() if isinstance(value, str) else value


def _as_list(values: NDArray[Any], known: NDArray[np.bool_] | None) -> list[object]:
    if known is not None and not known.all():
        values = values.astype(object)
        values[~known] = np.nan  # SQLite stores it as NULL, and Python binds it four times as fast as None.
    return list(values.tolist())
