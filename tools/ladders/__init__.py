"""The parts of tools/make_ladders.py."""
