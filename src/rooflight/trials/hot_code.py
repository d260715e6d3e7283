"""The hot code of the user's own modules: which files it was compiled from, and whether a new build has changed it."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import numpy as np

from rooflight.analysis.model.rows import Row
from rooflight.analysis.result import Result
from rooflight.binary.dwarf.units import CompilationUnit
from rooflight.binary.elf.file import Elf
from rooflight.binary.module_code import ModuleCode
from rooflight.store.folders import debug_copy_name
from rooflight.trials.building import steps

_HOT_SHARE = 0.02
_LONGEST_LOOP = 100  # lines. An instruction from farther off was inlined.
# What moves when other code does: the target of a branch or call, and an address of data. On AArch64 the low bits of
# such an address are an ordinary offset, so moved data looks like changed code there, which only costs a run.
_ADDRESS = re.compile(r"\[(rip|rel) ?[^\]]*\]|\b(0x)?[0-9a-f]{4,}h?\b")


class LoopLines(NamedTuple):
    name: str  # of the file, without its folders
    first: int
    last: int


@dataclass
class HotModule:
    path: Path
    is_executable: bool
    content_id: str
    units: dict[int, Path] = field(default_factory=dict)  # the source that each hot row was compiled from, if known
    symbols: dict[int, str | None] = field(default_factory=dict)  # the machine function that each one lies in
    places: dict[int, LoopLines] = field(default_factory=dict)  # of those that are scalar innermost loops


def hot_rows(result: Result) -> list[Row]:
    """The rows of the program's own work that are hot by themselves, or loops that are by what they call."""
    return [
        row
        for row in result.sampled_rows()
        if row.category == "work"
        and max(row.self_share or 0, (row.total_share or 0) * (row.kind == "loop" and row.innermost)) >= _HOT_SHARE
    ]


def hot_modules(result: Result) -> list[HotModule]:
    """Those that the user built, and that are still there as they ran."""
    by_name: dict[str, list[Row]] = defaultdict(list)
    for row in hot_rows(result):
        by_name[row.module].append(row)
    found = []
    for stored in result.sources.runs[-1].modules:
        path = Path(stored.path)
        if stored.own and stored.name in by_name and stored.kind == "file" and path.is_file():
            found.append(module := HotModule(path.resolve(), bool(stored.executable), stored.content_id))
            debug = result.project.kept_module(debug_copy_name(stored.content_id))
            code = ModuleCode(Elf(path), Elf(debug or path), scalable_bytes=0)
            for row in by_name[stored.name]:
                if row.kind == "loop" and row.innermost and not row.vectorized and row.file and row.line:
                    lines = [each.line for each in result.sources.runs[-1].queries.instructions.of_row(row.id)]
                    last = max((line for line in lines if line and line - row.line < _LONGEST_LOOP), default=row.line)
                    module.places[row.id] = LoopLines(Path(row.file).name, row.line, last)
                for function in code.functions_around(np.array([row.address])):
                    module.symbols[row.id] = code.image.symbol(function.address)
                    if (unit := code.unit(function)) and (source := _source_of(unit, row.file, function.file)):
                        module.units[row.id] = Path(unit.folder, source).resolve()
    return found


def _source_of(unit: CompilationUnit, *files: str | None) -> str | None:
    """With link-time optimization, GCC's unit is a mixture. The first of `files` that is no header then stands in."""
    return next((name for name in (unit.name, *files) if name and steps.is_source(name)), None)


def is_same_code(module: HotModule, copy: Path, row: int | None = None) -> bool:
    """Whether the function of one hot row, or those of all, have the same instructions in `copy`. False if unknown."""
    symbols = set(module.symbols.values()) if row not in module.symbols else {module.symbols[row]}
    before, after = (_instructions(path, symbols) for path in (module.path, copy))
    return bool(before) and before == after


def _instructions(path: Path, symbols: set[str | None]) -> list[str] | None:
    elf = Elf(path)
    code, texts = ModuleCode(elf, None, scalable_bytes=0, finds_loops=False), []
    for symbol in sorted(symbols, key=str):
        if not symbol or (start := elf.symbol(symbol)) is None:
            return None
        for instruction in (each for extent in code.image.function(start) for each in code.image.decode(extent)):
            text = code.listing(instruction.address, 0)[0]
            callee = instruction.target and (code.image.callee(instruction) or "")
            texts.append(f"{text.split()[0]} {callee}" if instruction.target else _ADDRESS.sub("", text))
    return texts
