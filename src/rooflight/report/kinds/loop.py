"""`report survey --loop ID`: how one row's figures come about, down to each instruction."""

from rooflight.analysis import wording
from rooflight.analysis.model.listing import InstructionRow, Listing, MixRow, SourceLine
from rooflight.analysis.model.rows import Row
from rooflight.analysis.result import Result
from rooflight.analysis.wording import (
    at_least,
    at_most,
    estimated,
    exact,
    factor,
    percent,
    scaled,
    seconds,
    significant,
)
from rooflight.report.document import Report
from rooflight.report.kinds import allocations, limits
from rooflight.report.text import columns as c
from rooflight.report.text.terminal import FAINT, Column, Terminal, facts, table

_MIX_SHOWN = 12
_WITHOUT_SOURCE = "those of the machine code, as the loop's statement was not found"


def build(result: Result, number: int) -> Report:
    """In CSV and JSON the rows are the instructions. The summary holds the row with ID `number`, and its source."""
    row, listing = result.row(number), result.listing(number)
    summary = vars(result.summary) | {"loop": vars(row), "source": [vars(line) for line in listing.source]}
    return Report(summary, InstructionRow, lambda: listing.instructions, lambda t: _text(t, result, row, listing))


def _text(terminal: Terminal, result: Result, row: Row, listing: Listing) -> list[str]:
    lines = c.heading(terminal, "Survey", result) + terminal.heading(f"{row.id}: {row.title}")
    lines += facts(terminal, _figures(row))
    if row.self_cpu_time and row.category == "work":
        lines += terminal.heading("Where its time goes") + limits.explanation(terminal, row, result.limits(row.id))
    if sites := result.allocations(row.id):
        lines += terminal.heading("Its page faults, by allocation") + allocations.lines(terminal, sites)
    parts = result.parts(row.id)
    if len(parts) > 1:
        counts = [
            Column[Row]("Entries", lambda part: exact(part.entries)),
            Column[Row]("Source iterations", lambda part: exact(part.source_iterations)),
            c.TRIPS,
            Column[Row]("Machine iterations", lambda part: exact(part.iterations), spare=5),
            c.FLOP,
        ]
        lines += terminal.heading("Parts") + table(
            terminal, parts, [*c.self_times(parts), c.VECTOR, *counts], ("  Part", c.name)
        )
        lines += c.machine_trips(terminal, parts)
    for path in dict.fromkeys(line.file for line in listing.source):
        lines += terminal.heading(f"Source: {path}") + _source(terminal, [s for s in listing.source if s.file == path])
        lines += terminal.paragraph(listing.unproven[path], FAINT) if path in listing.unproven else []
    for reason in listing.missing_source:
        lines += ["", *terminal.paragraph(f"The source is not shown: {reason}.")]
    roles = {part.part: part.role for part in parts}
    for part in dict.fromkeys(instruction.part for instruction in listing.instructions if instruction.count != 0):
        lines += terminal.heading("Instructions" + (f": {roles[part]}" if part in roles else ""))
        lines += _instructions(terminal, [each for each in listing.instructions if each.part == part])
    if not listing.instructions:
        lines += [
            "",
            *terminal.paragraph("Its instructions were not kept: it did too little of the run's work.", FAINT),
        ]
    if listing.mix:
        lines += terminal.heading("Instruction mix") + _mix(terminal, listing.mix)
    return lines + c.notes(terminal, result.notes)


def _figures(row: Row) -> list[tuple[str, str | None]]:
    time = f"{at_most(seconds(row.self_time), row.disturbed)} ({percent(row.self_share)}, {row.all_samples:,} samples)"
    if row.self_system_time:
        time = time.replace(" (", f", and {seconds(row.self_system_time)} in the kernel (")
    busy = f"{row.threads:.2f} busy, for {seconds(row.self_elapsed)}" if row.threads else None
    if busy and row.imbalance is not None:
        busy += f", imbalance {percent(row.imbalance)}"
    trips = f"{significant(row.mean_trips)} on average" if row.mean_trips else None
    if trips and row.min_trips is not None:
        trips += f", from {exact(row.min_trips)} to {exact(row.max_trips)}"
    figures = [
        ("Module", row.module),
        ("Self time", time),
        (
            "Page faults",
            f"{exact(row.self_page_faults)} in {seconds(row.self_fault_time)}" if row.self_page_faults else None,
        ),
        ("Total time", at_most(seconds(row.total_cpu_time), row.total_disturbed)),
        ("Threads", busy),
        ("Code", ", ".join(filter(None, (c.vector(row), row.data_types, row.traits)))),
        ("Calls" if row.kind == "function" else "Entries", exact(row.entries)),
        ("Source iterations", exact(row.source_iterations)),
        ("Source trips", f"{significant(row.source_trips)} on average" if row.source_trips else None),
        ("Machine iterations", exact(row.iterations)),
        ("Machine trips", trips),
        ("Counts", _WITHOUT_SOURCE if row.counted_by == "machine code" else None),
    ]
    if row.self_flop is not None:
        rates = {"GFLOPS": row.self_gflops, "GINTOPS": row.self_gintops, "GB/s": row.self_gbps}
        figures += [
            ("FLOP", f"{exact(row.self_flop)} ({exact(row.self_flop_dp)} double, {exact(row.self_flop_sp)} single)"),
            ("Total FLOP", exact(row.total_flop) if row.total_flop != row.self_flop else None),
            ("Conversions", exact(row.self_conversions or None)),
            ("Integer operations", exact(row.self_intop)),
            ("Bytes", f"{exact(row.self_bytes_loaded)} loaded, {exact(row.self_bytes_stored)} stored"),
            ("Intensity", f"{significant(row.self_ai)} FLOP/B" if row.self_ai else None),
            ("Rates", ", ".join(f"{at_least(significant(v), row.disturbed)} {unit}" for unit, v in rates.items() if v)),
        ]
    for level, (loaded, stored) in row.simulated_loads_and_stores.items():
        if loaded is not None:
            binds = "; this level binds" * (level == row.bound_level)
            both = estimated(row.figures("self").traffic[level], row.simulated_errors[level])
            split = "" if both.startswith("<") else f": {exact(loaded)} loaded, {exact(stored)} stored"
            figures.append((f"{level} bytes", f"{both}{split} (simulated){binds}"))
    if row.roof:
        nearest, top = (at_most(factor(headroom), row.disturbed) for headroom in (row.headroom, row.max_headroom))
        figures.append(("Headroom", f"{nearest} to {row.roof}, {top} to the top roof"))
    return [*figures, ("Remark", row.remark)]


def _source(terminal: Terminal, source: list[SourceLine]) -> list[str]:
    shown = [
        Column[SourceLine]("Time", lambda line: seconds(line.time) if line.time else ""),
        Column[SourceLine]("FLOP", lambda line: scaled(line.flop) if line.flop else ""),
    ]
    return table(terminal, source, shown, ("  Line", c.source_line))


def _instructions(terminal: Terminal, instructions: list[InstructionRow]) -> list[str]:
    def moved(each: InstructionRow) -> str:
        size = (each.bytes_loaded or 0) + (each.bytes_stored or 0)
        return scaled(size) if size else ""

    shown = [
        Column[InstructionRow]("Address", lambda each: f"{each.address:#x}"),
        Column[InstructionRow]("Line", lambda each: str(each.line or "")),
        Column[InstructionRow]("Time", lambda each: seconds(each.time) if each.time else ""),
        Column[InstructionRow]("Count", lambda each: exact(each.count)),
        Column[InstructionRow]("x lanes = FLOP", _flop_arithmetic, left=True),
        Column[InstructionRow]("Bytes", moved, spare=1),
    ]
    return table(terminal, instructions, shown, ("Instruction", lambda each, _: each.text or wording.UNKNOWN))


def _flop_arithmetic(each: InstructionRow) -> str:
    """How the count leads to the FLOP: `x 4 x 2 = 800` for 100 FMA instructions of 4 lanes."""
    if not (each.flop and each.count):
        return ""
    fused = 2 if each.category == "fma" else 1
    lanes = each.flop / each.count / fused
    # A mask turns lanes off, and a few instructions do other than one operation in each lane.
    shown = str(each.lanes) if lanes == each.lanes else f"{lanes:.4g} (of {each.lanes})"
    return f"x {shown}{' x 2' if fused == 2 else ''} = {each.flop:,}"


def _mix(terminal: Terminal, mix: list[MixRow]) -> list[str]:
    whole = sum(kind.count for kind in mix) or 1
    shown = [
        Column[MixRow]("Count", lambda kind: exact(kind.count)),
        Column[MixRow]("Share", lambda kind: percent(kind.count / whole)),
        Column[MixRow]("Kind", lambda kind: kind.category, left=True),
        Column[MixRow]("Type", lambda kind: kind.data_type or "", left=True),
        Column[MixRow]("Lanes", lambda kind: str(kind.lanes)),
        Column[MixRow]("Set", lambda kind: kind.isa or "", left=True),
    ]
    return table(terminal, mix[:_MIX_SHOWN], shown)
