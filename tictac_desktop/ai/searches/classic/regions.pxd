cimport cython
from libc.stdint cimport int64_t

from tictac_desktop.ai.searches.classic cimport c_sizes as sizes
from tictac_desktop.ai.searches.classic.board cimport C_PLY_SLOTS, Board
from tictac_desktop.ai.searches.classic.features cimport Features

cdef int CROSS, EMPTY, _MARGIN


@cython.final
cdef class Regions:
    cdef Board _board
    cdef Features _features
    cdef short[::1] _inputs
    cdef short _blocks[C_PLY_SLOTS * sizes.MOST_BLOCKS * sizes.BOTH]
    cdef short _units[sizes.BOTH]
    cdef int _sums[sizes.BOTH]
    cdef int _products[sizes.UNITS]
    cdef short summary[sizes.SUMMARY]
    cdef short square[sizes.BOTH]
    cdef unsigned short _block_of[1024 + 2 * 4 * 33]
    cdef int64_t _keys[C_PLY_SLOTS]
    cdef Py_ssize_t _across, _regions, _length

    @cython.locals(unit=Py_ssize_t, first=Py_ssize_t, region=Py_ssize_t, player=Py_ssize_t,
                   start=Py_ssize_t, total=int)
    cdef void summarise(self) noexcept

    @cython.locals(unit=Py_ssize_t, feature=Py_ssize_t, row=Py_ssize_t)
    cdef void look_at(self, int cell) noexcept

    @cython.locals(upper=Py_ssize_t, unit=Py_ssize_t, product=int)
    cdef inline void _add_region(self, Py_ssize_t lower) noexcept

    @cython.locals(ply=Py_ssize_t, known=Py_ssize_t, source=Py_ssize_t, target=Py_ssize_t,
                   index=Py_ssize_t, earlier=Py_ssize_t, direction=Py_ssize_t)
    cdef void _catch_up(self) noexcept

    @cython.locals(first=Py_ssize_t, index=Py_ssize_t, cell=int, block=Py_ssize_t,
                   feature=Py_ssize_t)
    cdef void _add_up_board(self) noexcept

    @cython.locals(change=Py_ssize_t, slot=Py_ssize_t, old=Py_ssize_t, new=Py_ssize_t,
                   start=Py_ssize_t)
    cdef void _change_patterns(self, Py_ssize_t first, Py_ssize_t known) noexcept

    @cython.locals(crosses=Py_ssize_t, noughts=Py_ssize_t, step=Py_ssize_t, cell=Py_ssize_t,
                   mark=Py_ssize_t, place=Py_ssize_t, sight=Py_ssize_t, old=Py_ssize_t,
                   new=Py_ssize_t)
    cdef void _change_views(self, Py_ssize_t first, Py_ssize_t ply, Py_ssize_t direction) noexcept

    @cython.locals(unit=Py_ssize_t)
    cdef inline void _replace(self, Py_ssize_t block, Py_ssize_t old, Py_ssize_t new) noexcept


cdef int _limited(int value) noexcept
