"""Starts Rooflight's own code in another process."""

import sys


def command(module: str) -> tuple[str, ...]:
    """Runs the module's `main()`. Isolated, and on our own path: the user's Python settings are for the program."""
    start = f"import sys; sys.path[:] = {sys.path!a}; from {module} import main; sys.exit(main())"
    return sys.executable, "-I", "-c", start
