cimport cython

from tictac_desktop.ai.searches.ultimate.board cimport Board

cdef double _along_rows(double* of) noexcept

@cython.final
cdef class Judge:
    cdef int[::1] _ternary
    cdef double[::1] _claims
    cdef double[9] _mine, _theirs
    cdef double[4] _initiative
    cdef double _rows, _damping, _threatened, _free_move

    cdef inline double claim(self, int mine, int theirs) noexcept

    @cython.locals(free=int, turn=int, threats=int, small=int, mine=int, theirs=int, boards=int,
                   gain=double, own=double, rival=double, total=double)
    cpdef double score(self, Board board) noexcept
