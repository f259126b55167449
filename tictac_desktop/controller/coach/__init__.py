"""Hints and analysis, and the practice that borrows the board: lessons, puzzles and review."""
