"""The parts of the result card."""
