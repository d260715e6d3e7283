"""The entry table, in which translated code finds the entry stub of one of the program's addresses.

It is a radix tree like a page table, with three levels that each take 16 bits of the address:

    stub of 0x7f12_3456_789a = root[0x7f12][0x3456][0x789a]

A missing branch leads to a shared empty table of the next level, and at the last level to 0. So a lookup is always
three loads, and needs no comparison that would change the program's flags. The prototype used a hash table, which has
to compare keys. Each table takes 512 KB of address space, but in the last level only the pages that hold a stub take
memory. Tables lie at multiples of their size, so that an index can replace the low bits of their address.
"""

import mmap
from array import array
from collections.abc import Callable
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from rooflight.addresses import CacheAddress, ProcessAddress
from rooflight.collect.instrument.code_cache.memory import EngineMemory
from rooflight.collect.instrument.translate.source import BACKEND
from rooflight.collect.process.space import AddressSpace
from rooflight.collect.process.threads import TracedThread

_BITS = 16
_ENTRIES = 1 << _BITS
_SIZE = 8 * _ENTRIES
_TABLES_AT_ONCE = 15  # Room for one more is mapped, to align them, which makes 8 MB.
_PER_PAGE = mmap.PAGESIZE // 8

Publish = Callable[[ProcessAddress, int], None]
"""Stores a word so that a thread which reads it at that moment sees all of it or none."""


class EntryTable:
    def __init__(self, thread: TracedThread, memory: EngineMemory) -> None:
        self._space: AddressSpace = thread.space
        self._memory = memory
        self._spare: list[ProcessAddress] = []
        self._middles: dict[int, ProcessAddress] = {}
        self._leaves: dict[int, ProcessAddress] = {}
        self._empty_leaf = self._table(thread)
        self._empty_middle = self._table(thread, leading_to=self._empty_leaf)
        self._root = self._table(thread, leading_to=self._empty_middle)
        self._blank_root = 0

    @property
    def root_entry(self) -> int:
        """The value for a thread's `area.TABLE` word."""
        return self._root >> BACKEND.TABLE_SHIFT

    def blank_root_entry(self, thread: TracedThread) -> int:
        """Likewise, but for a table in which no address has an entry stub."""
        self._blank_root = self._blank_root or self._table(thread, leading_to=self._empty_middle)
        return self._blank_root >> BACKEND.TABLE_SHIFT

    def _table(self, thread: TracedThread, leading_to: ProcessAddress = 0) -> ProcessAddress:
        """A new table whose entries all point at the table `leading_to`, or else are 0."""
        if not self._spare:
            start = self._memory.data(thread, (_TABLES_AT_ONCE + 1) * _SIZE)
            first = start + -start % _SIZE
            self._spare = [first + index * _SIZE for index in range(_TABLES_AT_ONCE)]
        table = self._spare.pop()
        if leading_to:
            self._space.write(table, (leading_to >> BACKEND.TABLE_SHIFT).to_bytes(8, "little") * _ENTRIES)
        return table

    def entry(self, thread: TracedThread, address: ProcessAddress, publish: Publish) -> ProcessAddress:
        """The address of the word that holds the stub of `address`. Missing tables are added through `publish`."""
        chunk = address >> _BITS
        if chunk not in self._leaves:
            if (window := chunk >> _BITS) not in self._middles:
                self._middles[window] = self._table(thread, leading_to=self._empty_leaf)
                publish(self._root + 8 * (window % _ENTRIES), self._middles[window] >> BACKEND.TABLE_SHIFT)
            self._leaves[chunk] = self._table(thread)
            publish(self._middles[window] + 8 * (chunk % _ENTRIES), self._leaves[chunk] >> BACKEND.TABLE_SHIFT)
        return self._leaves[chunk] + 8 * (address % _ENTRIES)

    def fill(
        self, thread: TracedThread, addresses: NDArray[np.int64], entry_stubs: NDArray[np.int64], publish: Publish
    ) -> None:
        """Set the `entry_stubs` of many `addresses` at once, when a module's segment is first installed.

        It clears the entries between them. That is safe, because those belong to the same mapping.
        """
        order = addresses.argsort(kind="stable")  # Of two stubs for one address, the later still wins.
        addresses, entry_stubs = addresses[order], entry_stubs[order]
        is_first = (np.diff(addresses // _PER_PAGE, prepend=-2) > 1) | (np.diff(addresses >> _BITS, prepend=-1) != 0)
        firsts = np.flatnonzero(is_first).tolist()
        for first, stop in zip(firsts, [*firsts[1:], len(addresses)], strict=True):
            start = int(addresses[first])
            content = np.zeros(addresses[stop - 1] - start + 1, np.int64)
            content[addresses[first:stop] - start] = entry_stubs[first:stop]
            self._space.write(self.entry(thread, start, publish), content.data.cast("B"))

    def fill_function(
        self,
        thread: TracedThread,
        stubs: list[tuple[ProcessAddress, CacheAddress]],
        skipped: ProcessAddress,
        publish: Publish,
    ) -> None:
        """Set the stubs of one new function, which are in order. The entries between them are cleared."""
        for _, group in groupby(stubs, lambda each: (each[0] // _PER_PAGE, each[0] < skipped, each[0] > skipped)):
            (first, _), *_ = near = list(group)
            if first != skipped:
                content = array("Q", bytes(8 * (near[-1][0] - first + 1)))
                for address, entry_stub in near:
                    content[address - first] = entry_stub
                self._space.write(self.entry(thread, first, publish), content.tobytes())

    def clear(self, addresses: NDArray[np.int64]) -> None:
        """Remove the stubs of a module's segment. It overwrites whole pages, whose other entries are of its mapping."""
        for first in (np.unique(addresses // _PER_PAGE) * _PER_PAGE).tolist():
            if leaf := self._leaves.get(first >> _BITS):
                self._space.write(leaf + 8 * (first % _ENTRIES), bytes(mmap.PAGESIZE))

    def close(self, addresses: list[ProcessAddress]) -> None:
        """Remove the stubs of these addresses, so that the next lookup of each makes a request."""
        for address in addresses:
            self.replace(address, 0)

    def replace(self, address: ProcessAddress, entry_stub: CacheAddress) -> None:
        """Change the stub of an address that may have one."""
        if leaf := self._leaves.get(address >> _BITS):
            self._space.write_word(leaf + 8 * (address % _ENTRIES), entry_stub)


class WatchList:
    """The ranges of the program's code that have been translated. See `isa.area.WATCHED`.

    Translated code searches this list before a call such as munmap, and makes a request only if the call touches one.
    """

    _CAPACITY = 4096

    def __init__(self, thread: TracedThread, memory: EngineMemory) -> None:
        self._space = thread.space
        self.address: CacheAddress = memory.data(thread, 16 * self._CAPACITY)
        self._slots: dict[tuple[ProcessAddress, ProcessAddress], int] = {}
        self._free: list[int] = []

    def add(self, start: ProcessAddress, end: ProcessAddress) -> None:
        slot = self._free.pop() if self._free else len(self._slots)
        if slot < self._CAPACITY - 2:
            self._slots[start, end] = slot
            self._set(slot, start, end)
        else:
            self._set(self._CAPACITY - 2, 0, 2**63)  # The list is full, so its last entry watches everything.

    def remove(self, start: ProcessAddress, end: ProcessAddress) -> None:
        if (slot := self._slots.pop((start, end), None)) is not None:
            self._free.append(slot)
            # Only the start changes: an end of 0 ends the list.
            self._space.write_word(self.address + 16 * slot, 2**63)

    def _set(self, slot: int, start: ProcessAddress, end: ProcessAddress) -> None:
        self._space.write_word(self.address + 16 * slot + 8, end)
        self._space.write_word(self.address + 16 * slot, start)
