"""Tools for the Classic computer player: see docs/computer-classic.md."""
