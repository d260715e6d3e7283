"""Run the steps of finalizing, which the package's overview explains."""

import contextlib
import sqlite3
import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from rooflight import log
from rooflight.errors import RooflightError, cause
from rooflight.finalize.attribute import figures, inherited
from rooflight.finalize.code import loop_source, program, put_off
from rooflight.finalize.code.local_files import LocalFiles
from rooflight.finalize.code.modules import open_modules
from rooflight.finalize.code.row_places import RowPlaces
from rooflight.finalize.code.sources import DOUBTFUL, PROVEN, SourceFile, SourceFiles
from rooflight.finalize.ranks import stored_inputs
from rooflight.finalize.read.logs import Catalogue, read_logs
from rooflight.finalize.read.measurement import Accumulator, MeasuredSums
from rooflight.finalize.selecting import loop_choice
from rooflight.finalize.threads.sharing import ThreadSharing
from rooflight.finalize.timeline import recording
from rooflight.finalize.write import (
    allocations,
    capture_tables,
    code_tables,
    figure_tables,
    flow_table,
    loop_findings,
    packing,
    regions,
    remark_table,
    replacing,
    run_tables,
)
from rooflight.log import suppressed
from rooflight.progress import Progress, listener
from rooflight.store import search_paths
from rooflight.store.privacy.readers import Readers
from rooflight.store.project import Project, Run
from rooflight.store.raw.records import Notice
from rooflight.store.raw.topics import PUT_OFF
from rooflight.store.results import analyser, database
from rooflight.store.results.queries import Queries
from rooflight.store.results.tables import FileRecord
from rooflight.store.results.writing import ResultWriter
from rooflight.store.search_paths import SearchPaths

_FILES_NAMED = 2
_PUT_OFF = (
    f"Functions that took no time are summed for each module, as {put_off.OTHER_FUNCTIONS}, and library "
    "functions that took little include their loops. `rooflight report survey --top 0` analyses them, as long as "
    "their files are unchanged."
)
_FROM_ELSEWHERE = (
    "This run was copied here or collected by another user, so the sources and binaries that it names are read only "
    "from folders that you give as --search-dir."
)


def finalize(
    project: Project,
    run: Run,
    search: SearchPaths | None = None,
    progress: Progress | None = None,
    *,
    all_rows: bool = True,
) -> str | None:
    """Make the run's result. One that it has already is replaced only by one that lacks nothing of it.

    Args:
        search: Folders to search before those that the project keeps.
        progress: Is told of each step. By default that is the current `progress.listener`.
        all_rows: If false, the functions that took no time may be put off (code/put_off.py).

    Returns:
        Why the stored result was left as it is, or None if a new one was written.

    Raises:
        RooflightError: If the run has no result and none can be made.
    """
    catalogue, search = Catalogue(), search or SearchPaths()
    try:
        search += search_paths.for_run(run)
    except RooflightError as error:
        catalogue.problems.append(Notice("damaged", f"{error}."))
    local = LocalFiles(project, search, is_own=run.is_own)
    log.debug("finalizing %s (collected here by this user: %s) with %s", run.folder, local.is_own, search)

    def write(path: Path, allowed: Callable[[], Readers]) -> None:
        _write(path, allowed, catalogue, run, local, progress or listener.get(), all_rows)

    if replacing.has_result(run):
        return replacing.replace_unless_poorer(run, local, write)
    write(run.database_path, lambda: local.readers)
    return None


def _write(
    path: Path,
    allowed: Callable[[], Readers],
    catalogue: Catalogue,
    run: Run,
    local: LocalFiles,
    progress: Progress,
    all_rows: bool,
) -> None:
    """Create the database at `path`. Every failure becomes a RooflightError that tells the user what to do."""
    if sys.platform != "linux":  # The instruction decoders are installed only there.
        raise RooflightError(
            f"finalizing {run.folder} needs Linux. Run `rooflight snapshot` there, and open that here."
        )
    if is_damaged := database.is_damaged(run.database_path):
        catalogue.problems.append(Notice("damaged", f"{run.database_path} was damaged, and was made again."))
    failure = f"cannot finalize {run.folder}{f', whose {run.database_path.name} is damaged' * is_damaged}"
    try:
        with database.create(path, allowed) as connection:
            _fill(ResultWriter(connection), catalogue, run, local, progress, all_rows)
            analyser.record_version(connection)
    except (OSError, sqlite3.OperationalError) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        raise RooflightError(
            f"{failure}: {reason}. Make room there, or copy the project to where you may write."
        ) from error
    except RooflightError:
        raise
    except Exception as error:  # One run must not keep the project's others from opening.
        log.debug("finalizing failed", with_traceback=True)
        raise RooflightError(f"{failure}: {cause(error)}. Its raw records are kept.") from error
    finally:
        listener.get()("", 0, 0)


def _fill(
    result: ResultWriter, catalogue: Catalogue, run: Run, local: LocalFiles, progress: Progress, all_rows: bool
) -> None:
    """The order matters at the end: each step may add problems or options, and the run's own tables store them."""
    project, search, log_bytes = local.project, local.search, run.log_bytes()
    region_table = regions.RegionTable(result)
    measured = _read_logs(result, region_table, catalogue, run, progress)
    paths, counted = catalogue.paths(), run_tables.is_counted(catalogue)
    log.debug("read %d logs: %d call paths, %d counted ranges", len(catalogue.ranks), len(paths), len(measured.ranges))

    used = program.used_modules(paths, measured.ranges) | loop_findings.used_modules(catalogue)
    modules = open_modules(catalogue, used, local)
    sources = SourceFiles(project, search.sources, local, _earlier_texts(run))
    loop_source.attach(modules, sources)
    spared = (
        () if all_rows or run_tables.needs_all_rows(catalogue) else put_off.modules_to_spare(modules, measured.ranges)
    )
    code = program.analyse(
        modules,
        paths,
        measured.ranges,
        counted,
        lambda done: progress("Finding loops", done, len(modules)),
        spared,
        measured.samples,
    )
    if any(row.is_put_off for row in code.rows):
        catalogue.problems.append(Notice(PUT_OFF, _PUT_OFF))
    code = replace(code, layout=inherited.with_categories(code, paths, measured.samples, catalogue.executables))
    log.debug("found %d rows in %d of %d modules", len(code.rows), len(used), len(modules))

    progress("Adding up", 0, 1)
    cpus = run_tables.allowed_cpus((rank.start.host, rank.start.machine, rank.start.cpus) for rank in catalogue.ranks)
    sharing = ThreadSharing(code, catalogue, paths, measured.threads)
    found = figures.work_out(
        code.layout,
        paths,
        measured,
        cpus,
        sharing.bottlenecks,
        run_tables.has_stacks(catalogue),
        catalogue.has_kernel_time,
    )
    places = RowPlaces(code, sources)
    selection = code_tables.select(project, code, found, places)
    ranks = [rank.start.rank for rank in catalogue.ranks]
    figure_tables.write(result, code.layout, found, selection, measured.threads, ranks, counted)
    figure_tables.write_details(result, code.layout, found, selection, found.shown)
    sharing.write(result, selection.row_ids)
    tables = code_tables.CodeTables(code, found, selection, places)
    catalogue.problems += _source_notices(files := tables.write(result, catalogue.executables))
    sites = allocations.write_sites(result, modules, paths, measured.faults, catalogue.allocations)
    allocations.write_faults(result, code.layout, paths, measured.faults, sites, selection)
    hot = flow_table.hot_rows(code, found)
    flow_table.write(result, code, found, selection, hot, sources)
    by_id = {int(selection.row_ids[row]): code.rows[row] for row in hot}
    remark_table.write(result, by_id, local)
    capture_tables.write(result, catalogue.ranks, code.layout, selection.row_ids)
    region_table.write(code.layout, counted)
    loop_choice.choose(
        Queries(result.connection, run.database_path), catalogue, code, selection.row_ids, found.counts.executions
    )
    loop_findings.write(result, catalogue, modules, paths, sources)
    missing = Queries(result.connection, run.database_path).code.missing_files()
    if missing and not local.is_own:
        catalogue.problems.append(Notice("sources", _FROM_ELSEWHERE))
    if search.fingerprint and (sentence := search_paths.still_missing(missing)):
        catalogue.problems.append(Notice("search paths", sentence))
    # Other search paths may also hold a better text than one that is unproven.
    lacks_files = missing or any(file.trust == DOUBTFUL or (file.found_at and file.trust != PROVEN) for file in files)
    run_tables.write(result, catalogue, log_bytes, search.fingerprint if lacks_files else None)
    stored_inputs.write(
        result, code.layout, selection, sharing.bottlenecks, paths=paths, threads=measured.threads, sites=sites
    )
    for module in modules:
        if module.code:
            module.code.save()
    log.debug("stored %d rows and %d instructions for %s", found.shown.sum(), len(selection.listed), local.readers)
    progress("Adding up", 1, 1)


def _read_logs(
    result: ResultWriter, region_table: regions.RegionTable, catalogue: Catalogue, run: Run, progress: Progress
) -> MeasuredSums:
    """The sum of all ranks. Each one's history is stored, and with several its own sum too, for finalize/ranks/."""
    everything, logs = Accumulator(), run.logs()
    for done, measured in enumerate(read_logs(logs, catalogue)):
        progress("Reading ranks", done, len(logs))
        if measured is not None:
            everything.add(measured)
            if (rank := catalogue.ranks[-1]).window:
                region_table.add_rank(rank.start.rank, rank.window, rank.regions, rank.system_time is not None)
                rank.regions = {}
            if rank.history:
                result.add_packed(recording.OF_RANK.format(len(catalogue.ranks) - 1), packing.pack(rank.history.arrays))
                rank.history = None
            if len(logs) > 1:
                result.add_packed(f"rank {len(catalogue.ranks) - 1}", packing.pack(measured.tables))
    if not catalogue.ranks:
        reasons = " ".join(problem.text for problem in catalogue.problems[:2]) or "It has no logs."
        raise RooflightError(f"{run.folder} holds nothing to report. {reasons} Collect it again.")
    clocks = [rank.clock for rank in catalogue.ranks if rank.clock]
    recording.write_clock(result, clocks, [rank.start.started for rank in catalogue.ranks])
    return everything.total()


def _earlier_texts(run: Run) -> dict[tuple[str, str], FileRecord]:
    """Those of the result that the run has now, which the new one must not lose."""
    with suppressed(RooflightError, OSError), contextlib.closing(database.connect(run.database_path)) as connection:
        return Queries(connection, run.database_path).code.texts_by_module()
    return {}


def _source_notices(files: list[SourceFile]) -> list[Notice]:
    texts = [
        f"{file.path} has changed since the program was built ({file.doubt}), so its text is not shown. "
        "Build and collect again."
        for file in files
        if file.state == "edited"
    ]
    texts += [
        f"{file.found_at} is not shown as {file.path}: {file.doubt}."
        for file in files
        if file.state == "missing" and file.found_at
    ][:_FILES_NAMED]
    doubtful = [file for file in files if file.trust == DOUBTFUL]
    for file in doubtful[:_FILES_NAMED]:
        origin = f", from {file.found_at} in the search paths," if file.found_at else ""
        texts.append(f"The text of {file.path}{origin} may not be what was compiled: {file.doubt}.")
    if doubtful[_FILES_NAMED:]:
        texts[-1] += f" The same holds for {len(doubtful) - _FILES_NAMED} more."
    return [Notice("sources", text) for text in texts]
