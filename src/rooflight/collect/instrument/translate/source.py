"""A code source: a range of code to translate, what is known about it, and the options for translating it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from rooflight import isa
from rooflight.addresses import ModuleAddress
from rooflight.binary.elf.plt import Plt

BACKEND = isa.backend(isa.host())
DECODER = isa.decoder(isa.host())

OWN_MODULE = 0  # in place of an anonymous module's number: the code belongs to the module that is mapped there
Pieces = list[tuple[ModuleAddress, bytes]]  # the address and bytes of each block


@dataclass(frozen=True)
class PathCounting:
    """What the translator needs to count a module under each call path."""

    routine: bytes  # the machine code of `resolve`, which finds or makes a context
    # The functions that open an OpenMP parallel region, and which of their arguments (from 1) is the region's function.
    openers: Mapping[ModuleAddress, int]
    is_fragment: Callable[[ModuleAddress], bool]  # whether a function is only the cold part of another
    hides_jumps: bool  # whether paths leave out its tail calls, as they do for the loader's lazy binding


@dataclass(frozen=True)
class CodeSource:
    start: ModuleAddress
    end: ModuleAddress
    read: Callable[[ModuleAddress, int], bytes]  # takes an address and a size, and may give fewer bytes
    # The start and end of the function around an address, or None if no symbol or unwind entry covers it.
    function_range: Callable[[ModuleAddress], tuple[ModuleAddress, ModuleAddress] | None]
    # Whether the code at an address is known to keep a valid stack, which inserted code may then use.
    follows_abi: Callable[[ModuleAddress], bool] = lambda address: False
    counted: bool = True  # False for an excluded module, which still runs in the cache but has no counts
    far: bool = False  # The translation may lie out of reach of the module's data, at some cost in speed.
    checked: bool = False  # The code may change at any time, so each block first checks that its bytes are the same.
    hooks: frozenset[ModuleAddress] = frozenset()  # functions that tell the tracer when they are entered
    call_paths: PathCounting | None = None
    plt: Plt | None = None
    # For code that may differ from its file: records the blocks, and gives the number of the module to count them
    # under.
    module_of: Callable[[Pieces], int] | None = None

    def in_plt(self, address: ModuleAddress) -> bool:
        return self.plt is not None and self.plt.holds(address)

    def starts_function(self, address: ModuleAddress) -> bool:
        """For call paths. Where there are no symbols or unwind entries, any target is taken for a function's start."""
        bounds = self.function_range(address)
        is_start = bounds is None or bounds[0] == address or self.in_plt(address)
        return is_start and not (self.call_paths and self.call_paths.is_fragment(address))

    def holds(self, address: ModuleAddress) -> bool:
        return self.start <= address < self.end
