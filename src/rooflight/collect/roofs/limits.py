"""The CPU time and memory that this process's control groups and limits leave it."""

import resource
from collections.abc import Iterator
from pathlib import Path


def cpu_quota(root: Path = Path("/")) -> float | None:
    """In CPUs, or None without a limit."""
    quotas = []
    for group in _groups(root, "cpu"):
        quota = words(group / "cpu.max") or words(group / "cpu.cfs_quota_us") + words(group / "cpu.cfs_period_us")
        if len(quota) == 2 and quota[0].isdigit():
            quotas.append(int(quota[0]) / int(quota[1]))
    return min(quotas, default=None)


def free_memory(root: Path = Path("/")) -> int:
    meminfo = words(root / "proc/meminfo")
    amounts = [int(meminfo[meminfo.index("MemAvailable:") + 1]) * 1024]
    for group in _groups(root, "memory"):
        limit = words(group / "memory.max") or words(group / "memory.limit_in_bytes")
        if limit and limit[0].isdigit():
            # The group's usage would include page cache, which gives way.
            stat = words(group / "memory.stat")
            held = dict(zip(stat[::2], stat[1::2], strict=True))
            used = sum(int(held.get(name, 0)) for name in ("anon", "shmem", "total_rss"))
            amounts.append(int(limit[0]) - used)
    if (address_space := resource.getrlimit(resource.RLIMIT_AS)[0]) != resource.RLIM_INFINITY:
        amounts.append(address_space - int(words(Path("/proc/self/statm"))[0]) * resource.getpagesize())
    return max(0, min(amounts))


def _groups(root: Path, controller: str) -> Iterator[Path]:
    """Our own group and those above it, in both versions. A container sees only the top of its path."""
    for line in words(root / "proc/self/cgroup"):
        _, controllers, path = [*line.split(":", 2), "", ""][:3]
        if path and (not controllers or controller in controllers.split(",")):
            own = Path(path.lstrip("/"))
            yield from (root / "sys/fs/cgroup" / controllers / group for group in (own, *own.parents))


def words(file: Path) -> list[str]:
    """Those of a file that the kernel may not offer."""
    try:
        return file.read_text().split()
    except OSError:
        return []
