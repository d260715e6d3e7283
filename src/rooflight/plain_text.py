"""Makes users' text (symbols, paths, source) harmless to show."""

import re

# Control characters, overrides of the writing direction, bytes that were not UTF-8, and what XML forbids.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    """One line that does nothing to a terminal: an escape character, say, is spelt out as \\x1b."""
    return _UNSAFE.sub(lambda found: ascii(found.group())[1:-1], text)
