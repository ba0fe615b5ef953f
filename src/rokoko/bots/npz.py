"""Reads NumPy's `.npz` files with the standard library, since play must not need NumPy."""

import ast
import struct
from collections.abc import Sequence
from io import BytesIO
from math import prod
from typing import Any, NamedTuple
from zipfile import ZipFile

_CODES = {"<f4": "f", "<f8": "d", "<i4": "i", "<i8": "q"}


class Array(NamedTuple):
    shape: tuple[int, ...]
    values: Sequence[float]  # Row after row.

    @staticmethod
    def of(ndarray: Any) -> "Array":
        return Array(ndarray.shape, ndarray.ravel().tolist())


def read_arrays(content: bytes, prefixes: tuple[str, ...], most_bytes: int) -> dict[str, Array]:
    """The arrays of numbers whose names begin so. A bad file raises whatever it trips over."""
    with ZipFile(BytesIO(content)) as archive:
        entries = [it for it in archive.infolist() if it.filename.startswith(prefixes)]
        if sum(entry.file_size for entry in entries) > most_bytes:
            raise ValueError("too large")
        return {it.filename.removesuffix(".npy"): _array(archive.read(it)) for it in entries}


def _array(npy: bytes) -> Array:
    magic, length = struct.unpack_from("<8sH", npy)
    header = ast.literal_eval(npy[10 : 10 + length].decode())
    if magic != b"\x93NUMPY\x01\x00" or header["fortran_order"]:
        raise ValueError("another layout")
    layout = f"<{prod(header['shape'])}{_CODES[header['descr']]}"
    return Array(header["shape"], struct.unpack(layout, npy[10 + length :]))
