"""Home: who is playing, which game, and the options."""

import pytest
from PySide6.QtWidgets import QAbstractButton, QApplication, QScrollArea, QSpinBox

from tests.driver import settle
from tests.ui.test_coach import play_step
from tictac_desktop import ai
from tictac_desktop.engine import PRESETS, Player, Position, Rules
from tictac_desktop.engine.clock import TimeControl
from tictac_desktop.engine.match import Rotation
from tictac_desktop.ui.tables.pictures import close_up

X_WINS = "a1 a2 b1 b2 c1"


@pytest.fixture
def app(launch):
    return launch()


def enter(app, field, text):
    field.setFocus()
    app.press("Ctrl+A")
    app.type(text)
    app.press("Tab")


def add(app, *names):
    for name in names:
        app.push("New player")
        app.type(name)
        app.press("Return")


def ticked(app):
    return [(tile.name, tile.face) for tile in app.home.people.tiles if tile.isChecked()]


@pytest.mark.parametrize("begin", [lambda app: app.press("Return"), lambda app: app.push("Play")])
def test_the_first_game_takes_one_key_or_one_click(app, begin):
    assert (app.dialog, app.home.resume.isVisible()) == (None, False)
    assert ticked(app) == [("Fox", "fox"), ("Hare", "hare")]
    begin(app)
    assert app.prompt.startswith("Fox, place your mark / Fox starts, as X.")
    app.play("b2")
    guests = (Player.guest("fox"), Player.guest("hare"))
    assert (app.game.rules, app.game.players, app.moves) == (PRESETS["3x3"], guests, "b2")


@pytest.mark.long
def test_a_launch_shows_home_until_there_is_a_game_to_go_on_with(app, launch):
    app.close()
    app = launch()
    assert app.window.pages.at_home
    app.seat("Fox", "Hare", goal=1)
    app.close()
    app = launch()
    app.play(X_WINS)
    app.close()
    resume = launch().home.resume
    assert (resume.text(), resume.accessibleDescription()) == ("Podium", "Fox won the match")


@pytest.mark.parametrize("preset", ["3x3", "line-choice", "6x6", "11x11"])
def test_each_card_starts_its_preset(app, preset):
    app.click(app.home.games.cards[preset])
    app.press("Return")
    assert app.game.rules == PRESETS[preset]


@pytest.mark.long
def test_three_people_make_a_game_for_three_and_a_fourth_makes_a_queue(app):
    app.push("Line choice")
    add(app, "Fox", "Hare", "Bear")
    assert app.session.settings.rules == PRESETS["line-choice-3"]
    add(app, "Owl")
    assert app.session.settings.rules == PRESETS["line-choice"]
    app.push("Hare")
    app.push("Play")
    assert (app.game.rules, app.seated) == (PRESETS["line-choice-3"], ["Fox", "Bear", "Owl"])


def test_three_guests_can_play_line_choice(app):
    app.push("Line choice")
    app.push("Guest")
    assert ticked(app)[2] == ("Bear", "bear")
    app.push("Play")
    assert (app.game.rules, app.seated[2]) == (PRESETS["line-choice-3"], "Bear")


@pytest.mark.long
def test_guests_come_and_go_and_give_way_to_saved_people(app, launch):
    app.push("Guest")
    app.push("Guest")
    app.close()
    app = launch()
    assert (len(ticked(app)), app.session.settings.rules.players) == (4, 2)
    app.push("Owl")
    add(app, "Owl")
    assert [name for name, _ in ticked(app)] == ["Owl", "Fox", "Hare"]
    assert app.session.settings.rules == PRESETS["3x3"]  # The third waits for a turn.
    app.push("Fox")
    assert (app.session.settings.rules, app.home.note.isVisible()) == (PRESETS["3x3"], False)
    app.push("Hare")
    assert app.home.note.text().startswith("It takes two.")
    assert [name for name, _ in ticked(app)] == ["Owl", "Hare"]


def test_a_guest_joins_a_match_under_way(app):
    app.seat("Fox", "Hare")
    app.play(X_WINS)
    for button in ("Home", "Guest", "Continue"):
        app.push(button)
    assert (app.scores, app.notice) == ([1, 0, 0], "")


def test_the_last_choice_is_remembered(app, launch):
    add(app, "Fox", "Hare", "Bear", "Owl")
    app.push("6×6")
    app.set_options("Everyone plays everyone", "First to 3", "Even start", "3 min + 2 s", "Hare")
    app.close()
    app = launch()
    assert (app.home.summary.text(), app.home.details.text()) == (
        "Fox, Hare, Bear and Owl play 6×6",
        "Four in a row · first to 3 · even start · 3 min + 2 s · Hare starts",
    )
    app.press("Return")
    game, match = app.game, app.game.match
    assert (game.rules, game.clock, app.seated) == (
        PRESETS["6x6"],
        TimeControl(180, 2),
        ["Hare", "Bear"],
    )
    assert (match.goal, match.rotation, match.even_start) == (3, Rotation.EVERYONE, True)


def test_fields_appear_only_when_asked_for_and_hold_only_possible_games(app):
    def fields():
        return [field for field in app.home.findChildren(QSpinBox) if field.isVisible()]

    app.push("Five in a row")
    assert fields() == []
    app.push("Custom")
    custom = app.dialog.fields
    enter(app, custom.columns, "1")
    enter(app, custom.rows, "3")
    assert (custom.rules(), len(fields())) == (PRESETS["3x3"], 3)
    custom.columns.setFocus()
    app.press("Ctrl+A")
    app.type("12")
    app.push("Play")  # Without leaving the field first.
    assert app.game.rules == Rules(12, 3, 3)


def test_any_board_goal_and_clock_can_be_typed(app):
    app.push("Line choice")
    app.push("Options")
    options = app.dialog.options
    for row in ("Board", "Match", "Clock"):
        app.push(f"{row}: Other…")
    for field, text in (
        (options.columns, "7"),
        (options.wins, "12"),
        (options.rows["clock"].amount, "8"),
    ):
        enter(app, field, text)
    enter(app, options.rows["clock"].increment, "5")
    app.push("Play")
    assert (app.game.rules.columns, app.game.match.goal) == (7, 12)
    assert app.game.clock == TimeControl(480, 5)


def test_typed_choices_come_back_in_their_fields(launch):
    app = launch()
    rules, clock = Rules(7, 4, 3, line_choice=True), TimeControl(480, 5)
    app.session.stored_settings.change(rules=rules, goal=12, clock=clock)
    app.close()
    app = launch()
    app.push("Options")
    fields = app.dialog.findChildren(QSpinBox)
    assert sorted(each.value() for each in fields if each.isVisible()) == [4, 5, 7, 8, 12]


@pytest.mark.long
def test_three_take_turns_on_a_small_board_unless_they_choose_otherwise(app):
    add(app, "Ann", "Bo", "Cy")
    assert (app.session.settings.rules, app.home.note.text()) == (PRESETS["3x3"], "")
    app.push("Line choice")
    assert app.session.settings.rules == PRESETS["line-choice-3"]
    app.click(app.home.games.cards["3x3"])
    assert app.session.settings.rules == PRESETS["3x3"]
    app.push("Options")
    app.push("Three at once")
    app.press("Esc")
    app.push("Play")
    assert app.game.rules == Rules(3, 3, 3, players=3)


def test_three_players_are_warned_of_a_small_board(app):
    app.push("Line choice")
    app.push("Options")
    app.push("Three at once")
    for side, warned in (("5×5", False), ("4×4", True)):
        app.push(side)
        assert ("mostly draw" in app.home.note.text()) == warned == app.dialog.note.isVisible()


@pytest.mark.long
def test_a_line_says_where_the_starter_is_proven_to_win(app):
    for card, said in (("3x3", False), ("6x6", True), ("11x11", False), ("line-choice", True)):
        app.click(app.home.games.cards[card])
        app.push("Options")
        assert ("can force a win" in app.dialog.options.meanings["start"].text()) == said
        app.press("Esc")


@pytest.mark.parametrize(("game", "stars"), [("line-choice", "one star"), ("3x3", "two stars")])
@pytest.mark.long
def test_one_click_seats_the_gentlest_rung_and_names_the_one_that_plays(app, game, stars):
    app.push("Computer: Pip")
    app.click(app.home.games.cards[game])
    assert stars in app.home.details.text().split(" · ")
    app.push("Play")
    robot, rules = app.game.player(1), app.game.rules
    assert ai.rung_of(rules, robot.level, robot.stars) == ai.ladder(rules)[0]
    assert app.cards["Pip"].state == f"Beginner · {stars}"


def test_the_computer_is_one_click_and_may_meet_another(app):
    app.push("Computer: Pip")
    assert ticked(app) == [("Fox", "fox"), ("Pip", "pip")]
    for button in ("Change robot", "Robot: Dot", "Add another robot", "Second: Sage", "Done"):
        app.push(button)
    assert ticked(app) == [("Dot", "dot"), ("Sage", "sage")]
    app.push("Play")
    assert app.game.players == (Player(level=2), Player(level=6))


def test_arrows_walk_the_cards_and_only_space_opens_custom(app):
    app.window.resize(1366, 700)
    app.home.games.cards["3x3"].setFocus()
    for preset in ("line-choice", "6x6", "11x11"):
        app.press("Right")
        assert app.session.settings.rules == PRESETS[preset]
    app.press("Left", "Left", "Left")
    for key, preset in (("Down", "ultimate"), ("Right", "drop-four"), ("Right", "vanishing")):
        app.press(key)
        assert app.session.settings.rules == PRESETS[preset]
    app.press("Right")
    assert (app.dialog, app.session.settings.rules) == (None, Rules(8, 7, 4))
    app.press("Space")
    assert app.dialog.fields.isVisible()


@pytest.mark.parametrize("clock", [None, TimeControl(180, 2)])
@pytest.mark.long
def test_continue_shows_the_marks_unless_a_clock_has_stopped_for_it(app, clock):
    app.seat("Fox", "Hare", clock=clock)
    pictures = []
    for moves in ("a1 b2", "c3 a3"):
        app.play(moves)
        app.command("new")
        pictures.append(app.home.resume.grab().toImage())
        app.press("Esc")
    assert (pictures[0] == pictures[1]) == bool(clock)


@pytest.mark.long
def test_the_lesson_is_offered_until_its_first_step_is_done(app):
    assert not app.home.lesson.isVisible()
    app.push("Line choice")
    app.push("New to it? Take the lesson")
    assert app.activities.activity.lesson.id == "line-choice"
    play_step(app)
    app.push("Close")
    assert not app.home.lesson.isVisible()


@pytest.mark.long
def test_the_lesson_is_offered_to_each_person_who_has_not_played_the_game(app):
    app.seat("Fox", "Hare", rules="line-choice")
    assert app.session.choices.lesson == "line-choice"
    app.play("a1 e e5 1 b1 d d3 1 c1")
    app.let_pass(app.session.archive.delay)
    app.command("new")
    assert not app.home.lesson.isVisible()
    app.seat("Fox", "Owl", rules="line-choice")
    assert app.session.choices.lesson == "line-choice"


@pytest.mark.long
def test_a_visit_home_changes_nothing(app):
    app.seat("Fox", "Hare")
    app.play("b2")
    app.burst(app.button("Home"))  # Its second click falls on Continue.
    assert app.home.resume.accessibleDescription() == "3×3, game 1 · Fox and Hare"
    app.push("6×6")
    app.press("Esc")
    assert (app.moves, app.game.rules) == ("b2", PRESETS["3x3"])


@pytest.mark.long
def test_the_keyboard_reaches_everything_in_the_order_that_it_is_seen(app):
    add(app, "Owl", "Bear")
    reached = []
    for _ in range(30):
        app.press("Tab")
        widget = QApplication.focusWidget()
        reached += widget.group().buttons() if widget.group() else [widget]
    buttons = [each for each in app.home.findChildren(QAbstractButton) if each.isVisible()]
    assert set(buttons) <= set(reached)
    names = [each.accessibleName() or each.text() for each in reached]
    assert all(names)
    first = names.index("Bear")
    assert names[first : first + 5] == ["Bear", "Owl", "Fox", "Computer: Pip", "Guest"]


@pytest.mark.parametrize("size", [(640, 400), (768, 432)])
@pytest.mark.long
def test_play_stays_in_view_in_a_small_window(launch, size):
    app = launch(size=size)
    add(app, "Fox", "Hare", "Bear", "Owl")
    assert app.window.size().toTuple() == size
    for button in (app.home.start, app.home.options):
        assert button.visibleRegion().boundingRect() == button.rect()


@pytest.mark.parametrize("language", ["en", "de"])
def test_five_people_and_an_open_match_fit_a_laptop(launch, language):
    app = launch(size=(1366, 700))
    app.seat("Fox", "Hare", "Bear", "Owl", "Maximiliane")
    app.play(X_WINS)
    app.command("new")
    app.session.stored_settings.change(language=language)
    settle()
    app.window.resize(1366, 700)
    settle()
    assert app.home.resume.isVisible()
    assert app.home.findChild(QScrollArea).verticalScrollBar().maximum() == 0
    for button in app.home.findChildren(QAbstractButton):
        if button.isVisible():
            assert button.visibleRegion().boundingRect() == button.rect()


@pytest.mark.long
def test_home_says_whether_the_score_goes_on(app):
    app.seat("Fox", "Hare")
    app.play("a1 a2 b1 b2 c1")
    app.push("Home")
    app.click(app.home.games.cards["line-choice"])
    assert app.home.summary.text() == "Fox and Hare play Line choice"
    assert app.home.details.text().startswith("The match goes on: Fox 1 \N{EN DASH} 0 Hare · 5×5")
    assert app.home.afresh.isVisible()
    assert not app.home.note.isVisible()
    app.push("Hare")
    assert app.home.note.text() == "Play starts a new score. So far it is Fox 1 \N{EN DASH} 0 Hare."
    assert not app.home.afresh.isVisible()


def test_a_score_goes_on_without_a_leaver_only_in_the_same_game(app):
    app.seat("Fox", "Hare", "Bear", "Owl")
    app.play(X_WINS)
    app.push("Home")
    assert app.home.resume.accessibleDescription().startswith("Next game: 3×3 · Fox 1, ")
    app.push("Fox")
    assert app.home.details.text().startswith("The match goes on: Hare 0, Bear 0, Owl 0 · ")
    app.push("6×6")
    app.push("Play")
    app.push("End the match")
    assert app.scores == [0, 0, 0]


def test_no_tile_moves_when_it_is_clicked_and_the_robot_is_remembered(launch):
    app = launch(size=(1280, 800))
    app.session.stored_settings.change(table=(5,))
    for name in ("Computer: Vega", "Computer: Vega", "Guest", "Fox", "Bear"):
        settle()
        before = {tile: tile.geometry() for tile in app.home.people.tiles[:-2]}
        games = app.home.games.geometry()
        app.push(name)
        assert {tile: tile.geometry() for tile in before} == before
        assert app.home.games.geometry() == games
    assert app.home.note.text().startswith("It takes two.")


@pytest.mark.parametrize("size", [(1280, 732), (768, 432)])
@pytest.mark.long
def test_no_person_or_robot_moves_as_guests_stand_in_and_leave(launch, size):
    app = launch(size=size)
    for name in ("Ada", "Dad", "Gran", "Tom"):
        app.session.roster.adopt(name)
    app.seat("Mum", 1)
    app.push("Home")
    settle()
    people = app.home.people
    before, counts = {tile: tile.geometry() for tile in people.tiles[:-2]}, []
    for name in ("Computer: Pip", "Mum", "Ada", "Tom"):
        app.push(name)
        settle()
        assert {tile: tile.geometry() for tile in before} == before
        assert all(people.rect().contains(tile.geometry()) for tile in people.tiles)
        counts.append(len(people.tiles))
    assert (counts[:2], counts[-1]) == ([9, 10], 8)


def test_a_choice_that_does_not_fit_the_open_game_waits_at_home(app):
    app.push("Play")
    app.play("b2")
    app.push("Home")
    add(app, "Mia")
    app.press("Esc")
    assert (app.seated, app.moves, app.notice) == (["Fox", "Hare"], "b2", "")
    app.push("Home")
    assert [name for name, _ in ticked(app)] == ["Mia", "Fox"]


@pytest.mark.long
def test_the_cards_are_of_one_size_and_a_game_keeps_its_cards_name(launch):
    app = launch(size=(1280, 800))
    widths = [card.width() for card in app.home.games.cards.values()]
    heights = [card.height() for card in app.home.games.cards.values()]
    assert max(max(widths) - min(widths), max(heights) - min(heights)) <= 2
    for title in ("3×3", "Line choice", "6×6", "Five in a row"):
        app.push(title)
        assert app.home.summary.text().endswith(f" play {title}")
        app.push("Play")
        assert app.page.side.heading.title.text() == title
        app.push("Home")


def test_a_small_picture_of_a_large_board_is_of_the_corner_where_the_marks_are():
    rules = PRESETS["15x15"]
    part, cells = close_up(rules, Position.after(rules, ["a1", "b2", "c1"]).cells, 50)
    assert (part.columns, part.rows) == (7, 7)
    assert cells == Position.after(part, ["a1", "b2", "c1"]).cells


def test_custom_shows_the_board_as_it_is_typed(app):
    app.push("Custom")
    before = app.dialog.preview.grab().toImage()
    enter(app, app.dialog.fields.columns, "12")
    assert app.dialog.preview.grab().toImage() != before


def test_the_details_drop_their_lesser_parts_before_they_are_cut(app):
    app.session.stored_settings.change(rules=PRESETS["line-choice"], goal=3)
    details = app.home.details
    assert "no clock" in details.text()
    details.setFixedWidth(details.fontMetrics().horizontalAdvance("First to 3 · Fox starts") + 4)
    assert details.shown_text() == "First to 3 · Fox starts"


def test_only_a_guests_tile_says_guest(app):
    add(app, "Mia")
    said = {tile.name: tile.accessibleDescription() for tile in app.home.people.tiles}
    assert {name for name in said if said[name] == "Guest"} == {"Fox", "Hare"}


def test_home_says_that_play_leaves_a_first_game(app):
    app.push("Play")
    app.push("Home")
    assert not app.home.note.isVisible()
    app.push("Continue")
    app.play("b2")
    app.push("Home")
    assert app.home.note.text() == "Play leaves your unfinished game. Continue goes back to it."
    assert app.home.note.isVisible()


@pytest.mark.parametrize(
    ("language", "summary", "resume"),
    [
        ("en", "3×3 for 5 players", ["Next game: 3×3", "Mum leads with 1"]),
        ("de", "3×3 für 5 Spieler", ["Nächste Partie: 3×3", "Mum führt mit 1"]),
    ],
)
@pytest.mark.long
def test_five_people_get_shorter_words_and_no_ellipsis(launch, language, summary, resume):
    app = launch(size=(1280, 732))
    app.seat("Mum", "Dad", "Grandma Josephine", "Leo", "Charlotte", goal=2)
    app.play(X_WINS)
    app.command("new")
    app.session.stored_settings.change(language=language)
    settle()
    app.window.resize(1280, 732)
    settle()
    assert app.home.summary.shown_text() == summary
    assert "…" not in app.home.details.shown_text()
    assert app.home.resume.lines == resume


def test_three_at_line_choice_are_offered_the_quick_start(app):
    app.click(app.home.games.cards["line-choice"])
    assert not app.home.switches
    app.push("Guest")
    assert app.session.choices.game().dealt == 0
    app.push("Quick start")
    assert " · quick start · " in app.home.details.text()
    app.push("Options")
    assert app.button("Quick start").isChecked()
    assert "a third of the board" in app.dialog.options.meanings["start"].text()
    app.push("Play")
    assert sum(map(bool, app.model.position.cells)) == 12


def test_my_level_is_one_click_from_a_seated_robot(app):
    app.push("Computer: Pip")
    app.push("My level")
    fitted = app.session.choices.players[1]
    assert (fitted.adapts, "my level" in app.home.details.text()) == (True, True)
    app.push("My level")
    robot = app.session.choices.players[1]
    assert (robot.adapts, robot.level, robot.stars) == (False, fitted.level, fitted.stars)


def test_home_says_why_my_level_is_gentle_after_a_win_over_a_person(app):
    app.seat("Fox", "Hare")
    app.play(X_WINS)
    for button in ("Home", "Hare", "Computer: Pip", "My level"):
        app.push(button)
    assert "my level · starts easy, rises as you beat robots" in app.home.details.text()


@pytest.mark.parametrize(("rules", "said"), [(Rules(26, 26, 5), True), (PRESETS["15x15"], False)])
def test_borrowed_ratings_are_owned_up_to(app, rules, said):
    app.session.stored_settings.change(rules=rules, table=(3,))
    assert ("ratings from 15×15" in app.home.details.text()) == said
    app.push("Options")
    meaning = app.dialog.options.meanings["level 0"].text()
    assert meaning == "For these rules, robots borrow their ratings from 15×15." * said
