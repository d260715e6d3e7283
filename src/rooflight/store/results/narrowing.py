"""Make an open result look as if it held a single rank, or a range of its run, without changing its file.

SQLite looks for a table among the temporary ones first. So temporary tables with the narrower figures hide the stored
tables of the same names, and every query works on them unchanged. finalize/ranks/ and finalize/timeline/ compute those.
"""

import re
import sqlite3
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

from rooflight.store.results import database, tables

_AnyRecord = TypeVar("_AnyRecord", bound=NamedTuple)

_RECOMPUTED = (
    "figures",
    "nodes",
    "threads",
    "thread_times",
    "module_times",
    "mix",
    "instruction_figures",
    "allocations",
)
"""The tables that hold sums over all ranks and the whole run."""


class StoredCapture(NamedTuple):
    """A capture, with the figures that its row has in the whole run."""

    id: int
    rank: int | None
    time: float
    row: int
    self_time: float
    self_instructions: int | None


def stored_ranks(connection: sqlite3.Connection) -> list[tables.RankRecord]:
    """In the order of their logs, which is how the packed arrays number them."""
    return _stored(connection, tables.RankRecord)


def stored_parents(connection: sqlite3.Connection) -> dict[int, int]:
    """By the ID of each row, that of the row around it, or 0."""
    return dict(connection.execute("SELECT id, ifnull(parent_id, 0) FROM main.rows").fetchall())


def stored_run(connection: sqlite3.Connection) -> tables.RunRecord:
    return _stored(connection, tables.RunRecord)[0]


def stored_machines(connection: sqlite3.Connection) -> dict[int, tables.MachineRecord]:
    return {machine.id: machine for machine in _stored(connection, tables.MachineRecord)}


def _stored(connection: sqlite3.Connection, kind: type[_AnyRecord]) -> list[_AnyRecord]:
    query = f"SELECT {', '.join(kind._fields)} FROM main.{tables.TABLE_NAMES[kind]} ORDER BY rowid"
    return [kind._make(row) for row in connection.execute(query)]


def show_ranks(connection: sqlite3.Connection, ranks: Sequence[tables.RankRecord]) -> None:
    """Leave only these ranks, with these records."""
    connection.execute("PRAGMA temp_store = MEMORY")
    hide(connection, "ranks")
    database.insert(connection, "ranks", tables.RankRecord._fields, ranks)
    for table in ("notices", "regions"):
        shown = "rank ISNULL OR rank IN (SELECT rank FROM ranks)"
        connection.execute(f"CREATE TEMP TABLE {table} AS SELECT * FROM main.{table} WHERE {shown}")


def hide_figures(connection: sqlite3.Connection) -> None:
    """Others are then to be added."""
    for table in _RECOMPUTED:
        hide(connection, table)


def hide(connection: sqlite3.Connection, table: str) -> None:
    """Put an empty table in the place of a stored one."""
    (definition,) = connection.execute("SELECT sql FROM main.sqlite_master WHERE name = ?", (table,)).fetchone()
    connection.execute(re.sub(r"^CREATE TABLE", "CREATE TEMP TABLE", definition))


def captured_rows(connection: sqlite3.Connection) -> list[int]:
    return [row for (row,) in connection.execute("SELECT row FROM capture_parts UNION SELECT row FROM race_parts")]


def stored_captures(connection: sqlite3.Connection) -> list[StoredCapture]:
    query = (
        "SELECT id, rank, time, row, self_time, self_instructions FROM main.captures JOIN main.figures USING (row)"
        " WHERE node = 0 AND part = 0"
    )
    return [StoredCapture._make(row) for row in connection.execute(query)]


def void_captures(connection: sqlite3.Connection, ids: Sequence[int], reason: str) -> None:
    """Make these captures look as if they had failed."""
    for table in ("captures", "capture_parts"):
        connection.execute(f"CREATE TEMP TABLE {table} AS SELECT * FROM main.{table}")
    connection.executemany("UPDATE temp.captures SET failure = ? WHERE id = ?", ((reason, id) for id in ids))
    connection.executemany("DELETE FROM temp.capture_parts WHERE capture = ?", ((id,) for id in ids))


def recount(connection: sqlite3.Connection, unknown: Iterable[tuple[int, int, int]]) -> None:
    """Once a range's figures are added, bring the other tables with counts into line.

    `unknown` has the row, address and executions of each unknown instruction.
    """
    hide(connection, "unknown_instructions")
    connection.executemany(
        "INSERT INTO unknown_instructions SELECT row, address, text, ?3 FROM main.unknown_instructions"
        " WHERE row = ?1 AND address = ?2",
        unknown,
    )
    connection.execute(
        "CREATE TEMP TABLE teams AS SELECT row, rank, threads, hindrance, max(0, threads - ("
        " SELECT count(*) FROM thread_times JOIN threads AS own ON own.id = thread"
        " WHERE row = teams.row AND own.rank IS teams.rank AND samples)) AS idle FROM main.teams"
    )
    connection.commit()


def hide_idle_rows(connection: sqlite3.Connection) -> None:
    """Once the figures are added, hide the rows that have none."""
    for table, column in (("rows", "id"), ("parts", "row")):
        shown = f"EXISTS (SELECT 1 FROM figures WHERE node = 0 AND row = stored.{column} AND part = 0)"
        connection.execute(f"CREATE TEMP VIEW {table} AS SELECT * FROM main.{table} AS stored WHERE {shown}")
    connection.commit()
