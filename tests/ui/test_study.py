"""Analysis and its lines, labels, branches, and the position editor."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.driver import NO_KEYS
from tests.storage.games import RECORDS
from tests.ui.test_coach import notes, steps
from tests.ui.test_files import through_dialog
from tests.ui.test_review import row
from tictac_desktop.controller.activities.editor import EditorActivity
from tictac_desktop.engine import PRESETS, Position, Rules, parse_move
from tictac_desktop.engine.rules import kind_of
from tictac_desktop.storage import load_game
from tictac_desktop.ui.play.board.notes import MOST_STEPS
from tools.puzzles.files import all_puzzles

pytestmark = pytest.mark.usefixtures("steady_thinking")


def analysed(app, rules, moves):
    app.start(rules, moves)
    app.command("analysis")
    app.wait_until(lambda: app.activities.adviser.best)
    if app.activities.adviser.thinker.busy:
        app.window.commands["think_on"].trigger()  # Stop, before it can end by itself.
    app.focus()
    return app.page.side.best


def marks(app):
    position = app.model.position
    found = {str(square): position.mark_at(square) for square in position.rules.squares()}
    return {square: mark for square, mark in found.items() if mark is not None}


@pytest.mark.long
def test_only_the_best_few_are_on_the_board_unless_all_are_asked_for(app):
    best = analysed(app, "15x15", "h8 a1 i8 o1 j8")
    assert list(notes(app)) == [entry.heading for entry in best.list.entries]
    assert len(notes(app)) <= 3
    app.command("all_values")
    assert len(notes(app)) == 220


def test_analysis_runs_until_it_is_stopped(app):
    analysed(app, "15x15", "h8")
    thinker = app.activities.adviser.thinker
    app.push("Think on")
    assert (thinker.busy, thinker.watchdog.isActive()) == (True, False)
    app.push("Stop")
    assert (thinker.busy, bool(app.activities.adviser.best)) == (False, True)


def test_hovering_draws_a_line_with_its_line_choices(app):
    best = analysed(app, "line-choice", "c3 a a5 1 e1 b")
    QTest.mouseMove(*app.point(*row(best.list, 0)))
    line = [str(move) for move in app.activities.adviser.best[0].line]
    assert steps(app) == line[: 2 * MOST_STEPS - 1]
    assert line[1].isalpha() or line[1].isdigit()
    app.hover("a1")
    assert steps(app) == []


def test_a_line_is_played_out_without_changing_the_game(app):
    analysed(app, "3x3", "a2 b3")
    app.activities.match_activity.pace.setInterval(0)
    app.push("Play it out")
    app.wait_until(lambda: app.model.position.outcome)
    assert (app.model.position.outcome.winner, app.model.result) == (0, None)
    app.push("Back to game")
    assert (app.moves, len(app.saved.position.moves)) == ("a2 b3", 2)


def test_variations_and_comments_show_as_soon_as_a_file_is_open(app):
    app.open_file(RECORDS / "variations.sgf")
    card = app.page.side.move_card.sheet
    assert (card.moves.isVisible(), card.explorer.comment.isVisible()) == (True, True)
    assert "variation" in card.contents.text()
    while len(app.game.cursor.children) < 2:
        app.press("PgUp")
    letters = [notes(app)[str(child.move)].branch for child in app.game.cursor.children]
    assert letters[:2] == ["a", "b"]


def test_labels_are_shown_saved_exported_and_pictured(app, qapp, tmp_path):
    app.start("11x11", "f6")
    app.press("Ctrl+Shift+C")
    plain = qapp.clipboard().image()
    app.press("PgUp", "End")  # Labels are for someone who looks through the game.
    app.click("g7")
    app.press("Ctrl+Shift+L")
    app.choose("Letter A")
    QTest.mouseClick(*(place := app.point("f6"))[:1], Qt.MouseButton.RightButton, NO_KEYS, place[1])
    app.choose("Triangle △")
    labels = {parse_move("g7"): "A", parse_move("f6"): "△"}
    assert {move: note.label for move, note in notes(app).items()} == {"g7": "A", "f6": "△"}
    through_dialog(app, "export_sgf", tmp_path / "ours")
    assert app.saved.played.labels == load_game(tmp_path / "ours.sgf").played.labels == labels
    app.press("Ctrl+Shift+C")
    assert qapp.clipboard().image() != plain
    qapp.clipboard().clear()


def test_a_right_click_in_a_plain_game_does_nothing(app, qapp):
    handle, point = app.point("b2")
    QTest.mouseClick(handle, Qt.MouseButton.RightButton, NO_KEYS, point)
    assert qapp.activePopupWidget() is None


@pytest.mark.long
def test_a_comment_stays_on_its_move_while_the_computer_replies(app):
    app.activities.computer.pace_ms = 60_000
    app.start("3x3", "b2", levels=(None, 1))
    app.press("Ctrl+K")
    app.type("My ")
    app.activities.computer.move_now()
    app.wait_until(lambda: app.turn.open)
    app.type("plan")
    assert [node.comment for node in app.saved.played.path()] == ["My plan", ""]


def test_any_marks_can_be_set_up_and_played_on_against_the_computer(app):
    app.seat("Fox", 6, rules="6x6")
    app.command("editor")
    for square in ("b2", "c2", "d2", "f6", "f6"):
        app.click(square)
    app.push("Tool: O")
    app.play("a2")
    app.push("To move: O")
    assert marks(app) == {"a2": 1, "b2": 0, "c2": 0, "d2": 0}
    app.push("Play")
    assert "Fox starts, as O." in app.prompt
    app.play("f6")
    app.wait_until(lambda: app.model.result)
    assert (app.moves, app.saved.position) == ("f6 e2", app.model.position)


@pytest.mark.parametrize("keys", ["Ctrl+W", "Ctrl+N", "Ctrl+L", "Ctrl+U", "Ctrl+V"])
@pytest.mark.long
def test_no_way_out_of_the_editor_drops_a_set_up_unasked(app, qapp, keys):
    qapp.clipboard().setText("a1 b2")
    app.command("editor")
    app.click("c3")
    app.press(keys)
    app.push("Keep it")
    assert marks(app) == {"c3": 0}
    app.press(keys)
    app.push("Discard")
    qapp.clipboard().clear()
    assert app.activities.activity.kind.name != "EDITOR"


def test_nor_does_quitting(app):
    app.command("editor")
    app.click("c3")
    app.press("Ctrl+Q")
    assert app.window.isVisible()
    app.push("Discard")
    app.wait_until(app.window.isHidden)


def test_an_untouched_editor_closes_at_once(app):
    app.play("b2")
    app.command("editor")
    app.press("Ctrl+W")
    assert (app.dialog, app.activities.activity) == (None, app.activities.match_activity)


def test_a_position_turns_mirrors_and_goes_back(app):
    app.start(Rules(4, 3, 3), "a1 b1")
    app.command("editor")
    app.push("Rotate")
    assert (app.model.game.rules, marks(app)) == (Rules(3, 4, 3), {"a4": 0, "a3": 1})
    app.push("Mirror")
    assert marks(app) == {"c4": 0, "c3": 1}
    app.push("Clear")
    app.press("Ctrl+Z", "Ctrl+Z")
    assert marks(app) == {"a4": 0, "a3": 1}
    app.push("Close")
    app.push("Discard")
    assert app.moves == "a1 b1"


@pytest.mark.parametrize(
    ("click", "choosing", "line", "to_move"), [(None, True, "None", 0), ("d", False, "d", 1)]
)
@pytest.mark.one_case
def test_a_line_or_its_choice_is_set_up_saved_and_reopened(launch, click, choosing, line, to_move):
    app = launch("line-choice")
    app.command("editor")
    app.push("To move: Chooses a line")
    assert app.prompt.endswith("Whoever chooses the line needs a mark on the board.")
    for square in ("a1", "b3", "e5"):
        app.click(square)
    app.push("To move: Chooses a line")
    if click:
        app.click(click)
    app.push("Play")
    assert "dealt" not in app.prompt
    app.close()
    app = launch()
    position = app.model.position
    assert (position.choosing, str(position.line), position.to_move) == (choosing, line, to_move)
    assert (marks(app), app.activities.activity.can_undo) == ({"a1": 0, "b3": 0, "e5": 0}, False)


def test_the_editor_keeps_the_line_of_a_game_and_turns_it_with_the_board(app):
    app.start("line-choice", "c3 a a5 2")
    app.command("editor")
    lines = [app.model.position.line]
    for act in (lambda: app.push("Rotate"), lambda: app.click("b"), lambda: app.push("Undo")):
        act()
        lines.append(app.model.position.line)
    assert list(map(str, lines)) == ["2", "b", "None", "b"]


def test_a_choice_is_dropped_for_rules_that_have_none_and_forbid_the_newest_mark(qapp):
    editor = EditorActivity(Position(Rules(15, 15, 5, line_choice=True)))
    for square in ("h8", "i8", "j9", "j10", "j8"):
        editor.touch(parse_move(square))
    editor.set_choosing(True)
    assert editor.position.choosing
    editor.set_rules(Rules(15, 15, 5, variant="renju"))
    assert (editor.position.choosing, editor.position.marks) == (False, 5)


@pytest.mark.long
def test_every_puzzle_can_be_set_up(qapp):
    for position in (each.position for each in all_puzzles() if each.position.rules.line_choice):
        editor = EditorActivity(Position(position.rules))
        for square in position.rules.squares():
            editor.pick_tool(position.mark_at(square))
            editor.touch(square)
        editor.set_mover(position.to_move)
        if position.choosing:
            editor.set_choosing(True)
        elif position.line:
            editor.touch(position.line)
        state = kind_of(position.rules).state
        assert state(editor.position) == state(position)


def test_an_impossible_position_is_refused_with_the_reason(app):
    app.start("3x3", "a1 a2 b1 b2 c1")
    app.command("editor")
    assert app.prompt.endswith("X has already won, so there is nothing to play.")
    assert not app.window.commands["play_position"].isEnabled()
    app.push("Tool: O")
    app.click("c2")
    assert ("both have a winning run" in app.prompt, "c2" in marks(app)) == (True, False)


def test_the_keyboard_sets_up_a_position_to_analyse(app):
    app.command("editor")
    app.press("Up", "Return", "Right", "Return")
    assert marks(app) == {"b2": 0, "c2": 0}
    app.push("Analyse")
    app.wait_until(lambda: app.activities.adviser.best)
    assert (app.game.rules, app.page.side.best.list.entries[0].heading) == (PRESETS["3x3"], "a2")
