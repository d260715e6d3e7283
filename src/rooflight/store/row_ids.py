"""The project's one table of row IDs.

It is a series of files that are never changed, each with the IDs that one finalizing gave out. Only one writer can
claim the next file's folder, so no lock is needed. Each is there twice: without it, nothing more could be finalized.
"""

import contextlib
import itertools
import json
import shutil
from collections.abc import Container, Iterator, Sequence
from pathlib import Path

from rooflight import checksums
from rooflight.errors import RooflightError
from rooflight.store.project import Project, claim, draft_beside

BLOCK = 100_000
"""Minor rows take their IDs from every other block of this many, which leaves the small ones free."""

_COPIES = ("ids", "spare")


def assign(project: Project, keys: Sequence[str], minor: Container[str] = ()) -> list[int]:
    """Keys that the project has not seen get the next IDs, in the order given."""
    folder = project.shared_folder / "ids"
    folder.mkdir(parents=True, exist_ok=True)
    ids: dict[str, int] = {}
    for number in itertools.count(1):
        path = folder / str(number)
        if not path.exists():
            free = _free(ids, minor=False), _free(ids, minor=True)
            new = {key: next(free[key in minor]) for key in dict.fromkeys(keys) if key not in ids}
            if not new:
                break
            draft = draft_beside(path)
            draft.mkdir()
            try:
                for name in _COPIES:
                    (draft / name).write_bytes(checksums.sealed(json.dumps(new).encode()))
                claim(draft, path)
            finally:
                shutil.rmtree(draft, ignore_errors=True)
        ids |= _read(path)
    return [ids[key] for key in keys]


def _read(path: Path) -> dict[str, int]:
    for name in _COPIES:
        with contextlib.suppress(ValueError, FileNotFoundError):
            return dict(json.loads(checksums.unsealed((path / name).read_bytes())))
    raise RooflightError(f"{path} is damaged. Delete {path.parent} and each run's result.db for new IDs.")


def _free(ids: dict[str, int], minor: bool) -> Iterator[int]:
    last = max((each for each in ids.values() if each // BLOCK % 2 == minor), default=BLOCK * minor)
    for block in itertools.count(last // BLOCK, 2):
        yield from range(max(last + 1, block * BLOCK), (block + 1) * BLOCK)
