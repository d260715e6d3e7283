"""Sorts what one iteration hands to the next into inductions, reductions and true dependencies.

Registers are settled here. For memory this only says what an access is for: whether two meet shows at run time.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from rooflight.addresses import ModuleAddress
from rooflight.collect.memory.planning.captures import EFFECTS
from rooflight.collect.memory.planning.iteration import (
    LOAD,
    MERGE,
    RESULT,
    START,
    STORE,
    Cell,
    Iteration,
    Value,
    sources_of,
)
from rooflight.collect.memory.planning.targets import Target
from rooflight.isa.flow import Flow
from rooflight.store import records

_ACCUMULATING = ("+", "*", "min", "max", "&", "|", "^")


class InRegister(NamedTuple):
    name: str
    kind: int  # as in records.CONFLICT
    operator: str  # of a reduction
    source: ModuleAddress
    sink: ModuleAddress


class Update(NamedTuple):
    """Loads and stores that only accumulate onto a variable."""

    operator: str
    instructions: frozenset[ModuleAddress]


@dataclass
class Carried:
    registers: list[InRegister] = field(default_factory=list)
    updates: list[Update] = field(default_factory=list)
    induction_stores: set[ModuleAddress] = field(default_factory=set)
    slot_accesses: set[ModuleAddress] = field(default_factory=set)
    moves_stack: bool = False
    is_one_copy: bool = False  # it is seen not to be unrolled


class _Chain(NamedTuple):
    operator: str
    values: set[Value]
    stores: list[Value]


def analyse(target: Target) -> Carried:
    flow = _Flow(target)
    iteration = flow.iteration
    found = Carried(slot_accesses=set(iteration.slots), moves_stack=iteration.moves_stack)
    callees = [each.target for each in target.instructions if each.flow is Flow.CALL]
    found.is_one_copy = any(callees.count(callee) == 1 for callee in callees)
    for cell, start in flow.changing.items():
        end = iteration.ends[cell]
        if (step := flow.step(cell)) is not None:
            found.is_one_copy |= step in ((("by", 1),), (("by", -1),))
            if not isinstance(cell, int):
                found.induction_stores.update(iteration.writers[cell])
            continue
        chain = flow.accumulation(start, cell)
        # A compiler that cannot rule out aliasing keeps the sum in a register, and also stores it where it belongs.
        if chain and (end not in chain.values or not all(map(flow.has_fixed_address, chain.stores))):
            chain = None
        found.slot_accesses |= {store.address for store in chain.stores} if chain else set()
        if isinstance(cell, int):
            source = max((value.address for value in chain.values), default=0) if chain else iteration.writers[cell][-1]
            sink = source if chain else next(iter(iteration.readers.get(cell, ())), source)
            kind = records.REDUCTION if chain else records.RAW if end in _reach(start) else records.REUSE
            found.registers.append(InRegister(EFFECTS.name(cell), kind, chain.operator if chain else "", source, sink))
        elif chain:
            moves = {address for value in chain.values for address, moved, _ in value.moved_by if moved == cell}
            found.updates.append(Update(chain.operator, frozenset(moves)))
    for cell in flow.last_values():
        last = iteration.writers[cell][-1]
        if not isinstance(cell, int):
            found.slot_accesses -= set(iteration.writers[cell])
        elif iteration.callees.is_result(cell):
            found.registers.append(InRegister(EFFECTS.name(cell), records.WAW, "", last, last))
    loads = [(value, flow.accumulation(value, None)) for value in iteration.values if value.kind == LOAD]
    pairs = [(load, chain.stores[0], chain.operator) for load, chain in loads if chain and len(chain.stores) == 1]
    for load, store, operator in sorted(
        pairs, key=lambda pair: not _is_alike(pair[0].inputs, pair[1].inputs[1:], pair[:2])
    ):
        found.updates.append(Update(operator, frozenset({load.address, store.address})))
    return found


class _Flow:
    def __init__(self, target: Target) -> None:
        self.iteration = iteration = Iteration(target)
        self._has_calls = target.has_calls
        self._cells = {value: cell for cell, value in iteration.starts.items()}
        self._stored = {
            value.operand.displacement for value in iteration.values if value.kind == STORE and value.operand
        }
        self._invariant: dict[Value, bool] = {}
        # A cell may also matter only because another takes its value on.
        live: set[Cell] = set()
        while more := {
            cell for cell, start in iteration.starts.items() if cell not in live and self._matters(start, live)
        }:
            live |= more
        self.changing = {
            cell: start for cell, start in iteration.starts.items() if cell in live and self._changes(cell)
        }

    def last_values(self) -> list[Cell]:
        """Cells that only some iterations write, so that which was the last may matter after the loop."""
        iteration = self.iteration
        read = {cell for value in iteration.values for _, cell, is_store in value.moved_by if not is_store}
        return [
            cell
            for cell, start in iteration.starts.items()
            if cell not in self.changing
            and self._changes(cell)
            and start in sources_of(iteration.ends[cell])
            and (not EFFECTS.FLAGS >> cell & 1 if isinstance(cell, int) else cell in iteration.loaded - read)
        ]

    def _changes(self, cell: Cell) -> bool:
        start = self.iteration.starts[cell]
        sources = sources_of(self.iteration.ends.get(cell, start))
        others = sources - {start}
        if isinstance(cell, int) and others and all(map(_is_constant, others)):
            return not self.iteration.callees.is_restored(cell, {value.address for value in others})
        return cell != EFFECTS.SP and bool(others)

    def _matters(self, start: Value, live: set[Cell]) -> bool:
        aliases = [start]
        for value in aliases:
            if any(user.kind != MERGE for user in value.users):
                return True
            aliases += [user for user in value.users if user not in aliases]
        ends, own = self.iteration.ends, self._cells[start]
        moves = (move for value in aliases for move in value.moved_by)
        return any(ends.get(cell) in aliases for cell in live) or any(
            is_store and not isinstance(cell, int) and cell != own for _, cell, is_store in moves
        )

    def has_fixed_address(self, store: Value) -> bool:
        return all(map(self._is_invariant, store.inputs[1:]))

    def step(self, cell: Cell) -> tuple[object, ...] | None:
        """None unless each iteration adds the same whole number to it."""
        return self._step(self.iteration.ends[cell], self.iteration.starts[cell], 0)

    def _step(self, value: Value, start: Value, depth: int) -> tuple[object, ...] | None:
        """The additions that lead from `start` to `value`. Branches may each do their own copy of them."""
        if value is start or depth > 32:
            return () if value is start else None
        if value.kind == MERGE:
            steps = {self._step(each, start, depth + 8) for each in value.inputs}
            return steps.pop() if len(steps) == 1 else None
        effect = value.effect
        varying = [each for each in value.inputs if not self._is_invariant(each)]
        if effect.operator != "+" or not effect.is_integer or len(varying) != 1 or varying[0] not in value.accumulators:
            return None
        before = self._step(varying[0], start, depth + 1)
        is_constant = effect.sum and len(effect.sum.terms) == 1
        return (
            None if before is None else (*before, ("by", effect.sum.constant) if effect.sum and is_constant else value)
        )

    def _is_invariant(self, value: Value) -> bool:
        if value not in self._invariant:
            self._invariant[value] = False
            if value.kind == START:
                cell = self._cells[value]
                answer = not self._changes(cell) and cell not in self.iteration.exposed
            elif value.kind == LOAD and (operand := value.operand):
                is_constant = operand.displacement not in self._stored and (operand.size >= 16 or not self._has_calls)
                answer = operand.in_module and is_constant
            elif value.kind == MERGE:
                answer = len(sources := sources_of(value)) == 1 and self._is_invariant(sources.pop())
            else:
                answer = value.kind == RESULT and all(map(self._is_invariant, value.inputs))
            self._invariant[value] = answer
        return self._invariant[value]

    def accumulation(self, origin: Value, cell: Cell | None) -> _Chain | None:
        """What becomes of a value that is only ever accumulated onto, by one operator, and that nothing else sees."""
        chain, stores, operators = [origin], [], set[str]()
        comparisons = []
        for value in chain:
            for user in value.users:
                operator = user.effect.operator
                if user.kind == STORE and value in user.accumulators:
                    stores.append(user)
                elif operator == "compare":
                    comparisons.append(user)
                elif user.kind == MERGE or (operator in (*_ACCUMULATING, "select") and value in user.accumulators):
                    chain += [user] * (user not in chain)
                elif user.kind != RESULT or operator or user.inputs != [value] or not self._is_unused(user):
                    return None
        members = set(chain)
        for value in chain[1:]:
            inside = [each for each in value.inputs if each in members]
            if value.kind == MERGE:
                if len(inside) < len(value.inputs) and not self._is_unused(value):
                    return None
            elif value.effect.operator != "select":
                operators.add(value.effect.operator or "" if len(inside) == 1 else "")
            elif tests := [each for each in value.inputs if each in comparisons]:
                operators.add("min or max" if set(tests[0].inputs) == set(value.accumulators) else "")
            elif not members.issuperset(value.accumulators):
                return None
        if any(
            not members.issuperset(user for user in test.users if not self._is_unused(user)) for test in comparisons
        ):
            return None
        if len(operators) != 1 or "" in operators or self._leaks(members, cell):
            return None
        kept = {value for value in members if value.kind != MERGE or members.issuperset(value.inputs)}
        return _Chain(operators.pop(), kept, stores)

    def _is_unused(self, value: Value) -> bool:
        """Flags that nothing tests, or a leftover."""
        following = _reach(value, through=(MERGE,))
        ends = self.iteration.ends
        return all(user.kind == MERGE for each in following for user in each.users) and not any(
            ends[cell] in following for cell in self.changing
        )

    def _leaks(self, members: set[Value], own: Cell | None) -> bool:
        """Whether another variable takes one of the values on, or code that has a slot's address could see it."""
        iteration = self.iteration
        if any(cell != own and iteration.ends[cell] in members for cell in self.changing):
            return True
        moves = [(cell, is_store) for value in members for _, cell, is_store in value.moved_by]
        spilled = {cell for cell, is_store in moves if is_store and not isinstance(cell, int) and cell != own}
        return any(cell in iteration.exposed or (cell, False) not in moves for cell in spilled)


def _is_constant(value: Value) -> bool:
    return not value.inputs and (
        value.kind == RESULT or (value.kind == LOAD and bool(value.operand and value.operand.in_module))
    )


def _reach(value: Value, through: tuple[str, ...] | None = None) -> set[Value]:
    found, waiting = {value}, [value]
    while waiting:
        new = {user for user in waiting.pop().users if through is None or user.kind in through} - found
        found |= new
        waiting += new
    return found


def _is_alike(ones: list[Value], others: list[Value], accesses: tuple[Value, ...], depth: int = 0) -> bool:
    """Whether two accesses' addresses look the same. It is only a guess at which load goes with a store."""
    if len({each.operand and each.operand.displacement for each in accesses}) > 1 or len(ones) != len(others):
        return False
    return depth > 6 or all(
        one is other
        or (one.kind == other.kind != START and _is_alike(one.inputs, other.inputs, (one, other), depth + 1))
        for one, other in zip(ones, others, strict=True)
    )
