cimport cython

from tictac_desktop.ai.searches.ultimate.board cimport Board
from tictac_desktop.ai.searches.ultimate.judge cimport Judge

cdef int FIRST

@cython.final
cdef class Moves:
    cdef Board _board
    cdef Judge _judge
    cdef int[::1] _moves, _promise

    @cython.locals(board=Board, start=int, end=int, boards=int, small=int, cells=int, move=int)
    cpdef int gather(self, int first, bint careful) noexcept

    @cython.locals(start=int, best=int, here=int, at=int, move=int)
    cpdef int take(self, int index, int count) noexcept

    @cython.locals(board=Board, promise=int)
    cdef int _judged(self, int move) noexcept

    @cython.locals(board=Board, small=int, cell=int, promise=int)
    cdef int _guessed(self, int move) noexcept
