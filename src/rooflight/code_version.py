"""Names the state of our own source, so that what it has cached is not used by another version."""

import hashlib
from functools import cache
from pathlib import Path


@cache
def of(*folders: str) -> str:
    """`folders` are relative to the package. Only their files' sizes and dates are read."""
    package = Path(__file__).parent
    files = sorted(file for folder in folders for file in (package / folder).rglob("*.py"))
    stamps = [(file.name, status.st_size, status.st_mtime_ns) for file in files if (status := file.stat())]
    return hashlib.sha256(repr(stamps).encode()).hexdigest()[:16]
