"""Sorts a rank's measurements by scope into what was measured and its named regions, and sums up each region."""

import sqlite3
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from rooflight.finalize import counts, packing
from rooflight.finalize.layout import WORK, Layout
from rooflight.finalize.measurement import Measurement, combined
from rooflight.store import database, records

_PACKED = "region {}"


def measured(scopes: Mapping[int, Measurement], window: records.Window | None) -> Measurement:
    """The least and greatest trips of a loop that also ran outside the window are unknown."""
    kept = []
    for number, measurement in scopes.items():
        if _names(number, window) is None:
            measurement.trips["least"] = 0
            measurement = replace(Measurement.empty(), trips=measurement.trips)
        kept.append(measurement)
    return kept[0] if len(kept) == 1 else combined(kept)


def named(scopes: Mapping[int, Measurement], window: records.Window | None) -> dict[str, Measurement]:
    return {
        name: combined([each for number, each in scopes.items() if name in (_names(number, window) or ())])
        for name in (window.regions if window else ())
    }


def _names(scope: int, window: records.Window | None) -> Sequence[str] | None:
    meanings = window.scopes if window else [[]]
    return meanings[scope] if scope < len(meanings) else None


def write_times(
    connection: sqlite3.Connection, rank: int | None, window: records.Window, regions: Mapping[str, Measurement]
) -> None:
    """Their counts wait in the database until the code is known."""
    for name, region in regions.items():
        row: dict[str, object] = {"rank": rank, "name": name}
        if figures := window.regions[name]:
            row |= dict(zip(("entries", "elapsed", "waited"), figures, strict=True))
            sums = {"samples": "samples", "cpu_time": "time", "inserted_time": "inserted"}
            row |= {column: region.samples[field].sum().item() for column, field in sums.items()}
        database.insert_named(connection, "regions", [row])
        if figures:
            (number,) = connection.execute("SELECT last_insert_rowid()").fetchone()
            packing.put(connection, _PACKED.format(number), {"ranges": region.ranges, "amounts": region.amounts})


def write_counts(connection: sqlite3.Connection, layout: Layout, counted: bool) -> None:
    numbers = [number for (number,) in connection.execute("SELECT rowid FROM regions WHERE entries IS NOT NULL")]
    if numbers and counted:
        running = np.concatenate([np.zeros((1, len(WORK)), np.int64), layout.work[layout.kinds].cumsum(0)])
        for number in numbers:
            tables = packing.get(connection, _PACKED.format(number))
            ranges, first, stop = counts.instruction_ranges(layout, tables["ranges"])
            amounts, at = counts.located(layout, tables["amounts"])
            work = ranges["count"] @ (running[stop] - running[first])
            work += amounts["count"] @ layout.work_each[layout.kinds[at]]
            instructions = ranges["count"] @ (stop - first), tables["ranges"]["inserted"].sum()
            settings = ", ".join(f"{name} = ?" for name in (*WORK, "instructions", "inserted_instructions"))
            values = [max(int(value), 0) for value in (*work, *instructions)]
            connection.execute(f"UPDATE regions SET {settings} WHERE rowid = ?", (*values, number))
    connection.execute("DELETE FROM packed WHERE name LIKE ?", (_PACKED.format("%"),))
