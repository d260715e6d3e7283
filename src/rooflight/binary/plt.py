"""The procedure linkage table: the stubs through which a module calls functions that the loader binds."""

from functools import cached_property

import numpy as np

from rooflight.addresses import ModuleAddress
from rooflight.binary.elf import RELOCATION, STT_FUNC, Elf


class Plt:
    def __init__(self, elf: Elf) -> None:
        self._elf = elf

    @cached_property
    def _spans(self) -> list[range]:
        sections = (section for section in self._elf.sections if section.name.startswith(".plt"))
        return [range(section.address, section.address + section.size) for section in sections]

    def holds(self, address: ModuleAddress) -> bool:
        return any(address in span for span in self._spans)

    @cached_property
    def own_functions(self) -> dict[ModuleAddress, ModuleAddress]:
        """By slot, the module's own function that it is bound to unless another module has one of the same name."""
        table = self._elf.section(".rela.plt")
        if not table or not 0 < table.link < len(self._elf.sections):
            return {}
        symbols = self._elf.symbols(self._elf.sections[table.link]).rows
        slots = np.frombuffer(table.data, RELOCATION, len(table.data) // RELOCATION.itemsize)
        slots = slots[slots["symbol"] < len(symbols)]
        named = symbols[slots["symbol"]]
        own = (named["section"] != 0) & (named["info"] & 15 == STT_FUNC)
        return dict(zip(slots["offset"][own].tolist(), named["address"][own].tolist(), strict=True))
