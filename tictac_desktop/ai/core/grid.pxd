cimport cython

@cython.final
cdef class Grid:
    cdef readonly int columns, rows, target, players, size, lines, span
    cdef readonly bint gives_lines
    cdef readonly int marks, turn, open_lines, blank_windows
    cdef readonly int[::1] cells, placed, finishes, finishing, danger, barred, potential, worth
    cdef readonly int[::1] column_of, row_of, line_start, line_step, line_length, room
    cdef readonly int[::1] through, reach, owner, filled, spoilers, gaps

    @cython.locals(square=int, line=int, upright=bint)
    cdef _lay_out_lines(self)

    @cython.locals(window=int, across=int, up=int, first=int, column=int, row=int, step=int,
                   square=int)
    cdef _lay_out_windows(self, directions)

    cpdef bint wins(self, int player, int square) noexcept
    cpdef bint is_safe(self, int line, int player) noexcept
    cpdef bint can_win(self, int player) noexcept

    @cython.locals(player=int, start=int, index=int, window=int, filled=int)
    cpdef void place(self, int square) noexcept

    @cython.locals(square=int, player=int, start=int, index=int, window=int, filled=int)
    cpdef void undo(self) noexcept

    cpdef void rewind(self, int marks) noexcept

    @cython.locals(column=int, row=int)
    cdef void _add_room(self, int square, int change) noexcept

    @cython.locals(before=int, column=int, row=int)
    cdef void _add_finish(self, int player, int square, int change) noexcept
