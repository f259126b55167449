"""The tables that a game can be played on. A new one is a subclass of `Table`, and a row here."""

from tictac_desktop.engine import Rules
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.theme import CONTRAST, LIGHT_CONTRAST, Theme
from tictac_desktop.ui.tables.base import Table
from tictac_desktop.ui.tables.chalk import Chalk
from tictac_desktop.ui.tables.paper import Paper
from tictac_desktop.ui.tables.plain import Plain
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
    table = table_named(name)
    return table.for_five() if rules.five_in_a_row else table


def table_for(name: str, theme: Theme, rules: Rules) -> Table:
    """The table to paint. In high contrast every one is plain."""
    return _PLAIN[theme.dark] if theme.high_contrast else table_laid(name, rules)


def current_table(styling: Styling, rules: Rules) -> Table:
    return table_for(styling.board_look, styling.theme, rules)
