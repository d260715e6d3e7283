"""Write-allocate, write-back LRU caches, in which a line may be at any of the levels.

A set is its tags from the most to the least recently used. A tag is a line's number, above the number (from 1) of the
operand that made it dirty, which is charged for writing it back. Sampled sets lie side by side.
"""

from rooflight.collect.memory.kernels.compiling import inlined, kernel
from rooflight.collect.memory.kernels.records import PLAIN, Array, address_of, pieces
from rooflight.collect.memory.kernels.tables import LOADS, OVERHANGS, RIDER, STORES, STREAMING

OWNER_BITS = 21
_OWNER = (1 << OWNER_BITS) - 1
_LINE = (1 << 63 - OWNER_BITS) - 1


@inlined
def _set_of(levels: Array, level: int, line: int, spread: int) -> int:
    """`spread` is the logarithm of the most that sampling divides the sets by."""
    rows, high = levels[level].sets >> spread, line >> spread
    row = high & rows - 1 if not rows & rows - 1 else high % rows
    return int(levels[level].start + ((line & (1 << spread) - 1) * rows + row) * levels[level].ways)


@inlined
def _bring(tags: Array, first: int, ways: int, line: int, owner: int) -> tuple[bool, int]:
    """Make a line the most recently used. Return whether it was there, and else the tag that has made room."""
    moving = tags[first]
    for way in range(1, ways + 1):
        if moving >> OWNER_BITS == line:
            tags[first] = moving if moving & _OWNER else moving | owner
            return True, 0
        if way < ways:
            tags[first + way], moving = moving, tags[first + way]
    tags[first] = line << OWNER_BITS | owner
    return False, moving


@inlined
def _write_back(tags: Array, levels: Array, level: int, tag: int, spread: int, size: int, traffic: Array) -> None:
    while tag & _OWNER:
        traffic[(tag & _OWNER) - 1].bytes[level, 1] += size
        level += 1
        if level == len(levels):
            return
        line, owner = tag >> OWNER_BITS, tag & _OWNER
        first = _set_of(levels, level, line, spread)
        for way in range(first, first + levels[level].ways):
            if tags[way] >> OWNER_BITS == line:
                tags[way] = tag
                return
        tag = _bring(tags, first, levels[level].ways, line, owner)[1]


@inlined
def _touch(
    tags: Array, levels: Array, line: int, number: int, flags: int, used: int, spread: int, size: int, traffic: Array
) -> None:
    if flags & STREAMING and not flags & LOADS:
        for level in range(len(levels)):
            traffic[number].bytes[level, 1] += used
            first = _set_of(levels, level, line, spread)
            for way in range(first, first + levels[level].ways):
                if tags[way] >> OWNER_BITS == line:
                    tags[way] = 0
        return
    owner = number + 1 if flags & STORES else 0
    for level in range(len(levels)):
        found, evicted = _bring(tags, _set_of(levels, level, line, spread), levels[level].ways, line, owner)
        if found:
            return
        traffic[number].bytes[level, 0] += size
        levels[level].misses += 1
        _write_back(tags, levels, level, evicted, spread, size, traffic)
        owner = 0


@inlined
def _next_simulated(line: int, spread: int, chosen: int, width: int) -> int:
    past = line - chosen & (1 << spread) - 1
    return line if past < width else line + (1 << spread) - past


@inlined
def _access(
    tags: Array, levels: Array, line: int, number: int, flags: int, used: int, spread: int, size: int, traffic: Array
) -> None:
    tag = tags[_set_of(levels, 0, line, spread)]
    # Nothing changes if it is the most recent line again.
    if tag >> OWNER_BITS != line or flags & (STREAMING if tag & _OWNER else STORES):
        _touch(tags, levels, line & _LINE, number, flags, used, spread, size, traffic)


@inlined
def _access_lines(
    words: Array, at: int, operands: Array, number: int, tags: Array, levels: Array, traffic: Array,
    shift: int, spread: int, chosen: int, width: int, weight: int, lanes: Array,
) -> None:  # fmt: skip
    """For an operand of any shape."""
    operand = operands[number]
    count, size, flags, lanes[0] = 1, int(operand.size), int(operand.flags), address_of(words, at, operand)
    if operand.shape != PLAIN:
        count, size = pieces(words, at, operand, lanes)
    for lane in range(count):
        low = lanes[lane]
        line = _next_simulated(low >> shift, spread, chosen, width)
        traffic[number].accesses += weight * (not (lane or flags & RIDER) and line == low >> shift)
        while line << shift < low + size:
            used = min(low + size, line + 1 << shift) - max(low, line << shift)
            _access(tags, levels, line, number, flags, weight * used, spread, weight << shift, traffic)
            line = _next_simulated(line + 1, spread, chosen, width)


@kernel
def simulate(
    words: Array, starts: Array, lengths: Array, sites: Array, operands: Array, tags: Array, threads: Array,
    traffic: Array, shift: int, spread: int, chosen: int, width: int, weight: int, cursors: Array, lanes: Array,
) -> None:  # fmt: skip
    """Each thread's cursor is at the start of its words. They are taken in turns, as the threads ran side by side.

    Of every `1 << spread` lines, `width` are simulated, from number `chosen` on. Figures count `weight` times.
    """
    turns, mask = 1 + (len(words) >> 7) * (len(starts) > 1), (1 << spread) - 1
    # What a burst's wider probes let through must not change the sample.
    confined = OVERHANGS * (width == 1)
    for turn in range(1, turns + 1):
        for thread in range(len(starts)):
            at, stop = cursors[thread], starts[thread] + lengths[thread] * turn // turns
            levels = threads[thread]
            while at < stop and 0 <= words[at] < len(sites):
                site = sites[words[at]]
                for number in range(site.first, site.first + site.count):
                    operand = operands[number]
                    low, size, flags = address_of(words, at, operand), int(operand.size), int(operand.flags)
                    line = low >> shift
                    is_chosen = line - chosen & mask < width
                    is_simple = not (low + size - 1 >> shift) - line | operand.shape ^ PLAIN | flags & RIDER
                    if is_chosen & is_simple:
                        traffic[number].accesses += weight
                        _access(tags, levels, line, number, flags, weight * size, spread, weight << shift, traffic)
                    elif not is_simple and (is_chosen or not flags & confined) and (width > mask or not flags & RIDER):
                        _access_lines(
                            words, at, operands, number, tags, levels, traffic, shift, spread, chosen, width, weight,
                            lanes,
                        )  # fmt: skip
                at += site.length
            cursors[thread] = at
