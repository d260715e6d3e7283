"""The small actions: controlling a collection, snapshots, marking up loops, making and importing projects, the GUI."""

import shutil
from dataclasses import replace
from pathlib import Path

from rooflight.advisor import places, result_paths
from rooflight.advisor.line import Line
from rooflight.advisor.result_paths import Place
from rooflight.analysis import runs
from rooflight.cli import main as cli
from rooflight.cli import parsing, streams
from rooflight.errors import RooflightError, UsageError
from rooflight.store import live
from rooflight.store.project import Project, Run, written_by_rename

_PACKED = ".advixeexpz"


def command(line: Line) -> int:
    order, place = line.choice("command", (*live.COMMANDS, "status", "detach")), places.place(line)
    run = place.run
    if place.result and not run and order != "cancel":
        run = _running_like(place)
    if place.result and not run:
        raise place.no_such_result()
    words = [f"--project-dir={place.project}", *([f"--result={run}"] if run else [])]
    if order == "detach":
        raise UsageError(
            "detach is not supported. `--command=pause` lets the program run on unmeasured; `stop` ends it."
        )
    return cli.run("control", [str(order), *words])


def _running_like(place: Place) -> str | None:
    """A script may name a result by a number that it had in another project. One running of its kind will do."""
    assert place.result
    prefix = place.result.name.rstrip("0123456789")
    running = [run for run in Project(place.project).runs() if live.present(run)]
    alike = [run for run in running if prefix in result_paths.PREFIXES.get(runs.describe(run).analysis or "", ())]
    if len(alike) != 1:
        return None
    streams.say(f"there is no {place.result}, so the one collection of its kind that is running is taken")
    return alike[0].name


def snapshot(line: Line) -> int:
    if len(line.operands) != 1:
        raise UsageError("give the snapshot's name, after all options: advisor --snapshot --pack -- NAME")
    (name,), place = line.operands, places.place(line)
    if line.flag("pack") and not name.endswith(_PACKED):
        name = name.rstrip("/") + _PACKED
    flags = {"quiet": "quiet", "cache-sources": "sources", "cache-binaries": "binaries"}
    words = [f"--{ours}" for theirs, ours in flags.items() if line.flag(theirs)]
    places.keep_search_folders(line, place.project)
    return cli.run("snapshot", [*replace(place, rank=None).options(), *words, "--", name])


def mark_up_loops(line: Line) -> int:
    steps = [["--clear"]] if line.flag("clear") else []
    if chosen := line.values("select", "loops", "mark-up-list"):
        steps.append(["--", ",".join(chosen)])
    steps += [[f"--{how}", "--", loops] for how in ("append", "remove") for loops in line.values(how)]
    places.keep_search_folders(line, places.project_dir(line))
    return max(cli.run("select", [f"--project-dir={places.project_dir(line)}", *step]) for step in steps or [[]])


def create_project(line: Line) -> int:
    project = places.writable(places.project_dir(line))
    places.keep_search_folders(line, project.folder)
    if not line.flag("quiet"):
        streams.say(f"the project is {project.folder}. Name the program again with each --collect.")
    return 0


def import_dir(line: Line) -> int:
    """Within one project there is nothing to copy, and the runs are only finalized."""
    origin = result_paths.locate(line.value("import-dir", parsing.path) or Path())
    rank = line.value("mpi-rank", parsing.natural)
    rank = origin.rank if rank is None else rank
    source = runs.project_at(origin.project)
    chosen = [run for run in runs.existing(source) if _logs(run, rank) and origin.run in (None, run.name)]
    if not chosen:
        what = "raw records" if rank is None else f"raw records of rank {rank}"
        raise RooflightError(f"{source.folder} has no {what} to import. Reports read it as it is, by --project-dir.")
    project = places.writable(places.project_dir(line))
    places.keep_search_folders(line, project.folder)
    is_same = project.folder.samefile(source.folder)
    for run in chosen if is_same else _copied(source, chosen, rank, project):
        runs.load(project, run).close()
    if not line.flag("quiet"):
        shown = f"Add --mpi-rank={rank} to a report to see that rank alone." if is_same and rank is not None else ""
        streams.say(
            f"{'finalized' if is_same else 'imported'} {', '.join(run.name for run in chosen)}. {shown}".strip()
        )
    return 0


def _logs(run: Run, rank: int | None) -> list[Path]:
    """A job's only rank is kept as a plain program."""
    return [log for log in run.logs() if rank is None or log in (run.log_path(rank), run.log_path(rank or None))]


def _copied(source: Project, chosen: list[Run], rank: int | None, project: Project) -> list[Run]:
    """With the kept binaries and sources, and into an empty project with the loops' IDs."""
    for folder in ("modules", "sources", *([] if project.runs() else ["ids"])):
        for path in (source.shared_folder / folder).rglob("*"):
            kept = project.shared_folder / path.relative_to(source.shared_folder)
            if path.is_file() and not kept.exists():
                with written_by_rename(kept) as draft:
                    shutil.copy2(path, draft)
    made = []
    for run in chosen:
        made.append(project.new_run())
        for log in _logs(run, rank):
            shutil.copyfile(log, made[-1].log_path().with_name(log.name))
    return made


def gui(line: Line) -> int:
    named = parsing.path(line.operands[0]) if line.operands and line.operands[0] else None
    place = result_paths.locate(named) if named else places.place(line)
    return cli.run("gui", place.options())
