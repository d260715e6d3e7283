"""The query layer: every question that the layers above `store` ask of a result's database.

Nothing above `store` holds SQL or an untyped row. It calls a named method here and gets typed records back, so mypy
checks each column that it reads:

    queries = Queries(database.connect(path), path)
    for part in queries.code.parts(row=12):
        print(part.role, part.lanes)

A query that reads whole rows of one table returns that table's record from `tables`. One that joins or adds up returns
a record of its own, which is defined beside it. As in `tables`, a flag is 0 or 1, and None means "not measured". A
parameter named `row` is the ID of a loop or function.

To add a query, write a method in the module of its subject. Its SELECT must name its columns as the record names its
fields, in the same order, which `RecordReader.records` checks.
"""

import sqlite3
from pathlib import Path

from rooflight.store.results import rescaling
from rooflight.store.results.database import DamagedDatabaseError
from rooflight.store.results.queries.allocations import AllocationQueries
from rooflight.store.results.queries.captures import CaptureQueries
from rooflight.store.results.queries.code import CodeQueries
from rooflight.store.results.queries.figures import FigureQueries
from rooflight.store.results.queries.instructions import InstructionQueries
from rooflight.store.results.queries.reader import DetailSupplier, RecordReader
from rooflight.store.results.queries.run import RunQueries
from rooflight.store.results.queries.threads import ThreadQueries
from rooflight.store.results.queries.traces import TraceQueries


class Queries:
    """The queries of one database, by subject. `path` only names the database in error messages.

    A range's tables are filled as they are needed, so a query about parts or instructions calls `supply_details` first.
    """

    def __init__(
        self, connection: sqlite3.Connection, path: Path, supply_details: DetailSupplier | None = None
    ) -> None:
        self._connection, self._path = connection, path
        reader = RecordReader(connection, path, supply_details)
        self.run = RunQueries(reader)
        self.code = CodeQueries(reader)
        self.figures = FigureQueries(reader)
        self.threads = ThreadQueries(reader)
        self.instructions = InstructionQueries(reader)
        self.allocations = AllocationQueries(reader)
        self.traces = TraceQueries(reader)
        self.captures = CaptureQueries(reader)

    def rescale(self, by: rescaling.Rescaling) -> None:
        """From now on, answer as if some rows had taken other times."""
        try:
            rescaling.apply(self._connection, by)
        except sqlite3.Error as error:
            raise DamagedDatabaseError(self._path, error) from error

    def close(self) -> None:
        self._connection.close()
