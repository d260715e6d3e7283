"""The machine loops that a selection stands for, and those inside them."""

import contextlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from rooflight import isa
from rooflight.addresses import ModuleAddress
from rooflight.binary import control_flow
from rooflight.binary.control_flow import Graph
from rooflight.binary.elf import Elf, ElfError
from rooflight.binary.image import ElfImage
from rooflight.errors import CollectError
from rooflight.isa.flow import Flow, Instruction
from rooflight.store.project import Project
from rooflight.store.selection import SelectedLoop


@dataclass(eq=False)
class Target:
    content_id: str
    image: ElfImage
    graph: Graph
    index: int  # among the graph's loops
    owner: int = 0  # the nearest selected loop around it, as an index into the selection
    selected: bool = False  # it is a part of that loop
    depth: int = 0  # from 1
    number: int = 0  # from 1

    @property
    def blocks(self) -> frozenset[int]:
        return self.graph.loops[self.index].blocks

    @property
    def header(self) -> int:
        return self.graph.loops[self.index].header

    @property
    def has_one_header(self) -> bool:
        return not self.graph.loops[self.index].irreducible and self.header != self.graph.hub

    @property
    def start(self) -> ModuleAddress:
        return self.graph.blocks[min(self.blocks) if self.header == self.graph.hub else self.header].start

    @cached_property
    def instructions(self) -> list[Instruction]:
        return self.graph.instructions(self.blocks)

    @cached_property
    def has_calls(self) -> bool:
        return any(each.flow in (Flow.CALL, Flow.CALL_INDIRECT) for each in self.instructions)

    @property
    def is_innermost(self) -> bool:
        return all(loop.parent != self.index for loop in self.graph.loops)

    @cached_property
    def exits(self) -> dict[ModuleAddress, bool]:
        """Where control goes on after it, and whether only a test at the end of an iteration leads there."""
        graph, found = self.graph, dict[ModuleAddress, bool]()
        for node in self.blocks:
            onward = [target for target in graph.successors[node] if target not in self.blocks]
            if graph.hub in onward:
                onward = [*(target for target in onward if target != graph.hub), *graph.successors[graph.hub]]
            addresses = [graph.blocks[target].start for target in onward]
            if node != graph.hub and graph.blocks[node].last.flow is Flow.BRANCH and graph.blocks[node].taken is None:
                addresses.append(graph.blocks[node].last.target)
            for address in addresses:
                found[address] = found.get(address, True) and self.header in graph.successors[node]
        return found


def find(project: Project, selection: Sequence[SelectedLoop]) -> list[Target]:
    """Each comes after the one around it."""
    images: dict[str, ElfImage] = {}
    functions: dict[tuple[str, ModuleAddress], list[Target]] = {}
    for owner, loop in enumerate(selection):
        if loop.content_id not in images:
            images[loop.content_id] = ElfImage(_open(project, loop), None)
        image = images[loop.content_id]
        for part in loop.parts:
            extents = image.function(part.header)
            if extents and (key := (loop.content_id, extents[0][0])) not in functions:
                instructions = [each for extent in sorted(extents) for each in image.decode(extent)]
                graph = control_flow.build(
                    instructions, key[1], isa.decoder(isa.host()).is_padding, image.never_returns
                )
                functions[key] = [Target(loop.content_id, image, graph, index) for index in range(len(graph.loops))]
            target = next((each for each in functions[key] if each.start == part.header), None) if extents else None
            if target is None:
                raise CollectError(
                    f"loop {loop.id} cannot be found in {loop.module}. Collect a survey, and select again."
                )
            target.owner, target.selected = owner, True

    found: list[Target] = []
    for targets in functions.values():
        for target in targets:
            index = target.graph.loops[target.index].parent
            parent = targets[index] if index is not None and targets[index].number else None
            if parent and not target.selected:
                target.owner = parent.owner
            if parent or target.selected:
                found.append(target)
                target.number, target.depth = len(found), parent.depth + 1 if parent else 1
    return found


def _open(project: Project, loop: SelectedLoop) -> Elf:
    for path in filter(None, (project.kept_module(loop.content_id), Path(loop.module_path))):
        with contextlib.suppress(OSError, ElfError):
            if (elf := Elf(path)).content_id == loop.content_id:
                return elf
    raise CollectError(f"{loop.module} has changed or gone since loop {loop.id} was found in it. Collect a new survey.")
