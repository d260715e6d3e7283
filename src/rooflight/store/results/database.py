"""Open and create the SQLite database of a finalized run. schema.sql describes its tables.

SQLite does not notice a changed figure, so a checksum follows the last page, where SQLite does not look.
"""

import contextlib
import os
import sqlite3
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path

from rooflight import checksums, log
from rooflight.errors import RooflightError
from rooflight.store import search_paths
from rooflight.store.drafts import written_by_rename
from rooflight.store.folders import RunFolder
from rooflight.store.privacy import readers
from rooflight.store.privacy.readers import EVERYONE, Readers
from rooflight.store.results import analyser, formats
from rooflight.store.results.formats import FORMAT_VERSION

APPLICATION_ID = int.from_bytes(b"Roof")


class DamagedDatabaseError(RooflightError):
    def __init__(self, path: Path, problem: object) -> None:
        super().__init__(f"{path} cannot be read ({problem}). Restore it from a copy, or collect again.")


def connect(path: Path) -> sqlite3.Connection:
    """Open for reading, with the tables of today's format whichever it was stored in."""
    stored = connect_as_stored(path)
    if formats.version_of(stored) == FORMAT_VERSION:
        return stored
    with contextlib.closing(stored):
        try:
            connection = formats.converted(stored, _reading_uri(path))
        except (sqlite3.Error, UnicodeError) as error:
            raise DamagedDatabaseError(path, error) from error
    connection.row_factory = sqlite3.Row
    return connection


def _reading_uri(path: Path) -> str:
    """The file is only ever replaced whole, so no lock is taken."""
    return f"{path.resolve().as_uri()}?immutable=1&mode=ro"


def connect_as_stored(path: Path) -> sqlite3.Connection:
    """Open for reading without converting it, for the questions that every format can answer."""
    if os.path.islink(path):  # noqa: PTH114
        raise DamagedDatabaseError(path, "it is a link")
    if _is_private(path):
        raise RooflightError(
            f"{path.parent} is private to another user, as it holds code that only they may read. "
            "They can share its figures with `rooflight snapshot`"
        )
    with contextlib.ExitStack() as on_failure:
        try:
            connection = sqlite3.connect(_reading_uri(path), uri=True, check_same_thread=False)
            on_failure.callback(connection.close)
            query = "SELECT * FROM pragma_application_id, pragma_user_version"
            application, version = connection.execute(query).fetchone()
            status = path.stat()
            is_intact = _is_intact(path, (status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns))
        except (sqlite3.Error, OSError, UnicodeError) as error:  # SQLite's message may quote the damage.
            raise DamagedDatabaseError(path, error) from error
        if application != APPLICATION_ID:
            raise DamagedDatabaseError(path, "it is not a Rooflight result")
        if version not in formats.KNOWN_VERSIONS and is_intact:
            raise RooflightError(
                f"{path} has format {version} and this Rooflight reads formats up to {FORMAT_VERSION}; "
                "open it with the version that wrote it"
            )
        if not is_intact:
            raise DamagedDatabaseError(path, "its checksum is wrong")
        on_failure.pop_all()
    connection.row_factory = sqlite3.Row
    return connection


def _is_private(path: Path) -> bool:
    return not os.access(path, os.R_OK) and os.access(path, os.F_OK) and not readers.is_mine(path)


@cache
def _is_intact(path: Path, _version: object) -> bool:
    """`_version` identifies the state of the file, so that the cached answer is dropped when it changes."""
    return checksums.is_sealed(path)


def is_damaged(path: Path) -> bool:
    try:
        connect_as_stored(path).close()
    except RooflightError as error:
        return isinstance(error, DamagedDatabaseError) and path.exists()
    return False


def needs_finalizing(run: RunFolder, *, all_rows: bool = False) -> bool:
    """Whether to finalize the run before a report: because it has no result, or because a better one may be made.

    With `all_rows`, a result is not good enough if some of its rows were put off.
    """
    return lacks_result(run) or _may_improve(run, all_rows)


def lacks_result(run: RunFolder) -> bool:
    """Whether the run has raw logs, and no result that covers them all."""
    if not run.logs():
        return False
    if _is_private(run.database_path):
        return _was_finalized_by_another(run)
    try:
        with contextlib.closing(connect_as_stored(run.database_path)) as connection:
            (covered,) = connection.execute("SELECT log_bytes FROM run").fetchone()
    except (RooflightError, sqlite3.Error) as error:
        log.debug("the result of %s: %s", run.folder, error if os.path.lexists(run.database_path) else "none")
        return True
    return bool(run.log_bytes() > covered)  # Logs that have shrunk are damaged, and the result knows more than they.


def _may_improve(run: RunFolder, all_rows: bool) -> bool:
    """Whether finalizing again is possible here, may give a better result, and has not been tried (analyser.py)."""
    if sys.platform != "linux" or not run.logs() or not os.access(run.folder, os.W_OK):
        return False
    try:
        with contextlib.closing(connect_as_stored(run.database_path)) as connection:
            covered, searched = connection.execute("SELECT log_bytes, searched FROM run").fetchone()
            is_outdated = analyser.version_of(connection) < analyser.ANALYSER_VERSION
            is_outdated |= all_rows and analyser.has_put_off_rows(connection)
    except (RooflightError, sqlite3.Error):
        return False
    is_wanted = (is_outdated and readers.is_mine(run.database_path)) or _was_finalized_by_another(run)
    if not is_wanted and searched is None:  # `searched` is set only if the result lacks files.
        return False
    try:
        fingerprint = search_paths.for_run(run).fingerprint
    except RooflightError as error:
        log.debug("%s is not finalized again: %s", run.folder, error)
        return False
    if os.path.lexists(note := analyser.attempt_note(run, fingerprint)):
        log.debug("%s is not finalized again: see %s", run.folder, note)
        return False
    if run.log_bytes() != covered:
        return False
    return is_wanted or fingerprint not in (0, searched)


def _was_finalized_by_another(run: RunFolder) -> bool:
    """Whether this user collected the run and another finalized it, who could not use this user's files."""
    return readers.is_mine(run.job_path) and not readers.is_mine(run.database_path) and run.is_own


@contextlib.contextmanager
def create(path: Path, allowed: Readers | Callable[[], Readers] = EVERYONE) -> Iterator[sqlite3.Connection]:
    """Give an empty database to fill. It appears at `path` when the block ends without an error.

    `allowed` is as for `written_by_rename`.
    """
    with written_by_rename(path, allowed) as draft:
        uri = f"{draft.resolve().as_uri()}?nolock=1"
        with contextlib.closing(sqlite3.connect(uri, uri=True)) as connection:
            connection.executescript(
                f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {FORMAT_VERSION};"
                "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;"
                f"BEGIN; {formats.schema()}"
            )
            yield connection
            connection.commit()
        checksums.seal(draft)


def insert(
    connection: sqlite3.Connection,
    table: str,
    columns: Sequence[str],
    rows: Iterable[Sequence[object]],
    zeros: Sequence[str] = (),
) -> None:
    """Insert rows whose values are in the order of `columns`. The columns `zeros` are 0 in all of them.

    Finalizing goes through writing.py instead.
    """
    marks = ", ".join("?" * len(columns) + "0" * len(zeros))
    connection.executemany(f"INSERT INTO {table} ({', '.join([*columns, *zeros])}) VALUES ({marks})", rows)
