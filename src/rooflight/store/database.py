"""Open and create the SQLite database of a finalized run. schema.sql describes its tables."""

import contextlib
import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from rooflight.errors import RooflightError
from rooflight.store import search_paths
from rooflight.store.project import Project, Run, written_by_rename

FORMAT_VERSION = 7
APPLICATION_ID = int.from_bytes(b"Roof")


def connect(path: Path) -> sqlite3.Connection:
    """Open for reading. The file is only ever replaced whole, so no lock is taken."""
    try:
        connection = sqlite3.connect(
            f"{path.resolve().as_uri()}?immutable=1&mode=ro", uri=True, check_same_thread=False
        )
        application, version = connection.execute("SELECT * FROM pragma_application_id, pragma_user_version").fetchone()
    except sqlite3.Error as error:
        raise RooflightError(f"{path} cannot be read ({error}); delete it to finalize the run again") from error
    if (application, version) != (APPLICATION_ID, FORMAT_VERSION):
        connection.close()
        if application != APPLICATION_ID:
            raise RooflightError(f"{path} is not a Rooflight result")
        raise RooflightError(
            f"{path} has format {version} and this Rooflight reads format {FORMAT_VERSION}; "
            "open it with the version that wrote it"
        )
    connection.row_factory = sqlite3.Row
    return connection


def needs_finalizing(run: Run) -> bool:
    """Whether the run has logs that no readable database covers, or lacks files that new search paths may hold."""
    if not run.logs():
        return False
    try:
        with contextlib.closing(connect(run.database_path)) as connection:
            logs, searched = connection.execute("SELECT logs_fingerprint, searched FROM run").fetchone()
    except (RooflightError, sqlite3.Error):
        return True
    if searched is not None and search_paths.load(Project(run.folder.parent)).fingerprint not in (0, searched):
        return True
    return bool(logs != run.logs_fingerprint())


def schema() -> str:
    return Path(__file__).with_name("schema.sql").read_text()


def columns(connection: sqlite3.Connection) -> dict[str, list[tuple[str, str, bool]]]:
    """For each table: the name and type of its columns, and whether they need a value."""
    tables = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    query = 'SELECT name, type, "notnull" FROM pragma_table_info(?)'
    return {table: [tuple(column) for column in connection.execute(query, (table,))] for (table,) in tables}


@contextlib.contextmanager
def create(path: Path) -> Iterator[sqlite3.Connection]:
    """Give an empty database to fill. It appears at `path` when the block ends without an error."""
    with written_by_rename(path) as draft:
        uri = f"{draft.resolve().as_uri()}?nolock=1"
        with contextlib.closing(sqlite3.connect(uri, uri=True)) as connection:
            connection.executescript(
                f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {FORMAT_VERSION};"
                "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;"
                f"BEGIN; {schema()}"
            )
            yield connection
            connection.commit()


def insert(
    connection: sqlite3.Connection, table: str, columns: Sequence[str], rows: Iterable[Sequence[object]]
) -> None:
    marks = ", ".join("?" * len(columns))
    connection.executemany(f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({marks})", rows)


def insert_whole(connection: sqlite3.Connection, table: str, rows: Sequence[Sequence[object]]) -> None:
    """Rows with every column, in the schema's order."""
    if rows:
        connection.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * len(rows[0]))})", rows)


def insert_named(connection: sqlite3.Connection, table: str, rows: Iterable[Mapping[str, object]]) -> None:
    """For small tables. Their text may hold names from the system that are not UTF-8."""
    for row in rows:
        values = [
            each.encode(errors="backslashreplace").decode() if isinstance(each, str) else each for each in row.values()
        ]
        insert(connection, table, list(row), [values])
