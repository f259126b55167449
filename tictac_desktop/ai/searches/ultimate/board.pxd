cimport cython
from libc.stdint cimport int64_t

cdef int ALL, EVERY_ROW, NEVER

@cython.final
cdef class Board:
    cdef readonly int[::1] finishes, touched, lowest, count, row_cells
    cdef int64_t[::1] _keys
    cdef readonly int[18] marks
    cdef readonly int[2] won
    cdef int[656] _trail
    cdef int64_t[82] _past_keys
    cdef readonly int open, playable, room, ply, turn
    cdef int64_t _key

    cpdef int64_t key(self) noexcept

    @cython.locals(small=int, cell=int, x=int, o=int, at=int)
    cpdef void place(self, int move) noexcept

    @cython.locals(at=int, small=int)
    cpdef void undo(self) noexcept

    cpdef void rewind(self) noexcept

    @cython.locals(bit=int, at=int)
    cdef void _set(self, int small, int x, int o) noexcept

    cpdef int threats(self, int small, int player) noexcept

    @cython.locals(boards=int, small=int, cells=int)
    cpdef int winning_move(self) noexcept

    @cython.locals(fewest=int, rows=int, row=int, needed=int, at=int)
    cpdef int marks_needed(self, int player) noexcept

    @cython.locals(mine=int, theirs=int)
    cdef int _needed_in(self, int small, int player) noexcept
