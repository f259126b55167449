cimport cython
from libc.stdint cimport int64_t

from tictac_desktop.ai.searches.classic cimport c_sizes as sizes
from tictac_desktop.ai.searches.classic.board cimport C_PLY_SLOTS, Board
from tictac_desktop.ai.searches.classic.features cimport context_of
from tictac_desktop.ai.searches.classic.regions cimport Regions

cdef int SUREST


@cython.final
cdef class Evaluation:
    cdef Board _board
    cdef Regions _regions
    cdef short _weights[sizes.HIDDEN * sizes.SUMMARY]
    cdef short _biases[sizes.CONTEXTS * sizes.HIDDEN]
    cdef short _output_weights[sizes.OUTPUTS * sizes.HIDDEN]
    cdef short _interest_weights[sizes.BOTH * sizes.HIDDEN]
    cdef short _interest_biases[sizes.BOTH]
    cdef short _interests[sizes.BOTH]
    cdef short _hidden[C_PLY_SLOTS * sizes.HIDDEN]
    cdef int64_t _keys[C_PLY_SLOTS]
    cdef int _answers[C_PLY_SLOTS * sizes.OUTPUTS]

    cpdef int score(self) noexcept
    cpdef int tension(self) noexcept
    cpdef int risk(self) noexcept
    cpdef int hope(self) noexcept

    @cython.locals(ply=Py_ssize_t)
    cdef inline int _answer(self, Py_ssize_t output) noexcept

    @cython.locals(context=Py_ssize_t, first=Py_ssize_t, unit=Py_ssize_t, total=int,
                   index=Py_ssize_t, output=Py_ssize_t, weight=short)
    cdef void _work_out(self, Py_ssize_t ply) noexcept

    @cython.locals(first=Py_ssize_t, unit=Py_ssize_t, total=int, index=Py_ssize_t)
    cpdef void take_interest(self) noexcept

    @cython.locals(total=int, unit=Py_ssize_t, value=short)
    cpdef int appeal(self, int cell) noexcept
