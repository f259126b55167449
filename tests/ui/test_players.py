"""Saved players, their cards, and helps."""

from dataclasses import replace

import pytest
from PySide6.QtWidgets import QApplication

from tictac_desktop.engine.players import Helps, Person

X_WINS = "a1 a2 b1 b2 c1"


def names(app):
    return sorted(profile.name for profile in app.session.roster.people)


def kept(app):
    app.session.archive.put_away()
    history = app.session.archive.history
    return [history.load(game_id) for game_id in history.ids()]


def test_a_name_cannot_be_saved_twice_in_another_case_or_left_blank(launch):
    app = launch()
    app.session.roster.add(Person("Fox"))
    app.push("New player")
    for text, problem in (
        (" ", "Type a name first."),
        ("fox", "There is already a player called Fox."),
    ):
        app.type(text)
        app.press("Return")
        assert app.dialog.problem.text() == problem
    app.type("y")
    app.press("Return")
    assert names(app) == ["Fox", "foxy"]


def test_two_at_the_table_never_share_a_colour_or_a_name(app):
    for name in ("Fox", "Pip"):
        app.session.roster.add(Person(name, colour=2))
    app.seat("Fox", "Pip", 1, rules="line-choice-3")
    assert app.seated == ["Fox", "Pip", "Pip 2"]
    assert len({face.colour for face in app.cards.values()}) == 3


def test_a_rename_from_the_card_keeps_the_score_the_games_and_the_face(app):
    app.session.roster.add(Person("Fox", face="koala"))
    app.seat("Fox", "Hare")
    app.play(X_WINS)
    app.press("Return")
    app.open_card("Fox")
    app.choose("Name, colour and helps…")
    assert not app.button("Orange").isEnabled()  # Hare has it.
    app.type("Vixen")
    app.push("Pink")
    app.push("Save")
    face = app.cards["Vixen"]
    assert (face.score, face.colour) == (1, app.window.styling.theme.swatches[4])
    assert [game.player(0).name for game in kept(app)] == ["Vixen"]
    assert app.game.player(1).person.face == "koala"


def test_a_guest_who_is_named_becomes_a_saved_player_with_their_win(app):
    app.play(X_WINS)
    app.open_card("Fox")
    app.choose("Name, colour and helps…")
    app.type("Fox")
    app.press("Return")
    assert (app.prompt.startswith("Fox wins!"), names(app)) == (True, ["Fox"])
    assert [game.player(0).name for game in kept(app)] == ["Fox"]


def test_a_substitute_takes_over_the_score_but_not_a_finished_game(app):
    app.session.roster.add(Person("Bear"))
    app.seat("Fox", "Hare")
    app.play(X_WINS)
    app.open_card("Fox")
    app.choose("Substitute", "Bear")
    assert (app.moves, app.cards["Bear"].score, app.game.helped) == ("", 1, False)
    assert [game.player(0).name for game in kept(app)] == ["Fox"]
    app.push("Home")
    assert app.home.details.text().startswith("The match goes on: Bear 1 \N{EN DASH} 0 Hare")


def test_someone_in_the_queue_can_step_in_and_keeps_their_own_score(app):
    app.seat("Fox", "Hare", "Bear", "Owl")
    app.play("a1")
    app.open_card("Fox")
    app.choose("Substitute", "Owl")
    app.play("a2 b1 b2 c1")
    assert (app.scores, app.game.helped) == ([0, 0, 0, 1], True)


@pytest.mark.long
def test_a_seat_is_handed_to_the_computer_and_taken_back(app):
    app.seat("Fox", "Hare")
    app.open_card("Fox")
    app.choose("Let the computer play", "Beginner")
    app.wait_until(lambda: app.moves)
    assert (app.cards["Fox"].state, app.saved.helped) == ("Computer plays", True)
    app.open_card("Fox")
    app.choose("Take the seat back")
    app.play(str(app.model.position.legal_moves()[0]))
    assert (app.turn.open, app.thinking) == (True, False)


def test_merging_and_removing_lose_no_game(app):
    for pair in (("Fox", "Hare"), ("Foxy", "Bear")):
        app.seat(*pair, goal=1)
        app.play(X_WINS)
    app.command("players")
    app.press("Right", "Right")
    app.push("Merge into…")
    app.choose("Fox")
    app.push("Merge")
    app.press("Home")
    app.push("Remove…")
    app.push("Remove")
    assert names(app) == ["Fox", "Hare"]
    players = [[player.name for player in game.players] for game in kept(app)]
    assert players == [["Fox", "Bear"], ["Fox", "Hare"]]


def test_two_who_have_met_are_not_merged(app):
    for pair in (("Fox", "Hare"), ("Owl", "Wren")):
        app.seat(*pair, goal=1)
        app.play(X_WINS)
    app.command("players")
    app.push("Merge into…")
    app.choose("Hare")
    app.push("Merge")
    assert "they are two people" in QApplication.activeModalWidget().text()


def test_helps_are_for_one_player(app):
    roster = app.session.roster
    roster.update(replace(roster.add(Person("Owl")), helps=Helps(threats=True, hints=True)))
    app.seat("Fox", "Owl")
    app.play("a1 c3")

    def helped_now():
        return bool(app.page.board.board.picture.notes), app.button("Hint").isEnabled()

    app.play("b1")
    assert (helped_now(), app.game.rated) == ((True, True), False)
    app.play("b3")
    assert helped_now() == (False, False)
    assert not any(app.window.commands[name].isEnabled() for name in ("analysis", "review"))


@pytest.mark.long
def test_a_hint_marks_the_game_and_an_undo_between_people_does_not(app):
    app.seat("Fox", "Owl")
    app.play("a1 c3")
    app.press("Ctrl+Z")
    assert app.game.rated
    assert "\nA game is not rated after a hint" in app.button("Hint").toolTip()
    app.push("Hint")
    app.wait_until(lambda: app.activities.adviser.hint)
    assert app.saved.helped
    assert app.page.side.heading.round.text() == "Game 1 · not rated"


@pytest.mark.long
def test_taking_a_move_back_against_the_computer_marks_the_game(app):
    app.seat("Fox", 1)
    app.play("b2")
    app.wait_until(lambda: app.turn.open)
    app.press("PgUp", "End")
    assert app.game.rated
    app.press("Ctrl+Z")
    assert not app.saved.rated


def test_a_restart_does_not_take_a_player_for_their_saved_namesake(app, launch):
    app.session.roster.add(Person("Mia", face="owl"))
    app.start("3x3", "b2", names=("Mia", "Tom"))
    left = app.game.match.players
    app.close()
    app = launch()
    assert app.game.match.players == left
    app.play("a1 a2 b1 c2")
    assert [[each.person.id for each in game.players] for game in kept(app)] == [["", ""]]
