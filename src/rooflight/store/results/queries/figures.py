"""Queries about the times and counts of rows, of their parts, and of the nodes of the call tree."""

from typing import NamedTuple

from rooflight.store.results.queries.reader import SubjectQueries
from rooflight.store.results.tables import FiguresRecord, NodeRecord

# The `figures` table also holds the figures of parts and of nodes. This picks those of whole rows.
_OF_ROWS = "figures WHERE node = 0 AND part = 0"


class CountSums(NamedTuple):
    """The self counts of several rows, added up. A sum is None if none of the rows was counted."""

    flop: int | None
    flop_sp: int | None
    flop_dp: int | None
    intop: int | None
    bytes_loaded: int | None
    bytes_stored: int | None
    instructions: int | None
    unknown_instructions: int | None

    @property
    def bytes(self) -> int | None:
        return None if self.flop is None else (self.bytes_loaded or 0) + (self.bytes_stored or 0)


NO_COUNTS = CountSums._make([None] * len(CountSums._fields))

_SUMS = ", ".join(f"sum(self_{name}) AS {name}" for name in CountSums._fields)


class NativeLoop(NamedTuple):
    """A loop of a counting run, with the time in inserted code taken off its total time."""

    row: int
    own: int  # It is in a module that the user built.
    total_samples: int | None
    total_time: float | None


class FigureQueries(SubjectQueries):
    # Rows and their parts.

    def of_row(self, row: int) -> FiguresRecord | None:
        found = self._read.records(FiguresRecord, f"SELECT * FROM {_OF_ROWS} AND row = ?", row)
        return found[0] if found else None

    def of_all_rows(self) -> dict[int, FiguresRecord]:
        """By ID."""
        return {each.row: each for each in self._read.records(FiguresRecord, f"SELECT * FROM {_OF_ROWS}")}

    def of_timed_rows(self) -> dict[int, FiguresRecord]:
        """By ID, those of the rows that took time, themselves or in what they ran."""
        query = f"SELECT * FROM {_OF_ROWS} AND (total_samples > 0 OR self_time > 0"
        query += " OR total_system_samples > 0 OR total_page_faults > 0)"
        return {each.row: each for each in self._read.records(FiguresRecord, query)}

    def flop_by_row(self) -> dict[int, int]:
        """By ID, for the rows that did any themselves."""
        return self._read.mapping(f"SELECT row, self_flop FROM {_OF_ROWS} AND self_flop > 0")

    def of_parts(self, row: int) -> list[FiguresRecord]:
        self._read.supply_details(row)
        return self._read.records(FiguresRecord, "SELECT * FROM figures WHERE node = 0 AND row = ? AND part > 0", row)

    def source_iterations_by_parts(self) -> dict[int, int]:
        """By ID, the source iterations as format 1 gives them, which has no column for them.

        A loop is left out if they are not known for one of its parts that ran.
        """
        self._read.supply_details(None)
        return self._read.mapping(
            "SELECT row, sum(iterations * source_iterations_each) FROM parts JOIN figures USING (row, part)"
            " WHERE node = 0 AND self_instructions > 0"
            " GROUP BY row HAVING count(*) = count(iterations * source_iterations_each)"
        )

    def native_loops(self) -> list[NativeLoop]:
        """By self time without inserted code. Instruction counts order the loops that have too few samples for that."""
        return self._read.records(
            NativeLoop,
            "SELECT row, own, total_samples, total_time - total_inserted_time AS total_time FROM rows"
            " JOIN figures ON row = rows.id AND node = 0 AND part = 0 JOIN modules ON modules.id = rows.module"
            " WHERE rows.kind = 'loop'"
            " ORDER BY iif(samples > 2, self_time - self_inserted_time, 0) DESC, self_instructions DESC, rows.id",
        )

    # Lists of IDs.

    def rows(self) -> list[int]:
        return self._read.column(f"SELECT row FROM {_OF_ROWS}")

    def uncounted_rows(self) -> list[int]:
        return self._read.column(f"SELECT row FROM {_OF_ROWS} AND self_flop ISNULL")

    def rows_by_instructions(self) -> list[int]:
        """Every row that has figures, beginning with the one that executed the most instructions."""
        return self._read.column(f"SELECT row FROM {_OF_ROWS} ORDER BY self_instructions DESC, row")

    def vectorized_loops(self) -> list[int]:
        """The vectorized loops that have figures."""
        return self._read.column(f"SELECT id FROM rows CROSS JOIN {_OF_ROWS} AND row = id AND rows.vectorized")

    def own_loops_and_busy_rows(self, least_instructions: float) -> list[int]:
        """Every loop of the user's own modules, and any other row that executed at least so many instructions."""
        return self._read.column(
            f"SELECT row FROM {_OF_ROWS} AND (self_instructions >= ? OR row IN"
            " (SELECT rows.id FROM rows JOIN modules ON modules.id = module WHERE own AND rows.kind = 'loop'))",
            least_instructions,
        )

    # The whole run.

    def has_counted_instructions(self) -> bool:
        return bool(self._read.column("SELECT row FROM figures WHERE self_instructions > 0 LIMIT 1"))

    def native_time(self) -> float:
        """The CPU time of all rows, without the time in inserted code."""
        return float(self._read.column(f"SELECT total(self_time - self_inserted_time) FROM {_OF_ROWS}")[0])

    def sums(self) -> CountSums:
        """Over all rows."""
        return self._read.records(CountSums, f"SELECT {_SUMS} FROM {_OF_ROWS}")[0]

    def sums_of_work(self) -> CountSums:
        """Over the program's own work, without waiting and language runtimes."""
        query = f"SELECT {_SUMS} FROM rows CROSS JOIN {_OF_ROWS} AND row = id AND category = 'work'"
        return self._read.records(CountSums, query)[0]

    # The call tree.

    def nodes(self) -> list[NodeRecord]:
        """Each parent comes before its children."""
        return self._read.records(NodeRecord, "SELECT * FROM nodes ORDER BY id")

    def of_nodes(self) -> dict[int, FiguresRecord]:
        """By the node's ID."""
        return {each.node: each for each in self._read.records(FiguresRecord, "SELECT * FROM figures WHERE node > 0")}

    def total_times_of_children(self, row: int) -> dict[int, float | None]:
        """By ID, the total time of each loop and function directly under a row, over all call paths; longest first."""
        return self._read.mapping(
            "SELECT nodes.row, sum(total_time) AS time FROM nodes JOIN figures ON node = nodes.id"
            " WHERE parent IN (SELECT id FROM nodes WHERE row = ?) GROUP BY nodes.row ORDER BY time DESC",
            row,
        )

    def elapsed_times_below(self, row: int) -> dict[int, float]:
        """By ID, the elapsed user time that each other row was sampled for while it ran under this one."""
        return self._read.mapping(
            "WITH RECURSIVE below(id) AS (SELECT id FROM nodes WHERE row = ?1"
            " UNION SELECT nodes.id FROM nodes JOIN below ON parent = below.id)"
            " SELECT row, sum(self_elapsed * ifnull(self_time / (self_time + self_system_time), 1))"
            " FROM figures WHERE node IN below AND row != ?1 AND samples GROUP BY row",
            row,
        )
