"""Translated code as it is written, with the tables that make it movable and map it back to the program.

The relocations list the places that depend on where the module and the counters end up. The address map says, for any
offset in the code, which of the program's instructions it stands for and what inserted code has changed there. The
tracer needs that whenever a thread stops in translated code: for a sample, a signal, or a fault.

For example, a counter update that borrows rax gets an INSERTED entry whose `borrowed` names rax. If the thread must be
taken out of translated code there, the tracer recovers it: it reloads rax from where it was spilled, and undoes any
`pushed` bytes.
"""

import struct
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from rooflight.addresses import ModuleAddress

OUTSIDE = -1
NOTHING = -1

# An address map entry describes the code from its offset to the next entry's. Where it is "clean", every
# register and the stack are as the program would have them alone.
COPIED = 0  # clean throughout: the program's own instructions, byte for byte in step with their addresses
READY = 1  # clean at its first byte, and like INSERTED after that
REPEAT = 2  # like READY, but a thread that is interrupted here starts again from the clean point before
INSERTED = 3  # not clean. After a fault here, the thread is recovered and put back at the clean point before
ESCAPING = 4  # like INSERTED, but a thread at its first byte is recovered and sent to the program's code at TARGET

MAP_ENTRY = np.dtype(
    [
        ("offset", "<u4"),
        ("address", "<i8"),
        ("node", "<i4"),
        ("progress", "<i4"),
        ("kind", "u1"),
        ("pushed", "<i2"),  # bytes by which the stack pointer is below the program's
        ("borrowed", "<u4"),  # the back end's note of the registers that it has spilled
    ]
)
RELOCATION = np.dtype([("offset", "<u4"), ("kind", "u1"), ("subject", "u1"), ("value", "<i8")])
"""`kind` is the back end's. `subject` says what `value` is: a module address, a counter's number, or a plain number."""
AN_ADDRESS, A_COUNTER, A_NUMBER = range(3)

_MAP_ENTRY = struct.Struct("<IqiiBhI")
_pack_map_entry, unpack_map_entry = _MAP_ENTRY.pack, _MAP_ENTRY.unpack_from
_pack_relocation = struct.Struct("<IBBq").pack


class CountingState(NamedTuple):
    """Where a thread is in the program, as far as its counters show.

    It changes exactly at the instruction that stores to a counter, so the counts of a stopped thread can be completed.
    """

    address: ModuleAddress  # the program's next instruction
    node: int = OUTSIDE  # the block that has been entered and not yet left
    progress: int = NOTHING  # Names the register that holds work not yet added to a counter, as a counted loop's does.


def outside(address: ModuleAddress) -> CountingState:
    """The place at `address`, in no block. It skips the named tuple's constructor, which is slow."""
    return tuple.__new__(CountingState, (address, OUTSIDE, NOTHING))


class Label:
    """An offset in the code, which may be referred to before it is known."""

    __slots__ = ("offset", "sites")

    def __init__(self, offset: int | None = None) -> None:
        self.offset = offset
        self.sites: list[int] = []  # branches that wait for it, as Backend.patch takes them


@dataclass(slots=True)
class Assembly:
    """Offsets count from the start of `code`, which is loaded at a multiple of the page size."""

    code: bytearray = field(default_factory=bytearray)
    address_map: bytearray = field(default_factory=bytearray)
    relocations: bytearray = field(default_factory=bytearray)
    place: CountingState = CountingState(0)  # noqa: RUF009
    _last_clean: int = -1

    def mark(self, kind: int = INSERTED, pushed: int = 0, borrowed: int = 0) -> None:
        """Add an address map entry for the code that is written next.

        An entry for inserted code that directly follows a clean point starts one byte later, so that the point stays
        clean.

        Args:
            kind: One of COPIED to ESCAPING.
            pushed: The bytes by which the stack pointer is below the program's there.
            borrowed: The back end's record of the registers that it has spilled.
        """
        offset = len(self.code)
        if kind < INSERTED:
            self._last_clean = offset
        elif offset == self._last_clean:
            offset += 1
        address, node, progress = self.place
        self.address_map += _pack_map_entry(offset, address, node, progress, kind, pushed, borrowed)

    def move_to(self, address: ModuleAddress, kind: int) -> None:
        """Add an address map entry of this `kind`, for code that stands for the same block's instruction at
        `address`.
        """
        _, node, progress = self.place
        self.place = tuple.__new__(CountingState, (address, node, progress))
        self.mark(kind)

    def relocate_address(self, offset: int, kind: int, address: ModuleAddress) -> None:
        """Have the process address of `address` put in at `offset`, in the way that the back end's `kind` says."""
        self.relocations += _pack_relocation(offset, kind, AN_ADDRESS, address)

    def relocate_counter(self, offset: int, kind: int, counter: int) -> None:
        """Likewise for a counter's offset in the thread area. A function's consecutive counters are adjacent there."""
        self.relocations += _pack_relocation(offset, kind, A_COUNTER, counter)

    def relocate_in_context(self, offset: int, kind: int, number: int) -> None:
        """Likewise for an offset in a context, or its size. The first tier can thus use the code for any function."""
        self.relocations += _pack_relocation(offset, kind, A_NUMBER, number)
