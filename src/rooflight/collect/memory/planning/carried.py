"""Sorts what one iteration hands to the next into induction variables, reductions and true dependencies.

Registers are decided here. For memory, this only says what each access is for. The run shows whether two of them meet.
"""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from rooflight.addresses import ModuleAddress
from rooflight.binary.dataflow.iteration import MERGE, STORE, Location, derived_from, sources_of
from rooflight.collect.memory.planning import callee_updates
from rooflight.collect.memory.planning.captures import EFFECTS
from rooflight.collect.memory.planning.kept import Kept
from rooflight.collect.memory.planning.locations import Locations, is_literal
from rooflight.collect.memory.planning.reductions import Chain, Reductions, Update
from rooflight.collect.memory.planning.targets import Target
from rooflight.isa.flow import Flow
from rooflight.store.raw import records


class InRegister(NamedTuple):
    """A dependency or reduction in a register. The instruction at `source` writes it, and that at `sink` reads it."""

    name: str
    kind: int  # as in records.CONFLICT
    operator: str  # of a reduction
    source: ModuleAddress
    sink: ModuleAddress
    saved_load: ModuleAddress | None = None  # if the loop does not write what this loads, there is no dependency


@dataclass
class Carried:
    """What static analysis has found out about a loop. The sets hold the addresses of instructions."""

    registers: list[InRegister] = field(default_factory=list)
    updates: list[Update] = field(default_factory=list)
    induction_stores: set[ModuleAddress] = field(default_factory=set)  # to induction variables in slots
    slot_accesses: set[ModuleAddress] = field(default_factory=set)  # to scalars that may be written in every iteration
    quiet: set[ModuleAddress] = field(default_factory=set)  # to slots in which no two iterations can conflict
    # For each slot that is quiet or only read, and that has no other name: its accesses.
    idle: list[set[ModuleAddress]] = field(default_factory=list)
    doubtful: set[ModuleAddress] = field(default_factory=set)  # a conflict between two of these may not be the source's
    seen: set[ModuleAddress] = field(default_factory=set)  # the loop's, and those of the callees that were analysed
    moves_stack: bool = False
    is_one_copy: bool = False  # the loop is certainly not unrolled


def analyse(target: Target) -> Carried:
    locations = Locations(target)
    iteration, reductions, kept = locations.iteration, Reductions(locations), Kept(locations)
    found = Carried(slot_accesses=set(iteration.slots), moves_stack=iteration.moves_stack)
    callees = [each.target for each in target.instructions if each.flow is Flow.CALL]
    # Unrolling would have repeated each call, and made each counter's step greater than 1.
    found.is_one_copy = any(callees.count(callee) == 1 for callee in callees)
    for location in locations.changing:
        start, end = iteration.starts[location], iteration.ends[location]
        if (step := locations.step(location)) is not None:
            found.is_one_copy |= step.number in (1, -1) and all(each.effect.sum for each in sources_of(end))
            if not isinstance(location, int):
                found.induction_stores.update(iteration.writers[location])
            continue
        chain = reductions.chain(start, location)
        # A compiler that cannot rule out aliasing keeps the sum in a register, and also stores it where it belongs.
        if chain and end in chain.values and all(map(locations.has_fixed_address, chain.stores)):
            _add_reduction(found, locations, location, chain)
        elif locations.may_be_leftover(location) or locations.may_step_in_exiting_cycle(location):
            _add_other(found, locations, location, records.UNSURE, None)
        elif end not in derived_from(start):
            _add_other(found, locations, location, kept.kind(location), kept.saved_load(location))
        elif reductions.may_be_one(start, location):
            _add_other(found, locations, location, records.UNSURE, None)
            copies = derived_from(start) | sources_of(end)
            stores = (value for value in iteration.values if value.kind == STORE and locations.has_fixed_address(value))
            found.doubtful.update(store.address for store in stores if copies & sources_of(store.inputs[0]))
        else:
            _add_other(found, locations, location, records.RAW, None)
    _add_last_values(found, locations)
    _add_quiet_slots(found, locations)
    in_callees = callee_updates.follow(locations)
    found.updates += reductions.updates() + in_callees.updates
    found.doubtful |= reductions.doubtful() | in_callees.doubtful
    found.seen = in_callees.seen.union(each.address for each in target.instructions)
    return found


def _add_reduction(found: Carried, locations: Locations, location: Location, chain: Chain) -> None:
    found.slot_accesses |= {store.address for store in chain.stores}
    writers = locations.iteration.writers[location]
    if isinstance(location, int):
        place = max(value.address for value in chain.values) or writers[-1]
        found.registers.append(InRegister(EFFECTS.name(location), records.REDUCTION, chain.operator, place, place))
        return
    moves = [move for value in chain.values for move in value.moved_by if move[1] == location]
    guarded = set(writers) - {address for address, _, is_store in moves if is_store}
    found.updates.append(Update(chain.operator, frozenset(address for address, _, _ in moves), frozenset(guarded)))


def _add_other(
    found: Carried, locations: Locations, location: Location, kind: int, saved_load: ModuleAddress | None
) -> None:
    """Add a location that is neither an induction variable nor a reduction. A slot's conflicts are left to the run."""
    iteration = locations.iteration
    if isinstance(location, int):
        source = iteration.writers[location][-1]
        sink = next(iter(iteration.readers.get(location, ())), source)
        found.registers.append(InRegister(EFFECTS.name(location), kind, "", source, sink, saved_load))
    elif kind != records.RAW:
        found.doubtful.update(address for address, slot in iteration.slots.items() if slot == location)


def _add_last_values(found: Carried, locations: Locations) -> None:
    """Add the locations that only some iterations write, as in `if (a[i] > 0) last = i`. Their order matters (WAW)."""
    iteration = locations.iteration
    has_reduction = any(each.kind in (records.REDUCTION, records.UNSURE) for each in found.registers)
    for location in locations.last_values():
        last = iteration.writers[location][-1]
        if not isinstance(location, int):
            found.slot_accesses -= set(iteration.writers[location])
        elif locations.callees.is_result(location):
            # GCC notes in a flag whether a reduction that it has moved into a register needs storing.
            is_flag = has_reduction and all(
                map(is_literal, sources_of(iteration.ends[location]) - {iteration.starts[location]})
            )
            found.registers.append(
                InRegister(EFFECTS.name(location), records.UNSURE if is_flag else records.WAW, "", last, last)
            )


def _add_quiet_slots(found: Carried, locations: Locations) -> None:
    """Add the slots that hold induction variables, or that no iteration reads before it has written them."""
    iteration, quiet = locations.iteration, set[Location]()
    for slot in set(iteration.slots.values()) & iteration.writers.keys():
        earlier = derived_from(iteration.starts[slot], through=(MERGE,)) if slot in iteration.starts else ()
        is_read_first = any(move[1:] == (slot, False) for value in earlier for move in value.moved_by)
        if (found.induction_stores if is_read_first else found.slot_accesses).issuperset(iteration.writers[slot]):
            quiet.add(slot)
    found.quiet = {address for address, slot in iteration.slots.items() if slot in quiet}
    if len({base for base, _ in iteration.slot_sizes}) == 1 and not locations.lends_frame:
        idle = (quiet | iteration.slot_sizes.keys() - iteration.writers.keys()) - locations.overlapping
        single = {each.address for each in locations.target.instructions if len(EFFECTS.effect(each).operands) == 1}
        accesses: dict[Location, set[ModuleAddress]] = defaultdict(set)
        for address, slot in iteration.slots.items():
            accesses[slot].add(address)
        found.idle = [each for slot, each in accesses.items() if slot in idle and each <= single]
