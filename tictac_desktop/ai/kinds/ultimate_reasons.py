"""The reasons that only Ultimate has. The comments are as in `core/reasons.py`."""

from enum import auto

from tictac_desktop.ai.core.reasons import AnyDeed, AnyLapse, AnyReason


class UltimateReason(AnyReason):
    KEEPS_AWAY = auto()  # After another move, `player` could win the game on the `squares`.
    CORNERS = auto()  # The mover wins after every answer by `player`.
    TAKES_BOARD = auto()  # One that can be part of the mover's three in a row.
    DECLINES_BOARD = auto()  # The `squares` win a board, but give `player` one or a free choice.
    SAVES_BOARD = auto()  # `player` would win a small board on this square.
    SENDS_SAFELY = auto()  # After another move, `player` could win a board on the `squares`.
    GIVES_NO_CHOICE = auto()  # After another move, `player` could choose any board.
    MAKES_PAIR = auto()  # It gets ready to win its small board on the `squares`.
    SENDS_THERE = auto()  # `player` must play in the board that it names.


class UltimateLapse(AnyLapse):
    """The player of the first seven is the rival, who can now play the key."""

    SENT_TO_WIN = auto()  # To the board in which the key wins the game.
    FREED_TO_WIN = auto()  # With a free choice, the key wins the game.
    NEEDED_BOARD = auto()  # The key wins the second board of a row that is open.
    COSTLY_BOARD = auto()  # The move won a board, and the key wins one back.
    GAVE_BOARD = auto()  # Sent them to a board that the key wins.
    FREE_CHOICE = auto()  # They may play in any board. There is a key only if it wins one.
    SENT_TO_BLOCK = auto()  # The key is a square on which the one at fault would win a board.
    MISSED_BOARD = auto()  # The key wins a small board.
    USELESS_BOARD = auto()  # The move won a board that can be in nobody's three in a row.
    LEFT_BOARD = auto()  # The key blocks the rival's two in a small board.
    MISSED_PAIR = auto()  # The key gets ready to win a small board on the squares.
    CORNERED = auto()  # The player wins after the key, whatever the answer.


class UltimateDeed(AnyDeed):
    TAKES_BOARD = auto()
    SAVES_BOARD = auto()  # The rival would have won a small board there.
    FREES = auto()  # The rival may choose among boards.
    SENDS = auto()  # To the board that its square names.

    @property
    def dull(self) -> bool:
        return self is UltimateDeed.SENDS
