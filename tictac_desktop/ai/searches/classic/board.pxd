cimport cython
from libc.stdint cimport int64_t, uint16_t

from tictac_desktop.ai.searches.classic cimport codes
from tictac_desktop.ai.searches.classic.lines cimport LineReader

cdef int EMPTY, WALL, CROSS, NOUGHT, DOUBLE_THREE
cdef int64_t WALLED

cdef enum:
    C_PLY_SLOTS = 136  # PLY_SLOTS of cells.py, which C needs when it compiles.


@cython.final
cdef class Board:
    cdef readonly object rules
    cdef readonly int target, size, empty, ply, turn
    cdef readonly bint has_fouls, marks_can_harm
    cdef bint exact[2]
    cdef Py_ssize_t change_count, open_count
    cdef int steps[4]
    cdef uint16_t cells[1024]
    cdef uint16_t codes[2048]
    cdef uint16_t patterns[2048]
    cdef uint16_t threats[2048]
    cdef int counts[32]
    cdef uint16_t open_cells[1024]
    cdef readonly int played[C_PLY_SLOTS]
    cdef int64_t keys[C_PLY_SLOTS]
    cdef Py_ssize_t first_change[C_PLY_SLOTS]
    cdef int marked_lines[C_PLY_SLOTS * 8]
    cdef unsigned short[::1] changes

    cdef LineReader _reader
    cdef int _reach
    cdef list _all_cells, _bare_lines
    cdef int64_t _empty_keys[2]
    cdef int64_t _mark_keys[2048]
    cdef int64_t _lines[512]
    cdef int _usable_lines[256]
    cdef int _usable_count
    cdef unsigned char _room[8192]
    cdef unsigned char[::1] _known_shapes
    cdef unsigned short[::1] _known_codes

    @cython.locals(cell=int, mark=int, index=int)
    cpdef bint load(self, position, budget) except -1

    cdef void _know(self, int code, int pattern)

    @cython.locals(left=int, down=int, right=int, up=int, way=int, room=int)
    cdef void _measure_room(self, int cell)

    @cython.locals(player=int, code=int)
    cdef void _read_afresh(self, int cell) noexcept

    @cython.locals(code=int, direction=int, line=int, crosses=int64_t, noughts=int64_t, shapes=int)
    cdef int read_code(self, int cell, int player) noexcept

    @cython.locals(line=int, first=int)
    cdef int sight(self, int cell, int player, int direction) noexcept

    cdef void toggle_cross(self, int cell) noexcept

    @cython.locals(player=int, direction=int, first=Py_ssize_t, last=Py_ssize_t, change=Py_ssize_t,
                   slot=Py_ssize_t, code=int, description=int)
    cpdef void place(self, int cell) noexcept

    @cython.locals(cell=int, first=Py_ssize_t, change=Py_ssize_t)
    cpdef void undo(self) noexcept

    @cython.locals(mark=int64_t, direction=int)
    cdef inline void _flip(self, int cell, int player) noexcept

    @cython.locals(line=int, place=int, crosses=int64_t, noughts=int64_t, step=int, shift=int,
                   ahead=int, behind=int, index=int, offset=int, shapes=int, slot=Py_ssize_t,
                   marked=Py_ssize_t)
    cdef inline Py_ssize_t _reread(self, Py_ssize_t last, int cell, int direction,
                                   bint flanks) noexcept

    cdef inline Py_ssize_t _note(self, Py_ssize_t last, Py_ssize_t slot, int code) noexcept

    @cython.locals(view=int64_t)
    cdef inline int _shapes(self, int64_t crosses, int64_t noughts, int place, bint flanks) noexcept

    @cython.locals(index=Py_ssize_t)
    cdef inline int _describe(self, int player, int code) noexcept

    @cython.locals(threat=int)
    cdef int _work_out(self, int player, int code) noexcept

    @cython.locals(old=int, new=int)
    cdef inline void _set(self, Py_ssize_t slot, int code, int description) noexcept

    cpdef int mark(self, int cell) noexcept
    cpdef int shape(self, int cell, int player, int direction) noexcept
    cpdef int threat(self, int cell, int player) noexcept

    @cython.locals(full=int64_t, total=int64_t, index=int, line=int, own=int64_t, blocked=int64_t)
    cpdef bint can_be_held(self, int player) noexcept

    @cython.locals(index=Py_ssize_t, cell=int, stretches=int64_t, direction=int, near=int64_t)
    cdef bint _may_block_foul(self) noexcept


@cython.locals(column=int, row=int)
cdef int _line(int cell, int direction) noexcept
cdef int _place(int cell, int direction) noexcept

@cython.locals(across=int, up=int)
cdef int _distance(int cell, int other) noexcept
