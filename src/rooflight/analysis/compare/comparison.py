"""Sets two results side by side: each loop's and function's change, and the whole program's."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, Self

from rooflight import log
from rooflight.analysis.compare import kernel_time, matching, nests, noise
from rooflight.analysis.compare.matching import Pair, SourceSite
from rooflight.analysis.compare.rows import ADDED, FASTER, REMOVED, SAME, SLOWER, Change, Totals
from rooflight.analysis.model import metrics, runs
from rooflight.analysis.model.notes import RANGE, Note
from rooflight.analysis.model.rows import Row
from rooflight.analysis.result import ChartDrawer, Result, open_project
from rooflight.analysis.wording import percent
from rooflight.constants import DEFAULT_PROJECT
from rooflight.errors import RooflightError, UsageError
from rooflight.store.privacy import masking

# A row is significant if it has this share of the instructions, or of the time.
_WORTH_A_ROW = 0.001
# If the instructions changed by this share, in the same direction as the time, they support the change in time.
_OTHER_WORK = 0.05
# Rows whose work did not change serve as controls for the machine's speed, if they have this share of the time.
_LEAST_CONTROL = 0.2
# A loop with less of the time than this, on both sides, neither gave work to its nest nor took any from it.
_NOTABLE = 0.005
# If noise could hide a change of this share, the user is told how to do better.
_WIDE_NOISE = 0.1
_MOST_OF_A_CHANGE = 2 / 3


@dataclass(frozen=True)
class Comparison:
    before: Result
    after: Result
    changes: list[Change]  # the greatest change in time first
    summary: Totals
    notes: list[Note]

    def row(self, result: Result, id: int) -> Row:
        """A row of `before` or of `after`, with the times that are compared."""
        return _compared(result.row(id), self.before, self.after)

    def origins(self, changes: Iterable[Change]) -> dict[int, int]:
        """For the rows of `after` that stand for one of these changes: the ID of the row that each was before.

        A change may sum several inlined copies of a loop. Unless one dominates, its two IDs may name different copies.
        """
        return {
            after: before
            for change in changes
            if (after := change.after_id) is not None and (before := change.before_id) is not None
            if before == after
            or self.row(self.after, after).self_elapsed >= _MOST_OF_A_CHANGE * (change.after_time or 0)
        }

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.before.__exit__()
        self.after.__exit__()


class _Side(NamedTuple):
    """The figures of one place in the source, before or after. With that prefix, they are the fields of a `Change`."""

    id: int
    line: int | None
    time: float
    system_time: float | None
    samples: int
    instructions: int | None
    flop: int | None
    bytes: int | None
    gflops: float | None
    ai: float | None
    vectorized: bool | None
    isa: str | None
    lanes: int | None


def open_side(
    name: Result | str | os.PathLike[str] | int,
    project_dir: str | os.PathLike[str] = DEFAULT_PROJECT,
    draw_chart: ChartDrawer | None = None,
) -> Result:
    """Opens one of the two results to compare.

    Args:
        name: The path of a project, a snapshot or a run's folder, or else the label, name or number of a run. A result
            that is open already is given back.
        project_dir: The project in which to look for such a run.
        draw_chart: Draws the chart that a notebook shows for the result.
    """
    if isinstance(name, Result):
        return name
    path = Path(str(name))
    if runs.is_run_folder(path):
        return open_project(path.resolve().parent, result=path.resolve().name, draw_chart=draw_chart)
    # A path of that name may exist without being a project, as when a run is labelled after the program or a build
    # folder. The name is then tried as a label.
    try:
        if path.exists():
            return open_project(path, draw_chart=draw_chart)
    except RooflightError as error:
        log.debug("%s is no project or snapshot: %s", path, error)
        if not _names_a_run(project_dir, str(name)):
            raise
    if not _names_a_run(project_dir, str(name)):
        raise UsageError(
            f"{name} is no project or snapshot, and no run of {project_dir}. `rooflight results` lists the runs."
        )
    return open_project(project_dir, result=str(name), draw_chart=draw_chart)


def _names_a_run(project_dir: str | os.PathLike[str], name: str) -> bool:
    try:
        return bool(runs.named(runs.existing(runs.project_at(project_dir)), name))
    except RooflightError as error:
        log.debug("%s is no run of %s: %s", name, project_dir, error)
        return False


def compare(before: Result, after: Result) -> Comparison:
    listed = ((side, [_compared(row, before, after) for row in _worth_listing(side)]) for side in (before, after))
    pairs = matching.match(*(matching.sites(side, rows) for side, rows in listed))
    log.debug("%d of %d places are in both results", sum(map(all, pairs)), len(pairs))
    shown = _without_chance_rows(before, after, pairs)
    alone, _ = _changes(before, after, [(pair, 1) for pair in shown])
    whole = sum(change.before_time or 0 for change in alone)
    changes, drift = _changes(before, after, nests.put_together(shown, [_direction(each, whole) for each in alone]))
    changes.sort(key=lambda change: -abs((change.after_time or 0) - (change.before_time or 0)))
    totals = _totals(before, after, pairs, drift)
    return Comparison(before, after, changes, totals, list(_notes(before, after, totals)))


def _without_chance_rows(before: Result, after: Result, pairs: Sequence[Pair]) -> list[Pair]:
    """Leave out what only one side lists because a stray sample hit it, in a module that both sides have unchanged."""
    old, new = (
        {each.content_id for stored in side.sources.runs for each in stored.modules} for side in (before, after)
    )

    def is_chance(site: SourceSite, side: Result) -> bool:
        is_busy = (_instructions(site.rows) or 0) > _WORTH_A_ROW * (side.summary.instructions or 0)
        is_timed = sum(row.all_samples for row in site.rows) >= metrics.LEAST_SAMPLES
        return site.build in old and site.build in new and not (is_busy or is_timed)

    sides = before, after
    return [
        pair
        for pair in pairs
        if all(pair) or not any(site and is_chance(site, side) for site, side in zip(pair, sides, strict=True))
    ]


def _changes(before: Result, after: Result, counted: Sequence[tuple[Pair, int]]) -> tuple[list[Change], float]:
    """The change of each pair, which comes with the number of places that it sums. Also the whole program's drift."""
    whole = sum(_elapsed(old.rows) for (old, _), _ in counted if old)
    unchanged = {
        number: noise.BeforeAndAfter(_elapsed(old.rows), _elapsed(new.rows))
        for number, ((old, new), _) in enumerate(counted)
        if old and new and _is_same_work(before, after, old, new)
    }
    controls = {number: times for number, times in unchanged.items() if times.before >= _WORTH_A_ROW * whole}
    changes = []
    for number, ((old, new), places) in enumerate(counted):
        limit = None
        if old and new:
            others = [times for other, times in controls.items() if other != number]
            drift = noise.drift(others, _LEAST_CONTROL * whole, unchanged.get(number))
            limit = _limit(before, after, old.rows, new.rows, drift)
        changes.append(_change((old, new), limit, places))
    steady = [times for number, times in controls.items() if changes[number].verdict == SAME]
    return changes, noise.drift(steady, _LEAST_CONTROL * whole)


def _is_same_work(before: Result, after: Result, old: SourceSite, new: SourceSite) -> bool:
    """Without counts, it is taken to be for the same code on the same arguments."""
    counted = noise.is_same_work(old.rows, new.rows)
    if counted is not None:
        return counted
    first, second = before.sources.times, after.sources.times
    is_same_job = first.header.command == second.header.command and before.summary.threads == after.summary.threads
    return old.build == new.build and is_same_job


def _direction(change: Change, whole: float) -> int:
    """1 if it surely takes more time than before, -1 if less, and otherwise 0."""
    is_notable = max(change.before_time or 0, change.after_time or 0) >= _NOTABLE * whole
    return is_notable * {SLOWER: 1, ADDED: 1, FASTER: -1, REMOVED: -1, SAME: 0}[change.verdict]


def _compared(row: Row, before: Result, after: Result) -> Row:
    return row if kernel_time.is_comparable(before, after) else kernel_time.left_out(row)


def _worth_listing(result: Result) -> list[Row]:
    """The rows to compare. Waiting and runtimes are left out, as they vary with the machine's load."""
    least = _WORTH_A_ROW * (result.summary.instructions or 0)
    busy = result.sources.runs[-1].queries.figures.own_loops_and_busy_rows(max(least, 1))
    rows = result.sampled_rows(busy)
    return [
        row
        for row in rows
        if row.category == "work" and (row.all_samples or row.self_instructions or row.kind == "loop")
    ]


def _elapsed(rows: Sequence[Row]) -> float:
    return sum(row.self_elapsed for row in rows)


def _system_time(rows: Sequence[Row]) -> float | None:
    """The part of their elapsed time that they spent in the kernel."""
    is_known = all(row.self_system_time is not None for row in rows)
    return sum(row.self_elapsed - row.user_elapsed for row in rows) if is_known else None


def _instructions(rows: Sequence[Row]) -> int | None:
    return metrics.sum_if_known(row.self_instructions for row in rows)


def _side(site: SourceSite) -> _Side:
    rows = site.rows
    main = max(rows, key=lambda row: (row.self_cpu_time, row.self_instructions or 0))
    time, samples = _elapsed(rows), sum(row.all_samples for row in rows)
    flop = metrics.sum_if_known(row.self_flop for row in rows)
    moved = metrics.sum_if_known(row.self_bytes for row in rows)
    return _Side(
        id=main.id,
        line=main.line,
        time=time,
        system_time=_system_time(rows),
        samples=samples,
        instructions=_instructions(rows),
        flop=flop,
        bytes=moved,
        gflops=metrics.ratio(flop, time * metrics.GIGA) if metrics.can_be_timed(samples, main.threads) else None,
        ai=metrics.ratio(flop, moved),
        vectorized=main.vectorized,
        isa=main.isa,
        lanes=main.lanes,
    )


def _prefixed(prefix: str, side: _Side | None) -> dict[str, Any]:
    """One side's keyword arguments for a `Change`."""
    return {f"{prefix}_{name}": value for name, value in side._asdict().items()} if side else {}


def _limit(before: Result, after: Result, old: Sequence[Row], new: Sequence[Row], drift: float) -> float:
    """The greatest difference in time between the rows `old` and `new` that is still noise, in seconds."""
    variances = noise.variance(before, old) + noise.variance(after, new)
    counting = abs(noise.added_by_counting(before, old) - noise.added_by_counting(after, new))
    counting += noise.correction_error([*old, *new])
    misplaced = kernel_time.misplaced(before, after, new) + kernel_time.misplaced(after, before, old)
    time, ran, runs_now = _elapsed(old), _instructions(old), _instructions(new)
    more_work = runs_now / ran - 1 if ran and runs_now else 0.0
    is_backed = abs(more_work) >= _OTHER_WORK and more_work * (_elapsed(new) - time) > 0
    drift = max(drift, noise.least_drift(before, after, is_backed=is_backed))
    return noise.limit(variances, time, drift, counting + misplaced, is_backed=is_backed)


def _verdict(before: float, after: float, limit: float) -> str:
    return SAME if abs(after - before) <= limit else SLOWER if after > before else FASTER


def _vectorization(old: _Side, new: _Side) -> str | None:
    before, after = ((side.lanes or 1) if side.vectorized else 0 for side in (old, new))
    if before == after:
        return None
    if not (before and after):
        return "gained" if after else "lost"
    return "wider" if after > before else "narrower"


def _change(pair: Pair, limit: float | None, places: int) -> Change:
    """`limit` is the noise in the times of the pair's sides, if both are there. It sums that many `places`."""
    old, new = (_side(site) if site else None for site in pair)
    site = pair[1] or pair[0]
    assert site
    verdict, speedup, vectorization = ADDED if new else REMOVED, None, None
    if old and new and limit is not None:
        verdict = _verdict(old.time, new.time, limit)
        speedup = metrics.ratio(old.time or None, new.time)
        vectorization = _vectorization(old, new)
    row = site.row
    return Change(
        kind=row.kind,
        function=row.function,
        module=row.module,
        file=row.file,
        line=row.line,
        title=row.title if places == 1 else f"nest of {places} loops in {row.function} at {row.place}",
        verdict=verdict,
        speedup=speedup,
        noise=limit,
        vectorization=vectorization,
        nest_loops=places if places > 1 else None,
        **_prefixed("before", old),
        **_prefixed("after", new),
    )


def _totals(before: Result, after: Result, pairs: Sequence[Pair], drift: float) -> Totals:
    matched = [pair for pair in pairs if all(pair)]
    old, new = _rows(pairs, 0), _rows(pairs, 1)
    before_time, after_time = _elapsed(old), _elapsed(new)
    limit = _limit(before, after, old, new, drift)
    old_work, new_work = (result.sources.runs[-1].queries.figures.sums_of_work() for result in (before, after))
    return Totals(
        before=before.title,
        after=after.title,
        verdict=_verdict(before_time, after_time, limit),
        speedup=metrics.ratio(before_time or None, after_time),
        noise=limit,
        matched_loops=sum(site is not None and site.row.kind == "loop" for site, _ in matched),
        matched_share=max(_share(_rows(matched, 0), old), _share(_rows(matched, 1), new)),
        before_time=before_time,
        after_time=after_time,
        before_system_time=_system_time(old),
        after_system_time=_system_time(new),
        before_elapsed=before.summary.elapsed,
        before_cpu_model=before.summary.cpu_model,
        before_instructions=old_work.instructions,
        before_flop=old_work.flop,
        before_bytes=old_work.bytes,
        before_vectorized_share=metrics.ratio(before.summary.vectorized_time, before.summary.work_time),
        after_elapsed=after.summary.elapsed,
        after_cpu_model=after.summary.cpu_model,
        after_instructions=new_work.instructions,
        after_flop=new_work.flop,
        after_bytes=new_work.bytes,
        after_vectorized_share=metrics.ratio(after.summary.vectorized_time, after.summary.work_time),
    )


def _rows(pairs: Sequence[Pair], side: int) -> list[Row]:
    """The rows on one side of the pairs: 0 for before, and 1 for after."""
    return [row for pair in pairs if (site := pair[side]) for row in site.rows]


def _share(some: Sequence[Row], rows: Sequence[Row]) -> float:
    """The part of `rows` that `some` make up: by time, or by instructions if there are too few samples."""
    by_time = sum(row.all_samples for row in rows) >= metrics.LEAST_SAMPLES
    part, whole = (
        sum(row.self_cpu_time if by_time else row.self_instructions or 0 for row in each) for each in (some, rows)
    )
    return metrics.ratio(part, whole) or 0.0


def _notes(before: Result, after: Result, totals: Totals) -> Iterator[Note]:
    old, new = before.summary, after.summary
    if totals.verdict == SAME and totals.noise > _WIDE_NOISE * totals.before_time > 0:
        share = percent(totals.noise / totals.before_time)
        settle = "`rooflight compare --run OLD --run NEW` times two commands until a smaller one is settled."
        yield Note("noise", f"These two runs cannot show a change of less than {share} in the whole time. {settle}")
    if old.cpu_model != new.cpu_model:
        yield Note("machines", f"The times are from different CPUs: {old.cpu_model}, and {new.cpu_model}.")
    if before.sources.times.has_kernel_time != after.sources.times.has_kernel_time:
        side = "second" if before.sources.times.has_kernel_time else "first"
        yield Note("kernel", f"The {side} result has no kernel time in its rows, so only user times are compared.")
    # One side may be a snapshot, whose secrets are masked.
    if len({masking.shown(side.sources.times.header.command[1:]) for side in (before, after)}) > 1:
        yield Note("work", f"The arguments differ: `{old.command}`, and `{new.command}`.")
    if any(side.sources.whole and side.range and not side.range.phase for side in (before, after)):
        yield Note("work", "The same times of two runs need not hold the same work. A phase, as with --phase, does.")
    if (old.ranks, old.threads) != (new.ranks, new.threads):
        yield Note("work", f"The runs had {old.threads} and {new.threads} threads. Times are elapsed ones.")
    for side, result in (("Before", before), ("After", after)):
        told = ("incomplete", "disturbed", "uncounted", "unknown instructions", RANGE)
        yield from (Note(note.topic, f"{side}: {note.text}") for note in result.notes if note.topic in told)
