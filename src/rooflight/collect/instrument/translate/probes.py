"""Puts the probes of a memory analysis among a block's instructions, and describes them in the translated module.

A *probe* is inserted code that records addresses for the analysis, or calls on it. The analysis says where its probes
go, through a `Planner`, and the instruction set writes them.
"""

import dataclasses
import struct
from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple, Protocol

from rooflight import isa
from rooflight.addresses import ModuleAddress
from rooflight.collect.instrument.translate.discover import FlowNode
from rooflight.collect.instrument.translate.liveness import Liveness
from rooflight.collect.instrument.translate.translated_module import TranslatedModule
from rooflight.isa.assembly import READY
from rooflight.isa.emitter import Emitter, Tallies
from rooflight.isa.flow import Instruction
from rooflight.isa.probes import Probe

PROBED_GROWTH = 32  # how many times longer probes can make a function
_SITE = struct.Struct("<6i")


class ProbeSite(NamedTuple):
    """One probe, and where it goes in its block."""

    place: int  # the index of the instruction that it stands before
    probe: Probe
    # For the analysis: the length of its record, its number of operands, its event and its loop.
    meaning: tuple[int, int, int, int]
    operands: bytes  # the analysis's descriptions of those operands, which the engine only stores
    free: int = 0  # registers that it may clobber


class Planner(Protocol):
    """Chooses the probe sites of one module. It must also be a `SiteNumbering`, which the code cache calls."""

    @property
    def key(self) -> str:
        """Equal for plans that give the same sites. It is part of the translation's name in the disk cache."""

    @property
    def always_probed(self) -> Collection[ModuleAddress] | None:
        """The addresses whose probes may record while no traced loop is making a call. None if any may.

        Functions without such an address can start in the first tier, which writes no probes.
        """

    def sites(self, node: FlowNode, is_cheap: Callable[[int], bool]) -> list[ProbeSite]:
        """Give the block's probe sites, in the order that they run.

        Args:
            node: The block.
            is_cheap: Given an instruction's index, whether a probe before it is spared saving flags or scratch
                registers.
        """


class Weaver:
    """Interleaves one function's instructions with their probes."""

    def __init__(self, planner: Planner, translated: TranslatedModule, emit: Emitter, liveness: Liveness) -> None:
        self._planner, self._translated, self._emit, self._liveness = planner, translated, emit, liveness
        self._probing = isa.probing(isa.host())
        self._written: list[tuple[Callable[[], int], ProbeSite]] = []
        self._waiting: list[tuple[ProbeSite, int]] = []
        self._done = 0

    def begin(self, node: FlowNode) -> Callable[[Sequence[Instruction], bytes, Tallies | None], int]:
        """Start on a block. Return a function to use instead of `Emitter.copy`, which also writes the probes."""
        known: dict[int, int] = {}

        def dead(place: int) -> int:
            if place not in known:
                rest = dataclasses.replace(node, instructions=node.instructions[place:])
                known[place] = self._liveness.dead(rest if rest.instructions else node.following, node.end)
            return known[place]

        sites = self._planner.sites(node, lambda place: not self._probing.WANTED_DEAD & ~dead(place))
        self._waiting, self._done = [(site, dead(site.place)) for site in reversed(sites)], 0
        return self._copy

    def _copy(self, instructions: Sequence[Instruction], code: bytes, tallies: Tallies | None) -> int:
        out, cost = self._translated.out, 0
        while self._waiting and (count := self._waiting[-1][0].place - self._done) <= len(instructions):
            site, dead = self._waiting.pop()
            size, start = sum(instruction.size for instruction in instructions[:count]), out.place.address
            if count:
                cost += self._emit.copy(instructions[:count], code[:size], tallies)
            instructions, code, self._done = instructions[count:], code[size:], site.place
            out.move_to(start + size, READY)
            offset, added = self._probing.write(self._emit, site.probe, start + size, dead, site.free)
            self._written.append((offset, site))
            cost += added
        self._done += len(instructions)
        return cost + self._emit.copy(instructions, code, tallies)

    def finish(self) -> None:
        """Describe the probes in the module's tables. Call it after `Emitter.finish`, when their offsets are known."""
        translated = self._translated
        for offset, site in self._written:
            if offset() >= 0:
                length, count, event, loop = site.meaning
                translated.sites += _SITE.pack(offset(), length, 0, count, event, loop)
                translated.operands += site.operands
