"""Each of our parsers, fed mutated input, gives a value or its own error, in bounded time and memory."""

import contextlib
import dataclasses
import gzip
import hashlib
import json
import shutil
import sqlite3

import numpy as np
import pytest

import raw_logs
from mishaps import capped, mutated, shown, trials
from rooflight import checksums, isa
from rooflight.advisor import collecting, line
from rooflight.analysis.memory import selection
from rooflight.binary.elf.file import Elf, ElfError
from rooflight.binary.module_code import ModuleCode
from rooflight.binary.unwind.unwinder import Unwinder
from rooflight.cli import main
from rooflight.errors import RooflightError, UsageError
from rooflight.finalize.write import packing
from rooflight.report.kinds import KINDS
from rooflight.source import remarks
from rooflight.store import criteria
from rooflight.store.folders import SNAPSHOT_LIST
from rooflight.store.project import Project
from rooflight.store.raw import rawlog
from rooflight.store.results import database, formats
from rooflight.store.results.writing import read_packed

ODD_NUMBERS = (0, 1, -1, 7, 2**31, 2**32 - 1, 2**63 - 1, -(2**63), 1e308, -1e-300, float("inf"))
ODD_VALUES = (*ODD_NUMBERS, None, "", "x", "[]", "{}", "[1]", "null", "\x1b[2J", "[" * 2000)
ODD_TEXT = ("9" * 5000, "\0", "\udcff", "²", "٣", " " * 3000, "-", "=", ":", ",", "+", "%", "\n", "/", "..", "1e999")


def changed(record, chance):
    """With one odd value. The writer gives it a good checksum."""
    name = chance.choice(dataclasses.fields(record)).name
    if not isinstance(value := getattr(record, name), np.ndarray):
        return dataclasses.replace(record, **{name: chance.choice(ODD_VALUES)})
    content = mutated(value.tobytes(), chance)
    return dataclasses.replace(record, **{name: np.frombuffer(content, value.dtype, len(content) // value.itemsize)})


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
def test_raw_records(earlier, project):
    opened = 0
    for number, chance in trials(20, 400, "records"):
        written = list(rawlog.read(earlier.directory / f"run-00{1 if number % 10 == 0 else 2}/raw/program.log"))
        kind = chance.choice(sorted({type(record).__name__ for record in written}))
        index = chance.choice([index for index, record in enumerate(written) if type(record).__name__ == kind])
        written[index] = changed(written[index], chance)
        store = Project(earlier.copy(project.directory))
        raw_logs.write(store.new_run().log_path(), *written)
        with capped(f"trial {number}: {str(written[index])[:300]}", seconds=30):
            try:
                opened += bool(shown(store.folder, 3))
            except RooflightError as error:
                assert "run-003" in str(error) and "out of memory" not in str(error)
            assert shown(store.folder, 1)["rows"] == earlier.rows[1]
    assert opened


def test_a_threads_number_far_beyond_those_announced_is_damage(project):
    run = Project(project.directory).new_run()
    raw_logs.write(run.log_path(), raw_logs.start("survey"), raw_logs.samples([], (2**24 - 1, 0, 0.0, 1)))
    with capped("a huge number", more_bytes=1 << 28), pytest.raises(RooflightError, match="is damaged"):
        shown(project.directory)


def test_a_start_beyond_the_calendar_spoils_no_other_run(earlier, project):
    run = Project(earlier.copy(project.directory)).new_run()
    raw_logs.write(run.log_path(), dataclasses.replace(raw_logs.start("survey"), started=2**63 - 1))
    assert earlier.survives_in(project.directory)


def vouch_for(path):
    """Give a snapshot's changed database good checksums."""
    checksums.seal(path)
    listing = {"format": 1, "runs": {path.parent.name: hashlib.sha256(path.read_bytes()).hexdigest()}}
    (path.parents[1] / SNAPSHOT_LIST).write_text(json.dumps(listing))


def test_snapshots_with_good_checksums(earlier, tmp_path, capsys):
    whole, opened = tmp_path / "whole", 0
    main.run("snapshot", [str(whole), f"--project-dir={earlier.directory}", "--result=1", "--sources", "--binaries"])
    with contextlib.closing(database.connect(whole / "run-001/result.db")) as connection:
        tables = formats.columns(connection)
        filled = [name for name in tables if connection.execute(f'SELECT 1 FROM "{name}"').fetchone()]
    refusal = contextlib.suppress(RooflightError)
    columns = [(table, name) for table in filled for name, _, _ in tables[table]]
    for number, chance in trials(12, 400, "snapshot"):
        copy = shutil.copytree(whole, tmp_path / str(number), copy_function=shutil.copyfile)
        (table, column), value, path = chance.choice(columns), chance.choice(ODD_VALUES), copy / "run-001/result.db"
        with contextlib.closing(sqlite3.connect(path)) as connection, contextlib.suppress(sqlite3.Error), connection:
            connection.execute(f'UPDATE OR IGNORE "{table}" SET "{column}" = ?', (value,))
        vouch_for(path)
        for kind in ("summary", chance.choice(list(KINDS))):
            with capped(f"trial {number}: {kind} with {table}.{column} = {value!r:.40}"), refusal:
                opened += main.run("report", [kind, f"--project-dir={copy}"]) == 0
        assert "\x1b" not in "".join(capsys.readouterr())
        shutil.rmtree(copy)
    assert opened


@pytest.fixture(scope="module")
def two_ranks(earlier, tmp_path_factory):
    """A snapshot of a job whose ranks both did what the first run did."""
    store = Project(earlier.copy(tmp_path_factory.mktemp("job") / "project"))
    (start, *rest), run = rawlog.read(store.runs()[0].log_path()), store.new_run()
    for rank in (0, 1):
        raw_logs.write(run.log_path(rank), dataclasses.replace(start, rank=rank), *rest)
    main.run("snapshot", [str(store.folder / "whole"), f"--project-dir={store.folder}", "--result=3"])
    return store.folder / "whole"


OF_A_RANK = ("summary --rank=0", "top-down --rank=0")
OF_A_RANGE = ("timeline", "timeline --format=perfetto", "summary --from=50%", "advice --to=50%")


def with_forged_array(whole, copy, entry, name, column, at, value, reports=OF_A_RANK):
    """The exit statuses of the reports."""
    path = shutil.copytree(whole, copy, copy_function=shutil.copyfile) / "run-003/result.db"
    with contextlib.closing(sqlite3.connect(path)) as connection, connection:
        arrays = packing.unpack(read_packed(connection, entry))
        changing = arrays[name][column] if column else arrays[name]
        changing[at] = np.array(value).astype(changing.dtype)
        connection.execute("UPDATE packed SET content = ? WHERE name = ?", (packing.pack(arrays), entry))
    vouch_for(path)
    with capped(f"{entry}: {name}[{column}][{at}] = {value}"):
        return {main.run("report", [*each.split(), f"--project-dir={copy}"]) for each in reports}


@pytest.mark.parametrize(
    ("entry", "name", "column", "value", "problem"),
    [
        ("shared", "sizes", None, 0, "impossible sizes"),
        ("shared", "paths", "parent", 1, "contain one another"),
        ("shared", "modules", "is_openmp", 1, "no root"),
        ("shared", "instruction_slots", None, 1, "not there"),
        ("rank 0", "samples", "time", -1, "not times"),
        ("rank 0", "samples", "samples", 2**31 - 1, "not times"),
    ],
)
def test_a_ranks_arrays_that_would_hang_or_spoil_a_report(two_ranks, tmp_path, entry, name, column, value, problem):
    with pytest.raises(RooflightError, match=f"rank 0 cannot be read .*{problem}"):
        with_forged_array(two_ranks, tmp_path / "copy", entry, name, column, slice(None), value)


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
def test_a_ranks_arrays(two_ranks, tmp_path):
    assert forged_at_random(two_ranks, tmp_path, ("shared", "rank 0"), OF_A_RANK) == {0}


def forged_at_random(two_ranks, tmp_path, names, reports):
    """The exit statuses of the reports that were not refused."""
    with contextlib.closing(database.connect(two_ranks / "run-003/result.db")) as connection:
        entries = {entry: packing.unpack(read_packed(connection, entry)) for entry in names}
    arrays = [(entry, *each) for entry, found in entries.items() for each in found.items()]
    opened = set()
    for _, chance in trials(10, 600, "arrays"):
        entry, name, array = chance.choice([each for each in arrays if len(each[2])])
        column, at = (
            chance.choice(array.dtype.names or [None]),
            chance.choice((slice(None), chance.randrange(len(array)))),
        )
        with contextlib.suppress(RooflightError):
            opened |= with_forged_array(
                two_ranks, tmp_path / "copy", entry, name, column, at, chance.choice(ODD_NUMBERS), reports
            )
        shutil.rmtree(tmp_path / "copy")
    return opened


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
def test_a_timelines_arrays(two_ranks, tmp_path):
    assert forged_at_random(two_ranks, tmp_path, ("shared", "timeline", "history 0"), OF_A_RANGE) == {0}


@dataclasses.dataclass
class OneModule:
    elf: Elf

    def module_at(self, address):
        return self.elf, 0

    def read(self, address, size):
        return self.elf.read(address, size)


def test_elf_files_and_their_unwind_tables(earlier):
    whole, frames, walked = Elf(earlier.program), isa.stack_frames(isa.host()), 0
    starts = [int(address) + 9 for address in whole.functions.addresses]
    names = (".eh_frame", ".eh_frame", ".eh_frame_hdr", ".symtab", ".rela.plt", ".text", ".debug_info", ".debug_line")
    spans = [(section.offset, section.offset + section.size) for section in map(whole.section, names)]
    spans += [None, (0, 1024), (whole.section_table_offset, len(whole.data))]
    for number, chance in trials(150, 5000, "elf"):
        with capped(f"trial {number}"), contextlib.suppress(ElfError):
            elf = Elf(mutated(bytes(whole.data), chance, chance.choice(spans)))
            unwinder, stack = Unwinder(frames, OneModule(elf)), chance.choices([*starts, 1 << 20], k=200)
            for address in starts:
                registers = [1 << 20] * 40
                registers[frames.PC] = address
                walked += len(unwinder.callers(registers, stack, 1 << 20).addresses)
            if number % 3 == 0:
                code = ModuleCode(elf, elf, 0)
                for function in code.functions_around(np.array(starts)):
                    assert function.extents
                    code.unit(function)
    assert walked


@pytest.mark.parametrize("compiler", ["gcc", "clang"])
@pytest.mark.slow
def test_optimization_records(earlier, build, tmp_path, compiler):
    source = "void scale(double *a, int n) { for (int i = 0; i < n; i++) a[i] *= 2; }"
    build(source, "-O3 -g -c -fsave-optimization-record", compiler=compiler, output="program.o")
    (path,) = tmp_path.glob("*.opt*")
    unpack, pack = (gzip.decompress, gzip.compress) if compiler == "gcc" else (bytes, bytes)
    assert any(remark.vectorized for remark in remarks.read(path))
    text = unpack(path.read_bytes())
    for number, chance in trials(40, 1000, compiler):
        path.write_bytes(pack(mutated(text, chance)) if number % 4 else mutated(pack(text), chance))
        with capped(f"trial {number}"):
            assert all(isinstance(remark.line, int) for remark in remarks.read(path))
    opening = b"--- !Passed\nPass: loop-vectorize\n"
    endless = [b"[" * 100_000, opening * 30_000, opening + b"Args: " + b"[" * 100_000 + b"]" * 100_000 + b"\n...\n"]
    for content in [*map(pack, endless), *[pack(bytes(1 << 24)) * 200] * (compiler == "gcc")]:
        path.write_bytes(content)
        with capped(content[:50]):
            assert remarks.read(path) == []


def garbled(text, chance):
    for _ in range(chance.randint(1, 3)):
        at = chance.randrange(len(text) + 1)
        text = text[:at] + chance.choice(ODD_TEXT) + text[at + chance.randrange(3) :]
    return text


def test_selections(earlier, project):
    store, chosen = Project(earlier.copy(project.directory)), 0
    forms = ("1,2", "busy.c:11", "top=2+scalar", "total-time>1.5%", "loop-height=0", "a/../busy.c:11")
    for number, chance in trials(300, 5000, "selection"):
        text = garbled(chance.choice(forms), chance)
        with capped(f"{text!r:.200}", seconds=5), contextlib.suppress(UsageError):
            chosen += bool(criteria.parse(text) if number % 8 else selection.resolve(store, text.replace("\0", "")))
    assert chosen


def test_advisors_command_lines(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    options = ("--interval=10", "--stop-after=2", "--resume-after=500", "--select=1,a.c:4", "--project-dir=./p")
    options += ("--search-dir=src:r=.", "--cache-config=4:8w:32k:64l/4:4w:256k:64l", "--module-filter=a,b")
    options += ("--loop-call-count-limit=3", "--app-working-dir=.", "--mark-up-list=1")
    understood = 0
    for _, chance in trials(300, 5000, "advisor"):
        words = [f"--collect={chance.choice(('survey', 'roofline', 'map'))}", *chance.sample(options, 2)]
        index = chance.randrange(3)
        words[index] = garbled(words[index], chance).replace("\0", "")  # No argument can hold that.
        with capped(f"{words!r:.300}", seconds=5), contextlib.suppress(UsageError, OSError):  # a name too long
            given = line.read([*words, "--", "./app"])
            for analysis in collecting.analyses(given):
                understood += bool(main.parse("collect", collecting.translate(given, analysis)))
    assert understood
