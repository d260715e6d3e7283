"""Follows each operand's addresses: their steps, their range, their variables, and how much of each line is used."""

from rooflight.collect.memory.kernels import tables as t
from rooflight.collect.memory.kernels.compiling import inlined, kernel, step
from rooflight.collect.memory.kernels.records import INDEXED, MASKED, Array, Row, address_of, pieces

_WAYS = 4


@inlined
def _vote(keys: Array, votes: Array, key: int) -> tuple[int, bool]:
    """Keep the most frequent keys. Return the slot, and whether it is newly taken."""
    weakest = 0
    for slot in range(t.SLOTS):
        if votes[slot] and keys[slot] == key:
            votes[slot] += 1
            return slot, False
        if votes[slot] < votes[weakest]:
            weakest = slot
    keys[weakest], votes[weakest] = key, 1
    return weakest, True


@inlined
def _retire(recent: Row, patterns: Array) -> None:
    touched, count = recent.touched, 0
    while touched:
        touched, count = touched & touched - 1, count + 1
    if count:
        patterns[recent.operand].lines += 1
        patterns[recent.operand].line_bytes += count
    recent.touched = 0


@inlined
def _use_lines(address: int, size: int, number: int, time: int, recents: Array, patterns: Array) -> None:
    for line in range(address >> 6, min(address + size + 63 >> 6, (address >> 6) + 8)):
        oldest = first = (line ^ line >> 7 ^ line >> 14) * _WAYS & t.RECENT_LINES - 1
        for way in range(first, first + _WAYS):
            if recents[way].line == line:
                oldest = way
                break
            oldest = way if recents[way].time < recents[oldest].time else oldest
        recent = recents[oldest]
        if recent.line != line or not recent.touched:
            _retire(recent, patterns)
            recent.line, recent.operand = line, number
        recent.time = time
        low, high = max(address - (line << 6), 0), min(address + size - (line << 6), 64)
        recent.touched |= -1 if high - low == 64 else ((1 << high - low) - 1) << low


@inlined
def _place(pattern: Row, trail: Row, address: int, size: int, epoch: int, starts: Array, variables: Array) -> None:
    if trail.epoch != epoch or not trail.start <= address < trail.end:
        low, high = 0, len(starts) - 1
        while high - low > 1:
            middle = (low + high) >> 1
            low, high = (middle, high) if starts[middle] <= address else (low, middle)
        trail.epoch, trail.start, trail.end, trail.variable = epoch, starts[low], starts[high], variables[low]
    slot, is_new = _vote(pattern.variable, pattern.variable_votes, trail.variable)
    offset = address - trail.end
    pattern.low[slot] = offset if is_new else min(offset, pattern.low[slot])
    pattern.high[slot] = offset + size if is_new else max(offset + size, pattern.high[slot])


@inlined
def _move(pattern: Row, trail: Row, entry: int, iteration: int, address: int, size: int) -> None:
    if trail.entry != entry:
        trail.entry, trail.has_step, trail.low, trail.high = entry, 0, address, address
    else:
        moved, passed = address - trail.address, max(iteration - trail.iteration, 1)
        # An access under a condition may move with the iterations, or only when it runs.
        is_steady = trail.has_step and moved == trail.step
        stride = moved if passed == 1 or is_steady or moved % passed else moved // passed
        pattern.steps += 1
        pattern.compared += trail.has_step
        pattern.repeated += trail.has_step and stride == trail.step
        _vote(pattern.stride, pattern.stride_votes, stride)
        trail.step, trail.has_step = stride, 1
    trail.address, trail.iteration = address, iteration
    trail.low, trail.high = min(trail.low, address), max(trail.high, address + size)
    pattern.entry_span = max(pattern.entry_span, trail.high - trail.low)


@step
def _finish_lines(recents: Array, patterns: Array) -> None:
    for index in range(len(recents)):
        _retire(recents[index], patterns)


@kernel
def follow(
    words: Array, sites: Array, operands: Array, patterns: Array, trails: Array, courses: Array, recents: Array,
    starts: Array, variables: Array, epoch: int, lanes: Array, freed: Array,
) -> int:  # fmt: skip
    """Return how many blocks were freed."""
    at = free_count = 0
    while at < len(words) and 0 <= words[at] < len(sites):
        site = sites[words[at]]
        course = courses[site.loop]
        if site.event == t.ITERATE:
            course.entry += not course.running
            course.running = 1
            course.iteration += 1
            course.records += 1
        elif site.event == t.FREE:
            freed[free_count] = words[at + 1]
            free_count += 1
        elif site.event != t.NO_EVENT:
            course.running = 0
        for number in range(site.first, site.first + site.count):
            operand, pattern, trail = operands[number], patterns[number], trails[number]
            course = courses[operand.loop]
            if operand.shape == MASKED:
                lanes[0], count, size = address_of(words, at, operand), 1, operand.size * operand.lanes
            else:
                count, size = pieces(words, at, operand, lanes)
            course.records += count
            for lane in range(count):
                address = lanes[lane]
                # The lanes of a gather are an entry of their own: unrolling may put others between two of them.
                entry = -2 - pattern.count + lane if operand.shape == INDEXED else course.entry + 1
                pattern.count += 1
                pattern.address_bits |= address
                _move(pattern, trail, entry, course.iteration, address, size)
                _place(pattern, trail, address, size, epoch, starts, variables)
                _use_lines(address, size, number, epoch << 32 | at, recents, patterns)
        at += site.length
    _finish_lines(recents, patterns)
    return free_count
