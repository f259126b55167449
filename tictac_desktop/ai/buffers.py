"""Flat arrays that compiled code reads as C memory, and plain Python as sequences."""

import contextlib
import mmap
import sys
from array import array


def ints(count: int) -> "array[int]":
    """`count` C ints, all 0."""
    return array("i", [0]) * count


def pages(size: int) -> memoryview:
    """`size` bytes of zeros, which cost neither time nor memory until they are touched."""
    memory = mmap.mmap(-1, size, access=mmap.ACCESS_COPY)
    if sys.platform == "linux":
        with contextlib.suppress(OSError):  # Large pages make scattered reads much faster.
            memory.madvise(mmap.MADV_HUGEPAGE)
    return memoryview(memory)
