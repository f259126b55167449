cimport cython
from libc.stdint cimport int64_t

from tictac_desktop.ai.searches.classic cimport c_sizes as sizes
from tictac_desktop.ai.searches.classic.board cimport C_PLY_SLOTS, Board
from tictac_desktop.ai.searches.classic.regions cimport Regions

cdef int SUREST


@cython.final
cdef class Evaluation:
    cdef Board _board
    cdef Regions _regions
    cdef short _weights[sizes.HIDDEN * sizes.SUMMARY]
    cdef short _biases[sizes.CONTEXTS * sizes.HIDDEN]
    cdef short _outputs[sizes.HIDDEN]
    cdef short _interest_weights[sizes.BOTH * sizes.HIDDEN]
    cdef short _interest_biases[sizes.BOTH]
    cdef short _interests[sizes.BOTH]
    cdef short _hidden[C_PLY_SLOTS * sizes.HIDDEN]
    cdef int64_t _keys[C_PLY_SLOTS]
    cdef int _scores[C_PLY_SLOTS]

    @cython.locals(ply=Py_ssize_t)
    cpdef int score(self) noexcept

    @cython.locals(context=Py_ssize_t, score=int, unit=Py_ssize_t, total=int, index=Py_ssize_t)
    cdef void _work_out(self, Py_ssize_t ply) noexcept

    @cython.locals(first=Py_ssize_t, unit=Py_ssize_t, total=int, index=Py_ssize_t)
    cpdef void take_interest(self) noexcept

    @cython.locals(total=int, unit=Py_ssize_t, value=short)
    cpdef int appeal(self, int cell) noexcept
