"""Failures that the user can act on. Each is one line that names the cause and the fix."""


class RooflightError(Exception):
    """Caught once, in the CLI, which prints it and exits with `exit_code`."""

    exit_code = 1


class UsageError(RooflightError):
    exit_code = 2


class CollectError(RooflightError):
    """The collector's own failure. These codes are those of `env`, apart from the program's."""

    exit_code = 125


class CannotExecuteError(CollectError):
    exit_code = 126


class ProgramNotFoundError(CollectError):
    exit_code = 127
