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

_ACCUMULATING = ("+", "*", "min", "max", "&", "|", "^")


class InRegister(NamedTuple):
    name: str
    operator: str | None  # of a reduction
    recurs: bool  # its new value comes from its old one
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


class _Chain(NamedTuple):
    operator: str
    values: set[Value]
    stores: list[Value]


def analyse(target: Target) -> Carried:
    flow = _Flow(target)
    iteration = flow.iteration
    found = Carried(slot_accesses=set(iteration.slots), moves_stack=iteration.moves_stack)
    for cell, start in flow.changing.items():
        end = iteration.ends[cell]
        if flow.is_induction(cell):
            if not isinstance(cell, int):
                found.induction_stores.update(iteration.writers[cell])
            continue
        chain = flow.accumulation(start, cell)
        if chain and (chain.stores or end not in chain.values):
            chain = None
        if isinstance(cell, int):
            source = max((value.address for value in chain.values), default=0) if chain else iteration.writers[cell][-1]
            sink = source if chain else next(iter(iteration.readers.get(cell, ())), source)
            found.registers.append(
                InRegister(EFFECTS.name(cell), chain and chain.operator, end in _reach(start), source, sink)
            )
        elif chain:
            moves = {address for value in chain.values for address, moved, _ in value.moved_by if moved == cell}
            found.updates.append(Update(chain.operator, frozenset(moves)))
    for value in iteration.values:
        if value.kind == LOAD and (chain := flow.accumulation(value, None)) and len(chain.stores) == 1:
            found.updates.append(Update(chain.operator, frozenset({value.address, chain.stores[0].address})))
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

    def _changes(self, cell: Cell) -> bool:
        start = self.iteration.starts[cell]
        sources = sources_of(self.iteration.ends.get(cell, start))
        return cell != EFFECTS.SP and sources != {start}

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

    def is_induction(self, cell: Cell) -> bool:
        """Whether each iteration adds the same whole number to it."""
        return self._step(self.iteration.ends[cell], self.iteration.starts[cell], 0) is not None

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


def _reach(value: Value, through: tuple[str, ...] | None = None) -> set[Value]:
    found, waiting = {value}, [value]
    while waiting:
        new = {user for user in waiting.pop().users if through is None or user.kind in through} - found
        found |= new
        waiting += new
    return found
