"""Runs a query, and turns its rows into typed records."""

import sqlite3
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias, TypeVar

from rooflight.store.results.database import DamagedDatabaseError

_Record = TypeVar("_Record", bound=NamedTuple)

DetailSupplier: TypeAlias = Callable[[int | None], None]
"""Makes sure that the tables have the figures of the parts and instructions of the row with this ID, or else of all."""


class RecordReader:
    """In each method, `values` fill the query's placeholders. An error of SQLite's means that the file is damaged."""

    def __init__(
        self, connection: sqlite3.Connection, path: Path, supply_details: DetailSupplier | None = None
    ) -> None:
        self.supply_details = supply_details or (lambda row: None)
        self._connection = connection
        self._path = path

    def records(self, kind: type[_Record], query: str, *values: object) -> list[_Record]:
        """One record of type `kind` for each row. The query's columns must be that type's fields, in their order."""
        columns, rows = self._fetch(query, values)
        if columns != kind._fields:
            raise DamagedDatabaseError(self._path, f"it has the columns {columns} for a {kind.__name__}")
        return [tuple.__new__(kind, row) for row in rows]

    def column(self, query: str, *values: object) -> list[Any]:
        """The values of a query that has one column."""
        return [value for (value,) in self._fetch(query, values)[1]]

    def mapping(self, query: str, *values: object) -> dict[Any, Any]:
        """The second column of a query by its first, in the order of the rows."""
        return dict(self._fetch(query, values)[1])

    def _fetch(self, query: str, values: Sequence[object]) -> tuple[tuple[str, ...], list[Any]]:
        try:
            cursor = self._connection.cursor()
            cursor.row_factory = None  # Plain tuples are the quickest.
            cursor.execute(query, values)
            return tuple([column[0] for column in cursor.description]), cursor.fetchall()
        except sqlite3.Error as error:
            raise DamagedDatabaseError(self._path, error) from error


class SubjectQueries:
    """The base of each group of queries."""

    def __init__(self, reader: RecordReader) -> None:
        self._read = reader
