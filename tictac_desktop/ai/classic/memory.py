"""Large arrays that cost no time to create."""

import mmap
import struct
import sys
from typing import Literal


def zeros(kind: Literal["B", "H", "i", "q"], count: int) -> memoryview:
    """`count` zeros of a `struct` type. The system supplies each page when it is first used."""
    size = count * struct.calcsize(kind)
    if sys.platform == "win32":
        pages = mmap.mmap(-1, size)
    else:
        pages = mmap.mmap(-1, size, flags=mmap.MAP_PRIVATE)  # Not shared with a forked child.
    return memoryview(pages).cast(kind)
