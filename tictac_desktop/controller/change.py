"""What the manager's one signal says has happened. A view that only redraws need not look."""

from enum import Flag, auto


class Change(Flag):
    STATE = 0  # Nothing but what is thought, advised or paused.
    SELECTION = auto()  # What is selected or typed.
    EDIT = auto()  # The game is not as it was saved.
    POSITION = auto()  # The board may show another position.
    GAME = auto()  # Of another game.
    MOVE = auto()  # A move was made.
    CHOICE = auto()  # A side was chosen, in Swap2.
    RESULT = auto()  # A game, a lesson or a puzzle has just ended.
    ACTIVITY = auto()  # Something else has the board.
    MESSAGE = auto()  # There is a refusal or a hint, for a screen reader to speak.
