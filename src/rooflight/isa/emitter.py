"""What the rewriting engine needs from an instruction set. docs/architecture.md explains the scheme.

An *entry stub* is where a call, a return or a jump enters a translated function. The entry table maps a program
address to its entry stub in three steps of 16 bits. The entry stub pops whatever a transfer has pushed on the way;
ENTRY_STUB_SIZE bytes further on, the state is clean.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from rooflight.addresses import CacheAddress, ModuleAddress, ProcessAddress
from rooflight.isa.abi import Registers
from rooflight.isa.area import RequestKind
from rooflight.isa.assembly import Assembly, CountingState, Label
from rooflight.isa.flow import Instruction

Reader = Callable[[ProcessAddress, int], bytes]


class ThreadAccess(NamedTuple):
    """What it takes to give a stopped thread an area: its memory, and the register sets that Registers leaves out."""

    read_word: Callable[[ProcessAddress], int]
    write_word: Callable[[ProcessAddress, int], None]
    get_register_set: Callable[[int], bytes]
    set_register_set: Callable[[int, bytes], None]


class Induction(NamedTuple):
    """A register that one instruction of a loop changes, by the same step in each iteration."""

    register: int  # an index into Registers
    step: int
    bits: int
    address: ModuleAddress  # of that instruction


class Runtime(NamedTuple):
    """Offsets of the routines at the start of each translated module. The back end may have more of its own."""

    leave: int  # takes the place of an entry stub, and goes on untranslated at TARGET


class Tallies(Protocol):
    """Gives the back end counters for amounts of work that only show at run time."""

    def amount(self, addresses: Sequence[ModuleAddress]) -> int:
        """A counter for instructions that all do the same amount."""

    def countdown(self, counter: int, register: int) -> int:
        """A CountingState.progress which says that `counter` is short by as much as `register` has fallen since
        START.

        This lets the tracer count a string instruction that is interrupted halfway.
        """


class Emitter(Protocol):
    """Writes the translation of one function.

    Each method adds its own address map entries, starting from `out.place`, which the engine has set. Unless it says
    otherwise, a method that returns a number gives how many instructions it adds to the usual path.

    Common parameters:
        counter: The number of a counter.
        dead: The part of Backend.SCRATCH that the program no longer needs here, and that may be clobbered.
        after: The thread's place once the counter has been stored.
        fallback: The label of the code, written by `look_up`, that a branch goes to until it is linked.

    A *site* is the offset of a branch, as Backend.patch takes it.
    """

    def align(self, address: ModuleAddress) -> None:
        """Pad until the next instruction lies in its cache line as `address` does."""

    def entry_stub(self) -> int: ...

    def copy(self, instructions: Sequence[Instruction], code: bytes, tallies: Tallies | None) -> int:
        """Copy instructions that do not transfer control, given their bytes in `code`, and end at a clean point.

        There may be none. With `tallies`, it also counts their amounts, such as active lanes.
        """

    def check(self, address: ModuleAddress, code: bytes, changed: Label) -> int:
        """Go to `changed`, in a clean state, unless the program's memory at `address` still holds `code`."""

    def count(self, counter: int, dead: int, after: CountingState) -> int: ...

    def set_word(self, word: int, value: int) -> int:
        """Store `value`, which is 0 or 1, in the counter numbered `word`, which serves as a flag."""

    def drain_word(self, word: int, counter: int) -> None:
        """Add such a flag to `counter`, and clear it."""

    def open_loop(self, induction: Induction, after: CountingState) -> None:
        """On entry to a loop that is counted by its induction register: store that register at START."""

    def close_loop(self, induction: Induction, stepped: bool, counter: int, dead: int, after: CountingState) -> None:
        """On leaving such a loop: add to `counter` how far the register has moved from START.

        One step is left out if the register has already been `stepped` in this iteration. The next counter keeps the
        greatest such distance. The one after it keeps the greatest bitwise complement, which gives the least distance
        and can still start at 0.
        """

    def end_entry(self, back_arcs: Sequence[int], total: int, dead: int) -> None:
        """On leaving any other loop: bring the word `total` up to the sum of the counters `back_arcs`.

        The next two words keep the extremes of its gain, as for `close_loop`.
        """

    def branch(self, instruction: Instruction, taken: Label) -> None:
        """To a label in this function."""

    def jump(self, label: Label) -> None:
        """To a label in this function."""

    def jump_out(self, fallback: Label) -> int:
        """Jump to another function. Return the site, which can later be linked to any clean point of the module."""

    def call(self, instruction: Instruction, fallback: Label) -> int:
        """Make a direct call. Return the site, to be linked to an entry stub. The return's entry stub must come
        next.
        """

    def look_up(self, target: ModuleAddress, called: bool) -> None:
        """The *fallback* of a direct call or jump: until that is linked, it finds the target in the entry table."""

    def call_indirect(self, instruction: Instruction) -> int: ...

    def jump_indirect(self, instruction: Instruction, has_stack: bool) -> int:
        """Jump to a computed address. `has_stack` says that the code follows the ABI, so its stack may be
        written to.
        """

    def jump_if_bound(self, instruction: Instruction, function: ModuleAddress, fallback: Label) -> int:
        """Before a PLT stub's jump: go straight out if its slot holds `function`. Return a site as jump_out does."""

    def return_(self, instruction: Instruction) -> int: ...

    def enter_inlined(self, call: Instruction, after: CountingState) -> None:
        """Before a callee that the engine has inlined: change the registers and the stack as `call` would have."""

    def leave_inlined(self, instruction: Instruction, after: CountingState) -> None: ...

    def syscall(self, instruction: Instruction) -> None:
        """Make a system call, after setting TARGET and passing through the filter for the calls listed in `area`.

        The instruction's address map entry is REPEAT, and that of what follows is READY.
        """

    def trap(self, instruction: Instruction, code: bytes) -> None:
        """A Flow.STOP instruction. What follows it is READY."""

    def request(self, kind: RequestKind, address: ModuleAddress) -> None:
        """Stop for the tracer, in a state that is clean for `address`, with the next code as the DESTINATION."""

    def request_if_set(self, word: int, kind: RequestKind, address: ModuleAddress) -> None:
        """Likewise, but only if that word of the thread area is not 0. The answer must send the thread elsewhere."""

    def finish(self) -> None:
        """Write what was kept out of line."""


class PathEmitter(Emitter, Protocol):
    """An emitter that counts under call paths, as `contexts` describes.

    Each counter lies in the current context, at its distance from the function's first counter.
    """

    def enter_context(self, as_entry: bool, dead: int, counting: bool) -> int:
        """Make this function's context the current one.

        The first guess is the context in the caller's call-site slot if this is the function's start (`as_entry`), and
        otherwise the current one. If the guess belongs to another function, the code of `write_asking` finds the right
        one. `counting` promises that `count` is called next, so a register can be kept for it.
        """

    def note_departure(self, call_slot: int, is_call: bool) -> int:
        """Set CALL_SLOT, and for a call keep the context among the CALLERS."""

    def resume_caller(self) -> int:
        """Before a return: take the context from the CALLERS, and clear CALL_SLOT."""

    def write_asking(self, routine: int, function: ModuleAddress, size: int, opens: int) -> None:
        """After `finish`: write the code that fills in the ASKING words and runs the routine that finds a context.

        `routine` is that routine's offset. The other parameters are the values of the ASKING words of the same names.
        """


class Backend(Protocol):
    """`isa/NAME/emit/backend.py`"""

    ENTRY_STUB_SIZE: int
    TABLE_SHIFT: int  # entries that point at tables hold their address shifted right by this
    REACH: int | None  # how far code that is not `far` may lie from its module; None if it may lie anywhere
    LARGEST_AREA: int  # of a thread: as far as its counters can lie
    LARGEST_TRANSLATION: int  # bytes of code in one translated module
    CALL_PUSHES: int  # bytes
    LOOP_COST: int  # instructions to open and close a counted loop
    SCRATCH: int  # a bit for each flag or register that inserted code would like to clobber
    DEAD_IN_PLT: int  # those that the ABI lets a PLT stub clobber
    FORM_SCRATCH: int  # those that make a counter cheaper, if all instructions of one form use them alike; else 0
    BRANCH_FIELD: tuple[int, int]  # At a site, the distance is shifted right by the first, and lies in this mask.

    def write_runtime(self, out: Assembly, has_seccomp: bool) -> Runtime:
        """Requests are getpid under seccomp, or else tkill with SIGSTOP, with REQUEST_MARK as the third argument."""

    def emitter(self, out: Assembly, far: bool, size: int) -> Emitter:
        """An emitter for a function of `size` original bytes. `far` says that the code will lie beyond REACH."""

    def path_emitter(self, out: Assembly, far: bool, size: int, first_counter: int) -> PathEmitter: ...

    def write_routine(self, out: Assembly, code: bytes) -> int:
        """Add a compiled function, and return the offset of code that runs it on ROUTINE_STACK and clobbers nothing.

        Its arguments are the program's first three argument registers, and the thread area. It sets PROGRAM_STACK.
        """

    def patch(self, code: bytearray, site: int, target: int) -> None:
        """Point a branch at an offset, by changing the four bytes at `site`."""

    def relocate(
        self, code: NDArray[np.uint8], loaded_at: CacheAddress, offsets: NDArray[np.int64],
        kinds: NDArray[np.uint8], values: NDArray[np.int64],
    ) -> None:  # fmt: skip
        """Apply relocations to `code`, which will run at `loaded_at`.

        Each has an offset into `code`, a kind, and a value: a process address, or an offset in the thread area.
        """

    def form_key(self, code: int) -> int:
        """For the first tier: a number for the instruction whose bytes are at `code`, or 0 if it is unfit.

        Instructions with one key have the same size and relative field, and `Emitter.copy` copies all of them as they
        are, or none. This and the next function are compiled, so they keep to `routine_language`.
        """

    def relative_distance(self, word: int, mask: int, size: int) -> int:
        """How far its target lies from the start of an instruction, given the four bytes with its relative field."""

    def has_form(self, instruction: Instruction) -> bool:
        """False if it says nothing of the others with its key, as when it is not valid."""

    def relative_field(self, instruction: Instruction, code: bytes) -> tuple[int, int] | None:
        """If it has a distance to a target or an operand: the offset of the four bytes that hold it, and its mask."""

    def scratch_use(self, instruction: Instruction) -> tuple[int, int]:
        """The parts of SCRATCH that it may read, and that it surely overwrites."""

    def induction(
        self, loop: Sequence[Instruction], always: Sequence[Instruction], test: Sequence[Instruction] | None
    ) -> Induction | None:
        """Find an induction register, by which a loop's iterations can be counted with no counter inside it.

        Args:
            loop: All of the loop's instructions.
            always: Those that run exactly once in each iteration.
            test: The block of the loop's only exit, or None if it has several.
        """

    def can_inline(self, instructions: Sequence[Instruction]) -> bool:
        """Whether a function that calls nothing is sure to return to its caller."""

    def plt_slot(self, stub: Sequence[Instruction]) -> ModuleAddress | None:
        """Where a block of the PLT that ends in an indirect jump loads its target from."""

    def may_write_code(self, instruction: Instruction) -> bool: ...

    def reserves(self, code: bytes, held: bool) -> bool:
        """Whether the block `code` ends between an exclusive load and its store. `held` says whether it starts so.

        Nothing may be inserted there, because any other store could make the exclusive one fail.
        """

    def attach_area(self, registers: Registers, area: ProcessAddress, thread: ThreadAccess) -> None:
        """Give an area to a stopped thread that has none. The engine then sets `registers`."""

    def area_register(self, registers: Registers, thread: ThreadAccess) -> int:
        """The value of the register that points at the thread's area, if it has one."""

    def detach_area(self, registers: Registers, area: ProcessAddress, thread: ThreadAccess) -> None:
        """Give that register back to the program. The engine then sets `registers`."""

    def recover(self, registers: Registers, borrowed: int, area: ProcessAddress, read: Reader) -> None:
        """Put back the registers that an address map entry notes as borrowed. The engine then undoes its `pushed`."""

    def vet_syscall(self, number: int, arguments: list[int]) -> str | None:
        """Check a watched system call, whose `arguments` may be edited in place.

        If translated code cannot go on after it, return what it does, in words for the user. Otherwise return None.
        """
