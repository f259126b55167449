cimport cython

from tictac_desktop.ai.searches.ultimate.board cimport Board

@cython.final
cdef class Judge:
    cdef int[::1] _ternary
    cdef double[::1] _claims
    cdef double[9] _mine, _theirs
    cdef double[4] _initiative
    cdef double _rows, _damping, _threatened, _free_move

    cpdef double claim(self, int mine, int theirs) noexcept

    @cython.locals(free=int, total=double, small=int, mine=int, theirs=int, own=double,
                   rival=double, threat=int, gain=double, at=int, a=int, b=int, c=int)
    cpdef double score(self, Board board) noexcept
