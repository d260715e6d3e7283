"""Finds the registers and slots that carry a value to the next iteration, and answers questions about values."""

from functools import cached_property

from rooflight.binary.dataflow.evolution import Evolution
from rooflight.binary.dataflow.iteration import (
    CALL,
    LOAD,
    MERGE,
    RESULT,
    STORE,
    Iteration,
    Location,
    Value,
    derived_from,
    sources_of,
)
from rooflight.collect.memory.planning.calls import Callees
from rooflight.collect.memory.planning.captures import EFFECTS
from rooflight.collect.memory.planning.targets import FunctionBody, Target
from rooflight.isa.effects import Address, Effect, each_of


class Locations(Evolution):
    """Unlike its base, it takes nothing in memory to be invariant unless that is certain."""

    def __init__(self, target: Target, wanted: int = 0) -> None:
        """Analyse `target`. `changing` gets the locations that an iteration both reads from the one before and changes.

        If `target` is a function's body, `changing` has the result registers in `wanted` that it writes.
        """
        self.target, self.callees, graph = target, Callees(target), target.graph
        iteration = Iteration(EFFECTS, graph, target.blocks, target.header, calls=self.callees, skips_copies=True)
        super().__init__(iteration)
        self._locations = {value: location for location, value in iteration.starts.items()}
        self._stored = {
            value.operand.displacement for value in iteration.values if value.kind == STORE and value.operand
        }
        self.changing: list[Location] = (
            [location for location in each_of(wanted) if location in iteration.ends]
            if isinstance(target, FunctionBody)
            else self._carried()
        )

    @cached_property
    def _everywhere(self) -> list[Effect]:
        graph = self.target.graph
        return [EFFECTS.effect(each) for each in graph.instructions(range(graph.hub))]

    @cached_property
    def exposed(self) -> set[Location]:
        """The slots whose address is taken, so that anything might change them."""
        sums = (effect.sum for effect in self._everywhere) if self.iteration.slots else ()
        taken = (
            each for each in sums if each and len(each.terms) == 1 and each.register not in (EFFECTS.SP, EFFECTS.FP)
        )
        return {(each.terms[0][0], each.constant) for each in taken}

    @cached_property
    def lends_frame(self) -> bool:
        """Whether any code of the function may reach its frame other than at fixed offsets, or let other code do so."""
        frame = sum(1 << register for register in self.iteration.frame_registers)
        saves = 0  # of the caller's frame pointer
        for effect in self._everywhere:
            for each in effect.operands:
                if each.address.registers & frame and (each.address != Address(each.address.base) or each.shape):
                    return True
            if effect.reads & frame and any(each.stores for each in effect.operands):
                saves += 1 if effect.reads & frame == 1 << EFFECTS.FP else 2
            elif effect.reads & frame and effect.writes & ~frame & ~EFFECTS.FLAGS:
                return True
        return saves > 1

    @cached_property
    def overlapping(self) -> set[Location]:
        """The slots that share bytes with another, or that have accesses of several sizes."""
        iteration, found = self.iteration, set[Location]()
        sizes = iteration.slot_sizes
        for each in self.target.instructions:
            if isinstance(slot := iteration.slots.get(each.address), tuple):
                found.update(slot for operand in EFFECTS.effect(each).operands if operand.size != sizes[slot])
        for slot, size in sizes.items():
            inside = {(slot[0], slot[1] + offset) for offset in range(1, size)} & sizes.keys()
            found.update(inside, [slot] * bool(inside))
        return found

    @cached_property
    def loaded(self) -> set[Location]:
        """The slots that any code of the function loads."""
        return {(each.address.base, each.displacement) for e in self._everywhere for each in e.operands if each.loads}

    def _carried(self) -> list[Location]:
        """The locations that are live at the start and change. One may be live only because it is copied to another."""
        iteration, live = self.iteration, set[Location]()
        while more := {
            location
            for location, start in iteration.starts.items()
            if location not in live and self._matters(start, live)
        }:
            live |= more
        return [location for location in iteration.starts if location in live and self._changes(location)]

    def may_be_leftover(self, location: Location) -> bool:
        """Whether the location is read only by callees, which may not take it as an argument at all."""
        iteration = self.iteration
        aliases = derived_from(iteration.starts[location], through=(MERGE,))
        users = [user for value in aliases for user in value.users if user.kind != MERGE]
        calls = [user.instruction for user in users if user.kind == CALL and user.instruction]
        return (
            isinstance(location, int)
            and 0 < len(calls) == len(users)
            and not any(
                self.callees.is_known(call) or self.callees.arguments(call)[0] >> location & 1 for call in calls
            )
        )

    def used_results(self, call: Value) -> int:
        """The result registers of `call` that may be used afterwards."""
        aliases, ends = derived_from(call, through=(MERGE,)), self.iteration.ends
        locations = {location for value in aliases for _, location, is_store in value.moved_by if not is_store}
        locations |= {location for location in self.changing if ends[location] in aliases}
        for later in (user for value in aliases for user in value.users if user.kind == CALL):
            locations |= {register for register, value in later.arguments.items() if value in aliases}
        return EFFECTS.RESULTS & sum(1 << location for location in locations if isinstance(location, int))

    def are_same(self, one: Value, other: Value, depth: int = 0) -> bool:
        """Whether two values are certainly equal, as where a compiler has worked something out twice."""
        if one is other or one.kind != other.kind or depth > 12:
            return one is other
        if one.kind == LOAD:
            first, last = sorted(map(self.iteration.values.index, (one, other)))
            is_intact = all(each.kind not in (STORE, CALL) for each in self.iteration.values[first:last])
            return is_intact and self.have_same_address(one, other, depth)
        is_alike = one.kind == RESULT and _operation(one) == _operation(other) is not None
        return is_alike and self._are_all_same(one.inputs, other.inputs, depth)

    def have_same_address(self, one: Value, other: Value, depth: int = 0) -> bool:
        """Whether two loads or stores certainly have the same address and size."""
        ones, others = (each.inputs[each.kind == STORE :] for each in (one, other))
        return _place(one) == _place(other) and self._are_all_same(ones, others, depth)

    def _are_all_same(self, ones: list[Value], others: list[Value], depth: int) -> bool:
        return len(ones) == len(others) and all(
            self.are_same(one, other, depth + 1) for one, other in zip(ones, others, strict=True)
        )

    def last_values(self) -> list[Location]:
        """The locations that only some iterations write. After the loop, it may matter which was the last to do so."""
        iteration = self.iteration
        read = {location for value in iteration.values for _, location, is_store in value.moved_by if not is_store}
        return [
            location
            for location, start in iteration.starts.items()
            if location not in self.changing
            and self._changes(location)
            and start in sources_of(iteration.ends[location])
            and (not EFFECTS.FLAGS >> location & 1 if isinstance(location, int) else location in self.loaded - read)
        ]

    def _changes(self, location: Location) -> bool:
        start = self.iteration.starts[location]
        sources = sources_of(self.iteration.ends.get(location, start))
        others = sources - {start}
        if isinstance(location, int) and others and all(map(is_literal, others)):
            return not self.callees.is_restored(location, {value.address for value in others})
        if isinstance(location, int) and len(others) == 1 and self._is_reload(location, *others):
            return False
        return location != EFFECTS.SP and bool(others)

    def _is_reload(self, register: int, value: Value) -> bool:
        """Whether `value` is only the register's own earlier value, which was spilled around a call."""
        iteration, slot = self.iteration, self._locations.get(value)
        if not isinstance(slot, tuple) or slot in iteration.writers or slot in self.exposed:
            return False
        reloads = [at for at, location, _ in value.moved_by if location == register and iteration.slots.get(at) == slot]
        return bool(reloads) and self.callees.is_spilled(register, reloads[0])

    def _matters(self, start: Value, live: set[Location]) -> bool:
        """Whether the value `start` is used, is stored to another slot, or ends up in one of the `live` locations."""
        aliases = [start]
        for value in aliases:
            if any(user.kind != MERGE for user in value.users):
                return True
            aliases += [user for user in value.users if user not in aliases]
        ends, own = self.iteration.ends, self._locations[start]
        moves = (move for value in aliases for move in value.moved_by)
        return any(ends.get(location) in aliases for location in live) or any(
            is_store and not isinstance(location, int) and location != own for _, location, is_store in moves
        )

    def has_fixed_address(self, store: Value) -> bool:
        return all(map(self.is_invariant, store.inputs[1:]))

    def may_step_in_exiting_cycle(self, location: Location) -> bool:
        """Whether it only takes constant steps, some of them in one of `Target.exiting_cycles`."""
        iteration = self.iteration
        values = [iteration.ends[location]]
        for value in values:
            is_step = value.effect.operator == "+" and value.effect.is_integer and len(value.inputs) == 1
            if not (is_step or value.kind == MERGE or value is iteration.starts[location]):
                return False
            values += set(value.inputs).difference(values)
        return any(value.address in self.target.exiting_cycles for value in values)

    def _may_change(self, location: Location) -> bool:
        return self._changes(location) or location in self.exposed

    def _may_be_overwritten(self, load: Value) -> bool:
        operand = load.operand
        if not (operand and operand.in_module):
            return True
        return operand.displacement in self._stored or (operand.size < 16 and self.target.has_calls)

    def is_unused(self, value: Value) -> bool:
        """Whether nothing uses `value`, in this iteration or the next. Most flags are such values."""
        following = derived_from(value, through=(MERGE,))
        ends = self.iteration.ends
        return all(user.kind == MERGE for each in following for user in each.users) and not any(
            ends[location] in following for location in self.changing
        )

    def leaks(self, members: set[Value], own: Location | None) -> bool:
        """Whether one of `members` can be seen outside the location `own`.

        That is so if another location carries it on, or if it is stored to a slot that other code may read.
        """
        iteration = self.iteration
        if any(location != own and iteration.ends[location] in members for location in self.changing):
            return True
        moves = [(location, is_store) for value in members for _, location, is_store in value.moved_by]
        spilled = {
            location for location, is_store in moves if is_store and not isinstance(location, int) and location != own
        }
        return any(location in self.exposed or (location, False) not in moves for location in spilled)


def _operation(value: Value) -> object:
    total = value.effect.sum
    if total and len(total.terms) <= 1:
        return [factor for _, factor in total.terms], total.constant
    return value.instruction and value.instruction.native


def _place(access: Value) -> object:
    operand = access.operand
    return operand and (operand.displacement, operand.size, operand.address.scale, operand.address.twist)


def is_literal(value: Value) -> bool:
    """Whether `value` is an immediate constant, or is loaded from a fixed address in the module."""
    return not value.inputs and (
        value.kind == RESULT or (value.kind == LOAD and bool(value.operand and value.operand.in_module))
    )
