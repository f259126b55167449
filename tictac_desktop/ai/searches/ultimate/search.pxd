cimport cython
from libc.stdint cimport int64_t

from tictac_desktop.ai.core.meter cimport Meter
from tictac_desktop.ai.searches.ultimate.board cimport Board
from tictac_desktop.ai.searches.ultimate.judge cimport Judge
from tictac_desktop.ai.searches.ultimate.moves cimport Moves
from tictac_desktop.ai.searches.ultimate.table cimport Table

cdef int WIN, MOST_JUDGED, STEPS_A_NODE, MARGIN

@cython.final
cdef class Search:
    cdef readonly Board board
    cdef Judge _judge
    cdef Table _table
    cdef Meter _meter
    cdef Moves _moves

    @cython.locals(score=int)
    cpdef int score_move(self, int move, int alpha, int beta, int depth) except? -1

    cdef int _nearer(self, int bound) noexcept

    @cython.locals(board=Board, table=Table, key=int64_t, chosen=int, best=int, count=int,
                   index=int, move=int, floor=int, score=int)
    cdef int _score(self, int alpha, int beta, int depth) except? -1

    @cython.locals(less=int, score=int)
    cdef int _score_later_move(self, int move, int floor, int depth, int index) except? -1
