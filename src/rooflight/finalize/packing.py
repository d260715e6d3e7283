"""Arrays kept in a database, from which one rank's figures can be worked out with no binary or log at hand."""

import io
import sqlite3
import zlib
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

MOST_BYTES = 1 << 30
"""What one entry may unpack to, as a snapshot may come from a stranger."""


def put(connection: sqlite3.Connection, name: str, arrays: Mapping[str, NDArray[Any]]) -> None:
    stream = io.BytesIO()
    np.lib.format.write_array(stream, np.array(list(arrays)))
    for array in arrays.values():
        np.lib.format.write_array(stream, array, allow_pickle=False)
    connection.execute("INSERT INTO packed VALUES (?, ?)", (name, zlib.compress(stream.getbuffer(), 1)))


def get(connection: sqlite3.Connection, name: str) -> dict[str, NDArray[Any]]:
    (content,) = connection.execute("SELECT content FROM main.packed WHERE name = ?", (name,)).fetchone()
    stream = io.BytesIO(zlib.decompressobj().decompress(content, MOST_BYTES))
    names = np.lib.format.read_array(stream, allow_pickle=False).tolist()
    return {each: np.lib.format.read_array(stream, allow_pickle=False) for each in names}
