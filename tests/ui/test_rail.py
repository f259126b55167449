"""The rail, and the rooms beside it."""

from PySide6.QtWidgets import QApplication

from tests.driver import settle


def test_the_rail_stands_beside_a_room_and_not_beside_the_board(launch):
    app = launch()
    rail = app.window.pages.rail
    assert [door.text() for door in rail.doors.values()] == [
        *("Play", "Ladder", "Learn", "Standings", "History")
    ]
    app.click(rail.doors["play"])
    assert [name for name, door in rail.doors.items() if door.isChecked()] == ["play"]
    app.press("Return")
    assert not rail.isVisible()
    app.command("new")
    assert rail.isVisible()


def test_the_rail_folds_to_icons_in_a_small_window(launch):
    app = launch(size=(1280, 800))
    rail = app.window.pages.rail
    wide = rail.width()
    assert rail.settings.text() == "Settings"
    for size in ((800, 800), (1280, 400)):
        app.window.resize(*size)
        settle()
        assert rail.width() < wide
        assert rail.settings.toolTip() == rail.settings.accessibleName() == "Settings"
        assert not rail.settings.text()
        assert rail.rect().contains(rail.settings.geometry())


def test_tab_reaches_the_rail_and_escape_goes_on_from_there(launch):
    app = launch()
    app.start("3x3", "b2")
    app.command("new")
    for _ in range(30):
        if QApplication.focusWidget() is not app.window.pages.rail.settings:
            app.press("Tab")
    assert app.window.pages.rail.settings.hasFocus()
    app.press("Esc")
    assert app.page.isVisible()
    assert app.moves == "b2"


def test_a_room_outlasts_a_lesson_and_a_change_of_language(launch):
    app = launch()
    app.push("Learn")
    app.command("chosen_lesson")
    assert app.page.isVisible()
    app.command("leave")
    assert app.window.pages.room("learn").isVisible()
    first = app.window
    app.session.stored_settings.change(language="de")
    settle()
    assert app.window is not first
    assert app.window.pages.room("learn").isVisible()
    assert app.window.pages.rail.doors["learn"].isChecked()
