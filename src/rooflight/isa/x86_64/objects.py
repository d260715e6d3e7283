"""x86-64 relocatable objects: see `isa.objects.Objects`."""

import re

DATA_RELOCATIONS = {1: (8, False), 2: (4, True), 10: (4, False), 11: (4, False), 24: (8, True)}

_POINTER = re.compile(rb"(?<=[\x48\x49][\xb8-\xbf]).{5}[\x10-\x7f]\0\0", re.DOTALL)  # of a movabs


def without_pointers(code: bytes) -> bytes:
    return _POINTER.sub(bytes(8), code)
