cimport cython
from libc.stdint cimport int64_t, uint64_t

cdef int UNKNOWN
cdef uint64_t _KEYS, _KEPT, _SPREAD

@cython.final
cdef class PairTable:
    cdef unsigned long long[::1] _entries
    cdef int _shift

    @cython.locals(slot=Py_ssize_t, entry=uint64_t, searched=int, score=int)
    cpdef int answer(self, uint64_t key, int bound, int depth) noexcept

    @cython.locals(slot=Py_ssize_t, first=uint64_t, second=uint64_t, effort=int, fields=uint64_t)
    cpdef void store(self, uint64_t key, int bound, int depth, int score, int64_t steps) noexcept
