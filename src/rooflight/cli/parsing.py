"""Reads command lines as users type and paste them: with typographic dashes, and in any letter case."""

import argparse
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NoReturn

from rooflight.errors import UsageError

_DASHES = "\u2010\u2011\u2012\u2013\u2014\u2015\u2212"
_TO_HYPHENS = str.maketrans(_DASHES, "-" * len(_DASHES))
_SECONDS = {"us": 1e-6, "ms": 1e-3, "": 1.0, "s": 1.0, "m": 60.0, "min": 60.0, "h": 3600.0}


class Parser(argparse.ArgumentParser):
    """Its errors are one line. A positional argument with `nargs=argparse.REMAINDER` takes a program's command line."""

    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message}. See `{self.prog} --help`.")

    def read(self, words: Sequence[str]) -> argparse.Namespace:
        positionals = [action for action in self._actions if not action.option_strings]
        remainder = next((action for action in positionals if action.nargs == argparse.REMAINDER), None)
        options: list[str] = []
        operands: list[str] = []
        rest = list(words)
        while rest:
            word = rest.pop(0)
            if word == "--" or (remainder and word and word != "-" and not keyword(word).strip("-")):
                break
            if len(word) > 1 and keyword(word).startswith("-"):
                options.append(self._option(word, rest))
            elif remainder and len(operands) == len(positionals) - 1:
                rest.insert(0, word)
                break
            else:
                operands.append(word)
        if remainder is None:
            return self.parse_args([*options, *(["--"] if operands or rest else []), *operands, *rest])
        remainder.required = False
        arguments = self.parse_args([*options, *operands])
        arguments.option_words = options
        setattr(arguments, remainder.dest, rest)  # The program's own words stay exactly as they are.
        return arguments

    def _option(self, word: str, rest: list[str]) -> str:
        """The option in its proper spelling, with its value, which is taken from `rest` if need be."""
        typed, equals, value = word.partition("=")
        known = self._option_string_actions
        bare = keyword(typed).lstrip("-")
        name = next((name for name in (typed, f"--{bare}", f"-{bare}") if name in known), None)
        if name is None:
            self.error(f"unknown option {typed}{suggestion(f'--{bare}', known)}")
        if not equals and known[name].nargs != 0 and rest and not rest[0].startswith("--"):
            equals, value = "=", rest.pop(0)
        return name + equals + value


def keyword(word: str) -> str:
    """An argparse type for a word from a fixed list."""
    return word.strip().translate(_TO_HYPHENS).lower().replace("_", "-")


def suggestion(word: str, known: Iterable[str]) -> str:
    import difflib

    return "".join(f" (did you mean {near}?)" for near in difflib.get_close_matches(word, list(known), 1))


def path(text: str) -> Path:
    """An argparse type. The shell leaves the tilde of `--option=~/folder` alone."""
    if not text:
        raise argparse.ArgumentTypeError("the path is empty")
    return Path(text).expanduser() if text.startswith("~/") else Path(text)


def duration(text: str) -> float:
    """An argparse type: seconds, from `500ms`, `2s` or `2`."""
    found = re.fullmatch(r"(\d+\.?\d*|\.\d+)\s*([a-z]*)", text.strip().lower().replace("\u00b5", "u"))
    if not found or found[2] not in _SECONDS or not float(found[1]):
        raise argparse.ArgumentTypeError(f"{text!r} is not a positive duration, such as 500ms or 2s")
    return float(found[1]) * _SECONDS[found[2]]


def natural(text: str) -> int:
    """An argparse type: a whole number from 0."""
    if not text.strip().isdecimal():
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 0")
    return int(text)


def names(text: str) -> list[str]:
    """An argparse type for `action="extend"`: a list with commas."""
    return [name.strip() for name in text.split(",") if name.strip()]
