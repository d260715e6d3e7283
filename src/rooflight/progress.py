"""Lets a front end hear how far long work has got, through layers that know nothing of it."""

from collections.abc import Callable
from contextvars import ContextVar

Progress = Callable[[str, int, int], None]
"""Is told what is being done, and how many of how many steps of it are. Nothing to do means that it is over."""

listener: ContextVar[Progress] = ContextVar("listener", default=lambda *_: None)
