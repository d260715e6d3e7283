"""Probes: inserted code that appends records to a thread's trace buffer, for the memory analyses.

A record is the number of the probe's site, followed by some words, such as the address of a load. A guard can make a
probe record only at times, for instance only while a selected loop is running.

Each probe stands alone. It keeps every register and flag that is not known to be dead, and touches none of the
program's memory but its stack. It advances CURSOR last, so the tracer may read a running thread's buffer up to there.
"""

from collections.abc import Callable, Sequence
from enum import IntEnum
from typing import NamedTuple, Protocol

from rooflight.addresses import ModuleAddress, ProcessAddress
from rooflight.isa.abi import Registers
from rooflight.isa.effects import Address, Contents
from rooflight.isa.emitter import Emitter

# The probes' part of the thread area, between its VECTORS and its COUNTERS.
CURSOR = 9984  # where the next record goes
LIMIT = 9992  # a record that ends here or beyond is followed by RequestKind.TRACE
GATE = 10000  # while a selected loop that makes calls is running, its key (see Probe); otherwise 0
CURRENT = 10008  # the number, from 1, of the running loop that is recorded only on entry and exit; otherwise 0
THRESHOLD = 10016  # the least size of an allocation that the tracer wants to hear of
SCRATCH = 10024  # a word for the back end's own use
SWITCHES = 10064  # one byte for each switch, by which the tracer turns probes on and off
SWITCH_COUNT = 176
# A byte for each offset in a PAGE: how far ahead the next simulated cache line is, in units of DISTANCE_UNIT bytes,
# rounded down. It is 0 inside such a line, and at most 255.
DISTANCES, PAGE, DISTANCE_UNIT = 10240, 4096, 4

LONGEST_RECORD = 1024  # bytes
AHEAD = 2048  # A probe prefetches the buffer this many bytes on, since another core has read those lines last.


class Guard(IntEnum):
    """The condition under which a probe does anything. `number` and `windows` are fields of the Probe."""

    ALWAYS = 0
    SWITCHED_ON = 1  # switch `number` is not 0
    GATE_OPEN = 2
    OUTSIDE = 3  # CURRENT is not `number`; it then becomes that
    INSIDE = 4  # CURRENT is `number`; it then becomes 0
    IN_WINDOW = 5  # one of `windows` reaches a simulated line
    LARGE = 6  # the first word is at least THRESHOLD; it makes RequestKind.ALLOCATION and no record


class SetWindow(NamedTuple):
    """A test of whether an access falls in the sample of cache lines that is being simulated."""

    address: Address
    displacement: int
    reach: int  # it passes if DISTANCES has at most this for the address


class Probe(NamedTuple):
    """What one probe records, and when.

    `opens` and `closes` keep GATE, which tells the probes in called functions that a selected loop is running. A loop's
    key is the stack pointer less the loop's depth, from 1, among the selected loops of its function. So an outer loop,
    or a caller's, has the greater key, and the end of an inner one does not clear GATE.
    """

    words: tuple[Address | Contents, ...]
    guard: Guard = Guard.ALWAYS
    number: int = 0
    windows: tuple[SetWindow, ...] = ()
    opens: int = 0  # a depth: raise GATE to the key
    closes: int = 0  # a depth: clear GATE unless it is above the key


class Probing(Protocol):
    """`isa/NAME/emit/probing.py`"""

    SITE_RELOCATIONS: Sequence[tuple[int, int]]  # how far from the offset that `write` gives, and of which kind
    WANTED_DEAD: int  # the part of Backend.SCRATCH that makes a probe cheaper if it is all dead
    RESULT_SLOT: int  # where a request keeps the register that a function returns its result in
    ARGUMENT_REGISTERS: Sequence[int]

    def write(
        self, emit: Emitter, probe: Probe, at: ModuleAddress, dead: int, free: int
    ) -> tuple[Callable[[], int], int]:
        """Write a probe for the program's instruction `at`.

        Args:
            dead: As for an Emitter.
            free: Other registers that may be clobbered, as a set in the numbering of `isa.effects`.

        Returns:
            A function that gives the code offset of the site's number once `emit.finish` has run, and the number of
            instructions that the probe adds.
        """

    def callers_view(self, registers: Registers, read_word: Callable[[ProcessAddress], int]) -> Registers:
        """During a request at a function's first instruction: the stack and program counter after its return."""
