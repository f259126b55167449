cimport cython
from libc.stdint cimport int64_t

from tictac_desktop.ai.classic.board cimport Board
from tictac_desktop.ai.classic.clock cimport Clock
from tictac_desktop.ai.classic.evaluation cimport Evaluation
from tictac_desktop.ai.classic.moves cimport Moves
from tictac_desktop.ai.classic.table cimport Table
from tictac_desktop.ai.classic.tactics cimport Tactics

cdef int MAX_PLY, ALIVE, FORK, FOUR, DECIDED, WIN, _AT_LEAST, _AT_MOST
cdef int P[32]


@cython.final
cdef class Search:
    cdef Board _board
    cdef Clock _clock
    cdef Tactics _tactics
    cdef Moves _moves
    cdef Evaluation _evaluation
    cdef Table _table
    cdef int _best_move

    @cython.locals(ply=int, plies=int, block=int, entry=int64_t, stored=int, bound=int, scout=bint,
                   guess=int, pressed=bint, best=int, move=int)
    cpdef int score(self, int depth, int alpha, int beta) except? -1

    @cython.locals(score=int)
    cdef int _try(self, int cell, int depth, int alpha, int beta) except? -1

    @cython.locals(ply=int, mover=int, pressed=bint, scout=bint, cost=int, best=int, best_move=int,
                   tried=int, cell=int, top=int, gap=int, four=bint, full=int, cut=int, score=int)
    cdef int _try_moves(self, int depth, int alpha, int beta, int first) except? -1

    @cython.locals(pressed=bint, score=int, plies=int)
    cdef int _settle(self, int depth, int alpha, int beta) except? -1


cdef int _to_table(int score, int ply) noexcept
cdef int _from_table(int score, int ply) noexcept
