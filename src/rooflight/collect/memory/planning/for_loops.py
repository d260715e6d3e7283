"""Plans the probes for the analyses of selected loops: where iterations start, where loops end, and what they access.

A `LoopPlan` decides by instruction address what is to be recorded, and keeps that in a `ModulePlan` for each module.
The translator later asks the module's plan for the probe sites of each block. isa/probes.py explains the guards.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

import numpy as np

from rooflight import log
from rooflight.addresses import ModuleAddress
from rooflight.collect.instrument.translate.discover import FlowNode
from rooflight.collect.instrument.translate.probes import ProbeSite
from rooflight.collect.memory.kernels import tables
from rooflight.collect.memory.planning import affine_loops, carried
from rooflight.collect.memory.planning.captures import EFFECTS, BlockAccesses, OperandUse, is_in_frame
from rooflight.collect.memory.planning.sites import Annotation, SiteDraft
from rooflight.collect.memory.planning.targets import Target
from rooflight.isa.effects import Address, Contents, written_by
from rooflight.isa.flow import Flow
from rooflight.isa.probes import SWITCH_COUNT, Guard, Probe
from rooflight.store.raw.records import OPERATORS

_MOST_ADDRESSES = 5  # in one record
_MOST_CALLING_LEVELS = 3  # With more loops that make calls, those do not get a level each.


class Event(NamedTuple):
    """Something to record before an instruction, such as the start of an iteration."""

    draft: Callable[[int], SiteDraft]  # makes the site for a given place
    probe: Probe
    can_wait: bool = False  # it may move down to the block's next operands, to share their record


@dataclass
class ModulePlan:
    """What to record in one module, by the addresses of its instructions."""

    events: dict[ModuleAddress, list[Event]] = field(default_factory=lambda: defaultdict(list))
    guards: dict[ModuleAddress, Probe | None] = field(default_factory=dict)  # None leaves an instruction untraced
    annotations: dict[ModuleAddress, Annotation] = field(default_factory=dict)
    in_affine_loops: set[ModuleAddress] = field(default_factory=set)  # accesses that a loop's two records stand for
    traces_pushes: bool = False  # whether pushes, pops and system calls are recorded too
    callees: Probe | None = None  # the guard of all other instructions, which run as callees of a loop
    translated: set[ModuleAddress] = field(default_factory=set)  # kept only while loops may still be added

    def sites(self, node: FlowNode, is_cheap: Callable[[int], bool]) -> list[ProbeSite]:
        """See `Planner.sites`."""
        addresses = [instruction.address for instruction in node.instructions]
        events = {place: self.events[address] for place, address in enumerate(addresses) if address in self.events}
        if not (events or self.callees or any(map(self.guards.get, addresses))):
            return []
        block = BlockAccesses(node.instructions, node.code)
        if node.flow is Flow.SYSCALL and (guard := self.guards.get(addresses[-1], self.callees)) and self.traces_pushes:
            told = Event(lambda place: SiteDraft(place, tables.SYSCALL), guard)
            events[block.last_place] = [*events.get(block.last_place, ()), told]
        uses = [use for each in block.uses() if (use := self._traced(each))]
        captures = block.captures(uses, _MOST_ADDRESSES, events)
        drafts = [(event.draft(place), event) for place, listed in events.items() for event in listed]
        for capture, place in zip(captures, block.choose(captures, is_cheap), strict=True):
            if place is None or not (guard := self.guards.get(capture.uses[0].instruction, self.callees)):
                continue
            before = [pair for pair in drafts if pair[0].place <= place]
            draft, event = max(reversed(before), key=lambda pair: pair[0].place) if before else (None, None)
            if draft and event and event.can_wait and event.probe._replace(opens=0) == guard and not draft.operands:
                draft.place = place
            else:
                drafts.append((draft := SiteDraft(place), Event(SiteDraft, guard)))
            draft.add(block, capture.uses, lambda use: self.annotations.get(use.instruction, Annotation()))
        drafts.sort(key=lambda pair: pair[0].place)
        return [
            draft.site(event.probe)._replace(free=block.free_at(draft.place))
            for draft, event in drafts
            if draft.place not in block.unbroken
        ]

    def flag(self, instructions: Iterable[ModuleAddress], flags: int) -> None:
        """Add flags of tables.OPERAND to the operands of these instructions."""
        for address in instructions:
            annotation = self.annotations.get(address, Annotation())
            self.annotations[address] = annotation._replace(flags=annotation.flags | flags)

    def _traced(self, use: OperandUse) -> OperandUse | None:
        operand = use.operand
        if use.instruction not in self.guards:  # a callee's own frame is gone when it returns
            return use if self.callees and not is_in_frame(operand) else None
        if not self.guards[use.instruction] or (operand.implicit and not self.traces_pushes):
            return None
        return use


class LoopPlan:
    """The plan for up to `capacity` machine loops. A loop may be added during the run, but before it is translated.

    `elsewhere` is the model for each module's plan. `key` is a part of the translations' names in the disk cache.
    """

    def __init__(self, capacity: int) -> None:
        self.targets: list[Target] = []
        self.key = type(self).__name__
        self.modules: dict[str, ModulePlan] = {}
        self.elsewhere = ModulePlan()
        self.loops = np.zeros(capacity + 1, tables.LOOP)

    def module(self, content_id: str) -> ModulePlan:
        """The plan of a module that has targets, or may come to have some."""
        if content_id not in self.modules:
            like = self.elsewhere
            self.modules[content_id] = ModulePlan(traces_pushes=like.traces_pushes, callees=like.callees)
        return self.modules[content_id]

    def add(self, targets: Sequence[Target]) -> None:
        """Number and plan these loops. Those of one function must come together, each after the one around it."""
        for target in targets:
            self.module(target.content_id)
            self.targets.append(target)
            target.number = len(self.targets)
            self.loops[target.number] = target.selected, target.owner, 0, 0, 0, 0, target.depth

    def _probe_ends(self, target: Target, guard: Probe) -> None:
        """Add the events for a loop's header and its exits.

        Outer loops must be planned first. Where events share an address, inner loops then end first, and all end before
        one starts.
        """
        events, number = self.modules[target.content_id].events, target.number
        words = (Address(EFFECTS.SP),) * bool(self.loops[number]["follows_stack"])
        depth = min(target.depth, 7) * bool(self.loops[number]["has_calls"])
        can_wait = not depth or EFFECTS.SP not in written_by([EFFECTS.effect(each) for each in target.instructions])
        start = Event(
            lambda place: SiteDraft(place, tables.ITERATE, number, [*words]), guard._replace(opens=depth), can_wait
        )
        events[target.start].append(start)
        for address, at_end in target.exits.items():
            event = tables.LEAVE_AT_END if at_end else tables.LEAVE
            end = Event(partial(_leaving, event, number, words), guard._replace(closes=depth))
            events[address].insert(0, end)


class PatternPlan(LoopPlan):
    """Each selected loop has a switch, so that it can be traced in bursts."""

    def add(self, targets: Sequence[Target]) -> None:
        super().add(targets)
        for target in targets:
            plan, guard = self.modules[target.content_id], Probe((), Guard.SWITCHED_ON, target.owner % SWITCH_COUNT)
            self._probe_ends(target, guard)
            for instruction in target.instructions:
                plan.guards[instruction.address] = guard
                plan.annotations[instruction.address] = Annotation(loop=target.number)


class DependencyPlan(LoopPlan):
    """The plan for the dependency analysis.

    If it `is_switched`, switch 0 turns off all probes except those of affine loops. `has_calls` says that a selected
    loop may call functions, so that all other code needs probes too. Unless it `screens`, every access that
    is in no affine loop goes through the shadow.
    """

    def __init__(self, capacity: int, *, is_switched: bool, has_calls: bool, screens: bool) -> None:
        super().__init__(capacity)
        self.carried: dict[int, carried.Carried] = {}
        self.screens = screens
        self.key += " switched" * is_switched + " screened" * screens
        self.regular: set[int] = set()  # loops that cannot hide a dependency among the copies of an unrolled body
        self.update_count = 0
        self.forms = np.zeros(0, tables.FORM)
        self._untraced: list[tuple[str, ModuleAddress]] = []
        self._guard = Probe((), Guard.SWITCHED_ON) if is_switched else Probe(())
        self.elsewhere = ModulePlan(traces_pushes=True, callees=Probe((), Guard.GATE_OPEN) if has_calls else None)

    def add(self, targets: Sequence[Target]) -> None:
        super().add(targets)
        for target in targets:
            if target.selected and target.has_one_header:
                self.carried[target.number] = carried.analyse(target)
                self._annotate_operands(target)
        for target in targets:
            self._follow(target, is_watched=bool(self.elsewhere.callees) or target.depth > 1)
        known = [
            (target.content_id, self.carried[target.number]) for target in targets if target.number in self.carried
        ]
        doubtful = set[ModuleAddress]().union(*(found.doubtful for _, found in known))
        for content_id, found in known:
            self.modules[content_id].flag(found.seen - doubtful, tables.CERTAIN)
        if self.screens:
            self._leave_out_idle_slots([target for target in targets if target.selected])
        while self._untraced:
            content_id, address = self._untraced.pop()
            self.modules[content_id].guards[address] = None

    def _leave_out_idle_slots(self, selected: Sequence[Target]) -> None:
        """Leave untraced the slots that no selected loop needs. A loop must see all of a slot's accesses, or none."""
        functions: dict[int, list[Target]] = defaultdict(list)
        for target in selected:
            functions[id(target.graph)].append(target)
        for targets in functions.values():
            needed, slots = set(self.modules[targets[0].content_id].in_affine_loops), list[set[ModuleAddress]]()
            for target in targets:
                slots += (own := self.carried.get(target.number, carried.Carried()).idle)
                needed |= {each.address for each in target.instructions}.difference(*own)
            while more := [slot for slot in slots if not slot.isdisjoint(needed) and not slot <= needed]:
                needed.update(*more)
            self._untraced += [(targets[0].content_id, address) for slot in slots for address in slot - needed]

    def levels(self) -> list[list[int]]:
        """The numbers of the selected loops, in a few sets whose members seldom run inside each other.

        Only an outermost loop is screened, so each set is checked by itself, as if no other loop were selected.
        """
        selected = [target for target in self.targets if target.selected]
        are_few = sum(target.has_calls for target in selected) <= _MOST_CALLING_LEVELS
        by_place = {(id(target.graph), target.index): target for target in selected}
        levels: dict[tuple[bool, int], list[int]] = defaultdict(list)
        for target in selected:
            around, index = 0, target.graph.loops[target.index].parent
            while index is not None:
                around, index = around + ((id(target.graph), index) in by_place), target.graph.loops[index].parent
            levels[target.has_calls, target.number if target.has_calls and are_few else around].append(target.number)
        return list(levels.values())

    def _annotate_operands(self, target: Target) -> None:
        """Pass on to the kernel what static analysis has found out about the loop's accesses."""
        found, plan = self.carried[target.number], self.modules[target.content_id]
        self.loops[target.number]["has_calls"] = target.has_calls
        self.loops[target.number]["follows_stack"] = target.has_calls and not found.moves_stack
        plan.flag(found.slot_accesses, tables.FRAME_SLOT)
        plan.flag(found.quiet, tables.QUIET << target.depth if target.depth <= tables.MOST_QUIET_DEPTH else 0)
        for address in found.induction_stores:
            plan.annotations[address] = plan.annotations[address]._replace(loop=target.number)
        for address in filter(None, (each.saved_load for each in found.registers)):
            plan.annotations[address] = plan.annotations.get(address, Annotation())._replace(loop=target.number)
        for update in found.updates:
            if any(plan.annotations.get(address, Annotation()).update for address in update.instructions):
                continue
            if not plan.translated.isdisjoint(update.instructions):  # in a callee, whose probes can no longer change
                found.doubtful |= update.instructions
            else:
                self.update_count += 1
                self._untraced += [(target.content_id, address) for address in update.guarded]
                shared = {"update": self.update_count, "operator": OPERATORS.index(update.operator)}
                for address in update.instructions:
                    annotation = plan.annotations.get(address, Annotation())
                    flags = annotation.flags | tables.STORES * bool(update.guarded)
                    plan.annotations[address] = annotation._replace(flags=flags, **shared)

    def _follow(self, target: Target, is_watched: bool) -> None:
        """Choose how a loop is traced: access by access, as an affine loop, or not at all.

        `is_watched` says that it may run inside another selected loop, which needs its accesses.
        """
        plan = self.modules[target.content_id]
        effects = [EFFECTS.effect(each) for each in target.instructions]
        affine = affine_loops.recognize(target) if target.is_innermost else None
        is_idle = not any(operand.stores for effect in effects for operand in effect.operands)
        is_plain = all(each.flow <= Flow.JUMP for each in target.instructions) and target.has_one_header
        if affine and affine.irregular and not self.screens:
            affine = None
        if is_idle and is_plain and target.is_innermost and not (affine and is_watched):
            affine = affine_loops.untraced() if target.selected else None
        if target.selected:
            method = "each access" if not affine else "an affine loop" if affine.uses else "no accesses"
            log.debug("machine loop %d at %#x: tracing %s", target.number, target.start, method)
        if affine:
            self.regular.add(target.number)
            self._probe_affine_loop(target, affine)
        elif target.selected:
            self._probe_ends(target, self._guard)
        for instruction in target.instructions:
            if not affine:
                plan.guards[instruction.address] = self._guard
            elif not is_watched or (affine.uses and instruction.address not in affine.irregular):
                plan.guards[instruction.address] = None

    def _probe_affine_loop(self, target: Target, affine: affine_loops.AffineLoop) -> None:
        plan, number = self.modules[target.content_id], target.number
        plan.in_affine_loops.update(use.instruction for use in affine.uses)
        self.loops[number]["form"] = len(self.forms)
        self.loops[number]["step_words"] = sum(1 << int(word) for word in np.flatnonzero(affine.forms["step"].any(0)))
        self.forms = np.concatenate([self.forms, affine.forms])

        def start(place: int) -> SiteDraft:
            draft = SiteDraft(place, tables.AFFINE_START, number, [Address(register) for register in affine.registers])
            for use in affine.uses:
                draft.describe(use, 0, use.operand.displacement, plan.annotations.get(use.instruction, Annotation()))
            return draft

        plan.events[target.start].append(Event(start, Probe((), Guard.OUTSIDE, number)))
        end = Event(
            lambda place: SiteDraft(place, tables.AFFINE_END, number, [Address(affine.counter)]),
            Probe((), Guard.INSIDE, number),
        )
        for address in target.exits:
            plan.events[address].insert(0, end)


def _leaving(event: int, loop: int, words: Sequence[Address | Contents], place: int) -> SiteDraft:
    return SiteDraft(place, event, loop, [*words])
