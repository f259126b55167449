cimport cython
from libc.stdint cimport int16_t, int64_t

@cython.final
cdef class Table:
    cdef int64_t[::1] _keys
    cdef int16_t[::1] _fields
    cdef int _mask
    cdef readonly int lower, upper, depth, move

    @cython.locals(entry=int)
    cpdef bint find(self, int64_t key) noexcept

    @cython.locals(entry=int)
    cpdef void store(self, int64_t key, int lower, int upper, int depth, int move) noexcept
