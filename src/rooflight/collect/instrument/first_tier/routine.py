"""The first tier's routine, which translates one function. The package's overview explains the method.

It is compiled, so it keeps to `isa/routine_language.py`. `own` is always the address of the workspace.
"""

from rooflight.collect.instrument.first_tier import workspace as at
from rooflight.collect.instrument.translate import tables
from rooflight.collect.instrument.translate.source import BACKEND
from rooflight.isa import assembly, flow
from rooflight.isa.routine_language import byte, half_word, memory

form_key, relative_distance = BACKEND.form_key, BACKEND.relative_distance
BRANCH_SHIFT, BRANCH_MASK = BACKEND.BRANCH_FIELD

# The roles of an instruction.
IS_PADDING, IS_TARGET, IS_LOOP_TARGET, STARTS_BLOCK, HAS_STUB, IS_SKIPPED, FOLLOWS_CALL = (1 << bit for bit in range(7))
IS_OPEN = IS_LOOP_TARGET | HAS_STUB
OUTSIDE = assembly.OUTSIDE % 2**64
MAP_ENTRY_SIZE, KIND_AT = assembly.MAP_ENTRY.itemsize, assembly.MAP_ENTRY.fields["kind"][1]  # type: ignore[index]
COUNTER_SIZE, PROGRESS_SIZE, NODE_SIZE = tables.COUNTER.itemsize, tables.PROGRESS.itemsize, tables.NODE.itemsize
START_AT, INLINED_AT, SIZE_AT, LAST_SIZE_AT, FLAGS_AT, COST_AT, PARENT_AT, MODULE_AT, BODY_AT = (
    offset for _, offset, *_ in (tables.NODE.fields or {}).values()
)
LOOK_UP_COST = 16  # instructions that a call or a jump takes more because it is not linked
SCATTER = 0x9E3779B97F4A7C15  # 2**64 over the golden ratio, for hashing


def translate(own: int) -> int:
    """Gives DONE or REFUSED, or says what it has to learn. After that it goes on where it was."""
    outcome = decode(own)
    if outcome != at.DONE:
        return outcome
    first = own + at.INSTRUCTIONS
    end = first + at.STRIDE * memory[own + at.DECODED]
    memory[end + at.ROLES] = STARTS_BLOCK | HAS_STUB  # So the last block ends, and leads OUTSIDE.
    number_blocks(own, first, end, mark_targets(own, first, end))
    memory[end + at.FORM] = at.READS_SCRATCH
    set_places(own, memory[own + at.START], memory[own + at.FIRST_NODE], 0, 0)
    stamp(own, memory[own + at.HEADER])
    each, falls = first, 0
    while each < end:
        if memory[each + at.ROLES] & IS_SKIPPED:
            each += at.STRIDE
            continue
        arrive(own, each, falls, end)
        last = write_block(own, each)
        if not last:
            return at.REFUSED
        falls = leave(own, each, last, end)
        each = last + at.STRIDE
    return finish(own, end)


def decode(own: int) -> int:
    while memory[own + at.DECODED_SIZE] < memory[own + at.SIZE]:
        done = memory[own + at.DECODED_SIZE]
        code = own + at.SOURCE + done
        memory[own + at.ASKED_ADDRESS] = address = memory[own + at.START] + done
        memory[own + at.KEY_LOW] = key = form_key(code)
        memory[own + at.KEY_HIGH] = 0
        if not key:
            return at.REFUSED
        form = look_up(own)
        if not form:
            return at.WANTS_FORM
        size, stencil, target = form & 0xFF, 0, 0
        if form & at.UNFIT or done + size > memory[own + at.SIZE]:
            return at.REFUSED
        if form & at.SPECIAL:
            field, mask = form >> at.FIELD_OFFSET_SHIFT & 0xFF, form >> at.FIELD_MASK_SHIFT
            if mask:
                target = address + relative_distance(half_word[code + field], mask, size)
            memory[own + at.ASKED_TARGET] = target
            set_stencil_key(own, code, size, field, mask)
            stencil = look_up(own)
            if stencil <= at.NO_STENCIL:
                return at.REFUSED if stencil else at.WANTS_STENCIL
        each = own + at.INSTRUCTIONS + at.STRIDE * memory[own + at.DECODED]
        memory[each + at.AT], memory[each + at.LENGTH] = address, size
        memory[each + at.STENCIL], memory[each + at.GOES_TO] = stencil, target
        memory[each + at.ROLES], memory[each + at.FORM] = IS_PADDING if form & at.PADDING else 0, form
        memory[own + at.DECODED] += 1
        memory[own + at.DECODED_SIZE] += size
        half_word[own + at.INDEXES + 4 * done] = memory[own + at.DECODED]
        while size > 1:
            size -= 1
            half_word[own + at.INDEXES + 4 * (done + size)] = 0
    return at.DONE


def set_stencil_key(own: int, code: int, size: int, field: int, mask: int) -> None:
    """That is the instruction without its relative field, and its size in the last byte."""
    memory[own + at.KEY_LOW], memory[own + at.KEY_HIGH] = 0, size << 56
    while size:
        size -= 1
        byte[own + at.KEY_LOW + size] = byte[code + size]
    half_word[own + at.KEY_LOW + field] &= mask ^ 0xFFFFFFFF


def look_up(own: int) -> int:
    """The value for the key, or else 0, with the free slot for it in KEY_SLOT."""
    low, high = memory[own + at.KEY_LOW], memory[own + at.KEY_HIGH]
    index = (low ^ high * SCATTER >> 20) * SCATTER >> 40
    while True:
        memory[own + at.KEY_SLOT] = slot = own + at.HASH_TABLE + 24 * (index % at.SLOTS)
        if not memory[slot + 16] or (memory[slot] == low and memory[slot + 8] == high):
            return memory[slot + 16]
        index += 1


def flow_of(each: int) -> int:
    stencil = memory[each + at.STENCIL]
    return memory[stencil + at.FLOW] if stencil else flow.NEXT


def target_of(own: int, each: int) -> int:
    """The instruction of this function that a branch or a jump leads to, or else 0."""
    offset = memory[each + at.GOES_TO] - memory[own + at.START]
    if (flow_of(each) != flow.BRANCH and flow_of(each) != flow.JUMP) or offset >= memory[own + at.SIZE]:
        return 0
    index = half_word[own + at.INDEXES + 4 * offset]
    return own + at.INSTRUCTIONS + at.STRIDE * (index - 1) if index else 0


def mark_targets(own: int, each: int, end: int) -> int:
    """Gives whether the function has an indirect jump."""
    has_switch = 0
    while each < end:
        has_switch |= flow_of(each) == flow.JUMP_INDIRECT
        target = target_of(own, each)
        if target:
            memory[target + at.ROLES] |= IS_TARGET if target > each else IS_TARGET | IS_LOOP_TARGET
        each += at.STRIDE
    return has_switch


def number_blocks(own: int, each: int, end: int, has_switch: int) -> None:
    """Stubs go where a call returns, where nothing is seen to lead, and wherever a switch may."""
    number, starts, has_stub, is_reached = memory[own + at.FIRST_NODE], 1, 1, 1
    while each < end:
        roles = memory[each + at.ROLES]
        if not is_reached and roles == IS_PADDING:
            memory[each + at.ROLES] = IS_SKIPPED
        else:
            if has_stub or (has_switch if roles & IS_TARGET else not is_reached):
                roles |= HAS_STUB | FOLLOWS_CALL * (has_stub and number != memory[own + at.FIRST_NODE])
            if starts or roles & IS_TARGET:
                memory[each + at.ROLES], memory[each + at.NUMBER] = roles | STARTS_BLOCK, number
                number += 1
            kind = flow_of(each)
            starts, has_stub = kind != flow.NEXT, kind == flow.CALL or kind == flow.CALL_INDIRECT
            is_reached = has_stub or kind == flow.NEXT or kind == flow.BRANCH
        each += at.STRIDE


def node_reached_at(each: int) -> int:
    return OUTSIDE if not each or memory[each + at.ROLES] & IS_OPEN else memory[each + at.NUMBER]


def arrive(own: int, first: int, falls: int, end: int) -> None:
    """Write what comes before a block. The block before it jumps over the stub if it `falls` into this one."""
    address, roles = memory[first + at.AT], memory[first + at.ROLES]
    set_places(own, address, OUTSIDE, address, memory[first + at.NUMBER])
    memory[own + at.COST] = 0
    if roles & HAS_STUB:
        if falls:
            stamp_branch(own, memory[own + at.JUMP], first)
        stub = append(own, at.STUBS, 16)
        memory[stub], memory[stub + 8] = address, position(own)
        stamp(own, memory[own + at.ENTRY_STUB])
        if not roles & FOLLOWS_CALL:
            stamp(own, memory[own + at.GATE])
        entering = memory[own + (at.ENTER if first == own + at.INSTRUCTIONS else at.COME_BACK)]
        if entering:
            memory[own + at.COST] = memory[entering + at.ADDED]
            stamp_branch(own, entering, end)
    memory[first + at.LABEL] = position(own)
    if roles & IS_OPEN:
        count_before(own, first)


def count_before(own: int, each: int) -> None:
    """The counter may clobber what is overwritten from `each` on, before it is read and before any branch."""
    while not memory[each + at.FORM] & (at.READS_SCRATCH | at.FREES_SCRATCH):
        each += at.STRIDE
    stamp(own, memory[own + (at.COUNT if memory[each + at.FORM] & at.READS_SCRATCH else at.COUNT_FREELY)])


def write_block(own: int, each: int) -> int:
    """Copy a block, without a last instruction that transfers control. Gives its last, or 0 if a table is full."""
    number = memory[each + at.NUMBER]
    set_places(own, memory[each + at.AT], number, 0, 0)
    stamp(own, memory[own + at.COPY])
    while has_room(own):
        address, size = memory[each + at.AT], memory[each + at.LENGTH]
        if not memory[each + at.STENCIL]:
            copy(append(own, at.CODE, size), own + at.SOURCE + address - memory[own + at.START], size)
        elif flow_of(each) == flow.NEXT:
            set_places(own, address, number, memory[each + at.GOES_TO], 0)
            stamp_instruction(own, each)
        if memory[each + at.STRIDE + at.ROLES] & (STARTS_BLOCK | IS_SKIPPED):
            return each
        each += at.STRIDE
    return 0


def leave(own: int, first: int, last: int, end: int) -> int:
    """Write a block's ways out, and describe its node. Gives whether it falls into the next block."""
    kind, number, address = flow_of(last), memory[first + at.NUMBER], memory[last + at.AT]
    onward, target = address + memory[last + at.LENGTH], target_of(own, last)
    falls = kind == flow.NEXT or kind == flow.BRANCH
    following = node_reached_at(last + at.STRIDE) if falls else OUTSIDE
    if kind != flow.NEXT:
        set_places(own, address, number, memory[last + at.GOES_TO], 0)
        stamp_instruction(own, last)
    if kind == flow.BRANCH:
        set_places(own, address, number, onward, following)
        count_before(own, last + at.STRIDE)
    elif kind == flow.JUMP and target:
        set_places(own, memory[last + at.GOES_TO], node_reached_at(target), 0, 0)
        stamp_branch(own, memory[own + at.JUMP], last | 1)
    elif kind == flow.JUMP:
        jump_out(own, number, memory[last + at.GOES_TO])
    if kind == flow.STOP or (falls and last + at.STRIDE == end):
        jump_out(own, number, onward)
    memory[last + at.NUMBER] = number
    is_unlinked = kind == flow.CALL or (kind == flow.JUMP and not target)
    cost = memory[own + at.COST] + LOOK_UP_COST * is_unlinked

    node = append(own, at.NODES, NODE_SIZE)
    memory[node + START_AT], memory[node + INLINED_AT] = memory[first + at.AT], 0
    half_word[node + SIZE_AT], byte[node + LAST_SIZE_AT] = onward - memory[first + at.AT], memory[last + at.LENGTH]
    byte[node + FLAGS_AT] = tables.IN_FIRST_TIER | tables.LEAVES_BY_TAKEN * (kind == flow.BRANCH)
    half_word[node + COST_AT] = cost  # The next field overwrites the two bytes too many.
    half_word[node + PARENT_AT] = following if kind == flow.NEXT else node_reached_at(target)
    half_word[node + MODULE_AT], half_word[node + BODY_AT] = 0, memory[first + at.LABEL]
    return falls


def jump_out(own: int, node: int, target: int) -> None:
    """Leave the function from the end of a block. JUMPS_OUT says where to, and which relocations name its slot."""
    jump = append(own, at.JUMPS_OUT, 24)
    memory[jump], memory[jump + 8] = target, memory[own + at.ENDS + 8 * at.RELOCATIONS]
    set_places(own, target, node, 0, 0)
    stamp(own, memory[own + at.DEPART])
    memory[jump + 16] = memory[own + at.ENDS + 8 * at.RELOCATIONS]
    set_places(own, target, OUTSIDE, 0, 0)
    stamp(own, memory[own + at.LOOK_UP])


def finish(own: int, end: int) -> int:
    """Aim each branch at its label, or at code that is written here, after the function."""
    fixup = own + at.FIXUPS
    while fixup < own + at.FIXUPS + memory[own + at.FIXUPS_END]:
        if not has_room(own):
            return at.REFUSED
        if memory[fixup + 8] & 1:
            write_aside(own, memory[fixup], memory[fixup + 8] - 1)
        fixup += 16
    # The code that asks for a context comes last, as only now is the context's size known.
    memory[end + at.LABEL] = position(own)
    if memory[own + at.ENTER]:
        set_places(own, memory[own + at.START], OUTSIDE, 0, 0)
        stamp(own, memory[memory[own + at.ENTER] + at.ASIDE])
    while fixup > own + at.FIXUPS:
        fixup -= 16
        if not memory[fixup + 8] & 1:
            aim_at(own, memory[fixup], memory[memory[fixup + 8] + at.LABEL])
    return at.DONE


def write_aside(own: int, site: int, each: int) -> None:
    """For the branch of the instruction `each`."""
    target, aside = target_of(own, each), memory[memory[each + at.STENCIL] + at.ASIDE]
    aim_at(own, site, memory[target + at.LABEL] if target else position(own))
    if aside:
        set_places(own, memory[each + at.AT], OUTSIDE, memory[each + at.GOES_TO], 0)
        stamp(own, aside)
    elif not target:
        jump_out(own, memory[each + at.NUMBER], memory[each + at.GOES_TO])
    elif target <= each:  # Promotion will make it go here.
        branch = append(own, at.BACK_BRANCHES, 16)
        memory[branch], memory[branch + 8] = site, position(own)
        set_places(own, memory[each + at.GOES_TO], OUTSIDE, 0, 0)
        stamp(own, memory[own + at.STAY])
        stamp(own, memory[own + at.LOOK_UP])


def aim_at(own: int, site: int, label: int) -> None:
    aim(end_of(own, at.CODE) + site - position(own), label - site)


def set_places(own: int, address: int, node: int, target: int, next_node: int) -> None:
    """Set where in the program the next stencil starts, and where it leads."""
    bases = own + at.BASES
    memory[bases + 8 * at.ADDRESS], memory[bases + 8 * at.NODE] = address, node
    memory[bases + 8 * at.TARGET], memory[bases + 8 * at.NEXT_NODE] = target, next_node


def stamp_instruction(own: int, each: int) -> None:
    memory[own + at.COST] += memory[memory[each + at.STENCIL] + at.ADDED]
    stamp_branch(own, memory[each + at.STENCIL], each | 1)


def stamp_branch(own: int, stencil: int, subject: int) -> None:
    """Its branch, if it has one, will go to the instruction `subject`. With 1 added, to where that leads."""
    if memory[stencil + at.SITE]:
        fixup = own + at.FIXUPS + memory[own + at.FIXUPS_END]
        memory[fixup], memory[fixup + 8] = position(own) + memory[stencil + at.SITE] - 1, subject
        memory[own + at.FIXUPS_END] += 16
    stamp(own, stencil)


def stamp(own: int, stencil: int) -> None:
    """Append a stencil's pieces to the tables, and fill its holes. There may be no stencil."""
    if not stencil:
        return
    bases, hole = own + at.BASES, stencil + at.STENCIL_HEAD
    memory[bases + 8 * at.POSITION], memory[bases + 8 * at.BACKWARDS] = position(own), at.RECORDED_AT - position(own)
    memory[bases + 8 * at.IN_CONTEXT] = 8 * (memory[bases + 8 * at.COUNTER] - memory[bases + 8 * at.FIRST_COUNTER])
    pieces = piece = hole + 8 * memory[stencil + at.HOLES]
    table = 0
    while table < at.STENCIL_TABLES:
        copy(end_of(own, table), piece, memory[stencil + at.SIZES + 8 * table])
        piece += memory[stencil + at.SIZES + 8 * table]
        table += 1
    while hole < pieces:
        field, value = end_of(own, byte[hole]) + half_word[hole + 4], memory[bases + 8 * byte[hole + 1]]
        if byte[hole + 2] == at.BRANCH_WIDTH:
            aim(field, value)
        elif byte[hole + 2] == 4:
            half_word[field] += value
        else:
            memory[field] += value
        hole += 8
    add_map_entries(own, memory[stencil + at.SIZES + 8 * at.ADDRESS_MAP])
    memory[bases + 8 * at.COUNTER] += memory[stencil + at.SIZES + 8 * at.COUNTERS] // COUNTER_SIZE
    memory[bases + 8 * at.PROGRESS_ROW] += memory[stencil + at.SIZES + 8 * at.PROGRESS] // PROGRESS_SIZE
    while table:
        table -= 1
        append(own, table, memory[stencil + at.SIZES + 8 * table] * (table != at.ADDRESS_MAP))


def add_map_entries(own: int, size: int) -> None:
    """Take in the bytes after the address map's end, which were recorded without the entries before them.

    They get the rule of `Assembly.mark`. An entry for inserted code is dropped if it turns out to describe no byte.
    """
    entry = end_of(own, at.ADDRESS_MAP)
    end = entry + size
    while entry < end:
        if byte[entry + KIND_AT] < assembly.INSERTED:
            memory[own + at.LAST_CLEAN] = half_word[entry]
        elif half_word[entry] == memory[own + at.LAST_CLEAN]:
            half_word[entry] += 1
        place = end_of(own, at.ADDRESS_MAP) - MAP_ENTRY_SIZE
        is_empty = half_word[place] == half_word[entry] and byte[place + KIND_AT] == assembly.INSERTED
        if not (is_empty and memory[own + at.ENDS + 8 * at.ADDRESS_MAP]):
            place = append(own, at.ADDRESS_MAP, MAP_ENTRY_SIZE)
        copy(place, entry, MAP_ENTRY_SIZE - 8)  # In two steps, as the bytes that follow are still needed.
        memory[place + MAP_ENTRY_SIZE - 8] = memory[entry + MAP_ENTRY_SIZE - 8]
        entry += MAP_ENTRY_SIZE


def aim(site: int, farther: int) -> None:
    """Make the branch at `site` go so many bytes farther."""
    word = half_word[site]
    half_word[site] = word ^ (word ^ word + (farther >> BRANCH_SHIFT)) & BRANCH_MASK


def position(own: int) -> int:
    return memory[own + at.ORIGIN] + memory[own + at.ENDS + 8 * at.CODE]


def end_of(own: int, table: int) -> int:
    return own + at.TABLES + table * at.TABLE_SIZE + memory[own + at.ENDS + 8 * table]


def append(own: int, table: int, size: int) -> int:
    """Gives the address of that many new bytes."""
    memory[own + at.ENDS + 8 * table] += size
    return end_of(own, table) - size


def has_room(own: int) -> int:
    table = 0
    while table < at.ALL_TABLES and memory[own + at.ENDS + 8 * table] < at.TABLE_SIZE - at.MARGIN:
        table += 1
    return table == at.ALL_TABLES


def copy(to: int, source: int, size: int) -> None:
    """It may copy 7 bytes too many."""
    done = 0
    while done < size:
        memory[to + done] = memory[source + done]
        done += 8
