"""The tables: that each can be read, can be picked, and is what an export shows."""

from collections import Counter
from itertools import product
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtWidgets import QApplication, QMenu

from tests import strategies
from tictac_desktop.engine import PRESETS, Position, Rules, Square
from tictac_desktop.ui.kit.colours import contrast, mix
from tictac_desktop.ui.kit.theme import LIGHT, THEMES
from tictac_desktop.ui.play.board import export
from tictac_desktop.ui.play.board.items import StillItem
from tictac_desktop.ui.play.board.layers import Layer
from tictac_desktop.ui.play.board.layout import Layout
from tictac_desktop.ui.play.board.looks import Picture, header_looks, square_fills
from tictac_desktop.ui.play.board.note_painter import paint_note
from tictac_desktop.ui.play.board.notes import Note
from tictac_desktop.ui.play.board.parts import parts_of
from tictac_desktop.ui.play.board.signs import ink_on
from tictac_desktop.ui.tables import TABLES, table_for
from tictac_desktop.ui.tables.picker import TablePicker
from tictac_desktop.ui.tables.sprites import sprite
from tictac_desktop.ui.tables.wood import LINES

colours = st.integers(0, 0xFFFFFF).map("#{:06x}".format)
every_table = pytest.mark.parametrize("name", TABLES)
every_theme = pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
LINE_CHOICE = PRESETS["line-choice"]
SCENES = [
    Position.after(rules, moves.split())
    for rules, moves in (
        (LINE_CHOICE, "c3"),  # Headers on offer.
        (LINE_CHOICE, "c3 c c4 c"),  # Both marks in a lit line.
        (PRESETS["3x3"], "a1 a2 b1 b2 c1"),  # Gold, and the rest dimmed.
        (PRESETS["3x3"], "a1 a2 b1 b2 c3 c2"),
    )
]


def picture_of(position, name, theme, **rest):
    table = table_for(name, theme, position.rules)
    return Picture(position, table, table.colours(theme), theme.at_night, open=True, **rest)


def check_contrast(picture):
    table, ground, fills = picture.table, picture.ground, square_fills(picture)
    layout = Layout.fit(picture.position.rules, QSizeF(600, 600), table)
    parts = parts_of(picture, layout)
    assert sum(part.layer is Layer.PIECE for part in parts) == picture.position.marks
    for part in parts:
        fill = fills.get(layout.move_at(part.box.center()), picture.theme.card)
        if part.layer in (Layer.LAST, Layer.CURSOR):
            assert contrast(part.arguments[0], fill) >= 3
        elif part.layer is Layer.NUMBER:
            fill = table.ink(part.arguments[1], picture.theme.card, 4.5)
            assert contrast(ink_on(fill), fill) >= 4.5
        elif part.layer in (Layer.PIECE, Layer.WINNER):
            pair = part.arguments[1], fill
            if part.layer is Layer.PIECE and picture.dimmed:
                pair = [
                    mix(each, table.veil, table.dimming) for each in (pair[0], table.theme.card)
                ]
            assert contrast(*pair) >= 3
    for look, around in product(header_looks(picture).values(), (ground.window, ground.card)):
        assert contrast(look.ink, look.fill or around) >= 4.5
        assert not look.fill or contrast(look.edge, around) >= 3
        assert not look.fill or contrast(look.fill, around) >= 3  # With no notes, all are safe.


@every_table
@every_theme
def test_each_swatch_stands_out_on_plain_lit_gold_and_dimmed_squares(name, theme):
    for position, swatch in product(SCENES, range(len(theme.swatches))):
        picture = picture_of(position, name, theme, move_numbers=True, selection=Square(2, 2))
        seated = picture.theme._replace(players=(picture.theme.swatches[swatch],) * 3)
        check_contrast(picture._replace(theme=seated))


@every_table
@given(
    theme=st.sampled_from(list(THEMES.values())),
    chosen=st.tuples(*[st.just("") | colours] * 3),
    position=st.sampled_from(SCENES) | strategies.positions(4),
)
@pytest.mark.long
def test_any_colour_of_a_guest_stands_out(name, theme, chosen, position):
    check_contrast(picture_of(position, name, theme.with_players(chosen)))


def test_a_stone_or_its_rim_stands_out_from_the_wood():
    table = table_for("wood", LIGHT, PRESETS["15x15"])
    black, white = table.stones
    for pair in product((black, LINES), (table.theme.card, table.gold, white)):
        assert contrast(*pair) >= 3
        assert contrast(*(mix(each, table.veil, table.dimming) for each in pair)) >= 3


def test_only_five_in_a_row_for_two_has_stones():
    boards = (PRESETS["11x11"], PRESETS["6x6"], Rules(15, 15, 5, 3), Rules(9, 9, 5, 2, True))
    assert [bool(table_for("wood", LIGHT, each).stones) for each in boards] == [True, *[False] * 3]


@every_table
@pytest.mark.parametrize("rules", [PRESETS["3x3"], Rules(26, 26, 5), Rules(26, 3, 4, 3)], ids=str)
def test_every_note_shows_and_looks_like_no_other(app, name, rules):
    notes = [
        *(Note(), Note(threats=(0,)), Note(threats=(1,)), Note(threats=(0, 1))),
        *(Note(value="+3"), Note(value="+3", result=1), Note(steps=((0, 2),)), Note(label="a")),
        *(Note(branch="a"), Note(forbidden=True), Note(pointed=True)),
        *(Note(right=True), Note(right=False)),
    ]
    picture = picture_of(Position.after(rules, ["a1", "a2"]), name, LIGHT)
    layout = Layout.fit(rules, QSizeF(600, 600), picture.table)
    seen = []
    for note in notes:
        parts = parts_of(picture._replace(notes={Square(1, 1): note}), layout)
        item = StillItem(next(part for part in parts if part.layer is Layer.NOTE), 1.0)
        item.arrive(1)
        assert item.pixmap().toImage() not in seen
        seen.append(item.pixmap().toImage())


@every_table
@pytest.mark.parametrize("theme", ["light", "contrast", "light contrast"])
@pytest.mark.parametrize("preset", ["6x6", "15x15"])
def test_each_note_of_the_coach_stands_out_from_its_square(app, name, theme, preset):
    picture = picture_of(Position.after(PRESETS[preset], []), name, THEMES[theme])
    table, card, side = picture.table, picture.theme.card, 90 if preset == "6x6" else 38
    for note in (
        *(Note(threats=marks) for marks in ((0,), (1,), (0, 1))),
        *(Note(steps=((mark, 2),)) for mark in (0, 1)),
        *(Note(value="W3", result=1), Note(forbidden=True), Note(pointed=True)),
        *(Note(right=True), Note(right=False)),
    ):
        image = QImage(side, side, QImage.Format.Format_RGB32)
        image.fill(QColor(card))
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_note(painter, QRectF(image.rect()), note, table, picture.theme, card)
        seen = Counter(image.pixel(x, y) & 0xFFFFFF for x, y in product(range(side), repeat=2))
        clear = sum(count for rgb, count in seen.items() if contrast(f"#{rgb:06x}", card) >= 3)
        assert clear >= 0.03 * side * side, note


def test_the_view_menu_picks_a_table_and_it_is_kept(launch):
    app = launch("3x3")
    menu = next(each for each in app.window.findChildren(QMenu) if each.title() == "&Table")
    menu.popup(app.window.pos())
    entries = {action.text(): action for action in menu.actions()}
    assert list(entries) == ["Toy", "Paper", "Chalk", "Wood"]
    assert not any(action.icon().isNull() for action in menu.actions())
    assert entries["Toy"].isChecked()
    app.click(menu, menu.actionGeometry(entries["Chalk"]).center())
    assert app.page.board.board.picture.table is TABLES["chalk"]
    app.close()
    assert launch("3x3").page.board.board.picture.table is TABLES["chalk"]


def test_settings_pick_a_table_from_pictures(app):
    app.command("settings")
    cards = app.dialog.findChild(TablePicker).cards
    assert [card.isChecked() for card in cards] == [True, False, False, False]
    app.click(cards[3])
    assert app.page.board.board.picture.table is TABLES["wood"]


def test_a_table_of_a_later_version_is_shown_as_toy(app):
    app.session.stored_settings.change(board_look="marble")
    assert app.page.board.board.picture.table is TABLES["toy"]


@every_table
@pytest.mark.one_case
def test_exports_follow_the_table(app, name):
    app.session.stored_settings.change(board_look=name)
    app.play("a1")
    app.press("Ctrl+Shift+C")
    image, card = QApplication.clipboard().image(), QColor(TABLES[name].theme.card)
    centre = QRectF(image.rect()).center() + QPointF(50, -50)
    seen = image.pixelColor(centre.toPoint())
    assert max(abs(a - b) for a, b in zip(seen.getRgb(), card.getRgb(), strict=True)) < 36
    drawing = ElementTree.fromstring(export.svg(app.page.board.still_picture()))
    assert not any(part.tag.endswith("image") for part in drawing.iter())


@every_table
@pytest.mark.long
def test_a_piece_is_sharp_on_a_dense_screen(app, name):
    picture = picture_of(SCENES[0], name, LIGHT)
    layout = Layout.fit(LINE_CHOICE, QSizeF(501, 433), picture.table, 2)
    part = next(part for part in parts_of(picture, layout) if part.layer is Layer.PIECE)
    item = StillItem(part, 2)
    item.arrive(1)
    assert item.pixmap().width() == round(item.boundingRect().width() * 2) > part.box.width() * 2
    assert all(edge * 2 == round(edge * 2) for edge in item.pos().toTuple())


def test_kept_pixmaps_are_shared_until_newer_ones_push_them_out(app):
    def kept(key):
        return sprite(key, QSizeF(400, 400), 1, lambda painter: None).cacheKey()

    first = kept("first")
    assert kept("first") == first
    for number in range(7):
        kept(number)
    assert kept("first") != first


@pytest.mark.parametrize("theme", [each for each in THEMES.values() if each.high_contrast])
@pytest.mark.parametrize("shift", [0, 0.25, 0.5])
def test_a_thin_line_of_the_high_contrast_grid_shows_wherever_it_falls(theme, shift):
    image = QImage(60, 60, QImage.Format.Format_RGB32)
    image.fill(QColor(theme.card))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        table = table_for("toy", theme, PRESETS["11x11"])
        table.paint_square(painter, QRectF(5 + shift, 5, 48, 48), theme.card)
    assert max(contrast(image.pixelColor(x, 30).name(), theme.card) for x in range(30)) >= 3


@every_table
@pytest.mark.parametrize("side", [15, 26])
def test_the_last_mark_of_a_large_board_has_a_square_of_its_own_colour(name, side):
    picture = picture_of(Position.after(Rules(side, side, 6), ["a1", "b2"]), name, LIGHT)
    assert contrast(square_fills(picture)[Square(1, 1)], picture.theme.card) >= 4.5
    check_contrast(picture)
