"""What the kernel knows of the program's memory and of its waits for a CPU, read as each thread ends."""

import re

from rooflight.collect.process.threads import Thread
from rooflight.collect.process.tracer import Observer

_MOST_CODE = 4 << 20  # Mapped files beyond this may be data.


class Usage(Observer):
    def __init__(self) -> None:
        self._peaks: dict[int, int] = {}
        self._busiest = 0, 0  # nanoseconds on a CPU, and waiting for one

    @property
    def peak_memory(self) -> int | None:
        """Bytes of data, added up over the processes."""
        return sum(self._peaks.values()) or None

    @property
    def queued_time(self) -> float | None:
        """Seconds for which the busiest thread could have run, but others had the CPUs."""
        return self._busiest[1] / 1e9 if self._busiest[0] else None

    def thread_ending(self, thread: Thread) -> None:
        found = re.findall(rb"^(VmHWM|RssFile|RssShmem):\s+(\d+) kB", thread.proc("status"), re.MULTILINE)
        if len(found) == 3:
            peak, *mapped = (int(size) << 10 for _, size in found)
            self._peaks[thread.process.pid] = max(peak - min(sum(mapped), _MOST_CODE), 0)
        running, queued, _ = map(int, thread.proc("schedstat").split())
        self._busiest = max(self._busiest, (running, queued))
