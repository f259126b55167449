cimport cython
from libc.stdint cimport int64_t

from tictac_desktop.ai.searches.classic.board cimport Board
from tictac_desktop.ai.core.meter cimport Meter
from tictac_desktop.ai.searches.classic.evaluation cimport Evaluation
from tictac_desktop.ai.searches.classic.margins cimport Margins
from tictac_desktop.ai.searches.classic.moves cimport Moves
from tictac_desktop.ai.searches.classic.table cimport DirectTable
from tictac_desktop.ai.searches.classic.tactics cimport Tactics

cdef int MAX_PLY, CELL_MASK, FOUR, OPEN_THREE, DECIDED, HOPELESS, PLY, SUREST, WIN
cdef int _AT_LEAST, _AT_MOST, _BOUND_SHIFT, _DEPTH_SHIFT, _DOUBT_SHIFT, _SCORE_SHIFT
cdef int _BOUND_MASK, _DEPTH_MASK, _DOUBT_MASK, _FOURS


@cython.final
cdef class ClassicSearch:
    cdef Board _board
    cdef Meter _meter
    cdef Tactics _tactics
    cdef Moves _moves
    cdef Evaluation _evaluation
    cdef DirectTable _table
    cdef Margins _margins
    cdef int _ambition, _best_move, _doubt

    @cython.locals(ply=int, plies=int, block=int, entry=int64_t, stored=int, bound=int, searched=int,
                   guess=int)
    cpdef int score(self, int depth, int alpha, int beta) except? -1

    @cython.locals(ply=int, first=int, plies=int, best=int, doubt=int, after=int, rival=int,
                   others=int, bound=int, move=int)
    cdef int _expand(self, int depth, int alpha, int beta, int64_t entry) except? -1

    @cython.locals(swing=int)
    cdef inline bint _is_horizon(self, int depth) noexcept

    @cython.locals(usual=int, share=int)
    cdef inline int _possible_fall(self, int depth) noexcept

    @cython.locals(usual=int, share=int)
    cdef inline int _possible_rise(self, int depth) noexcept

    @cython.locals(bonus=int)
    cdef inline int _estimate(self) noexcept

    cdef inline int64_t _key(self) noexcept
    cdef inline bint _may_be_singular(self, int depth, int64_t entry) noexcept

    @cython.locals(pressed=bint, best_move=int, doubt=int, width=int, widest_gap=int, patience=int,
                   deficit=int, tried=int, cell=int, top=int, gap=int, unlikely=bint, after=int,
                   cut=int, score=int)
    cdef int _try_moves(self, int depth, int alpha, int beta, int first, int best) except? -1

    @cython.locals(score=int)
    cdef int _challenge(self, int cell, int depth, int cut, int alpha, int beta) except? -1

    @cython.locals(score=int)
    cdef int _try(self, int cell, int depth, int alpha, int beta) except? -1

    @cython.locals(score=int, plies=int)
    cdef int _settle(self, int beta) except? -1

    @cython.locals(threat=int, cost=int)
    cdef int _cost(self, int cell, int doubt) noexcept

    @cython.locals(cut=int)
    cdef int _cut(self, int depth, int rank, int gap, int deficit, bint principal) noexcept

    @cython.locals(amount=int)
    cdef void _remember(self, int cell, int depth, bint refutes) noexcept

    cdef inline int _threat(self, int cell) noexcept


cdef int _grown(int amount, int a_ply, int depth) noexcept
cdef int _score_in(int64_t entry, int ply) noexcept
cdef int _shifted(int score, int plies) noexcept
