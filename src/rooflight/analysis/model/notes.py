"""What a reader must know to trust a result, and hints for getting a better one."""

from collections.abc import Iterator
from dataclasses import dataclass

from rooflight.analysis.model.measurements import Measurements
from rooflight.analysis.model.rows import Row
from rooflight.analysis.wording import seconds
from rooflight.errors import RooflightError
from rooflight.isa.facts import BEFORE_FMA, EXTENSIONS
from rooflight.log import suppressed
from rooflight.store import search_paths
from rooflight.store.machine import Machine
from rooflight.store.raw.topics import NOTHING_MEASURED, PUT_OFF
from rooflight.store.results import analyser

RANGE = "range"

_WORTH_A_NOTE = 0.05  # of the CPU time
_LEAST_KERNEL_TIME = 0.02  # Up to so many seconds go to starting a program, too briefly for a cause to be seen.


@dataclass(frozen=True)
class Note:
    topic: str
    text: str
    warning: bool = True  # it limits what the figures mean; otherwise it is a hint


def notes_about(result: Measurements) -> list[Note]:
    """The notes of every check in this module. Warnings come before hints."""
    checks = (
        _range,
        _empty,
        _simulated,
        _incomplete,
        _stale,
        _collected,
        _left_as_is,
        _gaps,
        _unattributed,
        _unknown,
        _roofs,
        _disturbed,
        _own_times,
        _turns,
        _no_lines,
        _unused_isa,
    )
    return sorted((note for check in checks for note in check(result)), key=lambda note: not note.warning)


def _range(result: Measurements) -> Iterator[Note]:
    if not (chosen := result.range):
        return
    whole, stored = result.sources.whole, result.sources.runs[-1]
    if chosen.asked:
        why = "checkpoints, where counts are exact" if stored.counted else "edges of the timeline's intervals"
        how = f"was moved to the nearest {why}" if stored.edges[2:] else "is the whole run, which has only one interval"
        yield Note(
            RANGE,
            f"The range from {seconds(chosen.asked[0])} to {seconds(chosen.asked[1])} {how}: "
            f"{seconds(chosen.start)} to {seconds(chosen.end)}.",
        )
    if chosen.set_up_time >= max(_WORTH_A_NOTE / 5 * result.whole_time, 3 * stored.sample_time):
        following = next(edge for edge in stored.edges if edge > chosen.start)
        yield Note(
            RANGE,
            f"The main loop began between two checkpoints, so the range also holds {seconds(chosen.set_up_time)} of "
            f"rows that ended there. `--from {following:.3f}` leaves those out, and the main loop's start with them.",
        )
    if whole and whole.times is not whole.runs[-1]:
        text = f"A range has the times of {stored.run.name}, since the same seconds of the survey are other work."
        yield Note(RANGE, text, warning=False)
    if whole and stored.header.options.get("cache_simulation"):
        yield Note(RANGE, "Traffic beyond L1 is simulated only for the whole run, so a range has none.")


def _empty(result: Measurements) -> Iterator[Note]:
    if result.sources.whole and not result.measured:
        yield Note(NOTHING_MEASURED, "Nothing was measured in this range: the program slept, or collection was paused.")
        return
    has_reason = result.sources.runs[-1].queries.run.has_notice(NOTHING_MEASURED)
    if not (result.measured or has_reason or result.sources.times.header.selected_loops):
        yield Note(
            NOTHING_MEASURED,
            "Nothing was measured: the program ended before the first sample, or collection was paused throughout.",
        )


def _simulated(result: Measurements) -> Iterator[Note]:
    if (simulation := result.sources.runs[-1].header.options.get("cache_simulation")) and not result.sources.whole:
        sizes = ", ".join(f"L{cache['level']} {cache['size'] >> 10:,} KiB" for cache in simulation["caches"])
        how = "in full" if simulation["method"] == "full" else "from a sample of the sets"
        text = f"Traffic beyond L1 is simulated {how}, in LRU caches without prefetching: {sizes}."
        yield Note("simulated", text, warning=False)


def _incomplete(result: Measurements) -> Iterator[Note]:
    for stored in result.sources.runs:
        if cut := [record for record in stored.job_ranks if not record.complete]:
            where = f" in {len(cut)} of {len(stored.job_ranks)} ranks" if len(stored.job_ranks) > 1 else ""
            yield Note("incomplete", f"{stored.run.name} is incomplete{where}: its figures cover a part of the run.")


def _stale(result: Measurements) -> Iterator[Note]:
    for stale in result.sources.stale:
        yield Note("stale", f"{stale.run} is left out as stale: {stale.reason}.")


def _collected(result: Measurements) -> Iterator[Note]:
    """The notices of collecting and finalizing, each once however many ranks gave it."""
    notices = (notice for stored in result.sources.runs for notice in stored.queries.run.notices())
    yield from dict.fromkeys(Note(notice.topic, notice.text, notice.topic != PUT_OFF) for notice in notices)


def _left_as_is(result: Measurements) -> Iterator[Note]:
    """The user who gave search paths must hear why they had no effect."""
    for stored in result.sources.runs:
        with suppressed(RooflightError, OSError):
            searched = search_paths.for_run(stored.run).fingerprint
            if searched and (reason := analyser.why_left_as_is(stored.run, searched)):
                text = f"The search paths were not applied to {stored.run.name}. {reason.rstrip('.')}."
                yield Note("search paths", text)


def _gaps(result: Measurements) -> Iterator[Note]:
    gaps = [(module.uncounted_share or 0.0, module.module) for module in result.modules()]
    if (share := sum(share for share, _ in gaps)) >= 0.01:
        largest = ", ".join(f"{name} {part:.1%}" for part, name in sorted(gaps, reverse=True)[:4] if part >= 0.001)
        yield Note("uncounted", f"{share:.1%} of the time is in code that was not counted ({largest}).")


def _unattributed(result: Measurements) -> Iterator[Note]:
    time = sum(module.system_time or 0.0 for module in result.sources.times.modules if module.kind == "unknown")
    if time > max(_WORTH_A_NOTE * result.whole_time, _LEAST_KERNEL_TIME):
        text = f"{time / result.whole_time:.0%} of the time is kernel time whose cause was not seen"
        yield Note("kernel", f"{text}. It is in the row [unknown], so other rows' kernel times may be too low.")


def _unknown(result: Measurements) -> Iterator[Note]:
    counts = result.sources.counts
    if counts and (unknown := counts.queries.instructions.unknown()):
        first, executions = unknown[0], sum(found.executions for found in unknown)
        which = f"`{first.text}`" if first.text else f"at {first.address:#x}"
        yield Note(
            "unknown instructions",
            f"{executions:,} executed instructions are unknown to Rooflight, so the counts "
            f"of their rows are lower bounds. The most frequent is {which} in {first.function} (ID {first.row}).",
        )


def _roofs(result: Measurements) -> Iterator[Note]:
    if result.sources.counts is None:
        return
    if not result.roofs():
        yield Note("roofs", "The result has no roofs. `rooflight doctor` on the collecting host says why.")
    elif any(machine.contended for machine in result.sources.times.machines.values()):
        yield Note(
            "roofs",
            "The machine was busy when its roofs were measured, so they may be too low. "
            "Run `rooflight roofs --refresh` when it is idle, and collect again.",
        )
    if above := [row for row in result.hot_rows if row.max_headroom is not None and row.max_headroom < 0.97]:
        yield Note("roofs", f"ID {above[0].id} is above the top roof: the roofs or its time were measured too low.")


def _disturbed(result: Measurements) -> Iterator[Note]:
    times = result.sources.times
    removed = sum(row.self_time * (times.correction(row.id) - 1) for row in result.hot_rows)
    if removed > _WORTH_A_NOTE * result.whole_time:
        text = f"Counting was measured to add {seconds(removed)}, which has been taken out of the rows' times."
        yield Note("corrected", text, warning=False)
    share = sum(row.self_share or 0.0 for row in result.hot_rows if row.disturbed)
    if share >= 0.01:
        yield Note(
            "disturbed",
            f"Counting slowed rows that hold {share:.0%} of the time: their times are upper bounds (<) and their rates "
            "lower bounds (>)."
            + " `rooflight collect survey` of the same command replaces those times."
            * (not result.sources.whole),
        )


def _own_times(result: Measurements) -> Iterator[Note]:
    survey, counting = result.sources.times, result.sources.runs[-1]
    changed = survey.rescaling.factors if survey.rescaling and not survey.counted else ()
    kept = sum(survey.figures[row].self_time for row in changed)
    if kept > _WORTH_A_NOTE * result.whole_time:
        yield Note(
            "joined",
            f"Counting did not slow rows that hold {kept / result.whole_time:.0%} of the time, so they keep the "
            f"times of {counting.run.name}. `--result {survey.run.name}` shows the survey alone.",
            warning=False,
        )


def _turns(result: Measurements) -> Iterator[Note]:
    rows = [row for row in result.hot_rows if row.serialized_by == "turns"]
    if (share := sum(row.self_share or 0.0 for row in rows)) >= _WORTH_A_NOTE:
        yield Note(
            "turns",
            f"Threads took turns in rows that hold {share:.0%} of the time, such as ID {rows[0].id}: one ran while the "
            "others waited, as under a lock or Python's GIL. Their rates are those of one thread.",
            warning=False,
        )


def _no_lines(result: Measurements) -> Iterator[Note]:
    for module in result.modules():
        hot = (module.share or 0.0) >= _WORTH_A_NOTE
        # A JIT's helper routines have no lines either, but there is no build to add -g to.
        is_built = module.own and module.path.startswith("/")
        if is_built and (hot or module.executable) and not module.has_lines:
            lacks = "debug information" if module.has_symbols else "symbols or debug information"
            yield Note(
                "debug information",
                f"{module.module} has no {lacks}, so its loops are shown by address. "
                "Build it with -g, which does not change the code, and do not strip it.",
                warning=False,
            )


def uses_older_isa(row: Row, machine: Machine) -> bool:
    """Whether a row's floating-point code was built for narrower vectors than this CPU has, or without its FMA."""
    if row.category != "work" or not (row.self_flop if row.self_flop is not None else "float" in row.data_types):
        return False
    if row.vector_bytes:  # Lengths are compared, not names, because NEON is no worse than SVE of the same length.
        return row.vector_bytes < machine.vector_bytes
    # No flag moves `long double` off the x87 unit.
    return row.isa in BEFORE_FMA and row.isa != "x87" and machine.best_isa not in BEFORE_FMA


def _unused_isa(result: Measurements) -> Iterator[Note]:
    machine = result.machine
    older = [row for row in result.hot_rows if uses_older_isa(row, machine)]
    share = sum(row.self_share or 0.0 for row in older)
    if share >= 4 * _WORTH_A_NOTE and sum(row.samples for row in older) >= 10:
        used = max((row.isa or EXTENSIONS[0] for row in older), key=EXTENSIONS.index)
        used += " with narrower vectors" * (used == machine.best_isa)
        modules = ", ".join(list(dict.fromkeys(row.module for row in older))[:3])
        yield Note(
            "instruction set",
            f"Floating-point code with {share:.0%} of the time ({modules}) does not use this CPU's best instruction "
            f"set, {machine.best_isa}, but at most {used}. GCC and Clang enable it with {machine.best_isa_flag}.",
            warning=False,
        )
