"""What the analyses of selected loops share: their probes, and the variables that name what they find."""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rooflight import code_version, log
from rooflight.addresses import ProcessAddress
from rooflight.binary.elf.file import Elf
from rooflight.collect.instrument.code_cache.placement import Placement
from rooflight.collect.instrument.translate.discover import FlowNode
from rooflight.collect.instrument.translate.probes import ProbeSite
from rooflight.collect.memory.planning.for_loops import LoopPlan, ModulePlan
from rooflight.collect.memory.planning.targets import Target
from rooflight.collect.memory.trace import allocations, allocator_calls, candidates
from rooflight.collect.memory.trace.allocations import Allocations
from rooflight.collect.memory.trace.buffers import ThreadTrace, Workers
from rooflight.collect.memory.trace.site_table import ModulePlanner
from rooflight.collect.memory.trace.tracing import Tracing
from rooflight.collect.process.modules import LoadedModule
from rooflight.collect.process.space import AddressSpace
from rooflight.collect.process.threads import TracedThread
from rooflight.collect.recorder import Recorder
from rooflight.isa.area import RequestKind
from rooflight.store.raw import records
from rooflight.store.selection import Choice, SelectedLoop

Selection = Sequence[SelectedLoop] | Choice

_TICK = 0.05  # seconds between chances to lower the size from which allocations are followed


class LoopTracing(Tracing):
    """`selection` has the loops, or else says how they will be chosen from among all that run."""

    def __init__(self, recorder: Recorder, workers: Workers, selection: Selection, plan: LoopPlan) -> None:
        super().__init__(recorder, workers)
        self.selection, self.plan = selection, plan
        self.allocations = Allocations(recorder)
        self.stacks: dict[TracedThread, tuple[ProcessAddress, ProcessAddress]] = {}
        self.module_numbers: dict[str, int] = {}
        self.files: dict[int, Elf] = {}  # by module number
        self._planners: dict[str, ModulePlanner] = {}  # by content ID

    def planner(self, module: LoadedModule) -> ModulePlanner | None:
        content_id = module.elf.content_id if module.elf else ""
        if module.elf:
            self.files[module.number] = module.elf
            self.module_numbers[content_id] = module.number
        if content_id not in self._planners:
            self._planners[content_id] = self._new_planner(module, content_id)
        return self._planners[content_id]

    def _new_planner(self, module: LoadedModule, content_id: str) -> ModulePlanner:
        has_targets, allocator, growing = content_id in self.plan.modules, allocations.sites_in(module), None
        if module.elf and isinstance(self.selection, Choice) and candidates.has_candidates(module, self.selection):
            growing = candidates.Candidates(module.elf, self.plan)
        # The loader gets no probes: binding a symbol at its first call is not a dependency of the program's.
        is_loader = Path(module.path).name.startswith("ld-") and not has_targets
        plan = ModulePlan() if is_loader else self.plan.module(content_id)
        if module.elf and allocator:
            allocator_calls.add_to(plan, module.elf)
        log.debug(
            "planning probes for %s (selected loops: %s, candidates: %s, allocator: %s)",
            module.path, has_targets, bool(growing), bool(allocator),
        )  # fmt: skip
        key = f"{plan.callees} {bool(allocator)} {code_version.of('collect/memory')}"
        if has_targets:
            key = hashlib.sha256(f"{key} {self.plan.key} {self.selection}".encode()).hexdigest()

        def sites(node: FlowNode, is_cheap: Callable[[int], bool]) -> list[ProbeSite]:
            if growing:
                growing.meet(node)
            return [*(() if node.inlined else allocator.get(node.start, ())), *plan.sites(node, is_cheap)]

        # Candidates are numbered in the order in which they run, so their probes differ between runs and cannot be
        # cached.
        return ModulePlanner("" if growing else key, sites, self._number, None if growing or has_targets else allocator)

    def _number(self, placement: Placement, code: NDArray[np.uint8], space: AddressSpace) -> None:
        self.allocations.see_module(space, placement.module, placement.bias)
        self.table.number(placement, code, space)

    def begin(self, trace: ThreadTrace, creator: TracedThread | None) -> None:
        # After a fork, the child has its creator's stack.
        is_copy = creator is not None and creator.space is not trace.thread.space
        stack = self.stacks[creator] if creator and is_copy else allocations.stack_of(trace.thread)
        self.stacks[trace.thread] = stack
        self.allocations.begin(trace, creator, stack)

    def end(self, trace: ThreadTrace) -> None:
        del self.stacks[trace.thread]
        self.allocations.end(trace.thread, is_last=not self.in_same_space(trace))

    def serve(self, thread: TracedThread, request: int, target: ProcessAddress, arguments: list[int]) -> None:
        if request == RequestKind.ALLOCATION:
            self.allocations.called(thread, target, arguments, self.in_same_space(self.traces[thread]))
        elif request == RequestKind.MISS:
            trace = self.traces[thread]
            self.allocations.looked_up(trace, target, partial(self.analyse, self.in_same_space(trace)))
        else:
            super().serve(thread, request, target, arguments)

    def watches_lookups(self, thread: TracedThread) -> bool:
        return self.allocations.awaits_return(thread)

    def tick(self, now: float) -> float:
        self.allocations.relax(list(self.traces.values()))
        return min(super().tick(now), now + _TICK)

    def loop_id(self, target: Target) -> int:
        """The value for `loop` in records.TRACED_LOOP: the loop's ID, or the plan's number if none is chosen yet."""
        return target.number if isinstance(self.selection, Choice) else self.selection[target.owner].id

    def module_of(self, target: Target) -> int:
        return self.module_numbers.get(target.content_id, records.NO_MODULE)

    def described(self, variables: Iterable[int]) -> dict[str, list[Any]]:
        """Describe the variables with these numbers, in the form of records.LoopFindings.variables."""
        return {str(number): list(self.allocations.variables[number]) for number in set(variables)}
