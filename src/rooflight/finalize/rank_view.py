"""A finalized run as if it held one rank alone."""

import json
import re
import sqlite3
import zlib
from dataclasses import fields, replace
from pathlib import Path

from rooflight.errors import RooflightError, UsageError
from rooflight.store import database


def connect(path: Path, rank: int) -> sqlite3.Connection:
    """Temporary tables with that rank's figures hide those of the whole run. Rows keep their IDs; nodes do not."""
    connection = database.connect(path)
    ranks = [row[0] for row in connection.execute("SELECT rank FROM ranks ORDER BY rowid")]
    if rank not in (known := [each or 0 for each in ranks]):
        connection.close()
        there = f"ranks {min(known)} to {max(known)}" if len(known) > 1 else f"only rank {known[0]}"
        raise UsageError(f"this result has no rank {rank}: it has {there}. Leave --rank out to see them together.")
    if len(ranks) > 1:
        try:
            _narrow(connection, ranks, known.index(rank))
        except (ValueError, LookupError, TypeError, MemoryError, RecursionError, zlib.error, sqlite3.Error) as error:
            connection.close()
            raise RooflightError(f"the figures of rank {rank} cannot be read ({error}). Leave --rank out.") from error
    return connection


def _narrow(connection: sqlite3.Connection, ranks: list[int | None], index: int) -> None:
    from rooflight.finalize import figure_tables, figures, packing, rank_checks, run_tables
    from rooflight.finalize.layout import Layout
    from rooflight.finalize.measurement import Measurement

    connection.execute("PRAGMA temp_store = MEMORY")
    for table in figure_tables.TABLES:
        (definition,) = connection.execute("SELECT sql FROM main.sqlite_master WHERE name = ?", (table,)).fetchone()
        connection.execute(re.sub(r"^CREATE TABLE", "CREATE TEMP TABLE", definition))
    connection.execute("CREATE TEMP TABLE ranks AS SELECT * FROM main.ranks WHERE rowid = ?", (index + 1,))
    connection.execute(
        "CREATE TEMP TABLE notices AS SELECT * FROM main.notices WHERE rank IS NULL OR rank = ?", (ranks[index],)
    )
    connection.execute("CREATE TEMP TABLE regions AS SELECT * FROM main.regions WHERE rank = ?", (ranks[index],))
    query = "SELECT host, description, cpus FROM ranks JOIN machines ON machine = id"
    host, machine, own = connection.execute(query).fetchone()
    counted, stacks = connection.execute("SELECT counted, stacks FROM run").fetchone()

    shared = packing.get(connection, "shared")
    layout = Layout(**{field.name: shared[field.name] for field in fields(Layout)})
    selection = figure_tables.Selection(**{field.name: shared[field.name] for field in fields(figure_tables.Selection)})
    measured = replace(Measurement(**packing.get(connection, f"rank {index}")), threads=shared["threads"])
    rank_checks.check_arrays(layout, shared["paths"], measured.samples)
    cpus = run_tables.allowed_cpus([(host, json.loads(machine), own and json.loads(own))])
    found = figures.work_out(layout, shared["paths"], measured, cpus, stacks)
    figure_tables.write(connection, layout, found, selection, measured.threads, ranks, counted)

    shown = "SELECT row FROM figures WHERE node = 0"
    connection.execute(f"CREATE TEMP VIEW rows AS SELECT * FROM main.rows WHERE id IN ({shown})")
    connection.execute(f"CREATE TEMP VIEW parts AS SELECT * FROM main.parts WHERE row IN ({shown})")
    rank_checks.check_figures(connection)
    connection.commit()
