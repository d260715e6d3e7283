"""What a result keeps of the inputs of attribute/, so that figures can be worked out for a part of its run."""

import contextlib
import json
import sqlite3
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields, replace

import numpy as np

from rooflight.errors import RooflightError
from rooflight.finalize.arrays import Flags, Integers, Table
from rooflight.finalize.attribute import figures
from rooflight.finalize.code.layout import CodeLayout
from rooflight.finalize.ranks import rank_checks
from rooflight.finalize.read.measurement import MeasuredSums
from rooflight.finalize.threads.bounds import USE, Bottlenecks
from rooflight.finalize.write import allocations, figure_tables, packing, run_tables
from rooflight.finalize.write.figure_tables import Selection
from rooflight.store.results import narrowing
from rooflight.store.results.tables import RankRecord, RunRecord
from rooflight.store.results.writing import ResultWriter, read_packed

_ENTRY = "shared"


def write(
    result: ResultWriter, layout: CodeLayout, selection: Selection, bottlenecks: Bottlenecks, **tables: Table | Integers
) -> None:
    """`tables` are the `paths`, `threads` and `sites` of StoredInputs."""
    kept = {
        field.name: getattr(each, field.name) for each in (layout, selection, bottlenecks) for field in fields(each)
    }
    result.add_packed(_ENTRY, packing.pack(kept | tables))


@contextlib.contextmanager
def unless_damaged(message: str) -> Iterator[None]:
    """Arrays that we did not write may fail in many ways. `message` has {} in place of the cause."""
    try:
        yield
    except (
        ValueError, LookupError, TypeError, ArithmeticError, MemoryError, RecursionError, zlib.error, sqlite3.Error
    ) as error:  # fmt: skip
        raise RooflightError(message.format(error)) from error


@dataclass(frozen=True)
class StoredInputs:
    """All but the measurement. Ranks are known by their index in `ranks`."""

    layout: CodeLayout
    selection: Selection
    bottlenecks: Bottlenecks
    paths: Table
    threads: Table
    sites: Integers | None  # as allocations.write_sites gave them; None in format 1
    run: RunRecord
    ranks: list[RankRecord]
    machines: dict[int, dict[str, object]]
    is_stored: Flags  # for each row of the layout: whether the database has it

    @classmethod
    def read(cls, connection: sqlite3.Connection) -> "StoredInputs":
        shared = packing.unpack(read_packed(connection, _ENTRY))
        layout = CodeLayout(**{field.name: shared[field.name] for field in fields(CodeLayout)})
        rank_checks.check_code(layout, shared["paths"])
        return cls(
            layout,
            Selection(**{field.name: shared[field.name] for field in fields(Selection)}),
            Bottlenecks(*(shared.get(field.name, np.empty(0, USE)) for field in fields(Bottlenecks))),
            shared["paths"],
            shared["threads"],
            shared.get("sites"),
            narrowing.stored_run(connection),
            narrowing.stored_ranks(connection),
            {id: json.loads(each.description) for id, each in narrowing.stored_machines(connection).items()},
            rank_checks.stored_rows(layout, shared["row_ids"], narrowing.stored_parents(connection)),
        )

    @property
    def has_kernel_time(self) -> bool:
        return any(rank.page_faults is not None for rank in self.ranks)

    def work_out(self, measured: MeasuredSums, ranks: Sequence[int]) -> figures.Figures:
        """The figures of what was `measured` in these ranks."""
        rank_checks.check_samples(measured.samples)
        shown = [self.ranks[index] for index in ranks]
        cpus = run_tables.allowed_cpus(
            (rank.host, self.machines[rank.machine], json.loads(rank.cpus) if rank.cpus else None) for rank in shown
        )
        measured, has_stacks = replace(measured, threads=self.threads), bool(self.run.stacks)
        return figures.work_out(
            self.layout, self.paths, measured, cpus, self.bottlenecks, has_stacks, self.has_kernel_time
        )

    def show(self, connection: sqlite3.Connection, found: figures.Figures, faults: Table, rows: Flags) -> None:
        """Put the figures in the place of the stored ones, with the details of these `rows`.

        `faults` is their table of measurement.FAULTS.
        """
        rank_checks.check_rows(self.is_stored, found)
        narrowing.hide_figures(connection)
        result, numbers = ResultWriter(connection), [rank.rank for rank in self.ranks]
        figure_tables.write(result, self.layout, found, self.selection, self.threads, numbers, bool(self.run.counted))
        figure_tables.write_details(result, self.layout, found, self.selection, rows)
        if self.sites is not None:
            allocations.write_faults(result, self.layout, self.paths, faults, self.sites, self.selection)
        narrowing.hide_idle_rows(connection)
