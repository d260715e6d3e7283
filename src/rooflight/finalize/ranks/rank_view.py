"""Open a result as if it held one rank alone."""

import sqlite3
from pathlib import Path

from rooflight import log
from rooflight.errors import RooflightError, UsageError
from rooflight.store.results import database, narrowing


def connect(path: Path, rank: int) -> sqlite3.Connection:
    """Open the database at `path` with only this MPI rank's figures. Rows keep their IDs, but nodes do not."""
    connection = database.connect(path)
    ranks = narrowing.stored_ranks(connection)
    if rank not in (known := [each.rank or 0 for each in ranks]):
        connection.close()
        there = f"ranks {min(known)} to {max(known)}" if len(known) > 1 else f"only rank {known[0]}"
        raise UsageError(f"this result has no rank {rank}: it has {there}. Leave --rank out to see them together.")
    if len(ranks) > 1:
        log.debug("working out the figures of rank %d from %s", rank, path)
        try:
            _narrow(connection, known.index(rank), rank)
        except RooflightError:
            connection.close()
            raise
    return connection


def _narrow(connection: sqlite3.Connection, index: int, rank: int) -> None:
    from rooflight.finalize.ranks.stored_inputs import StoredInputs, unless_damaged
    from rooflight.finalize.read.measurement import MeasuredSums
    from rooflight.finalize.write import packing
    from rooflight.store.results.writing import read_packed

    with unless_damaged(f"the figures of rank {rank} cannot be read ({{}}). Leave --rank out."):
        inputs = StoredInputs.read(connection)
        measured = MeasuredSums.from_stored(packing.unpack(read_packed(connection, f"rank {index}")))
        found = inputs.work_out(measured, [index])
        narrowing.show_ranks(connection, [inputs.ranks[index]])
        inputs.show(connection, found, measured.faults, found.shown)
