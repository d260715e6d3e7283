"""The command's own output: messages on stderr, and reports on stdout or in a file."""

import sys
from pathlib import Path

from rooflight.errors import RooflightError
from rooflight.plain_text import printable


def tell(text: str) -> None:
    """Write to stderr. If that is closed or broken the text is dropped, and the exit status stays as it was."""
    if sys.stderr is None:
        return
    try:
        sys.stderr.write(text)
        sys.stderr.flush()
    except (OSError, ValueError):
        sys.stderr = None  # Or Python's own last flush would fail, and exit with 120.


def say(message: str) -> None:
    """One line on stderr."""
    tell(f"rooflight: {printable(message)}\n")


def deliver(content: str | bytes, output: Path | None = None) -> None:
    """Write a report to `output`, creating its folders, or else to stdout."""
    if output is not None:
        try:
            output.parent.mkdir(parents=True, exist_ok=True)
            output.write_bytes(content.encode(errors="replace") if isinstance(content, str) else content)
        except OSError as error:
            raise RooflightError(f"cannot write {output}: {error.strerror}. Choose another --output.") from error
    elif sys.stdout is not None:
        encoded = content.encode(sys.stdout.encoding, "replace") if isinstance(content, str) else content
        sys.stdout.buffer.write(encoded)
        sys.stdout.flush()
