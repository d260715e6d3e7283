"""The options with which `report` and `compare` choose a part of the run."""

import argparse

from rooflight.cli import parsing


def add(parser: argparse.ArgumentParser) -> None:
    """They are read by the result, since a share or a phase's name means another time in each run."""
    add = parser.add_argument
    add("--from", dest="start", metavar="TIME", help="show the run from this time on, such as 1.5s, 200ms or 40%%")
    add("--to", dest="end", metavar="TIME", help="show it up to this time")
    add(
        "--phase", type=parsing.keyword, metavar="NAME", help="show one that `report timeline` lists, such as main-loop"
    )
