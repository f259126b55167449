"""Tools for the Classic computer player: see docs/dev/computer-classic.md."""
