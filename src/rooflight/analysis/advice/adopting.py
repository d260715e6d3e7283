"""What a user must do to get the speedup that `rooflight try` measured for its chosen changes."""

import shlex
from collections import defaultdict
from collections.abc import Sequence

from rooflight.store.trials import TrialRow, TrialSummary


def steps(summary: TrialSummary, trials: Sequence[TrialRow]) -> list[tuple[str, str]]:
    """Each step's verb and its text, such as `("Link with", "-lmvec")`, and then what the changes rest on."""
    files_by_flags = defaultdict(list)
    for file, flags in summary.flags.items():
        files_by_flags[flags].append(str(file).rpartition("/")[2])
    assumptions = (each for trial in trials if trial.chosen for each in trial.assumptions.split("; "))
    found = [
        ("Set", " ".join(f"{name}={shlex.quote(str(value))}" for name, value in summary.environment.items())),
        *(("Compile with", f"{flags}  ({', '.join(files)})") for flags, files in files_by_flags.items()),
        ("Link with", summary.link_flags),
        ("Apply", patch_command(summary, summary.patch)),
        *(("Assumes that", each) for each in dict.fromkeys(assumptions)),
        ("Checked", f"on this input only, by {summary.checked_by}"),
    ]
    return [(verb, text) for verb, text in found if text]


def patch_command(summary: TrialSummary, patch: str | None) -> str | None:
    return patch and shlex.join(["patch", "-p1", "-d", summary.patch_folder or ".", "-i", patch])
