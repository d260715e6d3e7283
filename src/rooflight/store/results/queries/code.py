"""Queries about the program's code: what and where each loop and function is, how it was built, and its source."""

from typing import TYPE_CHECKING, NamedTuple

from rooflight.addresses import ModuleAddress
from rooflight.store.results.queries.reader import SubjectQueries
from rooflight.store.results.tables import FileRecord, PartRecord

if TYPE_CHECKING:
    from rooflight.store.selection import SelectedLoop

_ROW_CODE = """
    SELECT rows.id, parent_id, rows.kind, function, modules.name AS module, address, files.path AS file, line,
        depth, innermost, category, vectorized, isa, lanes, vector_bytes, data_types, traits, has_statement
    FROM rows JOIN modules ON modules.id = rows.module LEFT JOIN files ON files.id = rows.file"""

_FILE_USERS = """
    SELECT DISTINCT content_id, own, file FROM modules JOIN (
        SELECT module, file FROM rows
        UNION SELECT module, instructions.file FROM instructions JOIN rows ON rows.id = row
    ) ON module = modules.id"""


class _FileUser(NamedTuple):
    content_id: str
    file: int | None


class RowCode(NamedTuple):
    """What a loop or function is: its record in `rows`, with the names of its module and file in place of their IDs."""

    id: int
    parent_id: int | None
    kind: str
    function: str
    module: str
    address: int
    file: str | None
    line: int | None
    depth: int
    innermost: int
    category: str
    vectorized: int | None
    isa: str | None
    lanes: int | None
    vector_bytes: int | None
    data_types: str
    traits: str
    has_statement: int | None = None


class RowLine(NamedTuple):
    """Where a row is written, which its inlined copies have in common."""

    id: int
    category: str
    file: int | None  # a number
    line: int | None


class RowBuild(NamedTuple):
    """The module that holds a loop or function, and the compiler that built it."""

    module_path: str
    content_id: str
    own: int  # The user built the module, and did not merely install it.
    producer: str | None  # the compiler, with its version and flags
    kind: str  # of the module, as in its table


class CodeQueries(SubjectQueries):
    def row(self, row: int) -> RowCode | None:
        found = self._read.records(RowCode, f"{_ROW_CODE} WHERE rows.id = ?", row)
        return found[0] if found else None

    def all_rows(self) -> dict[int, RowCode]:
        """By ID."""
        return {code.id: code for code in self._read.records(RowCode, _ROW_CODE)}

    def lines(self) -> dict[int, RowLine]:
        """By ID."""
        return {each.id: each for each in self._read.records(RowLine, "SELECT id, category, file, line FROM rows")}

    def parts(self, row: int) -> list[PartRecord]:
        """All that the compiler made of a source loop, whether it ran or not."""
        return self._read.records(PartRecord, "SELECT * FROM parts WHERE row = ?", row)

    def inner_loops(self, row: int) -> list[int]:
        """The IDs of the loops inside a row, at every depth."""
        return self._read.column(
            "WITH RECURSIVE inside(id) AS (SELECT id FROM rows WHERE parent_id = ?"
            " UNION SELECT rows.id FROM rows JOIN inside ON parent_id = inside.id) SELECT id FROM inside",
            row,
        )

    def build(self, row: int) -> RowBuild:
        """The row must be one of this run's."""
        return self._read.records(
            RowBuild,
            "SELECT modules.path AS module_path, content_id, own, producers.text AS producer, modules.kind FROM rows"
            " JOIN modules ON modules.id = module LEFT JOIN producers ON producers.id = producer WHERE rows.id = ?",
            row,
        )[0]

    def widest_vectors(self, row: int) -> int:
        """The bytes of the widest vectors in any loop of the row's module that has the row's compiler and flags.

        It is 0 if none of those loops is vectorized.
        """
        (widest,) = self._read.column(
            "SELECT max(other.vector_bytes) FROM rows AS given CROSS JOIN rows AS other"
            " WHERE given.id = ? AND other.module = given.module AND other.producer IS given.producer"
            " AND other.vectorized",
            row,
        )
        return widest or 0

    def reasons_against_vectorizing(self, row: int) -> list[str]:
        """What the compiler's optimization record says of a loop that it left scalar, in the record's order."""
        return self._read.column(
            "SELECT DISTINCT text FROM remarks WHERE row = ? AND NOT vectorized ORDER BY rowid", row
        )

    def as_selected_loop(self, row: int) -> "SelectedLoop | None":
        """A loop as `map` and `dependencies` take it. None if the run has no machine loop for this ID."""
        from rooflight.store.selection import SelectedLoop, SelectedMachineLoop

        parts = tuple(
            SelectedMachineLoop(
                ModuleAddress(part.address), part.role, bool(part.vectorized), part.source_iterations_each
            )
            for part in self.parts(row)
            if part.is_loop
        )
        if not parts or (code := self.row(row)) is None:
            return None
        build = self.build(row)
        return SelectedLoop(
            id=row,
            function=code.function,
            module=code.module,
            module_path=build.module_path,
            content_id=build.content_id,
            file=code.file,
            line=code.line,
            innermost=bool(code.innermost),
            parts=parts,
        )

    def files_at(self, path: str) -> list[FileRecord]:
        """The records of the source file that the debug information calls `path`."""
        return self._read.records(FileRecord, "SELECT * FROM files WHERE path = ?", path)

    def files_of(self, row: int) -> list[FileRecord]:
        """The source files of a row and its instructions. Another module may have other texts at the same paths."""
        return self._read.records(
            FileRecord,
            "SELECT * FROM files WHERE id IN (SELECT file FROM rows WHERE id = ?1"
            " UNION SELECT file FROM instructions WHERE row = ?1)",
            row,
        )

    def texts_by_module(self) -> dict[tuple[str, str], FileRecord]:
        """The source files that have a text, by the content ID of their module and by their path."""
        files = {file.id: file for file in self._read.records(FileRecord, "SELECT * FROM files WHERE text NOTNULL")}
        users = self._read.records(_FileUser, f"SELECT content_id, file FROM ({_FILE_USERS})")
        return {(user.content_id, files[user.file].path): files[user.file] for user in users if user.file in files}

    def missing_files(self) -> list[str]:
        """What a search path could add to the result, each as a phrase: binaries, debug files, and then sources."""
        return self._read.column(
            f"""
            SELECT phrase FROM (
                SELECT 1 AS kind, path AS phrase FROM modules
                WHERE architecture ISNULL AND kind = 'file' AND id IN (SELECT module FROM rows)
                UNION SELECT 2, iif(has_lines, 'some debug files of ', 'the debug information of ') || path FROM modules
                WHERE own AND (NOT has_lines OR missing_debug_files) AND architecture NOTNULL AND kind = 'file'
                    AND id IN (SELECT module FROM rows)
                UNION SELECT 3 + (path LIKE '/usr/%'), path || iif(state = 'edited', ' as it was built', '')
                FROM files JOIN ({_FILE_USERS}) ON file = id
                WHERE own AND state IN ('missing', 'edited') AND path NOT LIKE '%<%>'
            ) ORDER BY kind, phrase"""
        )

    def source_texts(self) -> dict[str, str]:
        """The text of each source file that was kept, by its path."""
        return self._read.mapping("SELECT path, text FROM files WHERE text IS NOT NULL")
