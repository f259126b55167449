"""The rooms: the pages that stand beside the rail while nobody has the board."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QWidget

from tictac_desktop.controller.activities.home import FIRST_ROOM
from tictac_desktop.controller.session import Session
from tictac_desktop.language import translate
from tictac_desktop.ui.kit.actions import Actions, Keys
from tictac_desktop.ui.kit.styling import Styling


class Room(NamedTuple):
    """A room that can be built gets its command from this row.

    Its widget has a `refresh()`, which is called on entering and whenever the history changes.
    """

    name: str
    title: str
    icon: str
    command: str
    build: Callable[[Session, Styling, Actions], QWidget] | None = None
    menu_text: str = ""
    keys: tuple[Keys, ...] = ()


def rooms() -> list[Room]:
    """From the top of the rail down."""
    return [
        Room(
            FIRST_ROOM,
            translate("Rooms", "Play"),
            "play",
            "new",
            _home,
            translate("Rooms", "&New Game (Home)"),
            (QKeySequence.StandardKey.New,),
        ),
        Room(
            "ladder",
            translate("Rooms", "Ladder"),
            "mountain",
            "ladder",
            _ladder,
            translate("Rooms", "&Ladder"),
            ("Ctrl+D",),
        ),
        Room(
            "learn",
            translate("Rooms", "Learn"),
            "graduation-cap",
            "learn",
            _learn,
            translate("Rooms", "C&ourses"),
            ("Ctrl+Shift+U",),
        ),
        Room(
            "standings",
            translate("Rooms", "Standings"),
            "trophy",
            "standings",
            _standings,
            translate("Rooms", "St&andings"),
        ),
        Room(
            "history",
            translate("Rooms", "History"),
            "library",
            "history",
            _history,
            translate("Rooms", "&History"),
            ("Ctrl+Shift+H",),
        ),
    ]


def _home(session: Session, styling: Styling, actions: Actions) -> QWidget:
    from tictac_desktop.ui.home.page import HomePage

    return HomePage(session.choices, session.roster, session.match_activity, styling, actions)


def _ladder(session: Session, styling: Styling, actions: Actions) -> QWidget:
    from tictac_desktop.ui.ladder.page import LadderPage

    history, stored_settings = session.archive.history, session.stored_settings
    return LadderPage(session.ladder, session.learner, history, stored_settings, styling, actions)


def _learn(session: Session, styling: Styling, actions: Actions) -> QWidget:
    from tictac_desktop.ui.learn.page import LearnPage

    return LearnPage(session.activities, session.learner, styling)


def _standings(session: Session, styling: Styling, actions: Actions) -> QWidget:
    from tictac_desktop.ui.history.standings_room import StandingsRoom

    return StandingsRoom(session.archive, session.roster, styling, actions)


def _history(session: Session, styling: Styling, actions: Actions) -> QWidget:
    from tictac_desktop.ui.history.history_room import HistoryRoom

    return HistoryRoom(session.archive, session.roster, styling, actions)
