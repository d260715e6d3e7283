"""The text of source files as it was when a module was built. Edited text is never passed off as that."""

import contextlib
import hashlib
import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath

from rooflight import checksums
from rooflight.finalize.loop_lines import Source
from rooflight.finalize.loop_statements import loop_statements
from rooflight.finalize.modules import OpenModule
from rooflight.store.project import Project, written_by_rename

LARGEST_FILE = 8 << 20


@dataclass(frozen=True)
class SourceFile:
    path: str
    state: str  # as in the `files` table
    text: str | None = None
    is_unchecked: bool = False  # found through a search path, with a date that proves nothing

    @cached_property
    def parsed(self) -> Source | None:
        return None if self.text is None else Source(self.text.split("\n"), loop_statements(self.path, self.text))


class Sources:
    def __init__(self, project: Project, folders: Sequence[Path]) -> None:
        self._project, self._folders = project, folders
        self._files: dict[tuple[str, str], SourceFile] = {}
        self._distinct: dict[SourceFile, SourceFile] = {}

    def file(self, module: OpenModule, path: str) -> SourceFile:
        if (key := (module.record.content_id, path)) not in self._files:
            found = self._read(module, path)
            self._files[key] = self._distinct.setdefault(found, found)
        return self._files[key]

    def _read(self, module: OpenModule, path: str) -> SourceFile:
        name = hashlib.sha256(f"{module.record.content_id} {path}".encode(errors="replace")).hexdigest()[:32]
        # A JIT makes the same code from a script whose other lines have changed, so its source is not shared.
        kept = self._project.shared_folder / "sources" / name if module.own and module.record.kind == "file" else None
        if kept:
            with contextlib.suppress(OSError, ValueError):
                return SourceFile(path, "kept", _decoded(checksums.unsealed(kept.read_bytes())))

        state = "missing"
        original = _on_disk(Path(), PurePosixPath(path).parts) if PurePosixPath(path).is_absolute() else None
        for candidate in [*filter(None, [original]), *self._elsewhere(path)]:
            with contextlib.suppress(OSError, ValueError):
                status = candidate.stat()
                if not candidate.is_file() or status.st_size > LARGEST_FILE:
                    continue
                is_newer = status.st_mtime > module.built
                if is_newer and original and original.exists() and candidate.samefile(original):
                    state = "edited"
                    continue
                content = candidate.read_bytes()
                if kept and not is_newer:
                    with contextlib.suppress(OSError), written_by_rename(kept) as draft:
                        draft.write_bytes(checksums.sealed(content))
                return SourceFile(path, "kept", _decoded(content), is_unchecked=is_newer)
        return SourceFile(path, state)

    def _elsewhere(self, path: str) -> Iterator[Path]:
        """Under the search paths, with as much of the original path as possible."""
        parts = [part for part in PurePosixPath(path).parts if part not in ("/", "..")]
        return (_on_disk(folder, parts[start:]) for start in range(len(parts)) for folder in self._folders)


def _on_disk(folder: Path, names: Sequence[str]) -> Path:
    """Names reach us as UTF-8 whatever the locale, with U+FFFD for other bytes. One that could be two is not found."""
    for name in names:
        found = []
        with contextlib.suppress(OSError, ValueError):
            entries = folder.iterdir() if "\ufffd" in name else ()
            found = [each for each in entries if os.fsencode(each.name).decode(errors="replace") == name]
        folder = found[0] if len(found) == 1 else folder / os.fsdecode(name.encode(errors="replace"))
    return folder


def _decoded(content: bytes) -> str:
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError:
        text = content.decode("latin-1")
    return re.sub(r"\r\n?", "\n", text)
