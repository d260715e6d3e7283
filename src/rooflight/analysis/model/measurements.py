"""What was measured: the joined runs of one piece of work, read as rows.

This is the lower half of a result. It looks figures up and draws no conclusions from them. The summary, the notes, the
roofline, the memory findings and the advice are each computed from it, and `result.Result` offers them all together.
What few commands need is imported where it is used, because imports take most of a small report's time.
"""

from collections import ChainMap
from collections.abc import Collection, Mapping
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING, Any

from rooflight.analysis.limits.row_limits import ExperimentRow, RowLimits
from rooflight.analysis.model import call_tree, joining, metrics, vector_gain
from rooflight.analysis.model.allocations import AllocationRow, allocation_rows, main_places
from rooflight.analysis.model.modules import ModuleRow, module_rows
from rooflight.analysis.model.regions import RegionRow, region_rows
from rooflight.analysis.model.rows import Row, Scope, TreeRow
from rooflight.analysis.parallel import balance
from rooflight.analysis.roofline.ceilings import Ceilings
from rooflight.analysis.timeline.rows import TimeRange
from rooflight.analysis.wording import seconds
from rooflight.errors import UsageError
from rooflight.store.machine import LEVELS, Machine, Roof
from rooflight.store.project import Project
from rooflight.store.results.queries.code import RowCode
from rooflight.store.results.tables import FiguresRecord, PartRecord

if TYPE_CHECKING:
    from rooflight.analysis.model.listing import Listing, UnknownInstruction

_HOT_SHARE = 0.002  # of the CPU time

_SLIGHT_SHARE = 0.01


class Measurements:
    """Times and counts by loop and function, for one MPI rank or, if `rank` is None, for all of them."""

    def __init__(self, project: Project, sources: joining.JoinedRuns, rank: int | None = None) -> None:
        self.project = project
        self.sources = sources
        self.rank = rank
        self.cpu_time = sources.times.cpu_time
        self.whole_time = sources.times.whole_time
        self.ceilings = Ceilings(sources.times)
        self._basis = metrics.Basis(
            self.whole_time,
            self.ceilings,
            sources.counts is not None,
            sources.times.counted,
            sources.times.has_kernel_time,
            sources.times.inconclusive,
        )
        self._counts: Mapping[int, FiguresRecord] = {} if sources.counts is None else sources.counts.figures
        self._rows: dict[int, Row] = {}
        self._limits = RowLimits(sources.counts, sources.times.figures.get)

    @property
    def title(self) -> str:
        """Which runs, ranks and range it shows."""
        times, *counts = self.sources.runs
        where = " where counting slowed them" if times.rescaling else ""
        shown = f"times from {times.title}{where}, counts from {counts[0].title}" if counts else times.title
        if self.rank is not None:
            shown += f", rank {self.rank}"
        elif len(times.ranks) > 1:
            shown += f", all {len(times.ranks)} ranks"
        if chosen := self.range:
            shown += f", {chosen.phase or ''}".rstrip() + f" from {seconds(chosen.start)} to {seconds(chosen.end)}"
        return shown

    @property
    def range(self) -> TimeRange | None:
        """The part of the run that it shows, if one was chosen."""
        return self.sources.range

    @property
    def machine(self) -> Machine:
        return self.sources.times.machine

    @property
    def has_stacks(self) -> bool:
        """Whether it has counts under each call path."""
        return bool(self.sources.counts and self.sources.counts.header.stacks)

    @cached_property
    def measured(self) -> bool:
        """Whether it has a single sample or count."""
        return bool(self.whole_time or self.sources.runs[-1].queries.figures.has_counted_instructions())

    def survey(self, *, top: int | None = None, parts: bool = False) -> list[Row]:
        """Loops and functions by self time, then by FLOP. With `parts`, each loop is followed by its own."""
        rows = [
            self.row(number)
            for number in (self._active_ids if top and top <= len(self._active_ids) else self.ids)[:top]
        ]
        return [shown for row in rows for shown in (row, *self.parts(row.id))] if parts else rows

    def hottest(self, top: int | None = None) -> list[Row]:
        """The program's own work, without waiting and runtimes. Rows with too few samples to rank go by FLOP."""

        times, flop = self.sources.times.active, self.sources.runs[-1].flop
        slight = _SLIGHT_SHARE * sum(timed.self_cpu_time for timed in times.values())

        def weight(number: int) -> tuple[float, int, int]:
            samples = timed.all_samples if (timed := times.get(number)) else 0
            time = timed.self_cpu_time if timed and samples >= metrics.LEAST_SAMPLES else 0.0
            # Ten system calls are ten samples, however little time they take.
            is_slight = timed and timed.samples < metrics.LEAST_SAMPLES and time < slight
            return 0.0 if is_slight else time, flop.get(number, 0), samples

        ranked = sorted(self._active_ids, key=weight, reverse=True)
        work = (number for number in ranked if any(weight(number)) and self.code[number].category == "work")
        return [self.row(number) for number in islice(work, top)]

    def row(self, id: int) -> Row:
        """The loop or function with this ID."""
        if id not in self._rows:
            if id not in self.code:
                raise UsageError(f"this result has no loop or function {id}. `rooflight report survey` lists the IDs.")
            code = self.code[id]
            vector = vector_gain.of_loop(self.sources.counts, code)
            self._rows[id] = metrics.make_row(
                Row,
                self._basis,
                code,
                self.sources.times.figures.get(id),
                self._counts.get(id),
                self._by_parts.get(id) if code.has_statement is None and code.kind == "loop" else None,
                vector_gain=vector and vector.gain,
                vector_efficiency=vector and vector.efficiency,
                **self._correction(id),
                allocated_at=self._main_allocations.get(id),
                **self._limits.columns(id, code.file)._asdict(),
                **(vars(self._spread[id]) if id in self._spread else {}),
            )
        return self._rows[id]

    def _correction(self, id: int) -> dict[str, float]:
        times = self.sources.times
        if not (measured := times.slowdowns.get(id)):
            return {}
        factor, time = times.correction(id), times.figures[id].self_time
        return {"slowdown": factor, "self_time_error": max(abs(time * factor / bound - time) for bound in measured)}

    def parts(self, id: int) -> list[Row]:
        """A loop's vector body, peel, remainder and other versions: those that ran."""
        if self.row(id).kind != "loop":
            return []
        # Two runs may number the parts of a loop differently, so the parts are matched by their addresses.
        figures_by_run: list[dict[int, FiguresRecord]] = []
        described: dict[int, PartRecord] = {}
        for stored in self.sources.runs:
            ran = {
                each.part: each
                for each in stored.queries.figures.of_parts(id)
                if each.samples or each.self_instructions
            }
            parts = [part for part in stored.queries.code.parts(id) if part.part in ran]
            figures_by_run.append({part.address: ran[part.part] for part in parts})
            described |= {part.address: part for part in parts}
        timed, counted = figures_by_run[0], figures_by_run[-1]
        return [self._part_row(part, timed.get(address), counted.get(address)) for address, part in described.items()]

    def _part_row(self, part: PartRecord, timed: FiguresRecord | None, counted: FiguresRecord | None) -> Row:
        code = self.code[part.row]._replace(
            kind="part",
            parent_id=part.row,
            address=part.address,
            vectorized=part.vectorized,
            isa=part.isa,
            lanes=part.lanes,
            vector_bytes=part.vector_bytes,
            data_types=part.data_types,
            traits=part.traits,
        )
        each, iterations = part.source_iterations_each, counted.iterations if counted else None
        by_parts = each * iterations if each and iterations and code.has_statement is None else None
        return metrics.make_row(Row, self._basis, code, timed, counted, by_parts, part=part.part, role=part.role)

    def limits(self, id: int | None = None) -> list[ExperimentRow]:
        """Where the time of one row goes, or by default of each hot row, with the experiment behind each part."""
        rows = [row for row in self.hot_rows if row.category == "work"] if id is None else [self.row(id)]
        return [part for row in rows for part in self._limits.experiments(row)]

    def top_down(self, *, least_share: float = 0.0) -> list[TreeRow]:
        """Each loop and function under each call path, parents first.

        A node is left out, with all under it, if it has no more than `least_share` of both the time and the FLOP.
        """
        return call_tree.top_down(self.sources, self._basis, self.code, least_share)

    @property
    def levels(self) -> list[str]:
        """The memory levels whose traffic it has."""
        simulation = self.sources.runs[-1].header.options.get("cache_simulation")
        return [*LEVELS[: len(simulation["caches"])], "DRAM"] if simulation and not self.sources.whole else ["L1"]

    def roofs(self, threads: int | None = None) -> list[Roof]:
        """The roofs for `threads` of the job's threads.

        By default, a single process gets all its machine's roofs as they were measured, and an MPI job gets those for
        one core and for all the cores that it used.
        """
        if threads is not None:
            return list(self.ceilings.at(threads))
        if len(self.sources.times.job_ranks) == 1:
            return list(self.machine.roofs)
        return [roof for number in sorted({1, self.ceilings.cores_used}) for roof in self.ceilings.at(number)]

    def listing(self, id: int) -> "Listing":
        """A row's source, instructions and instruction mix."""
        from rooflight.analysis.model.listing import list_row

        return list_row(self.sources, self.code[self.row(id).id])

    def thread_times(self, id: int | None = None) -> list[balance.ThreadTime]:
        """The self time in each thread of one row, or by default of every row."""
        return balance.thread_times(self.sources.times, None if id is None else self.row(id).id)

    def ranks(self) -> list[balance.RankRow]:
        return balance.rank_rows(self.sources.times)

    def regions(self) -> list[RegionRow]:
        """The regions that the program's markers name. Their figures are of the whole run."""
        return region_rows(self.sources.whole or self.sources)

    def allocations(self, id: int | None = None) -> list[AllocationRow]:
        """The lines that allocated the blocks in which one row, or by default any row, had page faults."""
        return allocation_rows(self.sources.times, None if id is None else self.row(id).id)

    def modules(self) -> list[ModuleRow]:
        return module_rows(self.sources)

    def unknown_instructions(self) -> "list[UnknownInstruction]":
        from rooflight.analysis.model.listing import unknown_instructions

        return unknown_instructions(self.sources.counts) if self.sources.counts else []

    @cached_property
    def code(self) -> Mapping[int, RowCode]:
        """What and where each row is, by ID. If both runs have a row, the counting run's description is taken."""
        tables: list[Any] = [stored.code for stored in reversed(self.sources.runs)]
        return ChainMap(*tables)  # Its type asks for mutable tables, but nothing writes to these.

    @cached_property
    def heights(self) -> dict[int, int]:
        """How many levels of loops each loop has inside it, by ID."""
        from rooflight.store import criteria

        return criteria.heights(self.code.values())

    @cached_property
    def ids(self) -> list[int]:
        """The IDs of all rows, in the survey's order."""
        every = [row for stored in reversed(self.sources.runs) for row in stored.queries.figures.rows_by_instructions()]
        return list(dict.fromkeys(self._active_ids + every))

    @cached_property
    def hot_rows(self) -> list[Row]:
        """The rows with a noticeable share of the time."""
        return self.rows_with_time(_HOT_SHARE * self.whole_time)

    def rows_with_time(self, above: float = 0.0, scope: Scope = "self") -> list[Row]:
        """Those whose user and kernel time in this scope is above so many seconds, in the survey's order."""
        chosen = {
            number
            for number, timed in self.sources.times.active.items()
            if (timed.self_cpu_time if scope == "self" else timed.total_cpu_time) > above
        }
        return [self.row(number) for number in self._active_ids if number in chosen]

    def sampled_rows(self, also: Collection[int] = ()) -> list[Row]:
        """The survey without the many rows that took no time and did no FLOP, unless their IDs are in `also`."""
        return [self.row(number) for number in dict.fromkeys([*self._active_ids, *also])]

    @cached_property
    def _active_ids(self) -> list[int]:
        """The rows that took time or did FLOP, by self time, then by FLOP, then by total time."""
        times, flop = self.sources.times.active, self.sources.runs[-1].flop
        weights = {number: (0.0, each, 0.0, -number) for number, each in flop.items()}
        for number, timed in times.items():
            weights[number] = timed.self_cpu_time, flop.get(number, 0), timed.total_cpu_time, -number
        return [-weight[-1] for weight in sorted(weights.values(), reverse=True)]

    @cached_property
    def _main_allocations(self) -> dict[int, str]:
        return main_places(self.sources.times)

    @cached_property
    def _spread(self) -> dict[int, balance.Spread]:
        return balance.spread(self.sources.times)

    @cached_property
    def _by_parts(self) -> dict[int, int]:
        return self.sources.runs[-1].queries.figures.source_iterations_by_parts()
