"""The project's one table of row IDs.

It is a series of files that are never changed, each with the keys of the next IDs. Making the next file by a link
fails if someone else has just made it, so no lock is needed.
"""

import itertools
import os
from collections.abc import Sequence

from rooflight.store.project import Project, draft_beside


def assign(project: Project, keys: Sequence[str]) -> list[int]:
    """Keys that the project has not seen get the next IDs, in the order given. A key holds no line break."""
    folder = project.shared_folder / "ids"
    folder.mkdir(parents=True, exist_ok=True)
    known: list[str] = []
    for number in itertools.count(1):
        path = folder / f"{number}.txt"
        if not path.exists():
            ids = dict(zip(known, itertools.count(1)))
            if not (new := [key for key in dict.fromkeys(keys) if key not in ids]):
                break
            draft = draft_beside(path)
            try:
                draft.write_text("\n".join(new), "utf-8")
                os.link(draft, path)
            except FileExistsError:
                pass
            finally:
                draft.unlink(missing_ok=True)
        known += path.read_text("utf-8", "replace").split("\n")
    return [ids[key] for key in keys]
