"""Files that only save time: private to the user, and optional where the home directory is read-only."""

import contextlib
import os
import tempfile
from functools import cache
from pathlib import Path

from rooflight import checksums

LARGEST_KIND = 1 << 30  # bytes


def folder() -> Path:
    try:
        return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "rooflight"
    except RuntimeError:  # A container's user may have no home, which is as good as a read-only one.
        return Path(os.devnull, "rooflight")


def read(kind: str, key: str) -> bytes | None:
    """Cached code is run, so a file that is damaged, or that someone else could have written, is not used."""
    try:
        with (folder() / kind / key).open("rb") as file:
            status = os.fstat(file.fileno())
            foreign = os.name == "posix" and (status.st_uid != os.geteuid() or status.st_mode & 0o022)
            return None if foreign else checksums.unsealed(file.read())
    except (OSError, ValueError):
        return None


def write(kind: str, key: str, content: bytes) -> None:
    """Replace an entry by rename, so that readers and other writers need no lock."""
    with contextlib.suppress(OSError):
        folder().mkdir(mode=0o700, parents=True, exist_ok=True)
        (folder() / kind).mkdir(mode=0o700, exist_ok=True)
        descriptor, name = tempfile.mkstemp(dir=folder() / kind)
        try:
            with os.fdopen(descriptor, "wb") as file:
                file.write(checksums.sealed(content))
            Path(name).replace(folder() / kind / key)
        finally:
            Path(name).unlink(missing_ok=True)
        _prune(kind)


@cache
def _prune(kind: str) -> None:
    """Every rebuild leaves entries behind, so once in a process the oldest make way."""
    entries = sorted(
        ((path.stat(), path) for path in (folder() / kind).iterdir()), key=lambda entry: -entry[0].st_mtime
    )
    kept = 0
    for status, path in entries:
        kept += status.st_size
        if kept > LARGEST_KIND:
            path.unlink(missing_ok=True)
