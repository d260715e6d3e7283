"""What one command takes in time and memory."""

import os
import shlex
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple


class Cost(NamedTuple):
    wall: float
    cpu: float
    megabytes: float  # the peak of the largest process


def cost_of(command: list[str], folder: Path) -> Cost:
    """It runs in `folder`, which also holds its user cache, and what it prints as `output`."""
    with (folder / "output").open("w") as output, (folder / "errors").open("w") as errors:
        began = time.perf_counter()
        variables = os.environ | {"XDG_CACHE_HOME": str(folder / "cache")}
        child = subprocess.Popen(command, cwd=folder, env=variables, stdout=output, stderr=errors)
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode:
        sys.exit(f"`{shlex.join(command)}` failed:\n{(folder / 'errors').read_text()}")
    return Cost(time.perf_counter() - began, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6)
