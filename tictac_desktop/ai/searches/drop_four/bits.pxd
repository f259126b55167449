cimport cython
from libc.stdint cimport uint64_t

cdef uint64_t BOARD, BOTTOM

cpdef uint64_t playable(uint64_t taken) noexcept

@cython.locals(stops=uint64_t)
cpdef uint64_t above(uint64_t squares) noexcept

@cython.locals(total=int)
cpdef int count(uint64_t squares) noexcept

cpdef bint has_four(uint64_t marks) noexcept

@cython.locals(upright=uint64_t, found=uint64_t)
cpdef uint64_t threats(uint64_t marks, uint64_t taken) noexcept

@cython.locals(before=uint64_t, after=uint64_t, found=uint64_t)
cpdef uint64_t finishing(uint64_t marks, int step) noexcept

@cython.locals(total=int, step=int, both=uint64_t, either=uint64_t, two=uint64_t)
cpdef int pairs(uint64_t marks, uint64_t rival) noexcept

@cython.locals(two=uint64_t)
cdef uint64_t _fours(uint64_t marks, int step) noexcept
