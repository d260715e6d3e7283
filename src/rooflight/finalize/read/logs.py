"""Read each rank's raw log into one numbering of modules, paths and threads."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain, islice, pairwise
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rooflight.errors import RooflightError
from rooflight.finalize.arrays import Integers, Table, table
from rooflight.finalize.read import last_checkpoint, measurement
from rooflight.finalize.read.captures import KeyedCapture, keyed
from rooflight.finalize.read.measurement import (
    ADDRESS_BITS,
    ADDRESS_MASK,
    MOST_MODULES,
    Accumulator,
    MeasuredSums,
    combined,
)
from rooflight.finalize.read.moments import MomentReader, MomentStore
from rooflight.finalize.timeline.edges import Booking
from rooflight.finalize.timeline.history import History
from rooflight.finalize.timeline.recording import COUNTS, HistoryRecorder, RankClock
from rooflight.finalize.write import regions
from rooflight.store.raw import rawlog, records
from rooflight.store.raw.captures import Capture, Race

_RECORDS_AHEAD = 256
MOST_NUMBERED = 1 << 24
_NUMBERS_AHEAD = 1 << 16
"""Each thread and module has a record of its own, so its number can hardly exceed the count of records so far."""
KERNEL_START = 0x1000
UNKNOWN_MODULE = records.Module(records.NO_MODULE, "[unknown]", "unknown", "unknown", counted=False)
MERGED_PATHS = replace(UNKNOWN_MODULE, path="[merged call paths]", content_id="merged")


@dataclass(frozen=True)
class Findings:
    """What `map` or `dependencies` found in one rank. The lists turn its log's numbers into the catalogue's."""

    record: records.LoopFindings
    modules: list[int]  # the catalogue's numbers, by the log's
    paths: list[int]


@dataclass
class Rank:
    """What one log says besides its measurements."""

    start: records.Start
    sampling: records.Sampling | None = None
    end: records.End | None = None
    window: records.Window | None = None
    findings: Findings | None = None
    captures: list[KeyedCapture] = field(default_factory=list)
    races: list[tuple[Race, Integers]] = field(default_factory=list)  # each with the keys of its instructions
    regions: dict[str, MeasuredSums] = field(default_factory=dict)  # until they are written
    history: History | None = None  # likewise
    clock: RankClock | None = None
    notices: list[records.Notice] = field(default_factory=list)
    latest: float = 0.0
    processes: int = 0
    most_threads: int = 0
    busy_threads: int | None = None  # finalize/threads/ sets it
    samples: int = 0
    cpu_time: float = 0.0
    system_time: float | None = None  # of the samples. Both are None in a log from before kernel time was measured.
    page_faults: int | None = None


@dataclass
class Catalogue:
    """What the logs of a run have said so far, apart from measurements. `problems` become notices for all ranks."""

    ranks: list[Rank] = field(default_factory=list)
    modules: list[records.Module] = field(default_factory=lambda: [UNKNOWN_MODULE])
    anonymous_code: dict[int, list[tuple[int, bytes]]] = field(default_factory=dict)
    kernels: set[int] = field(default_factory=set)  # the anonymous modules that are one generated function each
    executables: set[str] = field(default_factory=set)
    problems: list[records.Notice] = field(default_factory=list)
    allocations: list[Table] = field(default_factory=list)  # records.ALLOCATION, with the catalogue's paths
    moments: MomentStore = field(default_factory=MomentStore)
    thread_count: int = 0
    module_numbers: dict[str, int] = field(default_factory=dict)
    path_numbers: dict[int, int] = field(default_factory=lambda: {0: 0})  # by `parent << 64 | 1 << 63 | key`

    @property
    def has_kernel_time(self) -> bool:
        return any(rank.system_time is not None for rank in self.ranks)

    def paths(self) -> Table:
        """All call paths as a table of measurement.PATH. The first is the root."""
        frames = [(frame >> 64, frame & (1 << 63) - 1) for frame in self.path_numbers]
        return np.array([(-1, 0), *frames[1:]], measurement.PATH)

    def number_module(self, module: records.Module, identity: str) -> int:
        """The run's number for a module. Modules with the same `identity` get the same one, in whichever rank.

        A module counts as counted only if it was so in every rank.
        """
        if identity not in self.module_numbers:
            if len(self.modules) == MOST_MODULES:
                return records.NO_MODULE
            self.module_numbers[identity] = len(self.modules)
            self.modules.append(replace(module, number=len(self.modules), content_id=identity))
        number = self.module_numbers[identity]
        if self.modules[number].counted and not module.counted:
            self.modules[number] = replace(self.modules[number], counted=False)
        return number


def read_logs(paths: list[Path], catalogue: Catalogue) -> Iterator[MeasuredSums | None]:
    """Yield each log's measurement, or None for an unreadable log, and add the rest of the log to `catalogue`.

    Decompressing is a third of the work, so another thread does that for the next log meanwhile.
    """

    def unpack(path: Path) -> Iterator[records.Record]:
        stream = _readable_records(path, catalogue)
        return chain(list(islice(stream, _RECORDS_AHEAD)), stream)

    with ThreadPoolExecutor(1) as pool:
        streams = (pool.submit(unpack, path) for path in paths)
        for path, (stream, _) in zip(paths, pairwise(chain(streams, [None])), strict=True):
            yield _read_log(path, stream.result(), catalogue, len(paths)) if stream else None


def _read_log(path: Path, stream: Iterator[records.Record], catalogue: Catalogue, ranks: int) -> MeasuredSums | None:
    """Add a log to the catalogue, as far as it can be read. Returns None if even its first record is lost."""
    if not isinstance(start := next(stream, None), records.Start):
        catalogue.problems.append(records.Notice("unreadable", f"{path} holds no records, so it is left out."))
        return None
    if catalogue.ranks and start.machine == catalogue.ranks[-1].start.machine:
        start = replace(start, machine=catalogue.ranks[-1].start.machine)
    reader = _Reader(catalogue, Rank(start), ranks)
    for count, record in enumerate(last_checkpoint.cut(path, stream)):
        if _highest_number(record) > min(count + _NUMBERS_AHEAD, MOST_NUMBERED):
            raise RooflightError(f"{path} is damaged, or has over {MOST_NUMBERED:,} threads or modules. Collect again.")
        reader.take(record)
    return reader.finish()


def _highest_number(record: records.Record) -> int:
    """The highest thread or module number in a record. Arrays are made that long, so a wild one is refused."""
    if isinstance(record, records.Samples | records.KernelSamples):
        return int(record.samples["thread"].max(initial=0))
    return getattr(record, "number", 0)


def _readable_records(path: Path, catalogue: Catalogue) -> Iterator[records.Record]:
    try:
        yield from rawlog.read(path)
    except rawlog.DamagedLogError as error:
        catalogue.problems.append(records.Notice("damaged", f"{error}; only what comes before that is shown."))
    except OSError as error:
        catalogue.problems.append(records.Notice("damaged", f"{path} cannot be read: {error.strerror}."))


class _Reader:
    """Takes the records of one log, and translates its numbers into those of the catalogue."""

    def __init__(self, catalogue: Catalogue, rank: Rank, ranks: int) -> None:
        self._catalogue, self._rank = catalogue, rank
        self._modules = [records.NO_MODULE]
        self._biases: dict[int, int] = {}  # for each kernel's module: its address, less KERNEL_START
        self._paths = [records.NO_PATH]
        self._threads: dict[int, records.Thread] = {}
        self._ended: dict[int, float] = {}
        self._last_thread = 0
        self._moments, self._history = MomentReader(), HistoryRecorder(ranks)
        self._last_measured = 0.0
        self._sums: dict[int, Accumulator] = defaultdict(Accumulator)  # by scope. The history adds up the counts.

    def take(self, record: records.Record) -> None:
        rank, catalogue = self._rank, self._catalogue
        rank.latest = max(rank.latest, getattr(record, "time", 0.0))
        self._moments.take(record)
        match record:
            case records.Module():
                origin = f"{rank.start.started} {len(catalogue.ranks)} {record.number}"
                identity = record.content_id or hashlib.sha256(self._identity(record, origin)).hexdigest()[:40]
                self._modules += [records.NO_MODULE] * (record.number + 1 - len(self._modules))
                self._modules[record.number] = catalogue.number_module(record, identity)
                if record.kind == "anonymous" and record.content_id:
                    self._biases[record.number] = 0
            case records.Code():
                self._take_code(record)
            case records.Process():
                rank.processes += 1
                catalogue.executables.add(record.executable)
            case records.Thread():
                self._threads[record.number] = record
                rank.most_threads = max(rank.most_threads, len(self._threads) - len(self._ended))
            case records.ThreadEnd():
                self._ended[record.number] = record.time
            case records.Samples():
                self._take_samples(record)
            case records.KernelSamples():
                self._take_kernel_samples(record)
            case records.Counts():
                self._take_counts(record)
            case records.Traffic():
                raw, keys = record.operands, self._keys(record.operands, "address")
                figures = (raw[name] for name in measurement.TRAFFIC_SUMS)
                traffic = table(measurement.TRAFFIC, keys, records.NO_PATH, raw["is_strided"], record.method, *figures)
                self._sums[record.scope].add(replace(_NOTHING, traffic=traffic))
            case records.LoopFindings():
                self._take_paths(record.paths)
                rank.findings = Findings(record, self._modules, self._paths)
            case Capture():
                rank.captures.append(keyed(record, self._keys))
            case Race():
                rank.races.append((record, self._keys(record.instructions, "address")))
            case records.Sampling():
                rank.sampling = record
            case records.Notice():
                rank.notices.append(record)
            case records.Window():
                rank.window = record
            case records.End():
                rank.start = replace(
                    rank.start, machine=record.machine or rank.start.machine, inputs=record.inputs or rank.start.inputs
                )
                rank.end = record

    @staticmethod
    def _identity(module: records.Module, origin: str) -> bytes:
        """What to know a module by that has no build-id. Anonymous code without a fingerprint is its log's own."""
        return (origin if module.kind == "anonymous" else module.path).encode(errors="replace")

    def _take_code(self, record: records.Code) -> None:
        """A kernel is moved to KERNEL_START, so that its copies in all processes and runs have the same rows."""
        number = self._modules[record.module]
        pieces = self._catalogue.anonymous_code.setdefault(number, [])
        if record.module in self._biases:
            self._biases[record.module] = record.address - KERNEL_START
            self._catalogue.kernels.add(number)
            pieces[:] = pieces or [(KERNEL_START, record.content.tobytes())]
        else:
            pieces.append((record.address, record.content.tobytes()))

    def _take_samples(self, record: records.Samples) -> None:
        self._take_paths(record.paths)
        if len(raw := record.samples):
            self._add_samples(record.scope, replace(_NOTHING, samples=measurement.of_user_samples(raw)))

    def _take_kernel_samples(self, record: records.KernelSamples) -> None:
        self._take_paths(record.paths)
        self._rank.system_time = 0.0
        if len(allocations := record.allocations.copy()):
            allocations["path"] = [self._paths[path] for path in allocations["path"].tolist()]
            self._catalogue.allocations.append(allocations)
        if len(raw := record.samples):
            samples, faults = measurement.of_kernel_samples(raw), measurement.of_faults(raw[raw["faults"] > 0])
            self._add_samples(record.scope, replace(_NOTHING, samples=samples, faults=faults))

    def _add_samples(self, scope: int, measured: MeasuredSums) -> None:
        """Their threads still have the log's numbers."""
        samples = measured.samples
        self._last_measured = max(self._last_measured, float(samples["last"].max()))
        self._rank.latest = max(self._rank.latest, self._last_measured)
        self._last_thread = max(self._last_thread, int(samples["thread"].max()))
        samples["thread"] += self._catalogue.thread_count
        self._sums[scope].add(measured)

    def _take_counts(self, record: records.Counts) -> None:
        self._take_paths(record.paths)
        raw, trips = record.ranges, record.trips
        length = (raw["end"] - raw["start"]).astype(np.int64)
        ranges = table(measurement.RANGE, self._keys(raw, "start"), raw["path"], length, raw["count"], raw["inserted"])
        taken, amounts = (
            table(measurement.TALLY, self._keys(tally, "address"), tally["path"], tally["count"])
            for tally in (record.taken, record.amounts)
        )
        trips = table(measurement.TRIPS, self._keys(trips, "header"), trips["path"], trips["least"], trips["most"])
        counts = replace(_NOTHING, ranges=ranges[length > 0], taken=taken, amounts=amounts)
        self._sums[record.scope].add(replace(_NOTHING, trips=trips))
        self._history.take(Booking(record.time, record.process, record.scope), counts)
        self._last_measured = max(self._last_measured, record.time)

    def _take_paths(self, paths: Table) -> None:
        numbers, mine = self._catalogue.path_numbers, self._paths
        keys = self._keys(paths, "address")
        if (is_merged := keys == records.MERGED).any():
            keys[is_merged] = self._catalogue.number_module(MERGED_PATHS, MERGED_PATHS.content_id) << ADDRESS_BITS
        for parent, key in zip(paths["parent"].tolist(), keys.tolist(), strict=True):
            mine.append(numbers.setdefault(mine[parent] << 64 | 1 << 63 | key, len(numbers)))

    def _keys(self, rows: Table, column: str) -> Integers:
        modules = np.array(self._modules, np.int64)[rows["module"]]
        biases = np.zeros(len(self._modules), np.int64)
        biases[list(self._biases)] = list(self._biases.values())
        addresses = rows[column].astype(np.int64) - biases[rows["module"]]
        keys: Integers = modules << ADDRESS_BITS | (addresses & ADDRESS_MASK)
        return keys

    def finish(self) -> MeasuredSums:
        rank, catalogue = self._rank, self._catalogue
        scopes = {scope: each.total() for scope, each in self._sums.items()}
        total, paths = regions.measured(scopes, rank.window), np.array(self._paths, np.int64)
        if rank.window and rank.window.regions:
            whole = {scope: combined([each, *self._history.counts_in(scope)]) for scope, each in scopes.items()}
            rank.regions = regions.named(whole, rank.window)
        rank.samples, rank.cpu_time = int(total.samples["samples"].sum()), float(total.samples["time"].sum())
        if rank.system_time is not None:
            rank.system_time = float(total.samples["system"].sum())
            rank.page_faults = round(total.samples["faults"].sum())
        sites = total.faults["site"]
        sites[sites > 0] = paths[sites[sites > 0]]
        for name, rows in total.tables.items():
            if name != "threads":
                column: NDArray[Any] = rows["owner" if name == "samples" else "path"]
                column[:] = paths[column]

        threads = np.zeros(max(self._last_thread, *self._threads, 0) + 1, measurement.THREAD)
        threads["rank"], threads["number"], threads["ended"] = len(catalogue.ranks), range(len(threads)), rank.latest
        for number, thread in self._threads.items():
            ended = self._ended.get(number, rank.latest)
            threads[number] = (len(catalogue.ranks), thread.process, number, thread.tid, thread.time, ended)
        is_measured = partial(regions.is_measured, window=rank.window)
        catalogue.moments.add(moments := self._moments.finish(catalogue.thread_count, paths, is_measured))
        end = rank.end.elapsed if rank.end and rank.end.is_followed else self._last_measured
        window = rank.window.elapsed if rank.window and rank.window.partial else None
        rank.clock, rank.history = self._history.finish(end, moments, total.trips, paths, is_measured, window)
        catalogue.thread_count += len(threads)
        catalogue.ranks.append(rank)
        counts = {name: rank.history.series[name].between(0, len(rank.clock.edges)) for name in COUNTS}
        return replace(total, threads=threads, **counts)


_NOTHING = MeasuredSums.empty()
