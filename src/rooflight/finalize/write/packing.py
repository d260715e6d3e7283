"""Named arrays as compressed bytes, for the `packed` table. finalize/ranks/ explains why they are kept.

The bytes are a zlib stream of arrays in NumPy's .npy format: first the names, then each array. A structured array is
rearranged first, so that quick run-length coding suffices. Its leading eight bytes are stored as differences from row
to row. Then it is transposed into *planes*, each with one byte of every row, and planes of zeros are left out.
"""

import io
import zlib
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

MOST_BYTES = 1 << 30
"""The most that one entry may unpack to, because a snapshot may come from a stranger."""
_PLAIN = "plain"


def pack(arrays: Mapping[str, NDArray[Any]]) -> bytes:
    stream = io.BytesIO()
    np.lib.format.write_array(stream, np.array(list(arrays)))
    for array in arrays.values():
        array = _as_table(array) if array.ndim == 1 and array.dtype == np.int64 else array
        for piece in (array[:0], *_planes(array)) if array.dtype.names else (array,):
            np.lib.format.write_array(stream, piece, allow_pickle=False)
    compressor = zlib.compressobj(1, strategy=zlib.Z_RLE)
    return compressor.compress(stream.getbuffer()) + compressor.flush()


def unpack(content: bytes) -> dict[str, NDArray[Any]]:
    """The inverse of `pack`. Bytes that it did not write may raise ValueError or zlib.error."""
    stream = io.BytesIO(zlib.decompressobj().decompress(content, MOST_BYTES))

    def read() -> NDArray[Any]:
        return np.lib.format.read_array(stream, allow_pickle=False)

    arrays = {}
    for each in read().tolist():
        array = read()
        arrays[each] = _table(array.dtype, read(), read()) if array.dtype.names else array
        if array.dtype.names == (_PLAIN,):
            arrays[each] = arrays[each][_PLAIN].astype(np.int64)
    return arrays


def _as_table(numbers: NDArray[np.int64]) -> NDArray[np.void]:
    """A list of integers is packed as a table of one column. Sorted ones stay wide, for the sake of the differences."""
    is_narrow = len(numbers) and 0 <= numbers.min() <= numbers.max() < 1 << 32 and (numbers[1:] < numbers[:-1]).any()
    width = np.min_scalar_type(numbers.max()) if is_narrow else numbers.dtype
    return numbers.astype(width).view([(_PLAIN, width)])


def _planes(table: NDArray[np.void]) -> tuple[NDArray[np.intp], NDArray[np.uint8]]:
    """The offsets in a row at which any row has a byte that is not zero, and the plane of each such offset."""
    octets = np.ascontiguousarray(table).view(np.uint8).reshape(len(table), table.itemsize).copy()
    leading = _leading_words(octets)
    leading[1:] = np.diff(leading)
    planes = octets.T.copy()
    used = np.flatnonzero(planes.any(1))
    return used, planes[used]


def _table(layout: np.dtype[np.void], used: NDArray[np.intp], planes: NDArray[np.uint8]) -> NDArray[np.void]:
    if planes.shape[1] * layout.itemsize > MOST_BYTES:
        raise ValueError("a table is too large")
    octets = np.zeros((planes.shape[1], layout.itemsize), np.uint8)
    octets[:, used] = planes.T
    leading = _leading_words(octets)
    leading[:] = leading.cumsum()
    return octets.view(layout).ravel()


def _leading_words(octets: NDArray[np.uint8]) -> NDArray[np.int64]:
    """Tables are mostly sorted by their first eight bytes, so those are kept as differences."""
    return octets[:, :8].view("<i8")[:, 0] if octets.shape[1] >= 8 else np.empty(0, np.int64)
