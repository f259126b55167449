"""Matches: their scores, queues, deals and endings."""

import pytest

from tictac_desktop.engine import PRESETS, Ending, Result
from tictac_desktop.engine.match import Rotation
from tictac_desktop.engine.players import Person
from tictac_desktop.storage.history.database import Filter

X_WINS, O_WINS = "a1 a2 b1 b2 c1", "a3 a1 c3 b1 b2 c1"
DRAW = "b2 a1 c1 a3 a2 c2 b1 b3 c3"


def play_on(app, *games):
    for moves in games:
        app.play(moves)
        app.press("Return")


@pytest.mark.long
def test_a_match_counts_its_games_and_ends(app):
    app.seat("Fox", "Hare", goal=2)
    play_on(app, X_WINS, DRAW)
    assert app.page.side.heading.round.text() == "Game 3 · first to 2 · 1 draw"
    app.play("a1")
    assert app.cards["Fox"].state == "Match point"
    app.play("a2 b1 b2 c1")
    reason = "Hare could have blocked it on c1."
    assert app.prompt == f"Fox wins the match! / {reason} Final score: Fox 2, Hare 0."
    first = app.game.match.id
    app.push("New match")
    assert (app.scores, app.seated) == ([0, 0], ["Hare", "Fox"])
    assert len(app.session.archive.history.ids(Filter(match=first))) == 3
    assert app.game.match.id != first


def test_the_colour_follows_the_person_while_x_goes_round(app):
    app.session.roster.add(Person("Fox", colour=3))
    app.session.roster.add(Person("Hare", colour=4))
    purple, pink = app.window.styling.theme.swatches[3:5]
    app.seat("Fox", "Hare")
    play_on(app, X_WINS)
    assert "Hare starts, as X." in app.prompt
    app.play("a1 b2")
    inks = {square: ink for square, (_, ink) in app.pieces().items()}
    assert (inks["a1"], inks["b2"]) == (pink, purple)
    assert [(face.mark, face.colour) for face in app.cards.values()] == [(1, purple), (0, pink)]


def test_guests_keep_their_colours_too(app):
    before = {name: face.colour for name, face in app.cards.items()}
    play_on(app, X_WINS)
    assert {name: face.colour for name, face in app.cards.items()} == before


def test_the_board_can_change_and_a_latecomer_join_without_losing_the_score(app):
    app.seat("Fox", "Hare")
    app.play(X_WINS)
    app.session.roster.add(Person("Bear"))
    app.push("Home")
    for button in ("Line choice", "Bear"):
        app.push(button)
    assert app.home.details.text().startswith("The match goes on: Fox 1, Hare 0, Bear 0 · ")
    app.push("Play")
    assert (app.game.rules, app.scores) == (PRESETS["line-choice-3"], [1, 0, 0])


@pytest.mark.parametrize("way", ["other people", "new match", "lower goal", "paste"])
@pytest.mark.long
def test_nothing_resets_a_score_without_asking(app, qapp, way):
    app.seat("Fox", "Hare")
    play_on(app, X_WINS, O_WINS)
    app.push("Home")
    if way == "paste":
        qapp.clipboard().setText("a1 b2")
        app.press("Ctrl+V")
        qapp.clipboard().clear()
    elif way == "new match":
        app.push("New match")
    elif way == "lower goal":
        app.set_options("First to 2")
        app.push("Play")
    else:
        app.push("Hare")
        app.push("Play")
    assert "Fox 2, Hare 0" in app.dialog.text()
    app.push("Keep the match")
    assert app.scores == [2, 0]


@pytest.mark.long
def test_a_match_that_was_ended_can_go_on_from_the_history(app):
    app.seat("Fox", "Hare")
    play_on(app, X_WINS, O_WINS)
    match, history = app.game.match.id, app.session.archive.history
    app.seat("Bear", "Owl")
    app.push("End the match")
    last, first = map(history.load, history.ids(Filter(match=match)))
    for game, scores, same in ((first, [1, 0], False), (last, [2, 0], True)):
        app.activities.play(game, opened=True)
        app.push("Rematch")
        assert (app.scores, app.game.match.id == match) == (scores, same)


@pytest.mark.long
def test_someone_can_leave_and_come_back_with_their_score(app, launch):
    app.seat("Fox", "Hare", "Bear", "Owl")
    app.play(X_WINS)
    for button in ("Home", "Fox", "Play"):
        app.push(button)
    app.close()
    app = launch()
    assert (app.scores, app.game.rules.players) == ([1, 0, 0, 0], 2)
    for _ in range(4):
        assert "Fox" not in app.seated
        play_on(app, X_WINS)
    for button in ("Home", "Fox", "Play"):
        app.push(button)
    assert ("Fox" in app.seated, app.scores[0]) == (True, 1)


def test_start_does_not_drop_a_game_of_the_match_unasked(app):
    app.seat("Fox", "Hare")
    play_on(app, X_WINS)
    app.play("b2")
    app.press("Ctrl+N", "Return")
    assert "is not over" in app.dialog.text()


@pytest.mark.long
def test_an_earlier_game_of_the_match_only_borrows_the_board(app):
    app.seat("Fox", "Hare")
    play_on(app, X_WINS, DRAW)
    app.command("history")
    app.push("Open")
    assert (app.dialog, app.activities.practising) == (None, True)


def test_a_look_back_does_not_cost_the_scoreboard_for_the_rest_of_the_game(app):
    app.play("a1 a2")
    app.press("PgUp", "End")
    assert app.page.side.move_card.sheet.explorer.isVisible()
    app.play("b1")
    assert not app.page.side.move_card.unfolded


@pytest.mark.long
def test_the_winner_stays_on_through_a_restart(app, launch):
    app.seat("Fox", "Hare", "Bear", "Owl")
    assert app.page.side.league.next_up.text() == "Next up: Bear"
    play_on(app, X_WINS)
    assert app.seated == ["Bear", "Fox"]
    app.play(O_WINS)
    app.close()
    app = launch()
    league = app.page.side.league
    assert league.next_up.text() == "Next up: Owl and Fox"
    rows = [[p.text() for p in (r.name, r.state, r.score)] for r in league.rows[:3]]
    assert rows == [["Owl", "next", "0 wins"], ["Fox", "next", "2 wins"], ["Hare", "", "0 wins"]]
    fox, owl = (app.session.roster.adopt(name).face for name in ("Fox", "Owl"))
    assert league.rows[1].face.face == fox
    assert [each.face for each in league.next_faces if each.isVisible()] == [owl, fox]
    app.push("Next game")
    assert app.seated == ["Owl", "Fox"]


def test_everyone_plays_everyone(app):
    app.seat("Fox", "Hare", "Bear", "Owl", rotation=Rotation.EVERYONE)
    met = set()
    for _ in range(6):
        met.add(frozenset(app.seated))
        play_on(app, X_WINS)
    assert (len(met), sum(app.scores)) == (6, 6)


@pytest.mark.parametrize("rules", ["6x6", "line-choice", "line-choice-3"])
@pytest.mark.long
def test_a_deal_is_played_from_each_side_and_cannot_be_undone(app, rules):
    count = PRESETS[rules].players
    app.seat(*["Fox", "Hare", "Bear"][:count], rules=rules, even_start=True, show_threats=True)
    assert "The first marks are dealt." in app.prompt
    assert not app.button("Undo").isEnabled()
    deals = []
    for _ in range(2 * count):
        deals.append((app.moves, app.seated[0]))
        app.command("resign")
        app.push("Give up")
        app.press("Return")
    assert [len({moves for moves, _ in part}) for part in (deals[:count], deals)] == [1, 2]
    assert len(set(deals)) == 2 * count


def test_giving_up_asks_and_can_be_undone(app):
    app.seat("Fox", "Hare")
    app.play("b2")
    app.more("Give Up…")
    assert app.dialog.text() == "Hare, give up this game? It will count as a win for Fox."
    app.push("Give up")
    assert (app.prompt, app.scores) == ("Fox wins! / Hare gave up.", [1, 0])
    assert app.saved.result == Result(0, Ending.RESIGNATION)
    app.burst("a1")
    assert (app.moves, app.page.prompt.detail.text()) == ("b2", "Hare gave up.")
    app.push("Undo")
    assert (app.moves, app.scores, app.turn.open) == ("b2", [0, 0], True)


def test_when_one_of_three_gives_up_the_others_score(app):
    app.seat("Fox", "Hare", "Bear", rules="line-choice-3")
    app.command("resign")
    app.push("Give up")
    assert (app.prompt, app.scores) == ("Hare and Bear share the win / Fox gave up.", [0, 1, 1])


def test_a_draw_is_agreed_but_not_by_a_computer_that_can_still_win(app):
    app.command("draw")
    app.push("We agree")
    assert app.saved.result == Result(None, Ending.AGREEMENT)
    app.start("3x3", levels=(None, 6))
    assert not app.window.commands["draw"].isEnabled()


def test_a_dead_position_offers_to_end_as_a_draw(app):
    app.play("b2 a1 c1 a3 a2 c2 b1 b3")
    app.push("End as a draw")
    assert (app.dialog, app.model.match.drawn) == (None, 1)


def test_a_restart_keeps_the_score_the_seats_and_the_deal(app):
    app.seat("Fox", "Hare", rules="6x6", even_start=True)
    app.command("resign")
    app.push("Give up")
    app.press("Return")
    before = app.moves, app.seated, app.scores
    app.play(str(app.model.position.legal_moves()[0]))
    app.command("restart")
    app.push("Restart")
    assert (app.moves, app.seated, app.scores) == before


@pytest.mark.parametrize(("name", "next_two"), [("Bear", ["Owl", "Fox"]), ("Fox", ["Bear", "Owl"])])
@pytest.mark.one_case
def test_a_player_who_is_removed_leaves_the_queue(app, name, next_two):
    app.seat("Fox", "Hare", "Bear", "Owl")
    app.play("a1")
    app.session.roster.remove(app.session.roster.adopt(name))
    assert app.saved.match.away == app.game.match.away != ()
    app.play("a2 b1 b2 c1")
    app.push("Next game")
    assert app.seated == next_two


def test_one_of_only_two_who_is_removed_plays_on(app):
    app.seat("Fox", "Hare")
    app.session.roster.remove(app.session.roster.adopt("Hare"))
    app.play("a1 a2 b1 b2 c1")
    app.push("Rematch")
    assert app.seated == ["Hare", "Fox"]


def test_the_computer_does_not_wear_the_colour_of_someone_who_is_absent(app):
    family = [
        app.session.roster.add(Person(name, colour=colour))
        for colour, name in enumerate(("Fox", "Hare"))
    ]
    app.seat("Fox", 1)
    assert app.game.player(1).person.colour not in [None, *(each.colour for each in family)]


def queue(app):
    rows = app.page.side.league.rows[: len(app.scores)]
    return [f"{row.name.text()} {row.state.text()}".strip() for row in rows]


@pytest.mark.long
def test_everyone_has_a_turn_before_the_match_ends(app, launch):
    app.seat("Fox", "Hare", "Bear", "Owl", goal=1)
    assert app.cards["Hare"].state != "Match point"
    app.play(X_WINS)
    assert app.prompt.endswith("The match goes on until everyone has had a turn.")
    assert queue(app) == ["Bear next", "Fox next", "Owl", "Hare"]
    app.close()
    app = launch()
    app.push("Next game")
    play_on(app, DRAW)
    assert app.seated == ["Owl", "Bear"]
    app.play(DRAW)
    how = "The board is full, and nobody has a run."
    assert app.prompt == f"Fox wins the match! / {how} Final score: Fox 1, Hare 0, Bear 0, Owl 0."
    app.push("New match")
    assert app.scores == [0, 0, 0, 0]


def test_a_game_in_play_is_finished_though_the_last_to_wait_has_left(app, launch):
    app.seat("Fox", "Hare", "Bear", "Owl", "Wolf", goal=1)
    play_on(app, X_WINS, O_WINS, O_WINS)
    app.activities.match_activity.change_places(4, 1)  # Hare plays for Wolf.
    app.play("a3")
    for button in ("Home", "Wolf", "Continue"):
        app.push(button)
    app.close()
    app = launch()
    assert app.prompt.startswith("Hare, place your mark")
    app.play("a1 b3 b1 c3")
    assert app.prompt.startswith("Fox wins the match!")


@pytest.mark.long
def test_x_passes_on_in_a_return_game(app):
    app.seat("Fox", "Hare", "Bear", "Owl", rotation=Rotation.EVERYONE)
    games = []
    for _ in range(12):
        games.append(tuple(app.seated))
        play_on(app, X_WINS)
    assert (len(set(games)), app.scores) == (12, [3, 3, 3, 3])


@pytest.mark.parametrize("before", [(), (X_WINS, O_WINS)], ids=["first game", "later"])
@pytest.mark.long
def test_continue_lets_people_leave_and_join_the_queue(app, before):
    app.session.roster.add(Person("Wolf"))
    app.seat("Fox", "Hare", "Bear", "Owl", "Elk")
    play_on(app, *before)
    app.play("a1")
    seated = app.seated
    for button in ("Home", "Elk", "Wolf", "Options", "First to 5", "Done", "Continue"):
        app.push(button)
    match = app.saved.match
    assert [match.players[i].name for i in match.present] == ["Fox", "Hare", "Bear", "Owl", "Wolf"]
    assert (app.moves, app.seated, match.goal, app.notice) == ("a1", seated, 5, "")


@pytest.mark.parametrize(("moves", "seated"), [("", ["Owl", "Fox"]), ("a1", ["Bear", "Fox"])])
@pytest.mark.long
def test_someone_at_the_board_who_leaves_finishes_a_game_that_has_begun(app, moves, seated):
    app.seat("Fox", "Hare", "Bear", "Owl")
    play_on(app, X_WINS)
    app.play(moves)
    for button in ("Home", "Bear", "Continue"):
        app.push(button)
    assert (app.seated, app.moves, app.saved.match.away) == (seated, moves, (2,))


@pytest.mark.parametrize("change", ["Hare", "6×6", "20 s a turn", "First to 2"])
@pytest.mark.one_case
def test_continue_says_so_when_a_change_does_not_fit_the_game(app, change):
    app.seat("Fox", "Hare")
    play_on(app, X_WINS, O_WINS)
    match = app.game.match
    app.push("Home")
    (app.push if change in ("Hare", "6×6") else app.set_options)(change)
    app.push("Continue")
    assert (app.game.match, app.notice) == (match, "")
    app.press("Ctrl+N", "Esc")
    assert app.notice == ""


def test_continue_leaves_a_seat_with_the_computer_that_stands_in(app):
    app.seat("Fox", "Hare", "Bear", "Owl")
    app.open_card("Hare")
    app.choose("Let the computer play", "Beginner")
    for button in ("Home", "Owl", "Continue"):
        app.push(button)
    assert (app.game.player(1).level, app.game.match.away) == (1, (3,))


@pytest.mark.parametrize("keys", [["Ctrl+N"], ["Ctrl+L", "Ctrl+N"]])
@pytest.mark.long
def test_choices_at_home_last_until_play_goes_on(app, keys):
    app.seat("Fox", "Hare", "Bear", "Owl")
    play_on(app, X_WINS)
    for button in ("Home", "Owl", "6×6"):
        app.push(button)
    chosen = app.session.settings
    app.press(*keys)
    assert (app.session.settings.table, app.session.settings.rules) == (chosen.table, chosen.rules)
    assert not app.button("Owl").isChecked()
