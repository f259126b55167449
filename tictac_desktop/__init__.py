"""TicTac: tic-tac-toe and its relatives, for two or three players."""

__version__ = "2.0.0"
