"""Hypothesis strategies shared by the tests."""

import random

from hypothesis import strategies as st

from tictac_desktop.engine import Position, Rules


@st.composite
def rules(draw, max_side=8):
    columns, rows = draw(st.integers(3, max_side)), draw(st.integers(3, max_side))
    target = draw(st.integers(3, max(columns, rows)))
    return Rules(columns, rows, target, draw(st.integers(2, 3)), draw(st.booleans()))


@st.composite
def positions(draw, max_side=8):
    """Any point of a random game, its end included."""
    position = Position(draw(rules(max_side)))
    rng = random.Random(draw(st.integers(0, 2**32)))
    for _ in range(rng.randint(0, 2 * len(position.cells))):
        if position.outcome is None:
            position = position.play(rng.choice(position.legal_moves()))
    return position
