"""A guest is their animal, from Home to the history."""

import pytest

from tests.storage.games import game_of
from tictac_desktop.engine import Player
from tictac_desktop.engine.players import FACES, Person
from tictac_desktop.storage.history.database import Filter
from tictac_desktop.ui.history import pictures, texts
from tictac_desktop.ui.kit.wording import names_of

X_WINS = "a1 a2 b1 b2 c1"


@pytest.fixture
def app(launch):
    return launch(size=(1280, 800))


def at_home(app):
    return {(t.name, t.face, t.colour) for t in app.home.people.tiles if t.isChecked()}


def in_play(app):
    cards = (app.cards[name] for name in app.seated)
    return {(card.name, card.face, card.colour) for card in cards}


def in_history(app):
    app.command("history")
    players = next(app.session.archive.history.latest()).players
    colours = pictures.colours_of(players, app.window.styling.theme)
    return set(zip(map(texts.who_name, players), pictures.faces_for(players), colours, strict=True))


@pytest.mark.long
def test_a_guest_keeps_name_face_and_colour_when_another_player_leaves(app):
    app.session.roster.add(Person("Mia", face="owl", colour=0))
    app.seat("Mia", "Leo", rules="line-choice-3")
    app.play("a1 3 b3 5 c5 1 b1 3 d3 5 e5 1 c1")
    app.command("new")
    (guest,) = (each for each in at_home(app) if each[0] not in ("Mia", "Leo"))
    assert guest[0] == guest[1].capitalize()
    app.push("Leo")
    app.push("3×3")
    shown = at_home(app)
    assert (guest in shown, len(shown)) == (True, 2)
    app.push("Play")
    app.push("End the match")
    assert in_play(app) == shown
    app.play(X_WINS)
    assert in_history(app) == shown
    assert [(p.name, p.person.face) for p in app.saved.players if p.is_guest] == [("", guest[1])]


@pytest.mark.parametrize("level", [3, 5])
@pytest.mark.one_case
def test_a_robot_wears_one_colour_at_home_in_play_and_in_the_history(app, level):
    app.session.stored_settings.change(table=(level,))
    shown = at_home(app)
    app.push("Play")
    assert in_play(app) == shown
    app.play("b2")
    app.command("resign")
    app.push("Give up")
    assert in_history(app) == shown


def test_a_new_person_takes_nothing_from_the_guest_who_stays(app):
    before = at_home(app)
    app.push("New player")
    app.type("Mia")
    app.press("Return")
    ((_, face, _),) = at_home(app) - before
    assert (len(at_home(app) & before), face) == (1, "bear")


def test_guests_avoid_the_faces_and_names_of_saved_people(app):
    app.session.roster.add(Person("fox", face="pig"))
    app.session.roster.add(Person("Mia", face="hare"))
    assert {name for name, *_ in at_home(app)} == {"Bear", "Owl"}
    for face in FACES:
        app.session.roster.add(Person(f"A {face}", face=face))
    assert len({face for _, face, _ in at_home(app)}) == 2


def test_a_guest_is_told_from_a_saved_namesake(app):
    fox, history = Player(app.session.roster.add(Person("Fox"))), app.session.archive.history
    assert names_of([Player.guest("fox"), fox]) == ["Fox (guest)", "Fox"]
    history.keep(game_of(X_WINS, players=(Player.guest("fox"), Player.guest("pig"))))
    assert list(map(texts.who_name, history.players())) == ["Fox (guest)", "Pig"]
    assert (history.statistics().leader(), history.has(Filter(search="pig"))) == (None, True)
