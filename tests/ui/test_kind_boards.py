"""The boards of Ultimate, Drop four and Vanishing, under the pointer, the keys and a reader."""

from itertools import product
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QPoint, QRectF, QSizeF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from tests.driver import LEFT, NO_KEYS
from tests.ui.test_tables import picture_of
from tictac_desktop.engine import PRESETS, Position, Square, parse_move
from tictac_desktop.storage.user.settings import Placing
from tictac_desktop.ui.kit.colours import contrast
from tictac_desktop.ui.kit.theme import THEMES
from tictac_desktop.ui.play import prompt
from tictac_desktop.ui.play.board import export
from tictac_desktop.ui.play.board.layers import Layer
from tictac_desktop.ui.play.board.layout import Layout
from tictac_desktop.ui.play.board.looks import square_fills
from tictac_desktop.ui.play.board.parts import parts_of
from tictac_desktop.ui.tables import TABLES
from tictac_desktop.ui.tables.pictures import paint_board, paint_position
from tictac_desktop.ui.tables.rack import fall_ms

# Blocks are named as the squares of a 3×3 board are: b2 is the one in the centre.
BLOCKS = {f"{column}{row}" for column in "abc" for row in "123"}
CENTRE_IN_REACH = "d4 b2 f6 h8"  # X is sent to the centre, and e5 wins it.
ULTIMATE_WON = (
    "c9 g9 c7 i1 g2 c5 g4 c2 h4 e3 e9 e7 d1 c3 i7 i2 h6 d8 a4 a1 a3 a7 c1 h1 f2 i6 g8 a6 b7 d3 "
    "c8 g5 b4 f3 g7 b3 f7 g3 c4 g1 b2"
)
ULTIMATE_DRAWN_BLOCK = (
    "c4 h1 d2 a6 c8 g5 c6 h9 e9 f8 i6 g8 b5 e6 d8 b6 d7 b3 e8 f4 g2 a4 a3 b9 e7 d1 c2 g4 b1 f2 "
    "i5 h6 b4 f1 i1 h3 e2 d5 a5 c5"
)
FULL_COLUMN = "c1 c2 c3 c4 c5 c6"
SIX_MARKS = "b2 a3 c3 a1 a2 c2"
SCENES = {"ultimate": ULTIMATE_DRAWN_BLOCK, "drop-four": FULL_COLUMN, "vanishing": SIX_MARKS}
LOOKS = [*((name, "light") for name in TABLES), ("toy", "contrast"), ("toy", "light contrast")]


def parts(app, layer):
    return [part for part in app.page.board.board.parts if part.layer is layer]


def by_block(app, layer):
    layout = app.page.board.board.layout
    squares = ((layout.move_at(part.box.center()), part) for part in parts(app, layer))
    return {str(layout.grid.block_of(square)): part.arguments for square, part in squares}


def lit(app):
    """The colour of the frame around each block in play."""
    return {at: edge for at, (*_, edge, _) in by_block(app, Layer.BLOCK).items() if edge}


def sent(app):
    return {at for at, (*_, dashes) in by_block(app, Layer.BLOCK).items() if dashes}


def described(app, name):
    spots = app.page.board.findChildren(QAbstractButton)
    return next(each for each in spots if each.accessibleName() == name).accessibleDescription()


def frame(app, elapsed):
    app.page.board.motion.setCurrentTime(elapsed)
    return app.page.board.viewport().grab().toImage()


@pytest.fixture
def heard(monkeypatch):
    said = []
    monkeypatch.setattr(prompt, "reader_listening", lambda: True)
    monkeypatch.setattr(prompt, "announce", lambda widget, text: said.append(text))
    return said


def test_ultimate_lights_the_board_in_play_and_shows_where_a_move_sends(app):
    app.start("ultimate")
    picture = app.page.board.board.picture
    blue, orange = map(picture.table.glow, picture.theme.players[:2])
    assert (lit(app), sent(app)) == (dict.fromkeys(BLOCKS, blue), set())
    app.hover("f4")
    assert sent(app) == {"c1"}
    assert [part.arguments[0] for part in parts(app, Layer.NEXT)] == [1]
    app.click("f4")
    assert app.moves == ""
    app.push("Place")
    assert (app.moves, lit(app)) == ("f4", {"c1": orange})
    assert app.colour_at("h2") == picture.theme.card != app.colour_at("b2")
    app.hover("a1")
    assert sent(app) == set()
    app.press("Left")
    assert (str(app.turn.selection), sent(app)) == ("g3", {"a3"})


def test_a_move_that_closes_the_board_that_it_names_frees_the_rival(app, heard):
    app.session.stored_settings.change(sound=True)
    app.start("ultimate", CENTRE_IN_REACH)
    app.hover("e5")
    assert sent(app) == BLOCKS - {"b2"}
    in_play = "The centre board is in play."
    assert described(app, "e5, empty") == f"{in_play} Lets Hare play in any open board."
    assert described(app, "d6, empty") == f"{in_play} Sends Hare to the top left board."
    app.burst("e5")
    assert set(lit(app)) == BLOCKS - {"b2"}
    assert {at: piece[0] for at, piece in by_block(app, Layer.LARGE).items()} == {"b2": 0}
    assert app.desktop.sounds.cue == "claim"
    won = "Fox has won the centre board."
    assert heard[-1].startswith(f"Fox placed on e5. {won} Hare")
    assert described(app, "e5, X") == described(app, "d6, empty") == won
    assert won in app.page.board.accessibleDescription()
    app.press("Ctrl+Z")
    assert (parts(app, Layer.LARGE), described(app, "d4, X")) == ([], in_play)


def test_a_drawn_board_has_no_piece_and_a_win_lights_the_large_ones(app):
    app.start("ultimate", ULTIMATE_DRAWN_BLOCK)
    assert by_block(app, Layer.COVER).keys() - by_block(app, Layer.LARGE).keys() == {"a2"}
    app.start("ultimate", ULTIMATE_WON)
    assert set(by_block(app, Layer.GOLD)) == set(by_block(app, Layer.WINNER)) == {"a1", "a2", "a3"}
    assert lit(app) == {}


@pytest.mark.parametrize("ratio", [1, 1.5])
def test_a_click_in_a_gutter_goes_to_the_nearest_square(ratio):
    layout = Layout.fit(PRESETS["ultimate"], QSizeF(611, 543), TABLES["toy"], ratio)
    assert layout.box(Square(3, 0)).left() - layout.box(Square(2, 0)).right() > 3 * layout.grid.gap
    for square, across, up in product(layout.rules.squares(), (-1, 1), (-1, 1)):
        box = layout.box(square)
        reach = (box.width() + layout.grid.gap) / 2 - 0.1
        inner = (square.column % 3 - 1 != across, square.row % 3 - 1 != up)
        x, y = (reach + (0 if each else layout.grid.gutter / 2) for each in inner)
        point = box.translated(across * x, -up * y).center()
        if layout.grid.area.contains(point):
            assert layout.move_at(point) == square


def test_a_click_anywhere_in_a_column_drops_one_piece(app):
    app.start("drop-four")
    app.hover("d6")
    assert list(app.pieces(Layer.GHOST)) == ["d1"]
    app.click("d6")
    assert list(app.pieces(Layer.GHOST)) == ["d2"]
    app.click("d1")
    app.click("d")
    layout = app.page.board.board.layout
    above = QPoint(round(layout.box(Square(0, 5)).center().x()), round(layout.grid.slab.top() + 9))
    app.click(app.page.board.viewport(), above)
    app.burst("g4")
    app.burst("f", 3)
    assert app.moves == "d1 d2 d3 a1 g1 f1"


def test_a_double_click_that_slips_along_a_column_drops_one_piece(app):
    app.start("drop-four")
    for square in ("b4", "b5"):
        handle, point = app.point(square)
        QTest.mousePress(handle, LEFT, NO_KEYS, point, 10)
        QTest.mouseRelease(handle, LEFT, NO_KEYS, point, 10)
    QTest.mouseMove(handle, point, 1000)
    assert app.moves == "b1"


def test_the_keys_go_from_column_to_column(app):
    app.start("drop-four", FULL_COLUMN + " d1")
    visited = []
    for key in ("Left", "Right", "Left", "Up", "Down", "Shift+Right", "Left", "Left", "Left"):
        app.press(key)
        visited.append(str(app.turn.selection))
    assert " ".join(visited) == "e1 f1 e1 e1 e1 f1 e1 d2 c6"
    app.press("Down", "Shift+Left")
    assert str(app.turn.selection) == "b5"
    app.press("Left", "Return")
    app.play("d")
    assert app.moves.endswith("d1 a1 d2")
    assert described(app, "column d") == described(app, "d6, empty") == "A piece lands on d3."


def test_a_full_column_says_so(app):
    app.start("drop-four", FULL_COLUMN)
    app.click("c2")
    refused = "That column is full. Try another one."
    assert app.prompt.endswith(refused)
    app.press("Esc")
    assert app.prompt.endswith("Click a column.")
    app.play("c")
    assert (app.prompt.endswith(refused), app.moves) == (True, FULL_COLUMN)
    assert described(app, "c1, X") == "This column is full."


def test_the_setting_can_still_ask_for_two_clicks(app):
    app.session.stored_settings.change(placing=Placing.CONFIRM)
    app.start("drop-four")
    app.click("b5")
    assert (str(app.turn.selection), app.moves) == ("b1", "")
    app.click("b3")
    assert app.moves == "b1"


def test_a_piece_falls_behind_the_frame_and_is_heard_as_it_lands(app):
    app.session.stored_settings.change(animations=True, sound=True)
    app.start("drop-four")
    empty, layout = frame(app, 0), app.page.board.board.layout
    holes = [layout.box(Square(3, row)).center().toPoint() for row in range(6)]
    bars = [hole - QPoint(0, round(layout.grid.pitch / 2)) for hole in holes[1:]]
    app.turn.submit(parse_move("d1"))
    landing, sounds = fall_ms(6, 0), app.desktop.sounds
    assert (sounds.cue, sounds.wait.interval()) == ("drop", landing)
    rows = []
    for image in (frame(app, elapsed) for elapsed in range(0, landing + 1, landing // 9)):
        assert all(image.pixel(bar) == empty.pixel(bar) for bar in bars)
        rows += [row for row, hole in enumerate(holes) if image.pixel(hole) != empty.pixel(hole)]
    assert (rows, rows[0], rows[-1]) == (sorted(rows, reverse=True), 5, 0)
    bounced, rested = frame(app, landing + 75), frame(app, app.page.board.motion.duration())
    assert bounced.pixel(holes[0]) != rested.pixel(holes[0])


@pytest.mark.parametrize(
    ("preset", "moves", "last", "following"),
    [
        ("ultimate", CENTRE_IN_REACH, "e5", "a1"),
        ("drop-four", "d1", "d2", "d3"),
        ("vanishing", SIX_MARKS, "b1", "b2"),
    ],
)
def test_a_motion_ends_in_the_still_picture_and_holds_up_no_move(
    app, preset, moves, last, following
):
    motion = app.page.board.motion
    app.start(preset, moves)
    app.turn.submit(parse_move(last))
    assert motion.state() == motion.State.Stopped
    still = app.page.board.viewport().grab().toImage()
    app.session.stored_settings.change(animations=True)
    app.start(preset, moves)
    app.turn.submit(parse_move(last))
    assert frame(app, 300) != still == frame(app, motion.duration())
    app.start(preset, moves)
    assert all(app.turn.submit(parse_move(each)) for each in (last, following))


def test_the_oldest_mark_fades_and_then_leaves(app, heard):
    def faded():
        table, layout = app.page.board.board.picture.table, app.page.board.board.layout
        pieces = (each for each in parts(app, Layer.PIECE) if each.paint == table.paint_fading)
        return [str(layout.move_at(each.box.center())) for each in pieces]

    app.start("vanishing", "b2 a3 c3 a1 a2")
    assert (faded(), list(app.pieces(Layer.OLD))) == ([], ["b2"])
    app.click("c2")
    assert (faded(), set(app.pieces(Layer.OLD))) == (["b2"], {"b2", "a3"})
    assert described(app, "b2, X") == "It vanishes with Fox's next move."
    app.click("b1")
    assert (faded(), list(app.pieces(Layer.LEAVING))) == (["a3"], ["b2"])
    assert "b2" not in app.pieces()
    assert described(app, "b2, empty") == ""
    assert "b2 has vanished. Hare's a3 goes next. Fox's c3 goes next." in heard[-1]
    app.session.stored_settings.change(move_numbers=True)
    app.click("b2")
    numbers = parts_of(app.page.board.still_picture(), app.page.board.board.layout)
    assert sorted(each.arguments[0] for each in numbers if each.layer is Layer.NUMBER) == [
        *"345678"
    ]


@pytest.mark.parametrize(("name", "theme"), LOOKS)
def test_every_piece_stands_out_and_is_exported_as_shapes(qapp, name, theme):
    for preset, moves in SCENES.items():
        position = Position.after(PRESETS[preset], moves.split())
        plain = picture_of(position, name, THEMES[theme], hover=position.legal_moves()[0])
        table, layout = plain.table, Layout.fit(position.rules, QSizeF(600, 600), plain.table)
        for swatch in plain.theme.swatches:
            picture = plain._replace(theme=plain.theme._replace(players=(swatch,) * 3))
            fills = square_fills(picture)
            for part in (each for each in parts_of(picture, layout) if each.layer is Layer.PIECE):
                fill = fills.get(layout.move_at(part.box.center()), picture.theme.card)
                behind = table.stuff if table.counters and table.hole else fill
                assert contrast(part.arguments[1], behind) >= 3
        drawing = ElementTree.fromstring(export.svg(plain))
        assert not any(part.tag.endswith("image") for part in drawing.iter())


@pytest.mark.parametrize("preset", ["ultimate", "vanishing"])
def test_a_small_picture_shows_what_binds_the_next_player(app, preset):
    def picture(paint, *what):
        image = QImage(120, 120, QImage.Format.Format_RGB32)
        image.fill(0)
        with QPainter(image) as painter:
            paint(painter, QRectF(image.rect()), app.window.styling, *what)
        return image

    position = Position.after(PRESETS[preset], SCENES[preset].split())
    assert picture(paint_position, position) != picture(paint_board, position.rules, position.cells)
