"""Searches and shifts WIDTH words of an array at once, without branches. LLVM makes vector code of it for any CPU."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir

from rooflight.collect.memory.kernels.compiling import NOTHING, WORD, intrinsic
from rooflight.collect.memory.kernels.records import Array

WIDTH = 16

_WORD, _INDEX = ir.IntType(64), ir.IntType(32)
_VECTOR = ir.VectorType(_WORD, WIDTH)


def _address(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    """A pointer to the vector in the first argument, at the index that is the second."""
    words = context.make_array(signature.args[0])(context, builder, arguments[0]).data
    return builder.bitcast(builder.gep(words, [arguments[1]]), _VECTOR.as_pointer())


def _shuffled(builder: Any, first: Any, second: Any, lanes: list[int]) -> Any:
    return builder.shuffle_vector(first, second, ir.VectorType(_INDEX, WIDTH)([_INDEX(lane) for lane in lanes]))


def _repeated(builder: Any, word: Any) -> Any:
    vector = builder.insert_element(_VECTOR(ir.Undefined), word, _INDEX(0))
    return _shuffled(builder, vector, vector, [0] * WIDTH)


def _find(typing: Any, words: Any, first: Any, value: Any, shift: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        vector = builder.load(_address(context, builder, signature, arguments), align=8)
        wanted, low_bits = (_repeated(builder, each) for each in arguments[2:])
        equal = builder.bitcast(builder.icmp_signed("==", builder.lshr(vector, low_bits), wanted), ir.IntType(WIDTH))
        return builder.cttz(builder.or_(builder.zext(equal, _WORD), _WORD(1 << WIDTH)), ir.IntType(1)(1))

    return WORD(words, WORD, WORD, WORD), emit


def _push(typing: Any, words: Any, first: Any, count: Any, value: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        address = _address(context, builder, signature, arguments)
        vector = builder.load(address, align=8)
        last, new = (_repeated(builder, each) for each in arguments[2:])
        moved = _shuffled(builder, vector, new, [WIDTH, *range(WIDTH - 1)])
        is_changed = builder.icmp_signed("<=", _VECTOR([_WORD(lane) for lane in range(WIDTH)]), last)
        builder.store(builder.select(is_changed, moved, vector), address, align=8)

    return NOTHING(words, WORD, WORD, WORD), emit


find: Callable[[Array, int, int, int], int] = intrinsic(_find)
"""`find(words, first, value, shift)` is the least `n` where `words[first + n] >> shift` is `value`, or WIDTH."""
push: Callable[[Array, int, int, int], None] = intrinsic(_push)
"""`push(words, first, count, value)` moves `count` words from `first` up by one, and puts `value` at `first`."""
