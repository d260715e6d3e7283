"""The summary: the whole run, and its hottest loops."""

from rooflight.analysis.model.listing import UNPROVEN
from rooflight.analysis.model.notes import Note
from rooflight.analysis.model.rows import Row
from rooflight.analysis.model.summary import Summary
from rooflight.analysis.result import Result
from rooflight.analysis.wording import at_least, at_most, exact, percent, plural, scaled, seconds, significant
from rooflight.report.document import Options, Report
from rooflight.report.kinds import regions
from rooflight.report.text import columns as c
from rooflight.report.text.terminal import FAINT, Terminal, facts, table

OPTIONS = ("top",)

_SHOWN = 5
_WITH_SOURCE = 3
_LEAST_KERNEL_SHARE = 0.02


def build(result: Result, options: Options) -> Report:
    rows = result.hottest(options.limit(_SHOWN))
    return Report(vars(result.summary), Row, lambda: rows, lambda terminal: _text(terminal, result, rows))


def brief(terminal: Terminal, result: Result, notes: list[Note]) -> list[str]:
    """The short summary that is printed after a collection."""
    lines = terminal.heading(f"Rooflight: {result.title}")
    if result.measured:
        lines += facts(terminal, _figures(result.summary)) + _hottest_table(terminal, result.hottest(_SHOWN))
        lines += regions.lines(terminal, result, _SHOWN)
    return lines + c.notes(terminal, notes)


def _text(terminal: Terminal, result: Result, rows: list[Row]) -> list[str]:
    summary, machine = result.summary, result.machine
    hosts = f" on {plural(summary.hosts, 'host')}" if summary.hosts > 1 else ""
    setting = [
        ("Machine", f"{machine.model}, {plural(machine.cores, 'core')}, {machine.best_isa}{hosts}"),
        ("Exit status", str(summary.status) if summary.status else None),
    ]
    lines = [*c.heading(terminal, "Summary", result), ""]
    lines += facts(terminal, [*setting, *(_figures(summary) if result.measured else [])])
    lines += _hottest_table(terminal, rows) + ([] if result.sources.whole else regions.lines(terminal, result, _SHOWN))
    trusts = set()
    for row in [row for row in rows if row.kind == "loop"][:_WITH_SOURCE]:
        source = [line for line in result.listing(row.id).source if line.file == row.file]
        shown = [line for line in source if 0 <= line.line - (row.line or 0) < 4]
        if shown:
            lines += terminal.heading(f"{row.id}: {c.name(row, terminal.width - 8)}")
            lines += [c.source_line(line, terminal.width) for line in shown]
            trusts.add(shown[0].trust)
    for trust in [trust for trust in UNPROVEN if trust in trusts][-1:]:
        lines += terminal.paragraph(UNPROVEN[trust], FAINT)
    return lines + c.notes(terminal, result.notes)


def _figures(summary: Summary) -> list[tuple[str, str | None]]:
    def part(time: float) -> str:
        return f"{seconds(time)} ({percent(time / summary.whole_time)})"

    workers = [plural(summary.threads, "thread")]
    workers += [plural(summary.ranks, "rank")] if summary.ranks > 1 else []
    workers += [plural(summary.processes, "process")] if summary.processes > summary.ranks else []
    kernel = "" if summary.system_time is None else f", and {seconds(summary.system_time)} in the kernel"
    apart = [
        f"{name} {part(time)}"
        for category, name in c.CATEGORY_NAMES.items()
        if (time := summary.runtime_times[category])
    ]
    vectorized = (
        f"{part(summary.vectorized_time)} in {plural(summary.vectorized_loops, 'loop')}" if summary.cpu_time else None
    )
    figures: list[tuple[str, str | None]] = [
        ("Elapsed", f"{at_most(seconds(summary.elapsed), summary.disturbed)} with {', '.join(workers)}"),
        ("CPU time", seconds(summary.cpu_time) + kernel),
        ("In the kernel", ", ".join(f"{name} {part(time)}" for name, time in _kernel_times(summary)) or None),
        (
            "User time" if _kernel_times(summary) else "Of which",
            ", ".join([f"work {part(summary.work_time)}", *apart]) if apart else None,
        ),
        ("Vectorized", vectorized),
    ]
    if summary.flop is not None:
        partial = bool(summary.unknown_instructions) or (summary.uncounted_share or 0) >= 0.01
        rate = f"{at_least(significant(summary.gflops), summary.disturbed or partial)} GFLOPS"
        if summary.gflops is None:
            rate = "too short to time" if summary.complete else "no rate"
        elif summary.peak_gflops:
            rate += f" of a peak of {significant(summary.peak_gflops)}"
        figures.append(("FLOP", at_least(exact(summary.flop), partial) + (f", {rate}" if summary.flop else "")))
        intensity = f", {significant(summary.ai)} FLOP/B" if summary.ai else ""
        figures.append(("Loads, stores", at_least(scaled(summary.bytes, "B"), partial) + intensity))
    return figures


def _kernel_times(summary: Summary) -> list[tuple[str, float]]:
    """The parts of the rows' kernel time, if that is enough to matter."""
    if summary.whole_time - summary.cpu_time <= _LEAST_KERNEL_SHARE * summary.whole_time:
        return []
    in_faults = summary.fault_time or 0.0
    times = (
        ("page faults", in_faults),
        ("system calls", (summary.attributed_system_time or 0.0) - in_faults),
        ("cause unknown", summary.unattributed_system_time or 0.0),
    )
    return [(name, time) for name, time in times if time > _LEAST_KERNEL_SHARE / 10 * summary.whole_time]


def _hottest_table(terminal: Terminal, rows: list[Row]) -> list[str]:
    shown = (
        c.ID,
        *c.self_times(rows),
        c.SHARE,
        c.VECTOR,
        c.FLOP,
        c.BYTES,
        c.GFLOPS,
        c.INTENSITY,
        *c.limits_or_roofs(rows),
    )
    return ["", *table(terminal, rows, shown, c.NAME), *c.too_short(terminal, rows)] if rows else []
