"""Make an open result look as if some rows had taken more or less user time, without changing its file.

As in narrowing.py, temporary tables hide the stored ones. So every query sees times that still add up.
"""

import sqlite3
from collections.abc import Collection, Mapping
from typing import NamedTuple

from rooflight.store.results import narrowing


class AddedTimes(NamedTuple):
    """The seconds that are added to totals."""

    of_rows: Mapping[int, float]
    of_nodes: Mapping[int, float]


class Rescaling(NamedTuple):
    factors: Mapping[int, float]  # by row: of its self time
    time: AddedTimes
    cleared: Collection[int]  # those of the rows that have no inserted code afterwards
    inserted_time: AddedTimes


# An elapsed time changes in proportion to the user and kernel time together. Each statement sees the old values of the
# columns that it sets, and those that compare times come before those that change them.
_STATEMENTS = """
    UPDATE temp.ranks SET cpu_time = cpu_time + coalesce((SELECT gain FROM rank_gains WHERE rank IS ranks.rank), 0);
    UPDATE temp.module_times SET time = time + (
        SELECT total(self_time * (factor - 1)) FROM factors CROSS JOIN figures ON node = 0 AND row = key AND part = 0
        CROSS JOIN rows ON rows.id = key WHERE rows.module = module_times.module);
    UPDATE temp.thread_times SET self_time = self_time * (SELECT factor FROM factors WHERE key = row)
        WHERE row IN (SELECT key FROM factors);
    UPDATE temp.instruction_figures SET time = time * (
        SELECT (self_time * factor + coalesce(self_system_time, 0)) / (self_time + coalesce(self_system_time, 0))
        FROM instructions JOIN factors ON key = instructions.row
        JOIN figures ON node = 0 AND figures.row = key AND figures.part = 0 WHERE id = instruction)
        WHERE instruction IN (SELECT id FROM instructions WHERE row IN (SELECT key FROM factors));
    UPDATE temp.figures SET (self_time, self_elapsed) = (
        SELECT self_time * factor,
            self_elapsed * (1 + self_time * (factor - 1) / (self_time + coalesce(self_system_time, 0)))
        FROM factors WHERE key = row)
        WHERE self_time > 0 AND row IN (SELECT key FROM factors);
    UPDATE temp.figures SET (total_time, total_elapsed) = (
        SELECT max(total_time + gain, self_time),
            total_elapsed * (1 + max(gain, self_time - total_time) / (total_time + coalesce(total_system_time, 0)))
        FROM gains WHERE key = (CASE node WHEN 0 THEN row ELSE -node END))
        WHERE total_time > 0 AND (CASE node WHEN 0 THEN row ELSE -node END) IN (SELECT key FROM gains);
    UPDATE temp.figures SET self_inserted_time = self_inserted_time * (SELECT factor FROM factors WHERE key = row)
        WHERE row IN (SELECT key FROM factors);
    UPDATE temp.figures SET self_inserted_time = 0, self_inserted_instructions = 0
        WHERE row IN (SELECT key FROM factors WHERE is_cleared);
    UPDATE temp.figures SET total_inserted_time = (
        SELECT max(total_inserted_time + gain, 0)
        FROM inserted_gains WHERE key = (CASE node WHEN 0 THEN row ELSE -node END))
        WHERE (CASE node WHEN 0 THEN row ELSE -node END) IN (SELECT key FROM inserted_gains)
"""


def apply(connection: sqlite3.Connection, rescaling: Rescaling) -> None:
    connection.execute("PRAGMA temp_store = MEMORY")
    hidden = {name for (name,) in connection.execute("SELECT name FROM sqlite_temp_master")}  # as for one rank
    for table in {"ranks", "module_times", "thread_times", "instruction_figures", "figures"} - hidden:
        narrowing.hide(connection, table)
        connection.execute(f"INSERT INTO temp.{table} SELECT * FROM main.{table}")
    connection.execute("CREATE TEMP TABLE factors (key INTEGER PRIMARY KEY, factor REAL, is_cleared INTEGER)")
    factors = ((row, factor, row in rescaling.cleared) for row, factor in rescaling.factors.items())
    connection.executemany("INSERT INTO factors VALUES (?, ?, ?)", factors)
    for table, (of_rows, of_nodes) in (("gains", rescaling.time), ("inserted_gains", rescaling.inserted_time)):
        gains = [*of_rows.items(), *((-node, gain) for node, gain in of_nodes.items())]  # A node's key is negative.
        connection.execute(f"CREATE TEMP TABLE {table} (key INTEGER PRIMARY KEY, gain REAL)")
        connection.executemany(f"INSERT INTO {table} VALUES (?, ?)", (each for each in gains if each[1]))
    connection.execute(
        "CREATE TEMP TABLE rank_gains AS SELECT rank, total(self_time * (factor - 1)) AS gain"
        " FROM factors CROSS JOIN thread_times ON row = key CROSS JOIN threads ON threads.id = thread GROUP BY rank"
    )
    for statement in _STATEMENTS.split(";"):
        connection.execute(statement)
    connection.commit()
