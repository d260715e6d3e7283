"""AArch64 relocatable objects: see `isa.objects.Objects`."""

import numpy as np

DATA_RELOCATIONS = {257: (8, False), 258: (4, False), 260: (8, True), 261: (4, True)}

_IMMEDIATE = 0xFFFF << 5


def without_pointers(code: bytes) -> bytes:
    """A pointer is built 16 bits at a time, by movz and movk."""
    words = np.frombuffer(code, "<u4", len(code) // 4).copy()
    words[(words & 0xDF800000 == 0xD2800000) & (words >> 21 & 3 < 3)] &= np.uint32(0xFFFFFFFF ^ _IMMEDIATE)
    return words.tobytes()
