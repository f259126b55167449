cimport cython
from libc.stdint cimport int64_t, uint64_t

from tictac_desktop.ai.core.meter cimport Meter
from tictac_desktop.ai.searches.drop_four cimport bits, judge
from tictac_desktop.ai.searches.drop_four.table cimport PairTable

cdef int SQUARES, UNKNOWN, WIN, _LOOK_AHEAD

@cython.final
cdef class DropFourSearch:
    cdef public Meter meter
    cdef PairTable _table
    cdef uint64_t[294] _moves, _made
    cdef int[294] _promise

    @cython.locals(taken=uint64_t, marks=int, dangers=uint64_t, made=uint64_t)
    cpdef int score_move(self, uint64_t own, uint64_t rival, uint64_t move, int bound,
                         int depth) except? -1

    @cython.locals(moves=uint64_t, floor=int, ceiling=int, made=uint64_t, score=int, steps=int64_t)
    cdef int _score(self, uint64_t own, uint64_t rival, uint64_t threats, uint64_t dangers,
                    int marks, int bound, int depth) except? -1

    @cython.locals(first=int, end=int, best=int, move=uint64_t, made=uint64_t, score=int, index=int)
    cdef int _score_moves(self, uint64_t own, uint64_t rival, uint64_t threats, uint64_t dangers,
                          int marks, int bound, int depth, uint64_t moves) except? -1

    cdef void _insert(self, int first, int end, uint64_t move, uint64_t made, int promise) noexcept

@cython.locals(moves=uint64_t, urgent=uint64_t)
cdef uint64_t _safe_moves(uint64_t taken, uint64_t dangers) noexcept

cdef uint64_t _key(uint64_t own, uint64_t rival) noexcept
