"""A kind of game that brings nothing but its rules."""

from types import MappingProxyType

from tictac_desktop.ai import kinds as ai_kinds
from tictac_desktop.engine import Outcome
from tictac_desktop.engine import kinds as engine_kinds
from tictac_desktop.engine.kinds.base import Kind
from tictac_desktop.engine.shape import Shape
from tictac_desktop.ui import kinds as ui_kinds


class Avoid(Kind):
    """3×3, where three in a row loses."""

    id, name = "avoid", "Avoid three"
    presets = MappingProxyType({"avoid": Shape(3, 3, 3)})

    def outcome(self, board, square, mark):
        if runs := board.runs_through(square, mark):
            return Outcome(1 - mark, runs)
        return super().outcome(board, square, mark)


def add(kind, set_item=dict.__setitem__):
    """A row in each table."""
    set_item(engine_kinds.KINDS, kind.id, kind)
    set_item(ai_kinds.KINDS, kind.id, ai_kinds.KindAI())
    set_item(ui_kinds.KINDS, kind.id, ui_kinds.KindUI())
