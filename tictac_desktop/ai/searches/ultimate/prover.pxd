cimport cython
from libc.stdint cimport int64_t

from tictac_desktop.ai.core.meter cimport Meter
from tictac_desktop.ai.searches.ultimate.board cimport Board
from tictac_desktop.ai.searches.ultimate.judge cimport Judge
from tictac_desktop.ai.searches.ultimate.moves cimport Moves
from tictac_desktop.ai.searches.ultimate.table cimport Table

cdef int STEPS_A_NODE, NEVER

@cython.final
cdef class Prover:
    cdef readonly Board board
    cdef Table _table
    cdef Meter _meter
    cdef Moves _moves

    @cython.locals(board=Board, table=Table, attacking=bint, key=int64_t, lower=int, upper=int,
                   move=int, won=bint, count=int, index=int)
    cpdef bint wins(self, int player, int ahead) except -1

    @cython.locals(won=bint)
    cpdef bint wins_after(self, int move, int player, int ahead) except -1
