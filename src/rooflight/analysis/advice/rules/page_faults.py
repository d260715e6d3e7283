"""Memory is given back to the kernel when it is freed, so each new allocation has to fault all its pages in again.

The cause is the allocator's policy, and one change cures it for all lines. So there is one finding for the program.
"""

from collections.abc import Iterator, Sequence

from rooflight.analysis.advice.idea import Idea, Saving
from rooflight.analysis.advice.subject import Subject
from rooflight.analysis.model import allocations
from rooflight.analysis.model.allocations import LEAST_TURNOVER, AllocationRow
from rooflight.analysis.model.measurements import Measurements
from rooflight.analysis.model.rows import Row
from rooflight.analysis.wording import percent, plural, scaled, seconds

_NAMED = 3  # allocations
_GIVING_BACK = ("munmap", "brk", "madvise", "mmap")  # the C library's functions, whose time goes with the faults'
_REMOVES = 0.9  # The first use of each block still faults.
_KEEP = "`MALLOC_TRIM_THRESHOLD_=2000000000 MALLOC_MMAP_THRESHOLD_=2000000000`"


def check(subjects: Sequence[Subject]) -> Iterator[tuple[Subject, Idea]]:
    if not (result := subjects[0].result).sources.times.has_kernel_time:
        return
    ids = (id for id, timed in result.sources.times.active.items() if timed.self_page_faults or timed.self_system_time)
    work = sorted((row for row in map(result.row, ids) if row.category == "work"), key=lambda row: -row.self_cpu_time)
    faulting = {row.id: row for row in work if row.self_fault_time}
    sites = result.allocations()
    turnover = allocations.turnover(result.sources.times, sum(row.self_page_faults or 0 for row in work))
    repeated = [site for site in sites if site.repeated]
    is_seen = any(site.fault_time for site in repeated)
    if not faulting or not (is_seen or turnover >= LEAST_TURNOVER):
        return

    # Faults that are known to recur go for certain. Of those in unknown blocks, any may.
    all_time = sum(row.self_fault_time or 0.0 for row in faulting.values())
    certain = min(sum(site.fault_time or 0.0 for site in repeated) / all_time, 1.0)
    possible = max(1 - sum(site.fault_time or 0.0 for site in sites if not site.repeated) / all_time, certain)
    if turnover >= LEAST_TURNOVER:
        certain = max(certain, 1 - 1 / turnover)
        possible = max(possible, certain)
    else:
        touched = {int(id) for site in repeated for id in site.row_ids.split(",") if id}
        faulting = {id: row for id, row in faulting.items() if id in touched} or faulting
        scale = all_time / sum(row.self_fault_time or 0.0 for row in faulting.values())
        certain, possible = min(certain * scale, 1.0), min(possible * scale, 1.0)
    calls = [row for row in work if row.self_system_time and _is_giving_back(row) and row.id not in faulting]
    rows = sorted(faulting.values(), key=lambda row: -(row.self_fault_time or 0.0))
    subject = subjects[0].other(rows[0].id)
    idea = Idea(
        problem="page faults from freeing memory and allocating it again",
        evidence=_evidence(result, rows, repeated, turnover),
        action=_action(subject, repeated),
        saving=_saving([subject.other(row.id) for row in rows], calls, certain, possible),
        also=tuple(row.id for row in rows[1:] + calls),
        is_setting=True,
    )
    yield subject, idea


def _is_giving_back(row: Row) -> bool:
    return row.function.lstrip("_").removesuffix("64") in _GIVING_BACK


def _saving(faulting: list[Subject], calls: list[Row], certain: float, possible: float) -> Saving:
    """`certain` and `possible` are the shares of the faults, and of the calls that go with them, that would go away."""
    user = sum(subject.time for subject in faulting) + sum(row.user_elapsed for row in calls)
    kernel = sum(row.self_elapsed - row.user_elapsed for row in [subject.row for subject in faulting] + calls)
    return Saving(user + kernel, _REMOVES * kernel * certain, kernel * possible)


def _evidence(result: Measurements, rows: list[Row], repeated: list[AllocationRow], turnover: float) -> str:
    time, faults = sum(row.self_fault_time or 0.0 for row in rows), sum(row.self_page_faults or 0 for row in rows)
    where = "here" if len(rows) == 1 else f"here and in {plural(len(rows) - 1, 'other row')}"
    text = f"{scaled(faults)} page faults {where} take {seconds(time)} in the kernel, "
    text += f"which is {percent(time / result.whole_time)} of all CPU time."
    if not repeated:
        return f"{text} They cover the program's memory {turnover:.0f} times over, so it is freed and allocated again."
    named = [f"{scaled(site.bytes, 'B')} at {site.title}" for site in repeated[:_NAMED]]
    text += f" Memory goes back to the kernel when it is freed, and is allocated again: {', '.join(named)}"
    rest = len(repeated) - len(named)
    return f"{text}. `rooflight report allocations` has {plural(rest, 'more line')}." if rest else f"{text}."


def _action(subject: Subject, repeated: list[AllocationRow]) -> str:
    which = "large temporary arrays"
    if repeated:
        which = (
            f"the blocks of {repeated[0].title} and the others" if repeated[1:] else f"the block of {repeated[0].place}"
        )
    own = subject.toolchain.by_language(
        f"Allocate {which} once, outside the loop, and use the memory again.",
        fortran=f"Allocate {which} once, outside the loop: keep work arrays in a module, or `save` them.",
        julia="Write into arrays that were allocated before the loop (`.=`, `mul!`).",
        numba="Allocate the arrays once, outside the loop, and pass them in.",
    )
    if any("_multiarray_umath" in site.module for site in repeated[:1]):
        own = "Each NumPy expression makes new arrays. Allocate them once, and write into them with `out=` or `+=`."
    if any((site.allocator or "").lstrip("_").startswith("mmap") for site in repeated[:1]):
        return own  # The program maps the memory itself, so the C library's settings have no say.
    return f"{own} Or, with no change to the code, have glibc keep freed memory: run with {_KEEP}."
