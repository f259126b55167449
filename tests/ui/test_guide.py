"""The players' guide, as files and in the window that F1 opens."""

import re

import pytest
from PySide6.QtGui import QAccessible, QAction, QKeySequence
from PySide6.QtWidgets import QApplication

from tictac_desktop.assets import GUIDE
from tictac_desktop.engine import PRESETS
from tictac_desktop.storage.guide import Form, Style, read_guide, spans
from tictac_desktop.ui.guide.finding import places
from tictac_desktop.ui.kit.theme import THEMES

BLOCKS = [block for topic in read_guide() for block in topic.blocks]
SPANS = [span for block in BLOCKS for text in block.sources for span in spans(text)]
RULES = {
    "3x3": "3×3 and 6×6",
    "6x6": "3×3 and 6×6",
    "11x11": "Five in a row",
    "15x15": "Five in a row",
    "line-choice": "Line choice",
    "line-choice-3": "Line choice",
    "ultimate": "Ultimate",
    "drop-four": "Drop four",
    "vanishing": "Vanishing",
}
SHORTCUTS = {
    "Take a move back": "undo",
    "Redo that move": "redo",
    "Get a hint": "hint",
    "Show or hide threats": "show_threats",
    "Pause": "pause",
    "Hurry a robot": "move_now",
    "Start the next game": "rematch",
    "Review the game": "review",
    "Look one move back": "back",
    "Look one move forward": "forward",
    "Leave a lesson, puzzle or review": "leave",
    "Go Home": "new",
    "Turn the sound on or off": "sound",
}


@pytest.fixture
def app(launch):
    return launch("3x3")


def title(app):
    return app.dialog.page.toPlainText().splitlines()[0]


def listed(app):
    items = map(app.dialog.list.item, range(app.dialog.list.count()))
    return [item.text() for item in items if not item.isHidden()]


def place_of(page, words):
    """Where the middle of `words` is in the page's viewport."""
    cursor = page.document().find(words)
    cursor.setPosition(cursor.selectionStart() + len(words) // 2)
    return page.cursorRect(cursor).center()


def test_the_contents_list_every_page_and_the_pages_show_every_picture():
    names = [topic.name for topic in read_guide()]
    assert sorted([*names, "README"]) == sorted(page.stem for page in GUIDE.glob("*.md"))
    pictures = {GUIDE / block.target for block in BLOCKS if block.form is Form.PICTURE}
    assert pictures == set((GUIDE / "images").iterdir())


def test_the_guide_stays_short_and_light():
    assert sum(len(page.read_text("utf-8").split()) for page in GUIDE.glob("*.md")) <= 6000
    assert sum(picture.stat().st_size for picture in (GUIDE / "images").iterdir()) < 1.5 * 2**20


def test_the_pages_use_only_the_markdown_that_the_window_can_show():
    assert [span.text for span in SPANS if re.search(r"[*`<#|\[\]]", span.text)] == []
    pages = {f"{topic.name}.md" for topic in read_guide()}
    assert {span.target.partition("#")[0] for span in SPANS if span.style is Style.LINK} <= pages


def test_the_shortcuts_are_those_of_the_commands(app):
    (table,) = (block for block in BLOCKS if block.sources[0] == "Action")
    cells = table.sources[2:]
    for task, keys in zip(cells[::2], cells[1::2], strict=True):
        (key,) = (span.text for span in spans(keys) if span.style is Style.KEY)
        assert QKeySequence(key) in app.window.commands[SHORTCUTS[task]].shortcuts(), task
    assert QKeySequence("Ctrl+,") in app.window.commands["settings"].shortcuts()


def test_every_menu_entry_that_the_guide_names_is_there(app):
    def name(action: QAction):
        return action.text().replace("&", "").removesuffix("…")

    menus = {name(action): action.menu() for action in app.window.menuBar().actions()}
    paths = [span.text.split(" > ") for span in SPANS if " > " in span.text]
    assert len(paths) > 5
    for menu, entry in paths:
        assert entry in map(name, menus["Move" if menu == "More" else menu].actions())


def test_f1_opens_at_the_rules_of_the_game_in_play(app):
    for preset in PRESETS:
        app.start(preset)
        app.press("F1")
        assert title(app) == app.dialog.list.currentItem().text() == RULES[preset]
        app.press("Esc")


def test_f1_opens_at_the_topic_of_any_other_page(app):
    for command, topic in (
        ("editor", "Going over a game"),
        ("ladder", "Ladder and ratings"),
        ("standings", "History and Standings"),
        ("new", "Your first game"),
    ):
        app.command(command)
        app.press("F1")
        assert title(app) == topic
        app.press("Esc")


@pytest.mark.long
def test_every_topic_shows_all_its_words_and_pictures_within_the_width(app):
    app.press("F1", "Shift+Tab", "Home")
    page = app.dialog.page
    for topic in read_guide():
        said = QAccessible.queryAccessibleInterface(page).text(QAccessible.Text.Value)
        for block in topic.blocks:
            for span in (span for text in block.sources for span in spans(text)):
                assert span.text in said or span.style is Style.KEY
        pictures = sum(block.form is Form.PICTURE for block in topic.blocks)
        assert page.toPlainText().count("\N{OBJECT REPLACEMENT CHARACTER}") == pictures
        assert page.accessibleName() == topic.title
        assert page.horizontalScrollBar().maximum() == 0
        app.press("Down")


def test_a_shortcut_is_written_as_the_system_and_the_language_write_it(app):
    app.session.stored_settings.change(language="de")
    app.focus()
    app.press("F1", "Shift+Tab", "End")
    native = QKeySequence("Ctrl+Z").toString(QKeySequence.SequenceFormat.NativeText)
    assert native != "Ctrl+Z"
    assert native in app.dialog.page.toPlainText()


def test_a_click_follows_a_link_to_its_heading_and_back_returns_to_the_same_place(app):
    app.command("ladder")
    app.press("F1", "PgDown", "PgDown", "PgDown")
    page = app.dialog.page
    left_at = page.verticalScrollBar().value()
    assert left_at > 0
    app.click(page.viewport(), place_of(page, "see in"))
    assert title(app) == "Ladder and ratings"  # That was beside the link.
    app.click(page.viewport(), place_of(page, "Standings"))
    assert title(app) == "History and Standings"
    assert page.verticalScrollBar().value() > 0
    assert page.viewport().rect().contains(place_of(page, "Standings shows who"))
    app.push("Back")
    assert (title(app), page.verticalScrollBar().value()) == ("Ladder and ratings", left_at)
    assert not app.dialog.back.isEnabled()


def test_the_keyboard_picks_a_topic_and_follows_a_link(app):
    app.press("F1", "Shift+Tab", "Up", "Return")
    assert (title(app), QApplication.focusWidget()) == ("Your first game", app.dialog.page)
    app.press("Tab", "Return")
    assert title(app) == "A games evening"


def test_find_lists_the_topics_that_have_the_words_and_enter_goes_through_them(app):
    app.press("F1", "Ctrl+F")
    app.type("FULL BOARD")
    assert listed(app) == ["Line choice", "Ultimate", "Five in a row"]
    seen = []
    for _ in range(4):
        (mark,) = app.dialog.page.extraSelections()
        seen.append((title(app), mark.cursor.selectedText(), app.dialog.tally.text()))
        app.press("Return")
    assert seen == [
        ("Line choice", "full board", "1 of 3"),
        ("Ultimate", "full board", "2 of 3"),
        ("Five in a row", "full board", "3 of 3"),
        ("Line choice", "full board", "1 of 3"),
    ]
    app.type("(<b>")
    app.press("Return")
    assert (listed(app), app.dialog.tally.text()) == ([], "Nothing found")
    app.press("Esc")
    assert (len(listed(app)), app.dialog.page.extraSelections()) == (len(read_guide()), [])
    app.press("Esc")
    assert app.dialog is None


def test_find_ignores_accents_and_the_kind_of_apostrophe():
    assert places("l'echelle ", "Sur l’Échelle, l’échelle") == [(4, 13), (15, 24)]


def test_an_open_page_follows_the_theme(app):
    app.press("F1")
    for name in ("dark", "contrast", "light"):
        app.session.stored_settings.change(theme=name)
        page = app.dialog.page
        ink = page.document().find("Two players").charFormat().foreground().color().name()
        ground = page.viewport().grab().toImage().pixelColor(12, 12).name()
        assert (ink, ground) == (THEMES[name].text, THEMES[name].card)
