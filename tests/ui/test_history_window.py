"""The History window on a real database, without the rest of the app."""

import re
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from PySide6.QtCore import QObject, QPoint, Qt, Signal
from PySide6.QtGui import QAccessible, QColor, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QScrollArea, QWidget

from tests.storage.games import damage, game_of, result_of
from tictac_desktop.controller.notices import Notices
from tictac_desktop.controller.stored_values import StoredValues
from tictac_desktop.engine import PRESETS, Ending, Game, Player, Position, Result
from tictac_desktop.engine.match import Match
from tictac_desktop.engine.players import Person
from tictac_desktop.storage.history.database import History
from tictac_desktop.storage.user.settings import Settings
from tictac_desktop.ui.dialogs.message_box import MessageBox
from tictac_desktop.ui.history.window import HistoryWindow
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.theme import THEMES

X_WINS, DRAW = "a1 b1 a2 b2 a3", "b2 a1 a2 c2 b1 b3 c1 a3 c3"
ANN, BO = "<b>Ann</b>", "Bo & %1"
PLAYERS, RESULT, DATE = 1, 2, 3


class Shelf(QObject):
    """As much of the controller's archive as the window uses."""

    changed = Signal()

    def __init__(self, history):
        super().__init__()
        self.history = history

    def update(self):
        pass

    def delete(self, ids):
        self.history.delete(ids)
        self.changed.emit()


@pytest.fixture
def history(folders):
    return History(folders.history)


@pytest.fixture
def people(history):
    return tuple(
        Player(history.people.add(Person(name, colour=colour)))
        for name, colour in ((ANN, 3), (BO, 4))
    )


@pytest.fixture
def played(history, people):
    """A win for each person, a draw with the computer, and a game given up."""
    history.keep(
        game_of(X_WINS, players=people),
        game_of("c3 " + X_WINS, players=people),
        game_of(DRAW, players=(people[0], Player(level=2))),
        game_of("a1 b2", PRESETS["6x6"], people),
    )


@pytest.fixture
def show(qtbot, folders, history):
    qtbot.addWidget(parent := QWidget())

    def show(tab="games", theme="light", **options):
        parent.stored_settings = StoredValues(
            folders.settings, Settings(theme=theme), Notices(parent)
        )
        styling = Styling(parent.stored_settings, parent)
        styling.restyle()
        window = HistoryWindow(parent, Shelf(history), styling, **options)
        window.show_tab(tab)
        with qtbot.waitActive(window):
            window.open()
        return window

    return show


def press(*keys):
    for key in keys:
        QTest.keySequence(QApplication.focusWindow(), QKeySequence(key))
        QApplication.processEvents()


def click(widget, point=None):
    point = widget.mapTo(widget.window(), point or widget.rect().center())
    QTest.mouseClick(widget.window().windowHandle(), Qt.MouseButton.LeftButton, pos=point)
    QApplication.processEvents()


def button(window, text):
    buttons = window.findChildren(QAbstractButton)
    return next(each for each in buttons if each.text().replace("&", "") == text)


def choose(box, text):
    box.setFocus()
    press("Home", *["Down"] * box.findText(text))
    assert box.currentText() == text


def cells(table):
    """Without plural endings, which depend on whether a translation is loaded."""
    rows = table.model()
    columns = range(rows.columnCount())
    texts = [[rows.index(row, each).data() for each in columns] for row in range(rows.rowCount())]
    return [[re.sub(r"(?<=win|raw)(s|\(s\))", "", text) for text in row] for row in texts]


def column(table, number, line=0):
    return [[*row[number].split("\n"), ""][line] for row in cells(table)]


def test_the_list_and_its_filters(played, show):
    games = show().games
    assert column(games.table, RESULT) == ["Unfinished", "Draw", f"{BO} won", f"{ANN} won"]
    choose(games.rules, "3×3")
    choose(games.player, BO)
    assert column(games.table, RESULT) == [f"{BO} won", f"{ANN} won"]
    choose(games.outcome, "Lost")
    assert column(games.table, RESULT) == [f"{ANN} won"]
    choose(games.outcome, "Drawn")
    assert (games.message.isVisible(), games.message.text()) == (True, "No games match.")


@pytest.mark.parametrize(("tab", "text"), [("games", f"{BO} won"), ("standings", "Lost 1")])
def test_a_screen_reader_gets_a_name_for_each_control_and_the_rows(played, show, tab, text):
    window = show(tab)
    readers = [
        QAccessible.queryAccessibleInterface(widget)
        for widget in window.findChildren(QWidget)
        if widget.isVisible() and widget.focusPolicy() & Qt.FocusPolicy.TabFocus
    ]
    assert all(reader.text(QAccessible.Text.Name) for reader in readers)
    table = QAccessible.queryAccessibleInterface(window.focusWidget())
    assert any(
        text in table.child(n).text(QAccessible.Text.Name) for n in range(table.childCount())
    )


def test_a_result_says_why_and_whether_there_was_help(history, people, show):
    three, out_of_time = (*people, Player.named("Owl")), Result.lost_by(2, Ending.TIME, 3)
    history.keep(
        game_of(X_WINS, players=people, helped=True),
        result_of(0, *people, seats=(1, 0)),
        result_of(None, *people),
        game_of("a1", PRESETS["line-choice-3"], three, declared=out_of_time),
    )
    assert [row[RESULT] for row in cells(show().games.table)] == [
        f"{ANN} and {BO} won\nOwl ran out of time",
        "Draw\nagreed by the players",
        f"{BO} won\n{ANN} gave up",
        f"{ANN} won\nthree in a row · not rated",
    ]


def test_recent_days_are_named(history, show):
    noon = datetime.now().replace(hour=12)
    days = [(noon - timedelta(days=ago)).astimezone(UTC) for ago in range(3)]
    history.keep(*(game_of("a1", started=day) for day in days))
    today, yesterday, before = column(show().games.table, DATE)
    assert (today, yesterday) == ("Today", "Yesterday")
    assert str(days[2].astimezone().day) in before


def test_imported_games_stay_apart(history, played, show):
    window = show()
    assert not window.games.source.isVisible()
    window.close()
    history.keep(
        result_of(0, Player.named("Master"), Player.named("Pupil"), imported=True, date="1996-12")
    )
    games = (window := show()).games
    assert (len(cells(games.table)), games.player.findText("Master")) == (4, -1)
    choose(games.source, "Imported games")
    assert (column(games.table, RESULT), column(games.table, DATE)) == (["Master won"], ["1996-12"])
    press("Ctrl+Tab")
    assert "Master" not in column(window.standings.players, 0)


def test_search_by_keyboard_never_opens_a_game_unseen(history, played, show, qtbot):
    game = game_of("b2", players=(Player.named("Owl"), Player()))
    game.played.comment = "A fine start"
    history.keep(game, game_of("a1"))
    window = show("standings")
    press("Ctrl+F", *"FINE")
    with qtbot.assertNotEmitted(window.chosen):
        press("Return")
    assert column(window.games.table, PLAYERS) == ["X Owl"]
    press("Ctrl+F", *"OWLS")
    qtbot.waitUntil(window.games.message.isVisible)
    press("Backspace", "Return")
    with qtbot.waitSignal(window.chosen) as chosen:
        press("Return")
    assert chosen.args[0].id == game.id


@pytest.fixture
def match_ids(history, people):
    """A match of three games, newest first, after a single game."""
    history.keep(game_of("a1"))
    match, ids = Match(people), []
    for winner in (1, 0, 0):
        game = Game.of_match(match, Position(PRESETS["3x3"]))
        game.declared = Result(winner, Ending.RESIGNATION)
        history.keep(game)
        match, ids = match.after(game.round(game.result)), [game.id, *ids]
    return ids


def test_a_match_has_a_heading_with_its_score(match_ids, show, qtbot):
    window = show()
    assert column(window.games.table, 0) == [
        f"Match · {BO}: 2 · {ANN}: 1",
        *(f"Game {number} · Classic" for number in (3, 2, 1)),
        "Classic",
    ]
    with qtbot.waitSignal(window.reviewed) as reviewed:
        click(button(window, "Review"))
    assert reviewed.args[0].id == match_ids[0]


def test_deleting_a_match_asks_first(history, match_ids, show):
    window = show(on_board=match_ids[0])
    press("Shift+Down", "Del")
    question = window.findChild(MessageBox)
    assert question.text().startswith("Delete 3 game")
    assert "on the board" in question.text()
    click(button(question, "Cancel"))
    assert len(history.ids()) == 4
    click(button(window, "Delete…"))
    click(button(window.findChildren(MessageBox)[-1], "Delete"))
    assert (column(window.games.table, 0), len(history.ids())) == (["Classic"], 1)
    assert window.games.table.columnSpan(0, 0) == 1


def test_a_bad_row_is_shown_as_such_and_can_be_deleted(history, played, show):
    damage(history, "UPDATE games SET rules = 'x', seat0 = '?' WHERE rowid = 3")
    window = show()
    table = window.games.table
    assert column(table, 0) == ["Classic", "A damaged game", "Classic", "Classic"]
    click(table.viewport(), QPoint(9, table.rowViewportPosition(1) + 9))
    press("Del")
    click(button(window.findChild(MessageBox), "Delete"))
    assert column(table, 0) == ["Classic"] * 3


def test_a_long_list_is_read_a_page_at_a_time(history, show, qtbot):
    history.keep(*(game_of("a1", players=(Player.named(f"P{n}"), Player())) for n in range(120)))
    with qtbot.waitSignal(show().chosen) as chosen:
        press("End", "Return")
    assert chosen.args[0].players[0].name == "P0"


def test_ctrl_tab_switches_tabs_and_the_buttons_keep_their_places(played, show):
    window = show()
    buttons = [button(window, text) for text in ("Review", "Resume", "Close")]
    before = [each.x() for each in buttons]
    press("Ctrl+Tab")
    assert (window.standings.players.hasFocus(), buttons[0].isVisible()) == (True, False)
    press("Ctrl+Tab")
    assert (window.games.table.hasFocus(), [each.x() for each in buttons]) == (True, before)


def test_the_standings_follow_the_keyboard(history, people, played, show, qtbot):
    history.keep(*(result_of(1, *people, rules=PRESETS["6x6"]) for _ in range(2)))
    tab = show("standings").standings
    assert cells(tab.players) == [
        [f"{BO}\nDrawn 0 · Lost 1\n3 win in a row!", "3\nLeader"],
        [f"{ANN}\nDrawn 1 · Lost 3", "1"],
        ["Dot\nDrawn 1 · Lost 0", "0"],
    ]
    assert cells(tab.rivals) == [[ANN, "3 : 1"]]
    press("Down")
    assert cells(tab.rivals) == [[BO, "1 : 3"], ["Casual", "0 : 0 · 1 draw"]]
    press("Tab", "Down")
    kind, rating = cells(tab.ratings)[1]
    assert tab.graph.accessibleName() == f"Ratings in {kind}" == "Ratings in 6×6"
    assert tab.graph.accessibleDescription().startswith(f"{ANN} went from 1000 to {rating} in 2 ")
    press("Shift+Tab", "Down")
    assert tab.graph.accessibleName() == "Dot always has a rating of 800."
    choose(tab.rules, kind)
    assert column(tab.players, 1) == ["2", "0"]


def test_guests_stand_aside_for_the_family_and_count_as_one_rival(history, people, show):
    history.keep(result_of(0, Player(), Player()))
    assert column(show("standings").standings.players, 0) == ["Player 1", "Player 2"]
    history.keep(result_of(0, people[0], Player()), result_of(1, Player(), people[0]))
    tab = show("standings").standings
    assert (column(tab.players, 0), cells(tab.rivals)) == ([ANN], [["Guests", "2 : 0"]])


def test_nobody_leads_who_only_ties(history, people, show):
    history.keep(result_of(0, *people), result_of(1, *people))
    assert (column(show("standings").standings.players, 1), history.leader()) == (["1", "1"], None)


def test_a_player_without_a_rating_is_told_why(history, people, show):
    history.keep(replace(result_of(0, *people), helped=True))
    said = show("standings").standings.graph.accessibleName()
    assert said.startswith(
        f"None of the games of {ANN} was rated. A game is not rated after a hint"
    )


def test_kinds_of_game_that_are_rated_apart_have_different_names(history, people, show):
    club = [replace(PRESETS["15x15"], variant=name) for name in ("freestyle", "exact", "renju")]
    kinds = [*club, replace(club[0], target=4)]
    history.keep(*(result_of(0, *people, rules=rules) for rules in kinds))
    assert sorted(column(show("standings").standings.ratings, 0)) == [
        "15×15",
        "15×15 · Exactly five",
        "15×15 · Renju",
        "15×15 · four in a row",
    ]


def test_many_games_are_all_rated(history, people, show):
    history.keep(*(result_of(n % 2, *people) for n in range(1500)))
    window = show()
    window.show_tab("standings")
    tab = window.standings
    assert column(tab.players, 1) == ["750", "750"]
    assert "in 1500 game" in tab.graph.accessibleDescription()


@pytest.mark.parametrize(
    ("tab", "text"), [("games", "No games yet"), ("standings", "Finish a game")]
)
def test_an_empty_or_unusable_history_says_so(history, show, tab, text):
    window = show(tab)
    assert getattr(window, tab).message.text().startswith(text)
    window.close()
    history.path.mkdir(parents=True)
    assert "cannot be opened" in getattr(show(tab), tab).message.text()


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("tab", ["games", "standings"])
def test_a_small_screen_shows_everything_in_the_players_colours(history, played, show, theme, tab):
    history.people.update(replace(history.people.named(BO), name=BO * 50))
    window = show(tab, theme)
    window.resize(768, 432)
    QApplication.processEvents()
    scroller = window.findChild(QScrollArea)
    assert (scroller.horizontalScrollBar().maximum(), window.width()) == (0, 768)
    assert (scroller.verticalScrollBar().maximum(), window.height()) == (0, 432)
    image = (window.games.table if tab == "games" else window.standings.graph).grab().toImage()
    pixels = {image.pixel(x, y) for x in range(image.width()) for y in range(image.height())}
    assert QColor(THEMES[theme].swatches[3]).rgb() in pixels
