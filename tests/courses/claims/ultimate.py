"""What lessons say of Ultimate. Small boards are named by their places, such as "top-left"."""

from tictac_desktop.engine.kinds.ultimate import ROWS_OF_THREE, owners, small_board_of, squares_of

NAMES = [
    *("bottom-left", "bottom", "bottom-right"),
    *("left", "middle", "right"),
    *("top-left", "top", "top-right"),
]


def in_play(position):
    return {NAMES[small_board_of(at)] for at in position.legal_moves()}


def boards(position, mark):
    return [name for name, owner in zip(NAMES, owners(position), strict=True) if owner == mark]


def gaps(holders, mark):
    """The free places among nine that would give `mark` a row of three."""
    return {
        free
        for row in ROWS_OF_THREE
        for free in row
        if holders[free] is None and all(holders[each] == mark for each in row if each != free)
    }


def threats(position, mark):
    """The squares that would win the game, in play or not."""
    needed = map(squares_of, gaps(owners(position), mark))
    return [each[i] for each in needed for i in gaps(list(map(position.mark_at, each)), mark)]


def takes_a_board(position, move):
    return boards(position.play(move), position.to_move) != boards(position, position.to_move)


FACTS = {
    "in play": in_play,
    "boards": boards,
    "threats": threats,
    "free moves": lambda position: [
        move for move in position.legal_moves() if len(in_play(position.play(move))) > 1
    ],
    "takes a board": lambda position: [
        move for move in position.legal_moves() if takes_a_board(position, move)
    ],
}
GOALS = {
    "take a board": takes_a_board,
    "send to": lambda position, move, name: in_play(position.play(move)) == {name},
}
