"""The count of safe lines, and the threats that a newcomer is shown."""

import pytest

from tictac_desktop.engine import Game, Player, Rules
from tictac_desktop.engine.match import Match

TWO_THREATS = "c2 2 b2 1 b1 1 c1 5 d5 4 d4 1 a1"
QUICK_WIN = "c3 2 a2 4 c4 5 e5 2 c2"
GREETING = "A “!” warns where someone can win."


def counts(app):
    cards = app.page.side.scoreboard.cards
    return [card.safe_lines.label.text() for card in cards if card.safe_lines.isVisible()]


def test_cards_count_safe_lines_and_the_prompt_names_the_others(app):
    app.start("line-choice", TWO_THREATS)
    assert counts(app) == ["7 safe lines", "8 safe lines"]
    assert app.page.side.scoreboard.cards[0].accessibleName().endswith(", 7 safe lines")
    assert app.prompt.endswith(" In A, C or 3, Hare would win.")
    app.press("Ctrl+T")
    assert (counts(app), "would win" in app.prompt) == ([], False)
    app.press("Ctrl+T")
    app.start(Rules(6, 6, 3, 3, kind="line-choice"), "a1 6 f6 4 d4 1 b1")
    assert counts(app) == ["12 safe lines", "12 safe lines", "10 safe lines"]
    app.start("3x3", "a1 b2 b1")
    assert counts(app) == []


def test_threats_show_for_three_rated_games_and_again_for_a_newcomer(app):
    for _ in range(3):
        app.seat("Fox", "Hare", rules="line-choice")
        assert GREETING in app.prompt
        assert app.window.commands["show_threats"].isChecked()
        app.play(QUICK_WIN)
        assert (app.game.result.winner, app.game.rated) == (0, True)
    app.seat("Fox", "Hare", rules="line-choice")
    assert (GREETING in app.prompt, counts(app)) == (False, [])
    mixed = tuple(Player(app.session.roster.adopt(name)) for name in ("Fox", "Owl"))
    app.activities.play(Game(app.game.rules, Match(mixed)))
    assert (GREETING in app.prompt, len(counts(app))) == (False, 2)
    app.play("c3 2")
    assert GREETING in app.prompt


def test_a_newcomer_with_a_deal_has_two_sentences_to_read(app):
    app.seat("Fox", "Hare", "Owl", rules="line-choice-3", even_start=True)
    assert app.page.prompt.detail.text() == f"Click a square, then Place. {GREETING}"


def test_turning_them_off_lasts_and_is_for_those_at_the_board(launch):
    app = launch("line-choice")
    app.push("Hide warnings")
    assert (GREETING in app.prompt, counts(app)) == (False, [])
    app.close()
    app = launch("line-choice")
    assert counts(app) == []
    app.seat("Owl", "Bear", rules="line-choice")
    assert len(counts(app)) == 2


@pytest.mark.long
def test_a_guest_is_new_for_three_games_too(app):
    shown = []
    for _ in range(4):
        app.start("line-choice", QUICK_WIN.removesuffix(" c2"))
        shown.append(bool(counts(app)))
        app.play("c2")
    assert shown == [True, True, True, False]


@pytest.mark.long
def test_the_first_game_without_threats_says_how_to_bring_them_back(app):
    said = []
    for _ in range(5):
        app.start("line-choice")
        said.append("Show Threats brings it back" in app.prompt)
        if said[-1]:
            app.push("Show warnings")
            assert (len(counts(app)), "brings it back" in app.prompt) == (2, False)
            app.press("Ctrl+T")
        app.play(QUICK_WIN)
    assert said == [False, False, False, True, False]
