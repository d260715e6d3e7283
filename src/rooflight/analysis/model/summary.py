"""The figures of a whole run."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from rooflight.analysis.model.measurements import Measurements
from rooflight.analysis.model.metrics import GIGA, LEAST_SAMPLES, ratio, sum_if_known
from rooflight.analysis.model.notes import Note
from rooflight.analysis.model.true_times import disturbance
from rooflight.store.privacy import masking
from rooflight.store.results.queries.figures import NO_COUNTS


@dataclass(frozen=True, kw_only=True)
class Summary:
    """docs/reference.md describes each field. None means not measured."""

    times_from: str
    counts_from: str | None
    stale: tuple[str, ...]
    name: str | None
    command: str
    cpu_model: str
    hosts: int
    ranks: int
    rank: int | None
    range_start: float | None
    range_end: float | None
    phase: str | None
    processes: int
    threads: int
    complete: bool
    measured: bool
    status: int | None
    elapsed: float
    cpu_time: float
    system_time: float | None
    attributed_system_time: float | None
    unattributed_system_time: float | None
    fault_time: float | None
    page_faults: int | None
    translation_time: float | None
    samples: int
    work_time: float
    openmp_wait_time: float
    mpi_time: float
    interpreter_time: float
    compiler_time: float
    garbage_collector_time: float
    vectorized_loops: int
    vectorized_time: float
    flop: int | None
    flop_sp: int | None
    flop_dp: int | None
    intop: int | None
    bytes: int | None
    instructions: int | None
    unknown_instructions: int | None
    gflops: float | None
    peak_gflops: float | None
    ai: float | None
    disturbed: bool
    uncounted_share: float | None
    notes: tuple[str, ...]

    @property
    def whole_time(self) -> float:
        """The user and kernel time of all rows, which their shares are of."""
        return self.cpu_time + (self.attributed_system_time or 0.0) + (self.unattributed_system_time or 0.0)

    @property
    def runtime_times(self) -> dict[str, float]:
        """The CPU time outside the program's own work, by the category of its rows."""
        return {
            "openmp_wait": self.openmp_wait_time,
            "mpi": self.mpi_time,
            "interpreter": self.interpreter_time,
            "compiler": self.compiler_time,
            "garbage_collector": self.garbage_collector_time,
        }


def summarize(result: Measurements, notes: Sequence[Note]) -> Summary:
    times, counts = result.sources.times, result.sources.counts
    ranks = times.ranks
    sums = counts.queries.figures.sums() if counts and result.measured else NO_COUNTS

    by_category: dict[str, float] = defaultdict(float)
    vectorized_time = added_time = 0.0
    for row, figures in times.active.items():
        if time := figures.self_time:
            by_category[result.code[row].category] += time
            vectorized_time += time if result.code[row].vectorized else 0.0
            added_time += time * times.correction(row) - time / (1 + disturbance.slowdown(figures))
    nowhere = {module.name for module in times.modules if module.kind == "unknown"}
    placed = [figures for row, figures in times.active.items() if result.code[row].module not in nowhere]
    unplaced = sum(module.system_time or 0.0 for module in times.modules if module.kind == "unknown")
    elapsed = max(record.elapsed for record in ranks)
    waited = max(record.translation_time or 0.0 for record in ranks)
    if whole := result.sources.whole:  # When the run waited is not known, so any idle time of a range may be that.
        idle = max(elapsed - result.whole_time / result.ceilings.cores_used, 0.0)
        waited = min(max(record.translation_time or 0.0 for record in whole.runs[-1].ranks), idle)
    # Measuring makes a run longer in two ways: counters slow its rows, and it waits while its code is translated.
    added_share = (ratio(added_time, result.whole_time) or 0.0) + (ratio(waited, elapsed) or 0.0)
    precision = "sp" if (sums.flop_sp or 0) > (sums.flop_dp or 0) else "dp"
    peaks = [roof.value for roof in result.roofs(result.ceilings.cores_used) if roof.precision == precision]
    gaps = [module.uncounted_share for module in result.modules() if module.uncounted_share is not None]
    vectorized_loops = {row for stored in result.sources.runs for row in stored.queries.figures.vectorized_loops()}
    return Summary(
        times_from=times.run.name,
        counts_from=counts.run.name if counts else None,
        stale=tuple(stale.run for stale in result.sources.stale),
        name=result.sources.runs[-1].header.name,
        command=masking.shown(times.header.command),
        cpu_model=result.machine.model,
        hosts=len({record.host for record in ranks}),
        ranks=len(ranks),
        rank=result.rank,
        range_start=result.range.start if result.range else None,
        range_end=result.range.end if result.range else None,
        phase=result.range.phase if result.range else None,
        processes=sum(record.processes for record in ranks),
        threads=sum(record.threads for record in ranks),
        complete=all(stored.complete for stored in result.sources.runs),
        measured=result.measured,
        status=max((record.status for record in ranks if record.status is not None), default=None),
        elapsed=elapsed,
        cpu_time=result.cpu_time,
        system_time=sum_if_known(record.system_time for record in ranks),
        attributed_system_time=sum(each.self_system_time or 0.0 for each in placed) if times.has_kernel_time else None,
        unattributed_system_time=unplaced if times.has_kernel_time else None,
        fault_time=sum(each.self_fault_time or 0.0 for each in placed) if times.has_kernel_time else None,
        page_faults=sum(record.page_faults or 0 for record in ranks) if times.has_kernel_time else None,
        translation_time=sum_if_known(record.translation_time for record in ranks),
        samples=times.samples,
        work_time=by_category["work"],
        openmp_wait_time=by_category["openmp_wait"],
        mpi_time=by_category["mpi"],
        interpreter_time=by_category["interpreter"],
        compiler_time=by_category["compiler"],
        garbage_collector_time=by_category["garbage_collector"],
        vectorized_loops=len(vectorized_loops),
        vectorized_time=vectorized_time,
        flop=sums.flop,
        flop_sp=sums.flop_sp,
        flop_dp=sums.flop_dp,
        intop=sums.intop,
        bytes=sums.bytes,
        instructions=sums.instructions,
        unknown_instructions=sums.unknown_instructions,
        gflops=ratio(sums.flop, elapsed * GIGA)
        if times.samples + times.system_samples >= LEAST_SAMPLES and times.has_end
        else None,
        peak_gflops=max(peaks) / GIGA if peaks else None,
        ai=ratio(sums.flop, sums.bytes),
        disturbed=times.counted and added_share > disturbance.DISTURBED_ABOVE,
        uncounted_share=sum(gaps, 0.0) if counts and result.measured else None,
        notes=tuple(note.text for note in notes),
    )
