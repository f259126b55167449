"""Finishing a match that has no goal."""

from tictac_desktop.storage.history.filing import tables
from tictac_desktop.ui.home.meanings import of_goal

X_WINS, O_WINS = "a1 a2 b1 b2 c1", "a1 a2 b1 b2 c3 c2"


def cups(app):
    app.session.archive.update()
    won = tables(app.session.archive.history.results())[False].statistics.matches
    return {who.person.name: count for who, count in won.items()}


def podium(app):
    places = app.page.side.result.ceremony.podium.places
    return [(each.name, each.wins, each.crowned) for each in places]


def test_the_leader_is_crowned_and_the_next_match_has_no_limit_either(launch):
    app = launch("3x3", size=(1280, 732))
    app.seat("Fox", "Hare")
    app.play(X_WINS)
    app.push("Rematch")
    app.play(O_WINS)
    app.push("Finish match")
    assert podium(app) == [("Fox", 2, True), ("Hare", 0, False)]
    assert app.page.side.result.honours.rosettes[0].title.text() == "Unbeaten: Fox"
    assert (cups(app), app.saved.match.ended) == ({"Fox": 1}, True)
    app.push("New match")
    app.play(X_WINS)
    assert (sum(app.scores), app.model.match.goal, app.model.match.winner) == (1, None, None)


def test_it_can_be_finished_when_the_next_game_is_laid_out_and_some_have_not_played(app):
    app.seat("Fox", "Hare", "Bear")
    assert not app.window.commands["finish"].isEnabled()
    app.play(X_WINS)
    app.push("Next game")
    app.more("Finish the Match")
    assert podium(app) == [("Fox", 1, True), ("Hare", 0, False), ("Bear", 0, False)]
    assert (cups(app), app.moves) == ({"Fox": 1}, X_WINS)


def test_undo_opens_the_match_again(app):
    app.seat("Fox", "Hare")
    app.play(X_WINS)
    app.command("finish")
    app.command("undo")
    assert not app.window.commands["finish"].isEnabled()
    app.play("c1")
    assert (app.model.match.winner, cups(app)) == (None, {})


def test_a_tie_is_played_on_or_called_a_draw(app):
    app.seat("Fox", "Hare")
    app.play(X_WINS)
    app.push("Rematch")
    app.play(X_WINS)
    app.command("finish")
    app.push("Keep playing")
    assert app.scores == [1, 1]
    app.command("finish")
    app.push("Call it a draw")
    assert (app.scores, app.moves, cups(app)) == ([0, 0], "", {})


def test_other_people_at_home_can_see_the_podium_first(app):
    app.seat("Fox", "Hare")
    app.play(X_WINS)
    app.seat("Bear", "Owl")
    app.push("See the podium")
    assert (app.prompt.split(" / ")[0], cups(app)) == ("Fox wins the match!", {"Fox": 1})
    app.push("Home")
    app.push("Play")
    assert app.seated == ["Bear", "Owl"]


def test_options_say_that_a_queue_has_its_turns_first():
    assert of_goal(2, queue=False) == "The first to score 2 takes the match."
    assert of_goal(2, queue=True) == "Once all have played, whoever leads with 2 or more wins."
