cimport cython

from tictac_desktop.ai.searches.classic cimport c_sizes as sizes
from tictac_desktop.ai.searches.classic.board cimport Board

cdef int EMPTY, _CRAMPED

cpdef int context_of(Board board) noexcept

@cython.locals(higher=int)
cpdef int view_number(int side, int other_side) noexcept


@cython.final
cdef class Features:
    cdef Board _board
    cdef unsigned short[::1] views
    cdef Py_ssize_t numbers[sizes.A_SQUARE]

    @cython.locals(first=int, second=int, behind=int, bits=int)
    cdef void _number_views(self)

    @cython.locals(direction=int, role=int, pattern=int)
    cdef void read(self, int cell, int player) noexcept

    @cython.locals(end=int, index=int, cell=int, feature=int)
    cpdef int write_all(self, unsigned short[::1] rows) noexcept

    @cython.locals(direction=int, sight=int)
    cdef bint _has_mark_in_sight(self, int cell) noexcept
