cimport cython

from tictac_desktop.ai.searches.classic.board cimport Board
from tictac_desktop.ai.searches.classic.fouls cimport Fouls
from tictac_desktop.ai.core.meter cimport Meter

cdef int EMPTY, MAX_PLY, DOUBLE_THREE, FIVE, FORK, FOUR, FOUR_AND_MORE, FOUR_AND_THREE, _FOUR_SHAPE
cdef int CROSS


@cython.final
cdef class Tactics:
    cdef Board _board
    cdef Fouls fouls
    cdef Meter _meter
    cdef int finishes[8]
    cdef int defences[4]

    @cython.locals(total=int, level=int)
    cpdef int count(self, int player, int threat) noexcept

    cdef int find(self, int player, int threat, int start) noexcept

    @cython.locals(other=int)
    cpdef int forced_block(self) noexcept

    @cython.locals(other=int)
    cdef bint pressed(self) noexcept

    @cython.locals(other=int, suspect=bint)
    cdef bint faces_four_three(self) noexcept

    cdef inline bint _plays_on(self) noexcept

    @cython.locals(mover=int, other=int)
    cpdef int verdict(self) noexcept

    @cython.locals(several=bint, stopped=bint)
    cdef inline bint _cannot_block(self) noexcept

    @cython.locals(mover=int, index=int, _=int)
    cdef int _verdict_with_fouls(self) noexcept

    @cython.locals(forks=bint, wins=bint)
    cpdef bint wins_with_four(self, int cell) noexcept

    @cython.locals(mover=int, other=int, index=int, _=int)
    cdef inline bint _forks_next(self) noexcept

    cdef bint only_forks_win(self, int player) noexcept

    @cython.locals(found=int, direction=int, step=int, ahead=int, behind=int, side=int, gap=int,
                   beyond=int, extra=int)
    cdef int find_finishes(self, int cell, int player) noexcept

    @cython.locals(length=int)
    cdef inline int _run(self, int cell, int step, int player) noexcept

    @cython.locals(other=int, index=int, found=int, fork=int, cell=int, first=int, second=int,
                   kept=int, defence=int)
    cdef int find_defences(self) noexcept

    @cython.locals(mover=int, index=int, _=int, plies=int)
    cdef int win_by_fours(self, int length) except -1

    @cython.locals(mover=int, block=int, change=Py_ssize_t, last_change=Py_ssize_t, plies=int,
                   forced=int, slot=int)
    cdef int _press(self, int cell, int length) except -1
