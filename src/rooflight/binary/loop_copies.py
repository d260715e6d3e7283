"""Copies of a loop's body that the compiler has left outside its machine loops, as straight-line code."""

import math
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from rooflight.binary.function_code import FunctionCode, Place, Scope
from rooflight.binary.loop_meters import top_test
from rooflight.binary.loop_parts import Piece, Signature, has_no_inner_loop, signatures_of, width_of, work_of
from rooflight.isa.flow import Instruction


class _Original(NamedTuple):
    """A machine loop, and what its copies are known by."""

    piece: Piece
    loop: int
    work: set[Signature]
    places: set[Place]
    is_spread: bool  # vectorized or unrolled, so that iterations can be left over


class _Search(NamedTuple):
    original: _Original
    role: str
    around: list[int | None]
    is_apart: bool = False  # only on ways that meet none of the machine loops


def find(
    code: FunctionCode, scope: Scope, pieces: list[Piece], outer: list[list[Piece]], taken: set[int]
) -> list[Piece]:
    """`outer` holds the pieces of each loop around it, from the inside, and `taken` the addresses that have a loop."""
    found: list[Piece] = []
    for original, role, around, is_apart in _searches(code, scope, pieces, outer):
        nodes = code.own_from(around, (origin for origin, _ in original.work))
        nodes = nodes.difference(*(each.blocks for each in found))
        if nodes and role != "version":
            nodes &= (code.after if role == "remainder" else code.before)(original.loop, around).keys()
        for loop in (piece.loop for piece in pieces if is_apart):
            if nodes and loop is not None:
                nodes = nodes.difference(code.before(loop, around), code.after(loop, around))
        copies = {node: copy for node in sorted(nodes) if (copy := _copy_in(code, scope, original, node, taken))}
        instructions = [instruction for copy in copies.values() for instruction in copy]
        # Part of the body, before the loop, is only what was hoisted out of it. An outer loop's stores may be spills.
        needed = {key for key in original.work if key[1] == "computes"}
        if has_no_inner_loop(code, original.piece) and not (is_apart and needed):
            needed = original.work
        is_whole = needed <= signatures_of(code, instructions).keys()
        if instructions and (is_whole or (original.is_spread and role == "remainder")):
            taken.update(instruction.address for instruction in instructions)
            width, visit = width_of(code, instructions), original.piece.visit
            found.append(Piece(None, instructions, width, role, visit, around=around, blocks=set(copies)))
    return found


def _searches(code: FunctionCode, scope: Scope, pieces: list[Piece], outer: list[list[Piece]]) -> Iterator[_Search]:
    ordered = sorted(pieces, key=lambda piece: (-piece.visit, piece.role != "body"))
    originals = [original for piece in ordered if (original := _original(code, scope, piece))]
    for original in originals:
        yield _Search(original, "remainder", original.piece.around)
        yield _Search(original, "peel", original.piece.around)
    # Few trips may take a way that meets no machine loop, of this loop or of those around it.
    cycles: list[list[list[int | None]]] = [[[piece.loop, *piece.absorbed] for piece in level] for level in outer]
    cycles.append([[None]])
    for original in originals[:1]:
        for around in (original.piece.around, *cycles[0]):
            yield _Search(original, "version", around)
    for original in originals:
        for around in chain.from_iterable(cycles):
            yield _Search(original, "version", around, is_apart=True)


def _original(code: FunctionCode, scope: Scope, piece: Piece) -> _Original | None:
    if piece.loop is None or top_test(code, piece.loop):
        return None
    work = {key: count for key, count in work_of(code, piece).items() if scope.place(key[0])}
    is_repeated = math.gcd(*work.values()) > 1 and any(piece.width[1:3])
    is_spread = has_no_inner_loop(code, piece) and (piece.width.vectorized or is_repeated)
    if not (is_spread or any(kind == "computes" for _, kind in work)):
        return None
    return _Original(piece, piece.loop, set(work), set(code.places(scope, piece.instructions)), is_spread)


def _copy_in(code: FunctionCode, scope: Scope, original: _Original, node: int, taken: set[int]) -> list[Instruction]:
    free = [each for each in code.graph.instructions([node]) if each.address not in taken]
    if original.work.isdisjoint(signatures_of(code, free)):
        return []
    return [each for each in free if scope.place(code.chain(each.address)) in original.places]
