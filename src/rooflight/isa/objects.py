"""What turning a JIT's relocatable object into a module needs to know about an instruction set."""

from collections.abc import Mapping
from typing import Protocol


class Objects(Protocol):
    """`isa/NAME/objects.py`"""

    DATA_RELOCATIONS: Mapping[int, tuple[int, bool]]  # by type: the field's size, and whether it is relative to itself

    def without_pointers(self, code: bytes) -> bytes:
        """The code with the addresses that it holds as constants blanked, since they change from run to run."""
