"""The coach's thinking: hints, analysis, game review and puzzles.

Nothing is imported here, so that the window can read `results` without loading a search.
"""
