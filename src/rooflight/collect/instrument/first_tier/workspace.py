"""The layout of the memory that the first tier's routine shares with Python. Offsets are in bytes."""

from rooflight.collect.instrument.translate import tables
from rooflight.isa.assembly import MAP_ENTRY, RELOCATION

# The tables that the routine appends to. A stencil has a piece of each of the first six.
CODE, ADDRESS_MAP, RELOCATIONS, COUNTERS, AMOUNT_USES, PROGRESS, NODES, STUBS, BACK_BRANCHES, JUMPS_OUT = range(10)
STENCIL_TABLES, ALL_TABLES = 6, 10
LAYOUTS = {
    ADDRESS_MAP: MAP_ENTRY,
    RELOCATIONS: RELOCATION,
    COUNTERS: tables.COUNTER,
    AMOUNT_USES: tables.AMOUNT_USE,
    PROGRESS: tables.PROGRESS,
}
TABLE_SIZE = 1 << 21
MARGIN = 1 << 13  # more than one instruction can add to any table

# What a hole is filled with. Each is also the index of a word at BASES, which holds its present value.
POSITION, ADDRESS, TARGET, NODE, NEXT_NODE, COUNTER, FIRST_COUNTER, PROGRESS_ROW, BACKWARDS, IN_CONTEXT = range(10)
RECORDED_AT = 1 << 16  # the POSITION at which stencils are recorded; BACKWARDS is this less the present one
# IN_CONTEXT is the offset of the next counter from the function's first.

# The words at the start. Python sets the first seven for each function.
START, SIZE, ORIGIN, FIRST_NODE, DECODED, DECODED_SIZE, LAST_CLEAN = range(0, 56, 8)
# What the routine wants to learn: a key, the slot for it in the hash table, and the instruction.
KEY_LOW, KEY_HIGH, KEY_SLOT, ASKED_ADDRESS, ASKED_TARGET = range(56, 96, 8)
# The addresses of the stencils that no instruction has. `stencils.shared` says what each is.
COPY, ENTRY_STUB, GATE, COUNT, COUNT_FREELY, JUMP, LOOK_UP, HEADER, ENTER, COME_BACK, DEPART, STAY = range(96, 192, 8)
FIXUPS_END, COST = 192, 200
BASES = 208
ENDS = BASES + 80  # for each table, how many bytes it has
STATE_SIZE = ENDS + 8 * ALL_TABLES

# The routine's results.
DONE, REFUSED, WANTS_FORM, WANTS_STENCIL = range(4)

# A form is one word: its size in the lowest byte, these flags, and where its relative field lies.
SPECIAL, PADDING, UNFIT = 1 << 8, 1 << 9, 1 << 10  # A special one needs a stencil.
READS_SCRATCH, FREES_SCRATCH = 1 << 11, 1 << 12  # of Backend.FORM_SCRATCH: any of it, and all of it
FIELD_OFFSET_SHIFT, FIELD_MASK_SHIFT = 16, 32
NO_STENCIL = 1  # in place of a stencil's address: the instruction is unfit

# A stencil starts with these words. Its holes follow, a word each, and then its pieces.
FLOW, ADDED, ASIDE, SITE, HOLES, SIZES = range(0, 48, 8)
"""ASIDE is the stencil that goes after the function, and SITE the offset of the branch to it or to a label, plus 1."""
STENCIL_HEAD = SIZES + 8 * STENCIL_TABLES
# A hole has its table, its base and its width in its lowest three bytes, and its offset in its high half.
BRANCH_WIDTH = 0  # the width of a hole that is a branch's distance

LARGEST_FUNCTION = 1 << 16
SLOTS = 1 << 16  # of the hash table, which holds forms and stencils. Each has two words of key, and one of value.
# For each instruction of the function, as it is decoded.
AT, LENGTH, STENCIL, GOES_TO, ROLES, NUMBER, LABEL, FORM, STRIDE = range(0, 72, 8)

HASH_TABLE = 1024
SOURCE = HASH_TABLE + 24 * SLOTS  # the function's bytes
INDEXES = SOURCE + LARGEST_FUNCTION + 64  # for each of those, the number of the instruction that starts there, plus 1
INSTRUCTIONS = INDEXES + 4 * (LARGEST_FUNCTION + 16)
FIXUPS = INSTRUCTIONS + STRIDE * (LARGEST_FUNCTION + 1)  # pairs of a site and an instruction
TABLES = FIXUPS + 32 * LARGEST_FUNCTION
WHOLE = TABLES + ALL_TABLES * TABLE_SIZE
