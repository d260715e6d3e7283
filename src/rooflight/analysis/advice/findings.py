"""Runs the rules on the hot rows, and ranks what they find by its gain for the whole program."""

import shlex
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import NamedTuple

from rooflight.analysis.advice import native_times, rules, savings, tried
from rooflight.analysis.advice.idea import DEPENDENCIES, MAP, Idea, Saving
from rooflight.analysis.advice.nest import NestReader
from rooflight.analysis.advice.phases import HotSpell, HotSpells
from rooflight.analysis.advice.rows import LOW, MEDIUM, Finding
from rooflight.analysis.advice.subject import Subject
from rooflight.analysis.limits.row_limits import NOT_MEASURED
from rooflight.analysis.memory.findings import MemoryFindings
from rooflight.analysis.model import listing, metrics
from rooflight.analysis.model.measurements import Measurements
from rooflight.analysis.model.rows import Row, is_ambiguous_loop
from rooflight.analysis.same_work import repeating
from rooflight.analysis.wording import factor, percent, plural
from rooflight.binary.elf.names import STUBS
from rooflight.store.privacy import masking
from rooflight.store.trials import TrialRow

# Shares are of the program's work: its CPU time without waiting and runtimes. A row needs this share to be looked at.
_LEAST_SHARE = 0.01
# A row with this share is a main row. It is spoken of even if no gain can be promised.
_MAIN_SHARE = 0.05
# A change is worth a user's time if it saves this share of the work.
_LEAST_SAVING = 0.02
_NAMED = 3  # other rows with the same cause


class _Found(NamedTuple):
    rule: str
    subject: Subject
    limit: str | None
    idea: Idea
    saving: Saving

    @property
    def ids(self) -> list[int]:
        return list(dict.fromkeys((self.subject.row.id, *self.idea.also)))


def advise(result: Measurements, memory: MemoryFindings, trials: Sequence[TrialRow]) -> list[Finding]:
    """The findings about a result, best gain first. `memory` has what its `map` and `dependencies` runs found."""
    nests = NestReader(partial(listing.source_text, result.sources))
    timed = result.sources.times.active
    work = sum(each.self_cpu_time for id, each in timed.items() if result.code[id].category == "work")
    sampled = [row for row in result.rows_with_time(_LEAST_SHARE * work / 2, "total") if row.category == "work"]
    subjects = [Subject(result, memory, nests, row) for row in sampled if _is_hot(row, work) and row.function != STUBS]
    if not subjects:
        return []
    ideas = [each for each in _merged(_ideas(subjects)) if _is_worth_showing(each, work)]
    changes = (each for each in ideas if not (each.idea.needs == DEPENDENCIES and each.idea.saving))
    covered = {id for each in changes if each.saving.most or not each.subject.limits for id in each.ids}
    main = [each for each in subjects if each.row.id not in covered and each.row.self_cpu_time >= _MAIN_SHARE * work]
    ideas += _merged(found for each in main for found in islice(_by_table(rules.OTHERWISE, each), 1))

    elapsed, phases = native_times.elapsed(result.sources.times), HotSpells(result.sources.times)
    untried = [tried.Untried(_finding(each, elapsed, phases), _loops(each), each.idea.is_setting) for each in ideas]
    findings, unasked = tried.apply(sorted(untried, key=lambda each: _rank(each.finding), reverse=True), trials)
    findings += [tried.measured(_finding(_of_trial(each, subjects), elapsed, phases), each) for each in unasked]
    return sorted(findings, key=_rank, reverse=True)


def _is_hot(row: Row, work: float) -> bool:
    """Whether a row has enough time and samples to be judged. One that makes calls is judged with them."""
    if "calls" in row.traits and (row.total_cpu_time or 0) >= _MAIN_SHARE * work:
        return metrics.can_be_timed(row.all_total_samples, row.total_threads)
    return row.self_cpu_time >= _LEAST_SHARE * work and metrics.can_be_timed(row.all_samples, row.threads)


def _ideas(subjects: Sequence[Subject]) -> Iterator[_Found]:
    for subject in subjects:
        yield from islice(_by_table(rules.FOR_BUILDS, subject), 1)
        yield from islice(_by_table(rules.FOR_CALLS, subject), 1)
        yield from _by_table(rules.FOR_BALANCE, subject)
        is_timed = metrics.can_be_timed(subject.row.all_samples, subject.row.threads)
        if is_timed and not is_ambiguous_loop(subject.row):
            yield from islice(_by_table(rules.FOR_CODE, subject), 1)
    for name, rule in rules.FOR_THE_PROGRAM.items():
        for subject, idea in rule(subjects):
            limit = subject.row.limit if subject.row.limit == "page-faults" and idea.is_setting else None
            yield _Found(name, subject, limit, idea, savings.of_idea(subject, None, idea))


def _by_table(table: dict[str, rules.LimitRule], subject: Subject) -> Iterator[_Found]:
    """The ideas of those rules that can lift a limit of the subject. If its limits are unknown, any may."""
    for name, (check, lifted) in table.items():
        limit = next((each for each in subject.limits if each in lifted), None)
        if (limit or not lifted or not subject.limits) and (idea := check(subject, limit)):
            yield _Found(name, subject, limit, idea, savings.of_idea(subject, limit, idea))


def _merged(ideas: Iterable[_Found]) -> Iterator[_Found]:
    """One for each rule and cause, in the words of that which saves most. Copies of a loop have the same line."""
    by_cause: dict[tuple[str, Hashable], list[_Found]] = defaultdict(list)
    for each in ideas:
        row = each.subject.row
        by_cause[each.rule, each.idea.cause or ((row.file, row.line) if row.line else row.id)].append(each)
    for found in by_cause.values():
        first, *others = sorted(found, key=lambda each: (-(each.saving.promised or 0), -each.saving.time))
        places = [place for each in others if (place := each.subject.row.place) != first.subject.row.place]
        places = list(dict.fromkeys(places))
        more = f" and in {plural(len(places) - _NAMED, 'more row')}" * (len(places) > _NAMED)
        extent = f" The same change helps at {', '.join(places[:_NAMED])}{more}." * bool(places)
        also = (*first.idea.also, *(id for each in others for id in each.ids))
        idea = replace(first.idea, evidence=first.idea.evidence + extent, also=also)
        yield first._replace(idea=idea, saving=sum((each.saving for each in others), first.saving))


def _is_worth_showing(found: _Found, work: float) -> bool:
    """`work` is CPU time, so elapsed times are multiplied by the threads."""
    saving, row = found.saving, found.subject.row
    threads = max(row.threads or row.total_threads or 1, 1)
    if saving.promised is not None:
        return saving.promised * threads >= _LEAST_SAVING * work
    return (saving.time if saving.most is None else saving.most) * threads >= _MAIN_SHARE * work


def _loops(found: _Found) -> set[int]:
    """The IDs of its rows, and of all that they are nested in."""
    ids, code = found.ids, found.subject.result.code
    for each in ids:
        ids += [parent] if (parent := code[each].parent_id) and parent not in ids else []
    return set(ids)


def _of_trial(trial: TrialRow, subjects: Sequence[Subject]) -> _Found:
    is_local = trial.loop_id is not None and trial.loop_id in subjects[0].result.code
    subject = subjects[0].other(trial.loop_id or 0) if is_local else subjects[0]
    evidence = "`rooflight try` made it, checked the result and timed it."
    idea = Idea(problem="a change that paid", evidence=evidence, action="", is_setting=not is_local)
    return _Found(tried.RULE, subject, None, idea, Saving(subject.time_with_calls))


def _finding(found: _Found, elapsed: float, phases: HotSpells) -> Finding:
    """Sets an idea against the whole program, which took `elapsed` seconds."""
    rule, subject, limit, idea, saving = found
    row, elapsed = subject.row, max(elapsed, saving.time, 1e-9)
    phase = None if rule == tried.RULE else phases.of(found.ids)

    def speedup(whole: float, saved: float | None) -> float | None:
        return None if saved is None else whole / max(whole - saved, whole / 1000)

    is_about_module = rule in rules.FOR_BUILDS or (rule == tried.RULE and idea.is_setting)
    return Finding(
        loop_id=row.id,
        function=row.function,
        module=row.module,
        file=row.file,
        line=row.line,
        subject=row.module if is_about_module else subject.name,
        rule=rule,
        limit=limit,
        problem=idea.problem,
        evidence=idea.evidence + _experiment(found) + (phase.sentence if phase else ""),
        action=idea.action,
        tried=False,
        speedup=speedup(elapsed, saving.promised),
        min_speedup=None if saving.most is None else 1.0,
        max_speedup=speedup(elapsed, saving.most),
        local_speedup=speedup(saving.time, saving.promised),
        share=saving.time / elapsed,
        hot_from=phase.start if phase else None,
        hot_until=phase.end if phase else None,
        confidence=LOW if saving.promised is None else MEDIUM,
        safe=idea.safe,
        next_command=_next_command(found),
        row_ids=",".join(map(str, found.ids)),
        is_issue=rule not in rules.OTHERWISE,
    )


def _experiment(found: _Found) -> str:
    """A sentence to append about the experiment that the gain rests on, or about its lack."""
    subject, idea = found.subject, found.idea
    if idea.saving:
        return ""
    if found.limit is None:
        return f" Its limit is unknown: {subject.row.limit_remark}." * bool(subject.row.limit_remark)
    part = subject.experiments.get(idea.experiment or found.limit)
    if part and part.gain:
        return f" Its limit is {found.limit}: it ran {factor(part.gain)} as fast in the experiment ({part.experiment})."
    share = percent(subject.share_of(found.limit))
    return f" Its limit is the number of its instructions, which take {share} of its time."


def _next_command(found: _Found) -> str | None:
    """The command that collects the evidence that an idea lacks, if there is one."""
    subject, idea, result = found.subject, found.idea, found.subject.result
    if masking.is_masked(result.sources.times.header.command):
        return None
    if idea.needs in (DEPENDENCIES, MAP):
        words = [idea.needs, "--select", ",".join(map(str, idea.select or (subject.row.id,)))]
    elif found.saving.promised is None and subject.row.limit_remark == NOT_MEASURED:
        words = ["roofline"]
    else:
        return None
    words += [*repeating.window_arguments(result.sources.times), *subject.project_arguments]
    ranks = len(result.sources.times.job_ranks)
    launcher = ["mpirun", "-n", str(ranks)] if ranks > 1 else []
    return shlex.join([*launcher, "rooflight", "collect", *words, "--", *result.sources.times.header.command])


def _rank(finding: Finding) -> tuple[bool, float]:
    """The sort key, greatest first. Findings that promise nothing come last, by the time that they could save.

    What is hot only early in the run counts half, because a real run usually has more steps after the same set-up.
    """
    if finding.speedup or finding.max_speedup:
        saved = 1 - 1 / (finding.speedup or finding.max_speedup or 1)
    else:
        saved = finding.share / 2 if finding.rule != "parallelize" else 0
    is_early = finding.hot_until is not None and HotSpell(0, finding.hot_until).is_early
    return finding.speedup is not None, saved / (1 + is_early)
