"""What the kernel knows of the program's memory and of its waits for a CPU, read as each thread ends."""

import re
from pathlib import Path

from rooflight.collect.process.threads import Thread
from rooflight.collect.process.tracer import Observer

_MOST_CODE = 4 << 20  # Mapped files beyond this may be data.
_OURS = Path("/proc/thread-self/schedstat")  # not in every kernel


class Usage(Observer):
    def __init__(self) -> None:
        self._peaks: dict[int, int] = {}
        self._busiest = 0.0, 0.0
        self._ours_before = sum(_scheduled(_OURS.read_bytes())) if _OURS.exists() else 0.0

    @property
    def peak_memory(self) -> int | None:
        """Bytes of data, added up over the processes."""
        return sum(self._peaks.values()) or None

    def own_elapsed(self, elapsed: float) -> float | None:
        """`elapsed` without the waits for a CPU, and without all the time for which we may have held the program."""
        running, queued = self._busiest
        held = sum(_scheduled(_OURS.read_bytes())) - self._ours_before if running else 0
        return max(running, elapsed - queued - held) if running else None

    def thread_ending(self, thread: Thread) -> None:
        found = re.findall(rb"^(VmHWM|RssFile|RssShmem):\s+(\d+) kB", thread.proc("status"), re.MULTILINE)
        if len(found) == 3:
            peak, *mapped = (int(size) << 10 for _, size in found)
            self._peaks[thread.process.pid] = max(peak - min(sum(mapped), _MOST_CODE), 0)
        if self._ours_before:
            self._busiest = max(self._busiest, _scheduled(thread.proc("schedstat")))


def _scheduled(statistics: bytes) -> tuple[float, float]:
    """Seconds on a CPU, and waiting for one."""
    running, queued, _ = statistics.split()
    return int(running) / 1e9, int(queued) / 1e9
