"""One rank on each host measures the roofs, and the host's other ranks sleep until it has."""

import contextlib
import json
import os
import time
from pathlib import Path

from rooflight.collect.cluster.job import job_cpus
from rooflight.collect.roofs import host, topology
from rooflight.store import live
from rooflight.store.machine import Machine
from rooflight.store.project import Run, written_by_rename

LONGEST_WAIT = 110.0
_LOOK_EVERY = 0.25  # seldom enough not to disturb the measurement


def claim(run: Run) -> bool:
    """True for the first rank on this host."""
    return live.claim(run, os.uname().nodename)


def describe(run: Run, *, has_claimed: bool) -> Machine:
    """The run's folder carries the answer, since the user's cache may be read-only."""
    path = live.claim_path(run, os.uname().nodename)
    if not has_claimed:
        return _awaited(path)
    own = os.sched_getaffinity(0)
    os.sched_setaffinity(0, job_cpus())
    try:
        machine = host.describe()
    finally:
        os.sched_setaffinity(0, own)
    with written_by_rename(path) as draft:
        draft.write_text(json.dumps(machine.to_dict()))
    return machine


def _awaited(path: Path) -> Machine:
    began = time.monotonic()
    while (waited := time.monotonic() - began) < LONGEST_WAIT:
        with contextlib.suppress(OSError, ValueError):
            return Machine.from_dict(json.loads(path.read_bytes()))
        time.sleep(min(_LOOK_EVERY, 0.02 + waited))
    return topology.machine()
