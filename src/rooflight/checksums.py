"""Finds damage in what we store. Content that is sealed ends in its own CRC-32."""

import zlib
from collections.abc import Iterable
from pathlib import Path

_SIZE = 4
_OF_ANY_SEALED = zlib.crc32(bytes(_SIZE))


def sealed(content: bytes) -> bytes:
    return content + seal_of([content])


def seal_of(pieces: Iterable[bytes | bytearray]) -> bytes:
    checksum = 0
    for piece in pieces:
        checksum = zlib.crc32(piece, checksum)
    return checksum.to_bytes(_SIZE, "little")


def unsealed(stored: bytes) -> bytes:
    if zlib.crc32(stored) != _OF_ANY_SEALED:
        raise ValueError("its checksum is wrong")
    return stored[:-_SIZE]


def of_file(path: Path) -> int:
    checksum = 0
    with path.open("rb", buffering=0) as file:
        while block := file.read(1 << 20):
            checksum = zlib.crc32(block, checksum)
    return checksum


def seal(path: Path) -> None:
    with path.open("ab") as file:
        file.write(of_file(path).to_bytes(_SIZE, "little"))


def is_sealed(path: Path) -> bool:
    return of_file(path) == _OF_ANY_SEALED
