"""The file that holds raw records: append-only, with a checksum on each, so that a killed run leaves a usable prefix.

After the signature, each record is its length, a CRC-32, and a zlib stream of one line of JSON followed by the bytes
of its arrays.
"""

import dataclasses
import json
import struct
import typing
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from rooflight.errors import RooflightError
from rooflight.store.records import Record

SIGNATURE = b"rooflight raw 1\n"
LARGEST_RECORD = 1 << 29

_FRAME = struct.Struct("<II")
_TYPES: dict[str, Any] = {kind.__name__: kind for kind in typing.get_args(Record)}


class DamagedLogError(RooflightError):
    """Raised after the records that come before the damage."""


class Writer:
    def __init__(self, path: Path) -> None:
        self._file = path.open("xb")
        self._file.write(SIGNATURE)

    def write(self, record: Record) -> None:
        values = {field.name: getattr(record, field.name) for field in dataclasses.fields(record)}
        arrays = {name: values.pop(name) for name in list(values) if isinstance(values[name], np.ndarray)}
        layouts = {name: (np.lib.format.dtype_to_descr(array.dtype), len(array)) for name, array in arrays.items()}
        head = json.dumps([type(record).__name__, values, layouts]).encode()
        payload = zlib.compress(b"".join([head, b"\n", *(array.tobytes() for array in arrays.values())]), 1)
        self._file.write(_FRAME.pack(len(payload), zlib.crc32(payload)) + payload)
        self._file.flush()

    def close(self) -> None:
        self._file.close()


def read(path: Path) -> Iterator[Record]:
    """Yield each whole record. A last one that was cut short is what a killed run leaves, and is no error."""
    with path.open("rb") as file:
        if not SIGNATURE.startswith(file.read(len(SIGNATURE))):
            raise DamagedLogError(f"{path} is damaged, or comes from a later version of Rooflight")
        while len(frame := file.read(_FRAME.size)) == _FRAME.size:
            damaged = DamagedLogError(f"{path} is damaged from byte {file.tell() - _FRAME.size} on")
            length, checksum = _FRAME.unpack(frame)
            if length > LARGEST_RECORD:
                raise damaged
            if len(payload := file.read(length)) < length:
                return
            if zlib.crc32(payload) != checksum:
                raise damaged
            try:
                yield _parse(zlib.decompressobj().decompress(payload, LARGEST_RECORD))
            except (zlib.error, ValueError, TypeError, KeyError, AttributeError, OverflowError) as error:
                raise damaged from error


def _parse(content: bytes) -> Record:
    offset = content.index(b"\n") + 1
    kind, values, layouts = json.loads(content[:offset])
    for name, (layout, length) in layouts.items():
        dtype = np.dtype(layout if isinstance(layout, str) else [tuple(column) for column in layout])
        values[name] = np.frombuffer(content, dtype, length, offset)
        offset += values[name].nbytes
    return typing.cast("Record", _TYPES[kind](**values))
