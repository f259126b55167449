"""Sizes, names and colours."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtWidgets import QLabel

from tests import strategies
from tests.driver import settle
from tictac_desktop.engine import Rules, Square
from tictac_desktop.ui.kit.colours import contrast
from tictac_desktop.ui.kit.theme import THEMES
from tictac_desktop.ui.play.board.layout import Layout
from tictac_desktop.ui.tables import TABLES

colours = st.integers(0, 0xFFFFFF).map("#{:06x}".format)


@given(
    strategies.rules(26),
    st.integers(600, 3000),
    st.integers(300, 2000),
    st.sampled_from([1, 1.25, 2]),
    st.sampled_from(list(TABLES.values())),
)
def test_the_board_fits_on_whole_pixels_and_clicks_find_their_tiles(
    rules, width, height, ratio, table
):
    layout = Layout.fit(rules, QSizeF(width, height), table, ratio)
    for move in [Square(0, 0), Square(rules.columns - 1, rules.rows - 1), *rules.lines()]:
        box = layout.box(move)
        assert QRectF(0, 0, width, height).adjusted(-1e-6, -1e-6, 1e-6, 1e-6).contains(box)
        assert (
            layout.move_at(box.center())
            == layout.move_at(box.topLeft() + QPointF(0.2, 0.2))
            == move
        )
        assert all(edge * ratio == pytest.approx(round(edge * ratio)) for edge in box.getCoords())


def test_a_small_window_keeps_the_people_the_target_undo_and_hint(app):
    app.start(Rules(26, 26, 5, players=3, line_choice=True), names=("W" * 200,) * 3)
    app.window.resize(640, 480)
    settle()
    assert app.window.size().toTuple() == (640, 480)
    side = app.page.side
    for part in (
        app.button("Undo"),
        app.button("Hint"),
        side.heading.round,
        *side.scoreboard.cards,
    ):
        assert part.visibleRegion().boundingRect() == part.rect()
        assert part.height() >= part.minimumSizeHint().height()
    assert side.heading.round.text().startswith("26×26 · five in a row · ")
    for move in ("z26", "1", "a1"):
        app.burst(move)
    assert app.moves == "z26 1 a1"
    title = app.page.prompt.title
    assert "…, choose a line for W" in title.text()
    assert title.fontMetrics().horizontalAdvance(title.text()) <= title.width()


@pytest.mark.parametrize("name", ["<b>A</b>", "A & B", "%1 %n", "{0} {next}", "黑方 Zoë"])
def test_names_stay_text(app, name):
    app.start("line-choice", "c3", names=(name, "Bo"))
    assert app.page.prompt.title.text() == f"{name}, choose a line for Bo"
    showing = [label for label in app.window.findChildren(QLabel) if name in label.text()]
    assert showing
    assert app.page.side.scoreboard.cards[0].seat.name == name
    assert all(label.textFormat() == Qt.TextFormat.PlainText for label in showing)


def test_the_window_comes_back_as_it_was_and_on_a_screen(launch):
    app = launch("3x3")
    app.window.setGeometry(5000, 5000, 700, 500)
    app.close()
    window = launch(size=None).window
    assert window.size().toTuple() == (700, 500)
    assert window.screen().geometry().contains(window.geometry().center())


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
@given(chosen=st.tuples(*[st.just("") | colours] * 3))
@pytest.mark.long
def test_text_is_readable_in_every_theme_and_colour(theme, chosen):
    theme = theme.with_players(chosen)
    for background in (theme.card, theme.window):
        for ink in (theme.text, theme.quiet, theme.good, theme.bad, *theme.players):
            assert contrast(ink, background) >= 4.5
    assert all(contrast(theme.text, theme.tint(colour)) >= 4.5 for colour in theme.players)
    assert contrast(theme.outline, theme.card) >= 3


def test_contrast_follows_the_wcag_formula():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#777777", "#ffffff") == pytest.approx(4.48, abs=0.01)


def test_the_windows_place_is_saved_once_it_comes_to_rest(app):
    app.window.resize(700, 500)
    settle()
    assert app.session.settings.geometry == ""
    app.let_pass(app.window.at_rest)
    assert app.session.settings.geometry == app.window.saveGeometry().toBase64().toStdString()
