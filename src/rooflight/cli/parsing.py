"""Reads command lines as users type and paste them: with typographic dashes and quotes, and in any letter case."""

import argparse
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NoReturn

from rooflight.errors import UsageError

_DASHES = "\u2010\u2011\u2012\u2013\u2014\u2015\u2212"
_TO_HYPHENS = str.maketrans(_DASHES, "-" * len(_DASHES))
_OPENING, _CLOSING = "\u2018\u201a\u201c\u201e\u00ab", "\u2019\u201d\u201c\u00bb"
_OPEN_QUOTE = re.compile(f"(?<![^=])[{_OPENING}]")
_QUOTED = re.compile(f"{_OPEN_QUOTE.pattern}(.*?)[{_CLOSING}](?=!?=|$)")
_LONGEST = 1e9  # seconds: as good as for ever, and within the kernel's timers


class Parser(argparse.ArgumentParser):
    """An argument parser whose errors are one line, and whose `read` accepts pasted text.

    A positional argument with `nargs=argparse.REMAINDER` takes a program's command line.
    """

    def __init__(self, *arguments: Any, **settings: Any) -> None:
        self.declared: list[argparse.Action] = []  # argparse has such a list too, but does not make it public.
        super().__init__(*arguments, **settings)

    def add_argument(self, *names: Any, **settings: Any) -> argparse.Action:
        self.declared.append(action := super().add_argument(*names, **settings))
        return action

    def add_exclusive_flags(self, help_by_name: Mapping[str, str]) -> None:
        """Add flags of which only one may be given. Use this and not a group, whose options `read` would not know."""
        group = self.add_mutually_exclusive_group()
        for name, text in help_by_name.items():
            self.declared.append(group.add_argument(name, action="store_true", help=text))

    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message}. See `{self.prog} --help`.")

    def read(self, words: Sequence[str]) -> argparse.Namespace:
        """Like `parse_args`, but first put options into their proper spelling, so that `-Top 5` means `--top=5`.

        If the command takes a program, the outcome's `option_words` lists the options in that spelling.
        """
        positionals = [action for action in self.declared if not action.option_strings]
        remainder = next((action for action in positionals if action.nargs == argparse.REMAINDER), None)
        options: list[str] = []
        operands: list[str] = []
        rest = list(words)
        while rest:
            word = rest[0]
            if word == "--" or (remainder and word and word != "-" and not keyword(word).strip("-")):
                del rest[0]
                break
            if len(word) > 1 and keyword(word).startswith("-"):
                options.append(self._option(take(rest), rest))
            elif remainder and len(operands) == len(positionals) - 1:
                break
            else:
                operands.append(take(rest))
        if remainder is None:
            return self.parse_args([*options, *(["--"] if operands or rest else []), *operands, *rest])
        remainder.required = False
        arguments = self.parse_args([*options, *operands])
        arguments.option_words = options
        setattr(arguments, remainder.dest, rest)  # The program's own words stay exactly as they are.
        return arguments

    def _option(self, word: str, rest: list[str]) -> str:
        """The option in its proper spelling, with its value, which is taken from `rest` if need be."""
        typed, equals, value = re.sub("^([^=\xa0]*)\xa0", r"\1=", word).partition(
            "="
        )  # Web pages have no-break spaces.
        known = {name: action for action in self.declared for name in action.option_strings}
        bare = keyword(typed).lstrip("-")
        name = next((name for name in (typed, f"--{bare}", f"-{bare}") if name in known), None)
        if name is None:
            self.error(f"unknown option {typed}{suggestion(f'--{bare}', known)}")
        if not equals and known[name].nargs != 0 and rest and not rest[0].startswith("--"):
            equals, value = "=", take(rest)
        return name + equals + value


def take(words: list[str]) -> str:
    """Remove the first argument from `words`, and return it.

    A shell does not know typographic quotes, so it splits a path in them at its spaces. Such pieces are joined again,
    and the quotes removed. So is the carriage return that a script with Windows line ends leaves on its last word.
    """
    for count in range(1, [*words, "--"].index("--") + 1) if _OPEN_QUOTE.search(words[0]) else ():
        plain = _QUOTED.sub(r"\1", " ".join(words[:count]).removesuffix("\r"))
        if not _OPEN_QUOTE.search(plain):
            del words[:count]
            return plain
    return words.pop(0).removesuffix("\r")


def keyword(word: str) -> str:
    """An argparse type for a word from a fixed list. It gives the word in lower case, with plain hyphens."""
    return word.strip().translate(_TO_HYPHENS).lower().replace("_", "-")


def suggestion(word: str, known: Iterable[str]) -> str:
    import difflib

    return "".join(f" (did you mean {near}?)" for near in difflib.get_close_matches(word, list(known), 1))


def path(text: str) -> Path:
    """An argparse type. The shell leaves the tilde of `--option=~/folder` alone."""
    if not text:
        raise argparse.ArgumentTypeError("the path is empty")
    return Path(text).expanduser() if text.startswith("~/") else Path(text)


def file(text: str) -> Path:
    """An argparse type: a file to write."""
    if text.endswith("/"):
        raise argparse.ArgumentTypeError(f"{text} is a folder: add a file's name")
    return path(text)


def duration(text: str) -> float:
    """An argparse type: seconds, from `500ms`, `2s` or `2`."""
    from rooflight.analysis.wording import read_seconds

    if not (seconds := read_seconds(text)):
        raise argparse.ArgumentTypeError(f"{text!r} is not a positive duration, such as 500ms or 2s")
    return min(seconds, _LONGEST)


def natural(text: str) -> int:
    """An argparse type: a whole number from 0."""
    if not re.fullmatch(r"\d{1,18}", text.strip()):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 0, of up to 18 digits")
    return int(text)


def names(text: str) -> list[str]:
    """An argparse type for `action="extend"`: a list with commas."""
    return [name.strip() for name in text.split(",") if name.strip()]
