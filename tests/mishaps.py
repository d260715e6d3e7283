"""Seeded damage, and caps on what reading it may cost. ROOFLIGHT_LONG=1 asks for the long run, and 2... for others."""

import contextlib
import json
import os
import random
import resource
import signal
from pathlib import Path

import rooflight
from rooflight.report import formats, kinds
from rooflight.report.document import Options

LONG = int(os.environ.get("ROOFLIGHT_LONG") or 0)
_EDGES = (b"\0", b"\xff", b"\xff" * 4, b"\xff" * 8, b"\xff\xff\xff\x7f", bytes(8), b"\x80" * 12, b"9" * 30, b"[" * 2000)


def trials(quick, long, topic=""):
    """A source of chance for each, which a failure's number gives again."""
    return [(number, random.Random(f"{LONG} {topic} {number}")) for number in range(long if LONG else quick)]


def mutated(content, chance, span=None):
    """Cut short, or with bits, words or a block changed. `span` limits where."""
    start, end = span or (0, len(content))
    changed, way = bytearray(content), chance.randrange(5)
    if start == end:
        return content + b"?"
    if way == 0 and not span:
        return content[: chance.randrange(end)]
    for _ in range(chance.choice((1, 1, 3, 20))):
        at = chance.randrange(start, end)
        if way == 1:
            piece = chance.choice(_EDGES)
        elif way == 2:
            piece = chance.choice((bytes, chance.randbytes))(chance.choice((2, 16, 512)))
        else:
            piece = bytes([changed[at] ^ 1 << chance.randrange(8)])
        changed[at : at + len(piece[: end - at])] = piece[: end - at]
    return bytes(changed) if changed != content else mutated(content, chance, span)


class OverTime(BaseException):
    """No handler of the product's may take it for damage."""


@contextlib.contextmanager
def capped(what, seconds=10, more_bytes=1 << 30):
    """The time is this process's CPU time, so a busy machine does not matter."""

    def expire(*_):
        raise OverTime

    limits, handler = resource.getrlimit(resource.RLIMIT_AS), signal.signal(signal.SIGPROF, expire)
    size = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (size + more_bytes, limits[1]))
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        yield
    except BaseException as error:
        error.add_note(f"with {what}")
        raise
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, handler)
        resource.setrlimit(resource.RLIMIT_AS, limits)


def shown(folder, run=None, kind="survey"):
    """A report's JSON, made in this process."""
    with rooflight.open(folder, result=run) as result:
        return json.loads(formats.render(kinds.build(kind, result, Options()), "json"))
