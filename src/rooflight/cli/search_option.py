"""--search-dir: folders to look in for binaries, debug files and sources that have moved."""

import argparse

from rooflight.cli import parsing
from rooflight.errors import RooflightError
from rooflight.store import search_paths
from rooflight.store.project import Project
from rooflight.store.search_paths import KINDS, SearchPaths


def add(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--search-dir",
        type=_folder,
        action="append",
        default=[],
        metavar="DIR",
        help="look here for moved files, from now on; bin:DIR, sym:DIR or src:DIR for one kind",
    )


def keep(arguments: argparse.Namespace) -> None:
    try:
        search_paths.add(Project(arguments.project_dir), sum(arguments.search_dir, SearchPaths()))
    except OSError as error:
        raise RooflightError(
            f"cannot keep --search-dir in {arguments.project_dir}: {error.strerror}. Use a project that you may write."
        ) from error


def _folder(text: str) -> SearchPaths:
    word, _, rest = text.partition(":")
    kind = KINDS.get(word.lower()) if rest else None
    if not (folder := parsing.path(rest if kind else text)).is_dir():
        raise argparse.ArgumentTypeError(f"{folder} is not a folder")
    return SearchPaths(**dict.fromkeys([kind] if kind else KINDS.values(), (folder.absolute(),)))
