"""TicTac: Classic tic-tac-toe and Line choice, for two or three players."""

__version__ = "1.1.0"
