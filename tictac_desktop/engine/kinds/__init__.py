"""The kinds of game, each with its rules of play. They are offered in this order."""

from tictac_desktop.engine.kinds.base import Kind
from tictac_desktop.engine.kinds.classic import Classic
from tictac_desktop.engine.kinds.drop_four import DropFour
from tictac_desktop.engine.kinds.line_choice import LineChoice
from tictac_desktop.engine.kinds.ultimate import Ultimate
from tictac_desktop.engine.kinds.vanishing import Vanishing

KINDS: dict[str, Kind] = {
    kind.id: kind for kind in (Classic(), LineChoice(), Ultimate(), DropFour(), Vanishing())
}
