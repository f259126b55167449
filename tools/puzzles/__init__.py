"""The parts of tools/make_puzzles.py."""
