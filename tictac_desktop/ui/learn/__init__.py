"""The Learn page: a course for each game, and the puzzles of the day."""
