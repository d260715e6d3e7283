"""What the instructions of an innermost loop show of its data: how addresses move, and what iterations hand on.

One pass over an iteration gives each value as a sum of the values that the iteration began with. The instructions
are taken as one straight line, so the caller leaves out the paths that hardly ran.
"""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from rooflight.isa.effects import MEMORY, NONE, Contents, Effect, Effects, Operand, Shape, Sum, each_of
from rooflight.isa.facts import Facts
from rooflight.isa.flow import Instruction

LINE = 64
_LONGEST_LOOP = 1000  # instructions; the work grows with their square

# Rough cycles, only to tell which chain is the longest. What that one costs is measured on the host.
_LATENCIES = {"add": 3, "mul": 4, "fma": 4, "minmax": 2, "div": 13, "sqrt": 18, "convert": 4, "move": 0, "store": 0}
_LOAD_LATENCY = 5
_REDUCING = ("+", "*", "min", "max", "&", "|", "^")


class Use(NamedTuple):
    """One instruction's part in the flow. The `instruction_flow` table describes the fields."""

    loads: bool = False
    stores: bool = False
    access: str | None = None
    stride: int | None = None
    used: int = 0
    fetched: int = 0
    written: int = 0
    carries: str | None = None
    link: str | None = None


_Terms: TypeAlias = frozenset[tuple[Hashable, int]]
_Place: TypeAlias = int | tuple[_Terms, int]
"""A register, or an address."""


class _Path(NamedTuple):
    """The slowest way by which a value follows from one that the iteration began with."""

    latency: int = 0
    links: tuple[tuple[int, str], ...] = ()  # instructions, each with the way by which the value enters it
    operators: frozenset[str | None] = frozenset()  # None for anything but accumulating


@dataclass(frozen=True)
class _Value:
    terms: _Terms = frozenset()
    constant: int = 0
    paths: dict[_Place, _Path] = field(default_factory=dict)


class _Touch(NamedTuple):
    number: int
    operand: Operand
    address: _Value
    indices: _Value | None  # of a gather or scatter
    stored: _Value | None


def uses(
    isa: Effects, prologue: Sequence[Instruction], code: Sequence[Instruction], facts: Sequence[Facts], *, is_loop: bool
) -> list[Use]:
    """A loop's `code` starts at its header. Of other code, only what goes to the stack is found."""
    opening, effects = (
        [Effect() if each.native is None else isa.effect(each) for each in part] for part in (prologue, code)
    )
    has_frame = any(effect.sum and effect.sum[:2] == (isa.FP, ((isa.SP, 1),)) for effect in opening)
    stack = 1 << isa.SP | has_frame << isa.FP
    found = [
        Use(
            any(operand.loads for operand in effect.operands),
            any(operand.stores for operand in effect.operands),
            None if not effect.operands else "stack" if _is_on_stack(effect.operands[0], stack) else "unknown",
        )
        for effect in effects
    ]
    if is_loop and len(code) <= _LONGEST_LOOP:
        iteration = _Iteration(isa)
        for number, (effect, fact) in enumerate(zip(effects, facts, strict=True)):
            iteration.run(number, effect, fact)
        _mark_accesses(iteration, found)
        _mark_chains(iteration, found, facts)
    return found


def _is_on_stack(operand: Operand, stack: int) -> bool:
    return operand.address.scaled == NONE and bool(operand.address.registers & stack)


def _first(place: _Place) -> _Value:
    return _Value(frozenset({(place, 1)}), 0, {place: _Path()})


def _sum(parts: Sequence[tuple[_Value, int]], constant: int) -> _Value:
    terms: dict[Hashable, int] = defaultdict(int)
    paths: dict[_Place, _Path] = {}
    for value, factor in parts:
        constant += value.constant * factor
        paths |= value.paths
        for name, times in value.terms:
            terms[name] += times * factor
    return _Value(frozenset(term for term in terms.items() if term[1]), constant, paths)


class _Iteration:
    """A term's name is the place whose first value it is, or a text for a result that is no sum."""

    def __init__(self, isa: Effects) -> None:
        self._isa = isa
        self.values: dict[_Place, _Value] = {}  # of the places that were written
        self.touches: list[_Touch] = []
        self._inputs: dict[str, list[_Value]] = {}
        self._kinds: dict[Hashable, str] = {}

    def run(self, number: int, effect: Effect, facts: Facts) -> None:
        addresses = [self._address(operand) for operand in effect.operands]
        inputs = [(self._read(register), 1 << register, "register") for register in each_of(effect.reads & ~MEMORY)]
        indices = None
        for operand, address in zip(effect.operands, addresses, strict=True):
            if operand.shape is Shape.INDEXED and isinstance(vector := operand.extras[0], Contents):
                indices = self._read(vector.register)
                inputs.append((indices, 0, "address"))
            if operand.loads:
                inputs += [(self._read((address.terms, address.constant)), MEMORY, "memory"), (address, 0, "address")]
        result = self._result(number, effect, facts, inputs)
        moved = {step.register: self._total(step) for step in effect.steps}
        for operand, address in zip(effect.operands, addresses, strict=True):
            self.touches.append(_Touch(number, operand, address, indices, result if operand.stores else None))
            if operand.stores:
                self.values[address.terms, address.constant] = result
        for register in each_of(effect.writes):
            self.values[register] = result
        for register, value in moved.items():
            self.values[register] = value
        if facts.category == "call":
            self._kinds[name := f"call {number}"] = "computed"
            self.values.update(dict.fromkeys(each_of(self._isa.CLOBBERED), _Value(frozenset({(name, 1)}))))

    def _read(self, place: _Place) -> _Value:
        return self.values.get(place) or _first(place)

    def _total(self, total: Sum) -> _Value:
        return _sum([(self._read(register), factor) for register, factor in total.terms], total.constant)

    def _address(self, operand: Operand) -> _Value:
        base, index, scale, _ = operand.address
        terms = tuple((register, factor) for register, factor in ((base, 1), (index, scale)) if register != NONE)
        return self._total(Sum(NONE, terms, operand.displacement))

    def _result(self, number: int, effect: Effect, facts: Facts, inputs: list[tuple[_Value, int, str]]) -> _Value:
        is_float = (facts.data_type or "").startswith("float") or facts.category in ("div", "mul", "move", "store")
        own = _LATENCIES.get(facts.category, 1) if is_float else 1
        paths: dict[_Place, _Path] = {}
        for value, bit, way in inputs:
            operator = effect.operator if bit & effect.accumulators else None
            for origin, path in value.paths.items():
                latency = path.latency + own + _LOAD_LATENCY * (way != "register")
                operators = path.operators | {operator} | (paths[origin].operators if origin in paths else set())
                if origin not in paths or latency > paths[origin].latency:
                    paths[origin] = _Path(latency, (*path.links, (number, way)), operators)
                else:
                    paths[origin] = paths[origin]._replace(operators=operators)
        copied = [value for value, bit, _ in inputs if bit & effect.accumulators] if effect.operator == "copy" else []
        if exact := self._total(effect.sum) if effect.sum else next(iter(copied), None):
            return _Value(exact.terms, exact.constant, paths)
        self._inputs[name := f"result {number}"] = [value for value, _, _ in inputs]
        return _Value(frozenset({(name, 1)}), 0, paths)

    def motion(self, value: _Value) -> tuple[str, int]:
        """How a value changes from one iteration to the next, and for `stream` by how much."""
        kinds = {self._kind(name) for name, _ in value.terms}
        kind = next((kind for kind in ("indirect", "computed", "strided") if kind in kinds), None)
        step = 0 if kind else sum(self._change(name).constant * times for name, times in value.terms)
        return kind or ("stream" if step else "fixed"), step

    def _change(self, name: Hashable) -> _Value:
        if isinstance(name, int | tuple) and name in self.values:
            return _sum([(self.values[name], 1), (_first(name), -1)], 0)
        return _Value()

    def _kind(self, name: Hashable) -> str:
        if name not in self._kinds:
            self._kinds[name] = "computed"  # what depends on itself in any other way than by adding
            self._kinds[name] = self._work_out_kind(name)
        return self._kinds[name]

    def _work_out_kind(self, name: Hashable) -> str:
        if isinstance(name, str):
            kinds = {self.motion(value)[0] for value in self._inputs[name]}
            return "indirect" if "indirect" in kinds else "fixed" if kinds <= {"fixed"} else "computed"
        if isinstance(name, tuple) and self.motion(_Value(name[0]))[0] != "fixed":
            return "indirect"  # loaded from an address that moves
        change = self._change(name)
        if not change.terms:
            return "stream" if change.constant else "fixed"
        return {"fixed": "strided", "indirect": "indirect"}.get(self.motion(change)[0], "computed")


def _mark_accesses(iteration: _Iteration, uses: list[Use]) -> None:
    """Operands whose addresses differ by a constant are one stream. Its traffic goes to its first instruction."""
    streams: dict[_Terms, list[_Touch]] = defaultdict(list)
    for touch in iteration.touches:
        if touch.indices:
            is_loaded = iteration.motion(touch.indices)[0] == "indirect"
            uses[touch.number] = uses[touch.number]._replace(access="indirect" if is_loaded else "strided")
        elif uses[touch.number].access != "stack":
            streams[touch.address.terms].append(touch)
    for touches in streams.values():
        kind, step = iteration.motion(touches[0].address)
        for touch in touches:
            access = "unknown" if kind == "computed" else kind
            uses[touch.number] = uses[touch.number]._replace(access=access, stride=step or None)
        if kind == "stream":
            stores = [touch for touch in touches if touch.operand.stores]
            cached = [touch for touch in touches if not touch.operand.streaming]
            used, first = _span(touches, step, 1), touches[0].number
            uses[first] = uses[first]._replace(used=used, fetched=_span(cached, step, LINE))
            if stores:
                uses[stores[0].number] = uses[stores[0].number]._replace(written=_span(stores, step, LINE))


def _span(touches: Sequence[_Touch], step: int, unit: int) -> int:
    """The bytes, in whole units, that are new in each iteration."""
    units = {
        piece
        for touch in touches
        for offset in [touch.address.constant % abs(step)]
        for piece in range(offset // unit, (offset + touch.operand.size * touch.operand.lanes - 1) // unit + 1)
    }
    return min(len(units) * unit, abs(step))


def _mark_chains(iteration: _Iteration, uses: list[Use], facts: Sequence[Facts]) -> None:
    # A sum whose every step is written out, or used in an address, is no reduction.
    exposed: set[_Place] = set()
    for touch in iteration.touches:
        exposed.update(touch.address.paths)
        if touch.stored and iteration.motion(touch.address)[0] != "fixed":
            exposed.update(touch.stored.paths)
    longest = _Path()
    for place, value in iteration.values.items():
        origin = place
        if isinstance(place, tuple):
            kind, step = iteration.motion(_Value(place[0]))
            if kind not in ("fixed", "stream"):
                continue
            origin = place[0], place[1] - step  # where the next iteration finds what this one stored
        if not (path := value.paths.get(origin)):
            continue
        operators = path.operators - {"copy"}
        is_float = any(facts[number].flop or facts[number].flop_each for number, _ in path.links)
        if not operators or (operators == {"+"} and not is_float and not isinstance(place, tuple)):
            continue  # a counter, or a sum of integers: no obstacle, and one cycle
        is_reduction = len(operators) == 1 and operators <= set(_REDUCING) and origin not in exposed
        for number, _ in path.links if is_float or operators != {"+"} else ():
            if uses[number].carries != "recurrence":
                uses[number] = uses[number]._replace(carries="reduction" if is_reduction else "recurrence")
        longest = max(longest, path, key=lambda path: path.latency)
    for number, way in longest.links:
        uses[number] = uses[number]._replace(link=way)
