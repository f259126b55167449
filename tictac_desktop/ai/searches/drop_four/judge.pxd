cimport cython
from libc.stdint cimport uint64_t

from tictac_desktop.ai.searches.drop_four cimport bits

cdef uint64_t BOARD, EVEN, ODD
cdef int MOST_ESTIMATED, SQUARES, WIN
cdef int[53] _RUNS

@cython.locals(empty=uint64_t, later=uint64_t, sure=uint64_t, column=uint64_t)
cpdef int ceiling(uint64_t own, uint64_t rival, uint64_t dangers, int marks) noexcept

@cython.locals(rows=uint64_t, live=uint64_t, score=int)
cpdef int promise(uint64_t square, uint64_t threats, uint64_t made, uint64_t dangers,
                  int marks) noexcept

@cython.locals(rows=uint64_t, later=uint64_t, score=int)
cpdef int estimate(uint64_t own, uint64_t rival, uint64_t threats, uint64_t dangers,
                   int marks) noexcept

cdef bint _can_win(uint64_t denied, uint64_t fatal) noexcept

@cython.locals(live=uint64_t, good=int, stacked=int)
cdef int _worth(uint64_t threats, uint64_t dangers, uint64_t rows) noexcept

@cython.locals(total=int, rest=uint64_t)
cdef int _runs(uint64_t squares) noexcept
