"""The machine loops of a source loop, as its body, peel, remainder and other versions."""

from collections import Counter
from collections.abc import Container, Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeAlias

from rooflight.binary.function_code import FunctionCode, computes, loads, stores
from rooflight.binary.lines import Chain
from rooflight.binary.loop_groups import Group
from rooflight.binary.loop_meters import top_test
from rooflight.isa.facts import Facts
from rooflight.isa.flow import Instruction

Signature: TypeAlias = tuple[Chain, str]
"""Where an instruction comes from, and whether it computes, stores or loads. Copies of a body have the same ones."""


class Width(NamedTuple):
    """How much one iteration does."""

    vectorized: bool
    flop: int
    stored: int
    loaded: int


@dataclass(eq=False)
class Piece:
    loop: int | None  # the machine loop; None for straight-line code
    instructions: list[Instruction]  # its own
    width: Width
    role: str = "body"
    visit: int = 0  # pieces that one entry can pass through share it; an unrolled outer loop makes several visits
    absorbed: list[int] = field(default_factory=list)
    around: list[int | None] = field(default_factory=list)  # as in Group
    blocks: set[int] = field(default_factory=set)  # those that it has instructions in, or an inner loop of it has
    after: Container[int] = ()  # the blocks that can follow it
    hand_over: tuple[int, int] | None = None  # an edge by which an iteration that has just begun goes to another piece
    source_iterations: int | None = None


def divide(code: FunctionCode, group: Group) -> list[tuple[Group, list[Piece]]]:
    """A group's machine loops as pieces. Copies that were inlined on one line come apart into groups of their own."""
    pieces = []
    for loop in group.loops:
        own = code.graph.instructions(code.own([loop, *group.absorbed[loop]]))
        blocks = code.graph.loops[loop].blocks
        piece = Piece(loop, own, width_of(code, code.graph.instructions(blocks)), blocks=set(blocks))
        piece.absorbed, piece.around = group.absorbed[loop], group.around[loop]
        piece.after = code.after(loop, piece.around) if len(group.loops) > 1 else ()
        pieces.append(piece)
    if len(pieces) > 1:
        _number_visits(code, pieces)
    visits = [[piece for piece in pieces if piece.visit == visit] for visit in sorted({p.visit for p in pieces})]
    for visit in visits:
        _assign_roles(code, visit)
        for piece in visit if len(visit) > 1 else ():
            piece.hand_over = _hand_over(code, piece, visit)
    if not (group.scope and group.scope.calls):
        return [(group, pieces)]
    return [(replace(group, loops=[_loop(piece) for piece in visit]), visit) for visit in visits]


def _loop(piece: Piece) -> int:
    assert piece.loop is not None
    return piece.loop


def _precedes(code: FunctionCode, first: Piece, second: Piece) -> bool:
    return code.graph.loops[_loop(second)].header in first.after


def _number_visits(code: FunctionCode, pieces: list[Piece]) -> None:
    """A loop's widest form runs once an entry, so where it follows itself the loop has been entered again."""
    widest = max(piece.width for piece in pieces)
    earlier = {piece: [other for other in pieces if _precedes(code, other, piece)] for piece in pieces}
    for piece in sorted(pieces, key=lambda piece: len(earlier[piece])):
        again = (
            other.visit + (_is_alike(other.width, widest) and _is_alike(piece.width, widest))
            for other in earlier[piece]
        )
        piece.visit = max(again, default=0)


def _is_alike(first: Width, second: Width) -> bool:
    """Loads differ with what happens to be in registers."""
    return first[:3] == second[:3] if first.flop or first.stored else first == second


def _assign_roles(code: FunctionCode, pieces: list[Piece]) -> None:
    widest = max(piece.width for piece in pieces)
    bodies = [piece for piece in pieces if _is_alike(piece.width, widest)]
    for piece in pieces:
        if piece not in bodies:
            follows = any(_precedes(code, body, piece) for body in bodies)
            leads = any(_precedes(code, piece, body) for body in bodies)
            piece.role = "remainder" if follows else "peel" if leads else "version"


def _hand_over(code: FunctionCode, piece: Piece, pieces: list[Piece]) -> tuple[int, int] | None:
    """GCC gives the iterations that have nothing to do a loop of their own, which the first with work leaves."""
    graph, loop, exits = code.graph, code.graph.loops[_loop(piece)], set(code.exits(_loop(piece))) - {code.graph.hub}
    latches, test = loop.blocks.intersection(graph.predecessors[loop.header]), top_test(code, _loop(piece))
    own_tests = exits & (test.blocks if test else latches)
    lines = {code.chain(graph.blocks[node].last.address) for node in own_tests}
    top = _straight_on(code, test.body if test else loop.header, latches)
    others = {node for other in pieces if other.width > piece.width for node in other.blocks}
    for node in sorted(exits - own_tests - latches) if own_tests and not loop.irreducible else ():
        ways_out = [target for target in graph.successors[node] if target not in loop.blocks]
        is_idle = node == top[-1] and not code.work(graph.instructions(top))
        is_no_test = is_idle or code.chain(graph.blocks[node].last.address) not in {(), *lines}
        if is_no_test and len(ways_out) == 1 and _straight_on(code, ways_out[0], others)[-1] in others:
            return node, ways_out[0]
    return None


def _straight_on(code: FunctionCode, node: int, ends: Container[int]) -> list[int]:
    """The blocks up to the first that branches, or is one of `ends`."""
    way = [node]
    while way[-1] not in ends and len(onward := code.graph.successors[way[-1]]) == 1 and onward[0] not in way:
        way += onward
    return way


def width_of(code: FunctionCode, instructions: Iterable[Instruction]) -> Width:
    facts = [code.facts[instruction.address] for instruction in instructions]
    flop = [each.flop + each.flop_each * each.lanes for each in facts]
    stored = [each.bytes_stored + each.bytes_stored_each * each.lanes for each in facts]
    loaded = [each.bytes_loaded + each.bytes_loaded_each * each.lanes for each in facts]
    # A scalar loop may copy a structure or pair two operations. It is vectorized if half of its work is.
    work = (
        flop
        if any(flop)
        else [sum(each) + fact.intop * fact.is_vector_work for *each, fact in zip(stored, loaded, facts, strict=True)]
    )
    in_vectors = sum(amount for amount, each in zip(work, facts, strict=True) if each.is_vector_work)
    return Width(0 < sum(work) <= 2 * in_vectors, sum(flop), sum(stored), sum(loaded))


def is_vectorized(code: FunctionCode, own: list[Instruction], is_innermost: bool) -> bool:
    """An outer loop loads vectors for the loops inside it, so there it takes arithmetic to tell."""
    width = width_of(code, own)
    return width.vectorized and (is_innermost or width.flop > 0)


def signatures_of(code: FunctionCode, instructions: Iterable[Instruction]) -> Counter[Signature]:
    kinds = ((instruction, _kind(code.facts[instruction.address])) for instruction in instructions)
    return Counter((code.chain(instruction.address), kind) for instruction, kind in kinds if kind)


def _kind(facts: Facts) -> str | None:
    return "computes" if computes(facts) else "stores" if stores(facts) else "loads" if loads(facts) else None


def work_of(code: FunctionCode, piece: Piece) -> Counter[Signature]:
    """Loads mark a body only if it does nothing else, because loop bounds and spills are loaded too."""
    signatures = signatures_of(code, piece.instructions)
    return Counter({key: count for key, count in signatures.items() if key[1] != "loads"}) or signatures


def find_source_iterations(code: FunctionCode, pieces: list[Piece]) -> None:
    """Say how many iterations of the source each machine loop does at once, where the code leaves no doubt."""
    loops = [piece for piece in pieces if piece.loop is not None and has_no_inner_loop(code, piece)]
    single = [piece for piece in loops if _is_one_copy(code, piece)]
    scalar = next((piece.width for piece in single if not piece.width.vectorized), None)
    for piece in loops:
        facts = (code.facts[instruction.address] for instruction in piece.instructions)
        lanes = {each.lanes for each in facts if each.is_vector_work and (computes(each) or not piece.width.flop)}
        if piece in single and not piece.width.vectorized:
            piece.source_iterations = 1
        elif scalar:
            ratios = {mine / one for mine, one in zip(piece.width[1:3], scalar[1:3], strict=True) if one}
            if len(ratios) == 1 and (ratio := ratios.pop()).is_integer() and ratio:
                piece.source_iterations = int(ratio)
        elif piece in single and len(lanes) == 1 and piece.width.flop:
            piece.source_iterations = lanes.pop()


def has_no_inner_loop(code: FunctionCode, piece: Piece) -> bool:
    return code.own_blocks[piece.loop] == code.graph.loops[_loop(piece)].blocks


def _is_one_copy(code: FunctionCode, piece: Piece) -> bool:
    """Unrolling repeats every store, and nearly every operation."""
    work = work_of(code, piece)
    stored = [count for (_, kind), count in work.items() if kind == "stores"]
    return top_test(code, _loop(piece)) is not None or min(stored or work.values() or [0]) == 1
