"""Which version of the analyser made a result, and whether a new result may replace it.

The analyser is all the code that turns raw logs and binaries into a result: finalize/, and what it uses of binary/,
source/ and isa/. When a fix there changes figures, its author raises ANALYSER_VERSION. The next report then finalizes
each older result again, so that the fix reaches it. A hash of the code would need no such discipline, but it would
make every user finalize every run again after each update, even one that only changed a comment.

By then some inputs may be gone. Say the system's libm was updated: the stored result has its functions, and a new one
would have one row "[libm.so.6]". So the new result is written as a draft and compared with the stored one (`losses`),
and if it lacks anything the stored one stays. The comparison looks at what each was made from, never at the figures,
which a fix is meant to change. Source text cannot be lost: the new result takes it over from the stored one.

An attempt leaves a note in the run's folder (`attempt_note`), so that one which failed is not repeated at every report.

The version is an entry of the `packed` table, where it can be read in every format.
"""

import sqlite3
from collections.abc import Iterator
from pathlib import Path

from rooflight.log import suppressed
from rooflight.store.folders import RunFolder
from rooflight.store.privacy import readers
from rooflight.store.raw.topics import PUT_OFF

ANALYSER_VERSION = 3
"""Raise it by one with every fix that changes what is stored for the same logs and binaries."""

_UNRECORDED = 1
"""The version of the results from before it was recorded."""

NOTE_PREFIX = "left-as-is-"
ENTRY = "analyser version"
_MODULE_PROPERTIES = {
    "architecture NOTNULL": "was not found",
    "has_symbols": "has no symbols",
    "has_lines": "has no debug information",
    "missing_debug_files = 0": "lacks some of its debug files",
    "own": "no longer counts as the user's own",
}
"""What a module may have, and how to say that it has lost it."""


def record_version(connection: sqlite3.Connection) -> None:
    connection.execute("INSERT INTO packed (name, content) VALUES (?, ?)", (ENTRY, b"%d" % ANALYSER_VERSION))


def version_of(connection: sqlite3.Connection) -> int:
    found = connection.execute("SELECT CAST(content AS INTEGER) FROM packed WHERE name = ?", (ENTRY,)).fetchone()
    return int(found[0]) if found else _UNRECORDED


def has_put_off_rows(connection: sqlite3.Connection) -> bool:
    return connection.execute("SELECT 1 FROM notices WHERE topic = ?", (PUT_OFF,)).fetchone() is not None


def attempt_note(run: RunFolder, searched: int) -> Path:
    """The file that says that finalizing this run again was tried, and why the result stayed.

    Its name holds all that could make another attempt go better: the version, the user, and `searched`, which is the
    fingerprint of the search paths.
    """
    return run.folder / f"{NOTE_PREFIX}{ANALYSER_VERSION}-{readers.user_id()}-{searched:x}"


def why_left_as_is(run: RunFolder, searched: int) -> str | None:
    """What the note of the attempt with these search paths says, if there is one."""
    with suppressed(OSError):
        if (note := attempt_note(run, searched)).is_file() and not note.is_symlink():
            return note.read_text(errors="replace").partition("\n")[0]
    return None


def losses(stored: sqlite3.Connection, new: sqlite3.Connection) -> list[str]:
    """What the user would lose if `new` replaced `stored`, as phrases for a message. Both are of the same run."""
    checks = (_lost_fixes, _lost_records, _lost_binaries, _lost_remarks, _changed_traffic, _changed_ids)
    return [loss for check in checks for loss in check(stored, new)]


def quotes_more(stored: sqlite3.Connection, new: sqlite3.Connection) -> bool:
    """Whether `new` holds something of a file that `stored` has nothing of, and so may need stricter permissions."""
    query = "SELECT text FROM files WHERE text NOTNULL UNION SELECT text FROM remarks"
    earlier, now = ({text for (text,) in each.execute(query)} for each in (stored, new))
    return bool(now - earlier) or any(_lost_binaries(new, stored))


def _lost_fixes(stored: sqlite3.Connection, new: sqlite3.Connection) -> Iterator[str]:
    if version_of(stored) > version_of(new):
        yield "it was made by a later version of Rooflight"


def _lost_records(stored: sqlite3.Connection, new: sqlite3.Connection) -> Iterator[str]:
    def damage(connection: sqlite3.Connection) -> set[str]:
        """The notices about raw logs, from the log's name on: the project may have been renamed."""
        query = "SELECT text FROM notices WHERE topic IN ('damaged', 'unreadable') AND text LIKE '%raw/%.log%'"
        return {text.rpartition("raw/")[2] for (text,) in connection.execute(query)}

    yield from sorted(damage(new) - damage(stored))
    query = "SELECT log_bytes FROM run"
    if new.execute(query).fetchone()[0] < stored.execute(query).fetchone()[0]:
        yield "a raw log has been deleted or cut short"


def _lost_binaries(stored: sqlite3.Connection, new: sqlite3.Connection) -> Iterator[str]:
    lost: dict[str, str] = {}
    for condition, phrase in _MODULE_PROPERTIES.items():
        query = f"SELECT content_id, path FROM modules WHERE {condition}"
        remaining = {content_id for content_id, _ in new.execute(query)}
        for content_id, path in stored.execute(query):
            if content_id not in remaining:
                lost.setdefault(content_id, f"{path} {phrase}")
    yield from lost.values()


def _lost_remarks(stored: sqlite3.Connection, new: sqlite3.Connection) -> Iterator[str]:
    """The compiler's optimization records are not kept in the project, so `make clean` deletes them."""
    remarked = {row for (row,) in stored.execute("SELECT row FROM remarks")}
    unremarked = new.execute("SELECT id FROM rows WHERE id NOT IN (SELECT row FROM remarks)")
    if rows := sorted(row for (row,) in unremarked if row in remarked):
        yield f"the compiler's remarks on loop {rows[0]} were not found"


def _changed_traffic(stored: sqlite3.Connection, new: sqlite3.Connection) -> Iterator[str]:
    """Format 1 has traffic without an error. It was corrected from records of the log that are no longer used."""
    query = "SELECT row, self_l2_bytes, self_l3_bytes, self_dram_bytes FROM figures WHERE self_dram_bytes NOTNULL"
    earlier = set(map(tuple, stored.execute(f"{query} AND self_dram_bytes_error ISNULL")))
    if earlier - set(map(tuple, new.execute(query))):
        yield "its cache traffic was estimated by a method that this version does not have"


def _changed_ids(stored: sqlite3.Connection, new: sqlite3.Connection) -> Iterator[str]:
    """Users' scripts and selections hold row IDs. They change if the project's table of IDs has been deleted."""
    # A row is known by its module, its kind and its lowest header, as in that table.
    query = """
        SELECT rows.id, content_id, rows.kind,
            coalesce((SELECT min(address) FROM parts WHERE row = rows.id AND is_loop), address)
        FROM rows JOIN modules ON modules.id = module
    """
    earlier, now = ({row[0]: tuple(row[1:]) for row in each.execute(query)} for each in (stored, new))
    present = set(now.values())
    if any(now[number] != code if number in now else code in present for number, code in earlier.items()):
        yield "its rows would get other IDs"
