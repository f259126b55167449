import importlib
import pkgutil
import sys

import pytest

from tictac_desktop import ui
from tictac_desktop.ui.kit import buttons, surfaces
from tictac_desktop.ui.kit.overrides import overridden


@pytest.mark.skipif(sys.version_info >= (3, 12), reason="only Python 3.11 needs it")
def test_every_class_that_overrides_a_method_of_qt_is_marked_safe():
    names = [module.name for module in pkgutil.walk_packages(ui.__path__, f"{ui.__name__}.")]
    methods = [
        vars(thing)[method]
        for name in names
        for thing in vars(importlib.import_module(name)).values()
        if isinstance(thing, type) and thing.__module__ == name
        for method in overridden(thing)
    ]
    assert methods
    assert [method for method in methods if not hasattr(method, "__wrapped__")] == []


def test_a_wrong_call_in_painting_is_reported_and_the_app_lives_on(app, qtbot, monkeypatch):
    with qtbot.captureExceptions() as reported, monkeypatch.context() as patch:
        for module in (buttons, surfaces):
            patch.setattr(module, "paint_slab", lambda painter, *_, **__: painter.drawRect("?"))
        app.command("new")
    assert {kind for kind, _, _ in reported} == {TypeError}
    app.push("Play")
    app.play("b2")
    assert app.moves == "b2"
