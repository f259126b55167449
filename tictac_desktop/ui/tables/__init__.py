"""The tables that a game can be played on. A new one is a subclass of `Table`, and a row here."""

from functools import cache

from tictac_desktop.engine import Rules
from tictac_desktop.ui.kinds import ui_of
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.theme import CONTRAST, LIGHT_CONTRAST, Theme
from tictac_desktop.ui.tables.base import Table
from tictac_desktop.ui.tables.chalk import Chalk
from tictac_desktop.ui.tables.paper import Paper
from tictac_desktop.ui.tables.plain import Plain
from tictac_desktop.ui.tables.rack import Rack
from tictac_desktop.ui.tables.toy import Toy
from tictac_desktop.ui.tables.wood import Wood

TABLES: dict[str, Table] = {
    "toy": Toy(),
    "paper": Paper(),
    "chalk": Chalk(),
    "wood": Wood(),
}
_PLAIN = {theme.dark: Plain(theme) for theme in (CONTRAST, LIGHT_CONTRAST)}


def table_named(name: str) -> Table:
    """A name from a later version gets the first table."""
    return TABLES.get(name) or next(iter(TABLES.values()))


def table_laid(name: str, rules: Rules) -> Table:
    return _laid(table_named(name), rules)


def table_for(name: str, theme: Theme, rules: Rules) -> Table:
    """The table to paint. In high contrast every one is plain."""
    return _laid(_PLAIN[theme.dark] if theme.high_contrast else table_named(name), rules)


def current_table(styling: Styling, rules: Rules) -> Table:
    return table_for(styling.board_look, styling.theme, rules)


def _laid(table: Table, rules: Rules) -> Table:
    if ui_of(rules).board.upright:
        return _rack_of(table)
    return table.for_five() if rules.five_in_a_row else table


@cache
def _rack_of(table: Table) -> Table:
    return table.rack() or Rack(table)
