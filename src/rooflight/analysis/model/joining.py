"""Chooses the runs that a report shows: the newest times and the newest counts, if they are of the same work.

A survey only samples, so its times are undisturbed, but it has no counts. A counting run (roofline or tripcounts) has
both, but counting slows some loops. So a report takes the counts from the newest counting run, and the times of the
rows that need it from the newest survey, and calls the two runs joined.

They are joined only with evidence that they did the same work (analysis/same_work/). Otherwise one run is shown alone,
and the other is reported as stale, with the reason.
"""

from dataclasses import dataclass, replace

from rooflight import log
from rooflight.analysis.model import runs
from rooflight.analysis.model.runs import StoredRun
from rooflight.analysis.same_work import conditions, profiles, row_times
from rooflight.analysis.timeline.rows import TimeRange
from rooflight.errors import RooflightError
from rooflight.store.project import Project, Run
from rooflight.store.raw.topics import PUT_OFF

_SUPPLIES = {"survey": "times", "roofline": "counts", "tripcounts": "counts"}


@dataclass(frozen=True)
class Stale:
    """A run that was left out."""

    run: str
    reason: str


@dataclass(frozen=True)
class JoinedRuns:
    """The runs that a result takes its times and its counts from."""

    times: StoredRun
    counts: StoredRun | None  # may be the same run
    stale: tuple[Stale, ...] = ()
    is_named: bool = False  # The user asked for this run by name.
    range: TimeRange | None = None  # the part of the run that is shown, if one was chosen
    whole: "JoinedRuns | None" = None  # what that part was cut from, unless it is all of it

    @property
    def runs(self) -> list[StoredRun]:
        """The one or two runs. That with the times comes first, and that with the counts last."""
        return [self.times] if self.counts in (None, self.times) else [self.times, self.counts or self.times]

    def between(self, chosen: TimeRange) -> "JoinedRuns":
        """A range of the last of the runs. A survey beside it is left out, as analysis/timeline/ explains."""
        stored = self.runs[-1]
        first, stop = map(stored.edges.index, (chosen.start, chosen.end))
        if (chosen.start, chosen.end) == (stored.edges[0], stored.edges[-1]):
            return replace(self, range=chosen)
        narrowed = stored.between(first, stop)
        return replace(self, times=narrowed, counts=self.counts and narrowed, range=chosen, whole=self)

    def of_rank(self, rank: int) -> "JoinedRuns":
        views = {stored: StoredRun(stored.run, rank).corrected() for stored in self.runs}
        return replace(self, times=views[self.times], counts=self.counts and views[self.counts])


def alone(stored: StoredRun, *stale: Stale) -> JoinedRuns:
    """One run that supplies both times and, if it has any, counts."""
    return JoinedRuns(stored, stored if stored.counted else None, stale)


def choose(
    project: Project, rank: int | None = None, including: Run | None = None, *, all_rows: bool = True
) -> JoinedRuns:
    """The project's newest runs that belong together.

    Args:
        project: The project to look in.
        rank: The one MPI rank to show. By default, all are.
        including: A run that must be shown. Later runs are then ignored.
        all_rows: As for `runs.load`. Runs that may be joined always have all of theirs.
    """
    candidates = [run for run in runs.existing(project) if including is None or run.number <= including.number]
    newest: dict[str, StoredRun] = {}
    stale: list[Stale] = []
    for run in reversed(candidates):
        listed = runs.describe(run)
        supply = _SUPPLIES.get(listed.analysis or "", "other")
        try:
            if listed.problem:
                raise RooflightError(listed.problem)
            # Loading a run finalizes it, so a memory analysis is loaded only if it was asked for. It may be the very
            # job whose ranks are calling this as they start, to select their loops.
            if supply not in newest and (supply != "other" or run == including):
                newest[supply] = runs.load(project, run, all_rows=all_rows or rank is not None or "times" in newest)
        except RooflightError as error:
            if run == including:
                raise
            stale.append(Stale(run.name, str(error)))
        if {"times", "counts"} <= newest.keys():
            break
    if not all_rows and {"times", "counts"} <= newest.keys() and newest["counts"].queries.run.has_notice(PUT_OFF):
        newest["counts"].close()
        newest["counts"] = runs.load(project, newest["counts"].run)
    unreadable = {each.run for each in stale}
    if not newest and (others := [run for run in candidates if run.name not in unreadable]):
        newest["other"] = runs.load(project, others[-1])
    if not newest:
        raise RooflightError(stale[0].reason)
    sources = _join(newest, including, stale)
    log.debug("times from %s, counts from %s", sources.times.run.name, sources.counts and sources.counts.run.name)
    for left_out in sources.stale:
        log.debug("%s is left out: %s", left_out.run, left_out.reason)
    sources = sources if rank is None else sources.of_rank(rank)
    if sources.counts and sources.counts is not sources.times:
        row_times.take_own_times(sources.times, sources.counts)
    return sources


def _join(newest: dict[str, StoredRun], including: Run | None, stale: list[Stale]) -> JoinedRuns:
    """`newest` holds the newest run that supplies "times", "counts", and neither ("other")."""
    survey, counting, other = newest.get("times"), newest.get("counts"), newest.get("other")
    if other and other.run == including:
        return alone(other, *stale)
    if not (survey and counting):
        return alone(survey or counting or newest["other"], *stale)
    rebuilt = conditions.other_build(survey, counting)
    reason = rebuilt or conditions.other_conditions(survey, counting) or profiles.contradiction(survey, counting)
    if reason is None:
        return JoinedRuns(survey, counting, tuple(stale))
    # Counts of an earlier build must not hide a survey of the present one.
    if survey.run == including or (rebuilt and survey.run.number > counting.run.number):
        return alone(survey, *stale, Stale(counting.run.name, reason))
    return alone(counting, *stale, Stale(survey.run.name, reason))
