"""A module's code, divided into functions. The division depends on the module alone, never on what ran."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from functools import cached_property
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from rooflight import isa
from rooflight.addresses import ModuleAddress
from rooflight.binary.cfg.blocks import FALLS_THROUGH
from rooflight.binary.elf import jit_object, names
from rooflight.binary.elf.file import Elf, Symbols
from rooflight.isa.flow import Flow, Instruction

Extent: TypeAlias = tuple[ModuleAddress, ModuleAddress]
"""A range of addresses: its start, and the address after its end."""

LONGEST_SWEEP = 1 << 20
"""Code without symbols or unwind entries is divided in windows of this size, to bound the work."""

LONGEST_FAILURE = 2048
"""A function of more bytes than this is assumed to return. Only shorter ones are decoded to find out."""
_STUB_BYTES = 16
_NEVER_RETURNS = re.compile(
    r"abort|_?exit|_Exit|quick_exit|pthread_exit|errx?|_*(sig)?longjmp(_chk)?|__assert\w*_fail|__\w*(chk|fortify)_fail\w*"
    r"|__libc_fatal|__cxa_(re)?throw\w*|__cxa_bad_\w+|_Unwind_Resume|_ZSt\d+(__throw_|terminate|__glibcxx_assert_fail).*"
    r"|__clang_call_terminate|_gfortran_(runtime_error|os_error|stop_|error_stop_)\w*|_Py_FatalError\w*"
    r"|i?jl_((re)?throw|errorf?|(type|bounds|undefined_var)_error\w*)|(j|julia|jlsys)_throw_\w+"
)


class CodeImage:
    """Bare code without symbols or unwind entries, such as what a JIT left in anonymous memory.

    `pieces` are its bytes, each run with its address. They may overlap. `title` names the function that it starts with.
    """

    def __init__(
        self, architecture: str, pieces: Iterable[tuple[ModuleAddress, bytes]] = (), title: str | None = None
    ) -> None:
        self.architecture, self._title = architecture, title
        self._starts: dict[Extent, list[ModuleAddress]] = {}
        self._pieces: list[tuple[ModuleAddress, bytearray]] = []
        for address, content in sorted(pieces):
            if self._pieces and address <= self._pieces[-1][0] + len(self._pieces[-1][1]):
                start, joined = self._pieces[-1]
                joined += content[start + len(joined) - address :]
            else:
                self._pieces.append((address, bytearray(content)))

    def decode(self, extent: Extent) -> list[Instruction]:
        return isa.decoder(self.architecture).decode(self._read(*extent), extent[0])

    def symbol(self, address: ModuleAddress) -> str | None:
        """The symbol of the function around `address`."""
        return None

    def never_returns(self, call: Instruction) -> bool:
        """Whether a call is known not to return, like one of `abort`."""
        return False

    def callee(self, call: Instruction) -> str | None:
        """The symbol that a direct call goes to."""
        return None

    def name(self, entry: ModuleAddress, file: str | None = None) -> str:
        """The name to show for the function that starts at `entry`. Its source `file` tells the language."""
        symbol = self.symbol(entry)
        return self._label(entry) if symbol is None or names.is_nameless(symbol) else names.readable(symbol, file)

    def _label(self, address: ModuleAddress) -> str:
        """A name for the function at `address`, which has no symbol of its own."""
        if self._title:
            offset = address - self._pieces[0][0]
            return f"{self._title}+{offset:#x}" if offset else self._title
        return f"func@{address:#x}"

    def function(self, address: ModuleAddress) -> list[Extent]:
        """The extents of the function around `address`, or none if there is no code there.

        The first starts at its entry. Any others are cold fragments: rarely run code that the compiler has moved away.
        """
        extent = self._undescribed(address, self._piece_around(address))
        return [extent] if extent else []

    def _piece_around(self, address: ModuleAddress) -> Extent:
        index = bisect_right(self._pieces, address, key=lambda piece: piece[0]) - 1
        start, content = self._pieces[index] if index >= 0 else (0, bytearray())
        return start, start + len(content)

    def _read(self, start: ModuleAddress, end: ModuleAddress) -> bytes:
        index = bisect_right(self._pieces, start, key=lambda piece: piece[0]) - 1
        origin, content = self._pieces[index] if index >= 0 else (0, bytearray())
        return bytes(content[start - origin : end - origin])

    def _undescribed(self, address: ModuleAddress, gap: Extent) -> Extent | None:
        """Guess the function around `address`, within a `gap` that no symbol or unwind entry covers."""
        if not gap[0] <= address < gap[1]:
            return None
        low = address - (address - gap[0]) % LONGEST_SWEEP
        window = low, min(gap[1], low + LONGEST_SWEEP)
        if window not in self._starts:
            self._starts[window] = [*self._function_starts(window), window[1]]
        starts = self._starts[window]
        index = bisect_right(starts, address)
        return starts[index - 1], starts[index]

    def _function_starts(self, window: Extent) -> list[ModuleAddress]:
        """A function starts where a call goes, and after a return that no branch passes over."""
        is_padding = isa.decoder(self.architecture).is_padding
        instructions = self.decode(window)
        called = {instruction.target for instruction in instructions if instruction.flow is Flow.CALL}
        branches = sorted(
            (min(address, target), max(address, target))
            for address, _, flow, target, _ in instructions
            if window[0] <= target < window[1] and (flow is Flow.BRANCH or (flow is Flow.JUMP and target not in called))
        )
        starts, passed, reach, ended, switches = [window[0]], 0, 0, False, False
        for instruction in instructions:
            address = instruction.address
            while passed < len(branches) and branches[passed][0] < address:
                reach = max(reach, branches[passed][1])
                passed += 1
            if ended and is_padding(instruction):
                continue
            if address > starts[-1] and (address in called or (ended and reach < address and not switches)):
                starts.append(address)
                switches = False
            ended = instruction.flow not in FALLS_THROUGH
            switches |= instruction.flow is Flow.JUMP_INDIRECT
        return starts


class ElfImage(CodeImage):
    """The code of an ELF file. Symbols come from its `debug` file if that has more of them."""

    def __init__(self, elf: Elf, debug: Elf | None) -> None:
        super().__init__(elf.isa)
        self._elf = elf
        self._described = debug if debug and len(debug.functions) > len(elf.functions) else elf
        self._never_returning: dict[ModuleAddress, bool] = {}

    def symbol(self, address: ModuleAddress) -> str | None:
        if not 0 <= address < 1 << 63:  # data that was decoded as a call
            return None
        index = int(self._addresses.searchsorted(np.uint64(address), "right")) - 1
        if index < 0:
            return None
        start = self._addresses[index]
        aliases = range(int(self._addresses.searchsorted(start)), index + 1)
        if address != start and all(address >= start + self._symbols.sizes[alias] for alias in aliases):
            return None
        # The public name of a library function is the plainest of its aliases.
        return min(map(self._symbols.name, aliases), key=names.plainness) or None

    def never_returns(self, call: Instruction) -> bool:
        if call.flow is Flow.CALL_INDIRECT:
            return call.address in self._failing_calls
        if call.target not in self._never_returning:
            is_named = _NEVER_RETURNS.fullmatch(self.callee(call) or "")
            self._never_returning[call.target] = bool(is_named) or self._has_no_way_out(call.target)
        return self._never_returning[call.target]

    def callee(self, call: Instruction) -> str | None:
        return self._imports.get(call.target) or self.symbol(call.target)

    def _has_no_way_out(self, entry: ModuleAddress) -> bool:
        """Whether the short function at `entry` neither returns nor jumps to another function."""
        start, end = (0 < entry < 1 << 63 and self._elf.function_range(entry)) or (0, 0)
        if start != entry or not 0 < end - start <= LONGEST_FAILURE or not (instructions := self.decode((start, end))):
            return False
        return instructions[-1].flow not in (Flow.NEXT, Flow.BRANCH, Flow.SYSCALL) and not any(
            flow in (Flow.RETURN, Flow.JUMP_INDIRECT)
            or (flow in (Flow.BRANCH, Flow.JUMP) and not start <= target < end)
            for _, _, flow, target, _ in instructions
        )

    def _label(self, address: ModuleAddress) -> str:
        for section in self._elf.sections:
            if section.name.startswith((".plt", ".iplt")) and 0 <= address - section.address < section.size:
                return names.STUBS
        if self.symbol(address):
            # Older Clang does not name an OpenMP region after its function, but puts it right behind.
            for index in reversed(range(int(self._addresses.searchsorted(np.uint64(address))))):
                if not names.is_nameless(symbol := self._symbols.name(index)):
                    return names.readable(symbol) + names.OPENMP_MARK
        return super()._label(address)

    def function(self, address: ModuleAddress) -> list[Extent]:
        if (extent := self._extent(address)) is None:
            return []
        if owner := names.cold_owner(self.symbol(extent[0]) or ""):
            for start in self._symbols.addresses_named(owner):
                if (hot := self._extent(start)) and extent in (fragments := self._cold_fragments(hot)):
                    return [hot, *fragments]
        return [extent, *self._cold_fragments(extent)]

    def _cold_fragments(self, hot: Extent) -> list[Extent]:
        fragments = []
        for name in self._names_at(hot[0]) if self._cold_addresses else ():
            starts = self._cold_addresses.get(name, [])
            fragments += [extent for start in starts if (extent := self._extent(start)) and extent != hot]
            if (
                starts and len(self._symbols.addresses_named(name)) > 1
            ):  # static functions of several files share the name
                targets = {instruction.target for instruction in self.decode(hot)}
                fragments = [(low, high) for low, high in fragments if any(low <= t < high for t in targets)]
        return sorted(set(fragments))

    def _extent(self, address: ModuleAddress) -> Extent | None:
        areas = [(s.address, s.address + s.size) for s in self._elf.sections if s.executable]
        areas += [(segment.address, segment.address + segment.file_size) for segment in self._elf.segments]
        area = next(((low, high) for low, high in areas if low <= address < high), None)
        if area is None:
            return None
        if extent := self._elf.function_range(address):
            return extent
        low, high = self._elf.unwind_table.gap_around(address)
        low, high = max(low, area[0]), min(high, area[1])
        index = int(self._addresses.searchsorted(np.uint64(address), "right"))
        if index < len(self._addresses):
            high = min(high, int(self._addresses[index]))
        if index:
            start, size = int(self._addresses[index - 1]), int(self._symbols.sizes[index - 1])
            if address < start + size:  # Unwind entries may cover parts of the symbol, as in glibc's `clone`.
                return max(low, start), min(high, start + size)
            if start >= low and not size:
                return start, high
            low = max(low, start + size)
        return self._undescribed(address, (low, high))

    def _read(self, start: ModuleAddress, end: ModuleAddress) -> bytes:
        return self._elf.read(start, end - start)

    def _names_at(self, address: ModuleAddress) -> set[str]:
        first, stop = self._addresses.searchsorted(np.array([address, address + 1], np.uint64))
        return {self._symbols.name(index) for index in range(first, stop)}

    @property
    def _symbols(self) -> Symbols:
        return self._described.functions

    @cached_property
    def _addresses(self) -> NDArray[np.uint64]:
        return self._symbols.addresses.copy()

    @cached_property
    def _cold_addresses(self) -> dict[str, list[ModuleAddress]]:
        """The addresses of cold fragments, by the symbol of the function that they belong to."""
        cold: dict[str, list[ModuleAddress]] = {}
        for index in self._symbols.containing(b".cold") if b".cold" in self._symbols.strings else ():
            if owner := names.cold_owner(self._symbols.name(index)):
                cold.setdefault(owner, []).append(int(self._addresses[index]))
        return cold

    @cached_property
    def _failing_calls(self) -> set[ModuleAddress]:
        """The addresses of the indirect calls in JIT code that go to a function which never returns.

        A JIT loads the function's address into a register and calls through that. So the call is taken to be the first
        control transfer after the relocation that names the function.
        """
        calls = set()
        places = [place for place, name in jit_object.references(self._elf) if _NEVER_RETURNS.fullmatch(name)]
        for extent in set(filter(None, map(self._extent, places))):
            transfers = [each for each in self.decode(extent) if each.flow is not Flow.NEXT]
            following = {
                bisect_right(transfers, place, key=lambda each: each.address) for place in places if extent[0] <= place
            }
            calls |= {transfers[index].address for index in following if index < len(transfers)}
        return calls

    @cached_property
    def _imports(self) -> dict[ModuleAddress, str]:
        """The symbol that each PLT stub calls. It is empty unless the sizes show that stubs and slots match one
        to one.
        """
        if not (stubs := self._elf.section(".plt.sec") or self._elf.section(".plt")):
            return {}
        slots, symbols = self._elf.plt_slots()
        slots = np.sort(slots, order="offset")
        header = stubs.size - _STUB_BYTES * len(slots)
        if not 0 <= header <= 2 * _STUB_BYTES or (np.diff(slots["offset"]) != 8).any():
            return {}
        return {
            stubs.address + header + _STUB_BYTES * index: symbols.name(symbol)
            for index, symbol in enumerate(slots["symbol"].tolist())
            if symbol < len(symbols)
        }
