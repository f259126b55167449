"""History and Standings, on a real database."""

import re
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import product

import pytest
from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QAccessible, QColor, QImage, QPainter
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from tests.small_screen import is_cut_off, named
from tests.storage.games import damage, game_of, leader, result_of
from tictac_desktop.ai.ratings import level_ratings
from tictac_desktop.engine import PRESETS, Ending, Game, Player, Position, Result, Rules
from tictac_desktop.engine.clock import TimeControl
from tictac_desktop.engine.match import Match
from tictac_desktop.engine.players import FACES, Helps, Person
from tictac_desktop.storage.history.database import Entry, History
from tictac_desktop.ui.history.pictures import faces_for, paint_entry
from tictac_desktop.ui.kit.theme import THEMES

X_WINS, DRAW = "a1 b1 a2 b2 a3", "b2 a1 a2 c2 b1 b3 c1 a3 c3"
ANN, BO = "<b>Ann</b>", "Bo & %1"
RESULT, DETAILS, PLAYERS, DAY = range(4)  # The lines of a game's row.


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
def show(app):
    """Enters a room, after whatever the test has put into the history behind the app's back."""

    def show(name="history"):
        app.session.archive.changed.emit()
        app.command(name)
        return app.window.pages.current

    return show


def choose(app, box, text):
    box.setFocus()
    app.press("Home", *["Down"] * box.findText(text))
    assert box.currentText() == text


def rows(view):
    """Without plural endings, which depend on whether a translation is loaded."""
    model = view.model()
    texts = (model.index(row, 0).data() for row in range(model.rowCount()))
    return [re.sub(r"(?<= win)(s|\(s\))", "", text).splitlines() for text in texts]


def column(view, line):
    return [row[line] for row in rows(view)]


def test_a_game_of_stones_is_pictured_alike_whoever_played_it(app, history, people):
    app.session.stored_settings.change(board_look="wood")
    guests = [Player.guest(face) for face in FACES[:3]]
    pictures = []
    for players in (guests[:2], guests[1::-1], guests[:0:-1], people):
        entry = Entry.of(game_of("f6 g7 e5", PRESETS["11x11"], players))
        pictures.append(image := QImage(68, 68, QImage.Format.Format_RGB32))
        image.fill(0)
        with QPainter(image) as painter:
            paint_entry(painter, QRectF(image.rect()), app.window.styling, entry)
    assert pictures[1:] == pictures[:-1]


def test_the_list_and_its_filters(app, played, show):
    room = show()
    assert column(room.list, RESULT) == ["Unfinished", "Draw", f"{BO} won", f"{ANN} won"]
    choose(app, room.filters.rules, "3×3")
    choose(app, room.filters.player, BO)
    assert column(room.list, RESULT) == [f"{BO} won", f"{ANN} won"]
    choose(app, room.filters.outcome, "Lost")
    assert column(room.list, RESULT) == [f"{ANN} won"]
    choose(app, room.filters.outcome, "Drawn")
    assert (room.empty.isVisible(), room.empty.title.text()) == (True, "No games match")


@pytest.mark.parametrize(("name", "text"), [("history", f"{BO} won"), ("standings", "Lost 1")])
def test_a_screen_reader_gets_a_name_for_each_control_and_the_rows(played, show, name, text):
    room = show(name)
    readers = [
        QAccessible.queryAccessibleInterface(widget)
        for widget in room.findChildren(QWidget)
        if widget.isVisible() and widget.focusPolicy() & Qt.FocusPolicy.TabFocus
    ]
    assert all(reader.text(QAccessible.Text.Name) for reader in readers)
    table = QAccessible.queryAccessibleInterface(QApplication.focusWidget())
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
    assert [row[:PLAYERS] for row in rows(show().list)] == [
        [f"{ANN} and {BO} won", "Line choice · 6×6 · three players · Owl ran out of time"],
        ["Draw", "3×3 · agreed by the players"],
        [f"{BO} won", f"3×3 · {ANN} gave up"],
        [f"{ANN} won", "3×3 · three in a row · not rated"],
    ]


def test_everyone_has_the_face_that_they_played_with(history):
    ann = Player(history.people.add(Person("Ann", face="pig")))
    history.keep(
        result_of(0, ann, Player(level=3)),
        result_of(0, Player(), Player(), seats=(1, 0)),
        result_of(0, Player(), Player(level=1), seats=(1, 0)),
    )
    faces = [faces_for(entry.players) for entry in history.entries(history.ids())]
    assert faces == [["pip", "fox"], ["hare", "fox"], ["pig", "bolt"]]


def test_recent_days_are_named(history, show):
    noon = datetime.now().replace(hour=12)
    days = [(noon - timedelta(days=ago)).astimezone(UTC) for ago in range(3)]
    history.keep(*(game_of("a1", started=day) for day in days))
    today, yesterday, before = column(show().list, DAY)
    assert (today, yesterday) == ("Today", "Yesterday")
    assert str(days[2].astimezone().day) in before


def test_imported_games_stay_apart(app, history, played, show):
    assert not show().filters.source.isVisible()
    history.keep(
        result_of(0, Player.named("Master"), Player.named("Pupil"), imported=True, date="1996-12")
    )
    room = show()
    assert (len(rows(room.list)), room.filters.player.findText("Master")) == (4, -1)
    choose(app, room.filters.source, "Imported games")
    assert (column(room.list, RESULT), column(room.list, DAY)) == (["Master won"], ["1996-12"])
    assert "Master" not in column(show("standings").players, 0)


def test_search_by_keyboard_never_opens_a_game_unseen(app, history, played, show):
    game = game_of("b2", players=(Player.named("Owl"), Player.named("Elk")))
    game.played.comment = "A fine start"
    history.keep(game, game_of("a1"))
    room = show()
    app.press("Ctrl+F", *"FINE", "Return")
    assert (room.isVisible(), column(room.list, PLAYERS)) == (True, ["X Owl, O Elk"])
    app.press("Ctrl+F", *"OWLS")
    app.wait_until(room.empty.isVisible)
    app.press("Backspace", "Return", "Return")
    assert (room.isVisible(), app.game.id) == (False, game.id)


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


def test_a_match_has_a_heading_with_its_score(app, match_ids, show):
    heading, *games, single = rows(show().list)
    assert heading == ["Match", f"{BO}: 2, {ANN}: 1", "3×3 · Today"]
    assert [game[DETAILS].split(" · ")[0] for game in games] == ["Game 3", "Game 2", "Game 1"]
    assert single[DETAILS].startswith("3×3")
    app.push("Review")
    assert app.model.game.id == match_ids[0]


@pytest.mark.long
def test_deleting_a_match_asks_first(app, history, match_ids, show):
    app.activities.play(history.load(match_ids[0]), opened=True)
    room = show()
    app.press("Shift+Down", "Del")
    assert app.dialog.text().startswith("Delete 3 game")
    assert "on the board" in app.dialog.text()
    app.press("Return")
    assert len(history.ids()) == 4
    app.push("Delete…")
    app.push("Delete")
    assert (column(room.list, RESULT), len(history.ids())) == (["Unfinished"], 1)
    assert room.list.rowHeight(0) == room.list.row_height


def test_a_bad_row_is_shown_as_such_and_can_be_deleted(app, history, played, show):
    damage(history, "UPDATE games SET rules = 'x', seat0 = '?' WHERE rowid = 3")
    games = show().list
    assert column(games, RESULT) == ["Unfinished", "A damaged game", f"{BO} won", f"{ANN} won"]
    app.click(games.viewport(), QPoint(9, games.rowViewportPosition(1) + 9))
    app.press("Del")
    app.push("Delete")
    assert column(games, RESULT) == ["Unfinished", f"{BO} won", f"{ANN} won"]


def test_a_long_list_is_read_a_page_at_a_time(app, history, show):
    history.keep(*(game_of("a1", players=(Player.named(f"P{n}"), Player())) for n in range(120)))
    show()
    app.press("End", "Return")
    assert app.game.players[0].name == "P0"


def test_a_room_out_of_sight_reads_nothing_until_it_is_entered(app, played, show):
    games, players = show().list, show("standings").players
    app.start("3x3", names=("Cy", "Di"))
    app.play(X_WINS)
    app.session.archive.update()
    assert (games.rows.rowCount(), players.rows.rowCount()) == (4, 2)
    app.command("history")
    assert (column(games, RESULT)[0], players.rows.rowCount()) == ("Cy won", 2)
    app.command("standings")
    assert "Cy" in column(players, 0)


def test_a_room_on_show_follows_a_change_of_name(app, played, show):
    games, roster = show().list, app.session.roster
    roster.update(replace(roster.by_name[0], name="Anna"))
    assert column(games, RESULT)[-1] == "Anna won"


def test_the_selection_waits_for_the_end_of_a_review(app, played, show):
    room = show()
    app.press("Down", "Down")
    app.push("Review")
    assert show() is room
    assert room.list.selected_rows() == [2]


@pytest.mark.parametrize("name", ["history", "standings"])
@pytest.mark.long
def test_the_clock_waits_in_a_room_and_the_editor_is_not_left_unasked(app, name):
    app.seat("Fox", "Hare", clock=TimeControl(20, per_turn=True))
    app.play("a1")
    app.command(name)
    app.wait(60)
    app.press("Esc")
    assert (app.moves, app.game.result) == ("a1", None)
    app.command("editor")
    app.click("c3")
    app.command(name)
    assert app.dialog.text().startswith("Discard the position")


def test_the_standings_follow_the_keyboard(app, history, people, played, show):
    history.keep(*(result_of(1, *people, rules=PRESETS["6x6"]) for _ in range(2)))
    room = show("standings")
    assert rows(room.players) == [
        [BO, "Won 3 · Drawn 0 · Lost 1", "3 win in a row!", "Leader"],
        [ANN, "Won 1 · Drawn 0 · Lost 3"],
    ]
    assert [each.face for each in room.podium.places] == ["hare", "fox"]
    assert rows(room.rivals) == [[ANN, "Won 3 · Drawn 0 · Lost 1"]]
    app.press("Down")
    assert rows(room.rivals) == [[BO, "Won 1 · Drawn 0 · Lost 3"]]
    app.press("Tab", "Tab")
    assert QApplication.focusWidget().text() == "6×6"  # As played last.
    app.press("Left")
    assert room.rating.graph.accessibleName() == "Ratings in 3×3"
    app.press("Right")
    kind, rating = QApplication.focusWidget().text(), room.rating.now.text()
    graph = room.rating.graph
    assert graph.accessibleName() == f"Ratings in {kind}" == "Ratings in 6×6"
    assert graph.accessibleDescription().startswith(f"{ANN} went from 1000 to {rating} in 2 ")
    app.press("Shift+Tab", "Shift+Tab", "Shift+Tab", "Right")
    assert rows(room.rivals) == [["Dot", "Won 0 · Drawn 1 · Lost 0"]]
    app.press("Tab", "Down")
    rating = level_ratings(PRESETS["3x3"])[1]
    fixed = f"Dot always has a rating of {rating} in 3×3, at three stars."
    assert room.rating.message.text() == fixed
    choose(app, room.rules, kind)
    assert [each.wins for each in room.podium.places] == [2, 0]


def test_guests_stand_aside_for_the_family_and_count_as_one_rival(history, people, show):
    history.keep(result_of(0, Player(), Player()))
    assert column(show("standings").players, 0) == ["Fox (guest)", "Hare (guest)"]
    history.keep(result_of(0, people[0], Player()), result_of(1, Player(), people[0]))
    room = show("standings")
    assert column(room.players, 0) == [ANN]
    assert rows(room.rivals) == [["Guests", "Won 2 · Drawn 0 · Lost 0"]]


def test_the_guests_together_wear_no_animal(history, people, show):
    history.keep(result_of(0, people[0], Player.guest("owl")))
    rivals = show("standings").rivals
    name = round(rivals.viewport().width() * 0.78)  # Where a short one starts.
    face = rivals.viewport().grab().toImage().copy(name - 44, 0, 40, rivals.row_height)
    colours = (face.pixelColor(x, y) for x in range(face.width()) for y in range(face.height()))
    assert max(each.hsvSaturationF() for each in colours if each.alpha() == 255) < 0.5


def test_one_table_has_a_caption_and_two_have_chips(history, people, show):
    history.keep(result_of(0, *people))
    room = show("standings")
    assert (room.only_table.isVisible(), room.tables.isVisible()) == (True, False)
    assert room.only_table.text() == "Between people"
    assert room.rating.key.isVisible()
    assert "three stars" in room.rating.key.text()
    history.keep(result_of(0, people[0], Player(level=1)))
    room = show("standings")
    assert (room.only_table.isVisible(), room.tables.isVisible()) == (False, True)


def test_a_heading_names_all_the_games_of_its_match(history, people, show):
    match, facts = Match(people), []
    for name in ("3x3", "drop-four", "3x3", "ultimate"):
        game = Game.of_match(match, Position(PRESETS[name]))
        game.declared = Result(0, Ending.RESIGNATION)
        history.keep(game)
        match = match.after(game.round(game.result))
        facts.append(rows(show().list)[0][-1])
    assert facts[1:] == [*["3×3 and Drop four · Today"] * 2, "3 different games · Today"]


def test_wins_over_a_robot_do_not_raise_anyone_in_the_family(app, history, people, show):
    history.keep(*(result_of(0, people[0], Player(level=1)) for _ in range(3)))
    assert column(show("standings").players, 0) == [ANN, "Pip"]
    final = result_of(1, *people)
    final.match = replace(final.match, goal=1)
    history.keep(final)
    room = show("standings")
    (name, record, matches, lead), second = rows(room.players)
    assert (name, record, lead) == (BO, "Won 1 · Drawn 0 · Lost 0", "Leader")
    assert matches.startswith("1 match")
    assert second == [ANN, "Won 0 · Drawn 0 · Lost 1"]
    app.push("Against robots")
    assert rows(room.players)[0][:2] == [
        ANN,
        "Won 3 · Drawn 0 · Lost 0",
    ]


def test_the_list_is_in_the_order_of_the_podium(history, people, show):
    history.keep(*(result_of(winner, people[0], Player(level=1)) for winner in (0, 1, 1)))
    room = show("standings")
    assert column(room.players, 0) == [each.name for each in room.podium.places] == ["Pip", ANN]
    assert (room.players.chosen.rank, room.players.chosen.leads) == (2, False)
    assert not room.podium.places[1].crowned


def test_a_robot_needs_a_win_for_the_podium_and_wears_nobodys_colour(history, show):
    pip = Player(level=1)
    mum = Player(history.people.add(Person("Mum", colour=pip.colour_at(0))))
    history.keep(result_of(0, mum, pip))
    assert [each.name for each in show("standings").podium.places] == ["Mum"]
    history.keep(result_of(1, mum, pip))
    swatches = THEMES["light"].swatches
    colours = [each.colour for each in show("standings").podium.places]
    assert colours == [swatches[pip.colour_at(0)], swatches[0]]


@pytest.mark.long
@pytest.mark.parametrize(
    ("room", "part"), [("history", "list"), ("standings", "rivals"), ("standings", "podium")]
)
def test_a_long_name_is_whole_and_a_rival_stands_by_their_own_score(
    app, history, people, show, room, part
):
    app.window.resize(1280, 732)
    history.keep(result_of(0, *people))
    images = []
    for name in ("Grandma Josephine", "Grandma Josephien"):
        history.people.update(replace(people[1].person, name=name))
        images.append(getattr(show(room), part).grab().toImage())
    points = list(product(range(images[0].width()), range(0, images[0].height(), 3)))
    last_letter = [x for x, y in points if images[0].pixel(x, y) != images[1].pixel(x, y)]
    assert last_letter
    if part == "rivals":
        own = QColor(THEMES["light"].swatches[3]).rgb()
        assert max(x for x, y in points if images[0].pixel(x, y) == own) < min(last_letter)


def test_a_robots_rating_under_custom_rules_is_said_to_be_borrowed(app, history, people, show):
    history.keep(result_of(0, people[0], Player(level=1), rules=Rules(4, 3, 3)))
    room = show("standings")
    assert room.rating.borrowed.isVisible()
    room.rules.setCurrentIndex(1)
    room.players.select_row(1)
    assert (room.rating.graph.isVisible(), room.rating.borrowed.isVisible()) == (False, True)
    assert room.rating.borrowed.text().endswith("their ratings in 3×3.")


def test_the_graph_turns_to_the_game_played_last(history, people, show):
    history.keep(*(result_of(0, *people) for _ in range(2)))
    assert show("standings").rating.graph.accessibleName() == "Ratings in 3×3"
    history.keep(result_of(0, *people, rules=PRESETS["6x6"]))
    assert show("standings").rating.graph.accessibleName() == "Ratings in 6×6"


def test_nobody_leads_who_only_ties(history, people, show):
    history.keep(result_of(0, *people), result_of(1, *people))
    assert [each.crowned for each in show("standings").podium.places] == [False, False]
    assert leader(history) is None


def test_a_player_without_a_rating_is_told_why(history, people, show):
    history.keep(replace(result_of(0, *people), helped=True))
    said = show("standings").rating.message.text()
    assert said == f"{ANN} has no rating yet. Play a robot without hints or Undo to get one."


def test_a_player_with_helps_is_told_that_they_are_the_cause(app, history, show):
    leo = Player(app.session.roster.add(Person("Leo", helps=Helps(threats=True))))
    history.keep(replace(result_of(0, leo, Player(level=1)), helped=True))
    said = show("standings").rating.message.text()
    assert said == "Leo plays with helps, and games with helps are not rated."


def test_equals_are_treated_equally_on_the_podium(history, people, show):
    ann, (pip, dot, bolt, zig) = people[0], (Player(level=level) for level in (1, 2, 3, 4))
    history.keep(result_of(0, ann, pip), result_of(1, ann, dot), result_of(1, ann, bolt))
    places = show("standings").podium.places
    assert [(each.wins, each.crowned) for each in places] == [(1, False)] * 3
    history.keep(result_of(1, ann, zig))
    assert [each.wins for each in show("standings").podium.places] == [1] * 4
    history.keep(result_of(0, ann, pip))
    places = show("standings").podium.places
    assert [(each.wins, each.crowned) for each in places] == [(2, True), *[(1, False)] * 3]


def test_kinds_of_game_that_are_rated_apart_have_different_names(history, people, show):
    club = [replace(PRESETS["15x15"], variant=name) for name in ("freestyle", "exact", "renju")]
    kinds = [*club, replace(club[0], target=4)]
    history.keep(*(result_of(0, *people, rules=rules) for rules in kinds))
    chips = show("standings").rating.kinds.chips
    assert sorted(chip.text() for chip in chips) == [
        "15×15 · four in a row",
        "Exactly five · 15×15",
        "Five in a row · 15×15",
        "Renju · 15×15",
    ]


def test_many_games_are_all_rated(history, people, show):
    history.keep(*(result_of(n % 2, *people) for n in range(1500)))
    room = show("standings")
    assert column(room.players, 1) == ["Won 750 · Drawn 0 · Lost 750"] * 2
    assert "in 1500 game" in room.rating.graph.accessibleDescription()


@pytest.mark.parametrize(
    ("name", "text"), [("history", "No games yet"), ("standings", "Who will be first?")]
)
def test_an_empty_history_invites_to_play_and_an_unusable_one_says_so(
    app, history, show, name, text
):
    assert show(name).empty.title.text() == text
    app.press("Return")
    assert app.home.isVisible()
    history.path.mkdir(parents=True)
    assert "cannot be opened" in show(name).empty.text.text()


@pytest.mark.parametrize("theme", ["light", "dark", "contrast"])
@pytest.mark.parametrize("name", ["history", "standings"])
@pytest.mark.one_case
def test_a_small_screen_shows_everything_in_the_players_colours(
    app, history, played, show, theme, name
):
    history.people.update(replace(history.people.named(BO), name=BO * 50))
    app.session.stored_settings.change(theme=theme)
    app.window.resize(768, 432)
    room = show(name)
    assert [
        named(part)
        for part in room.findChildren(QAbstractButton)
        if part.isVisible() and is_cut_off(part)
    ] == []
    assert app.window.size().toTuple() == (768, 432)
    image = (room.list if name == "history" else room.rating.graph).grab().toImage()
    hues = {
        image.pixelColor(x, y).hue() for x in range(image.width()) for y in range(image.height())
    }
    assert QColor(THEMES[theme].swatches[3]).hue() in hues
