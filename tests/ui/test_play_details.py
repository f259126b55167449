"""Details of the board's page: type, the prompt's buttons and words, menus, and dimming."""

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from tictac_desktop.ui.kit.buttons import Button, Look
from tictac_desktop.ui.kit.faces import COACH
from tictac_desktop.ui.kit.fonts import Type, font_of
from tictac_desktop.ui.kit.labels import Label
from tictac_desktop.ui.play.board.layers import Layer

pytestmark = pytest.mark.usefixtures("steady_thinking")

LARGE = (1280, 800)


def test_type_outlasts_a_new_parent(app):
    first, second = QWidget(app.window), QWidget(app.window)
    card = QWidget(first)
    for widget in (Label("Fox"), Button(app.window.styling, "Fox")):
        widget.setParent(card)
        widget.ensurePolished()
        widget.setFont(font_of(Type.TITLE))
        for parent in (second, first):
            card.setParent(parent)
            widget.ensurePolished()
            assert widget.font().pixelSize() == font_of(Type.TITLE).pixelSize()


def test_type_outlasts_changes_of_theme(launch):
    app = launch("3x3", size=(768, 432))
    app.window.resize(*LARGE)
    app.play("a1")
    labels = app.page.findChildren(QLabel)
    before = [label.font() for label in labels]
    for theme in ("dark", "contrast", "light"):
        app.session.stored_settings.change(theme=theme)
    assert [label.font() for label in labels] == before
    assert app.page.side.scoreboard.cards[0].name.font() == font_of(Type.TITLE)


def test_cards_keep_their_size_when_the_moves_open(launch):
    app = launch("3x3", size=LARGE)
    card = app.page.side.scoreboard.cards[0]
    before = card.size()
    app.push("Moves")
    assert app.page.side.move_card.unfolded
    assert card.size() == before


def test_place_waits_for_a_square_and_says_so(launch):
    app = launch("11x11", size=LARGE)
    place = app.button("Place")
    assert (place.look, place.slab().dashed) == (Look.PLAIN, True)
    app.click(place)
    assert "Select a square first" in app.prompt
    app.click("f6")
    assert (place.look, place.slab().dashed) == (Look.MAIN, False)


@pytest.mark.long
def test_a_hint_is_the_coachs_headline_until_the_move(launch):
    app = launch("3x3", size=LARGE)
    app.play("a1 b2 a2")
    prompt = app.page.prompt
    app.push("Hint")
    app.wait_until(lambda: app.activities.adviser.hint)
    assert app.prompt == " / Hint: Fox is about to win. Where?"
    assert (prompt.portrait.face, prompt.detail.font()) == (COACH, font_of(Type.HEADING))
    app.play("a3")
    assert prompt.portrait.face == app.cards["Fox"].face


def test_stones_are_spoken_of_as_stones(launch):
    app = launch("15x15")
    app.session.stored_settings.change(board_look="wood")
    assert app.prompt.endswith("Fox starts, as black. Click a crossing, then Place.")
    assert app.cards["Hare"].state == "Plays white"


def test_the_lines_on_offer_are_underlined_only_for_the_keyboard(launch):
    def rings():
        return sum(part.layer is Layer.FOCUS for part in app.page.board.board.parts)

    app = launch("line-choice")
    app.play("c3")
    assert rings() == 2
    app.click("c3")
    assert rings() == 0
    app.press("Ctrl+T")
    assert rings() == 0


def test_the_winning_piece_carries_no_warning(launch):
    app = launch("3x3")
    app.play("a1 a2 b1 b2 c1")
    (note,) = app.page.board.board.picture.notes.values()
    assert (note.warning, note.spoken) == (False, ("A winning square for Fox.",))


def test_more_opens_within_the_window_with_rows_for_a_finger(launch):
    app = launch("3x3", size=(780, 700))
    app.play("a1")
    app.push("More")
    menu, more = QApplication.activePopupWidget(), app.page.side.tools.more
    rows = [menu.actionGeometry(each) for each in menu.actions() if not each.isSeparator()]
    assert min(row.height() for row in rows) >= 44
    assert app.window.geometry().contains(menu.geometry())
    assert not menu.geometry().intersects(QRect(more.mapToGlobal(QPoint()), more.size()))
    menu.close()


def test_a_question_dims_the_page_and_its_way_out_says_what_is_kept(launch):
    app = launch("3x3")
    app.play("a1")
    before = app.colour_at("c3")
    app.command("resign")
    assert app.colour_at("c3") < before
    app.push("Keep playing")
    assert (app.colour_at("c3"), app.model.result) == (before, None)
