cimport cython

from tictac_desktop.ai.searches.classic.board cimport C_PLY_SLOTS, Board
from tictac_desktop.ai.searches.classic.evaluation cimport Evaluation
from tictac_desktop.ai.searches.classic.tactics cimport Tactics

cdef int ALIVE, TWO, THREE, FOUR, _SHORTLIST, _CERTAIN, _PATTERN_COUNT, _FLOOR


@cython.final
cdef class Moves:
    cdef Board _board
    cdef Tactics _tactics
    cdef Evaluation _evaluation
    cdef int _odds[64]
    cdef short[::1] _patterns, _threats
    cdef int[::1] _entries
    cdef short _nearness[4096]
    cdef Py_ssize_t _left[C_PLY_SLOTS]
    cdef int _praise[2048]
    cdef readonly int rating, doubt, least

    @cython.locals(slot=int)
    cdef void praise(self, int cell, int player, int amount) noexcept

    @cython.locals(mover=Py_ssize_t, index=Py_ssize_t, cell=Py_ssize_t)
    cpdef int generate(self, int own, int other) noexcept

    @cython.locals(wanted=int, count=int)
    cpdef int generate_likely(self) noexcept

    @cython.locals(first=Py_ssize_t, end=Py_ssize_t, least=int, index=Py_ssize_t, best=int, total=int)
    cdef void _take_second_look(self) noexcept

    @cython.locals(best=int, index=Py_ssize_t)
    cdef inline int _highest(self, Py_ssize_t first, Py_ssize_t end) noexcept

    @cython.locals(mover=int, defence=int, cell=int, index=int, _=int)
    cdef void _add_answers_to_fork(self) noexcept

    @cython.locals(ply=Py_ssize_t, own=Py_ssize_t, other=Py_ssize_t, row=Py_ssize_t, rating=int)
    cdef inline void _add(self, Py_ssize_t cell, Py_ssize_t pressed) noexcept

    @cython.locals(ply=Py_ssize_t, first=Py_ssize_t, last=Py_ssize_t, best=int, index=Py_ssize_t)
    cpdef int take(self) noexcept

    @cython.locals(first=Py_ssize_t, count=Py_ssize_t, index=Py_ssize_t)
    cpdef list rated(self)
