"""The translation files against the source, and the window in other languages.

If a text is missing or a file is stale, run `python -m tools.translations`.
"""

import ast
import os
import re
import subprocess
import sys
from datetime import date
from functools import cache
from string import Formatter

import pytest
from PySide6.QtCore import QCoreApplication, QObject, QTranslator
from PySide6.QtWidgets import QAbstractButton, QLabel, QMenu, QTabBar

from tests.forms import long
from tictac_desktop.storage.courses import all_lessons
from tictac_desktop.storage.guide import Style, spans
from tictac_desktop.ui.play.panel.tools import MORE
from tools.translations import ROOT, TRANSLATED, extract, read_messages, source_files, ts_file


@cache
def messages(language):
    return read_messages(ts_file(language))


def identity(message):
    return message.context, message.source, message.disambiguation, message.plural


def fields(text):
    return {field[1:] for field in Formatter().parse(text) if field[1] is not None}, "%n" in text


def accelerators(*texts):
    return [key.lower() for text in texts for key in re.findall(r"&(.)", text.replace("&&", ""))]


@pytest.fixture(scope="module")
def in_source(tmp_path_factory):
    """What lupdate finds in the source and the lessons today."""
    ts = tmp_path_factory.mktemp("translations") / "today.ts"
    extract(ts, "de")
    return read_messages(ts)


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_text_is_translated_and_none_is_left_over(language, in_source):
    wanted = {identity(each) for each in in_source if each.plural or language != "en"}
    assert {identity(each) for each in messages(language) if each.finished} == wanted


def test_the_lessons_are_among_the_texts(in_source):
    texts = {text for lesson in all_lessons() for text in lesson.texts()}
    assert {each.source for each in in_source if each.context == "Lessons"} == texts


def test_no_paragraph_of_the_guide_is_left_out(in_source):
    texts = [each.source for each in in_source if each.context == "GuidePages"]
    for page in set((ROOT / "docs" / "guide").glob("*.md")) - {ROOT / "docs/guide/README.md"}:
        rest = " ".join(page.read_text(encoding="utf-8").split())
        for text in sorted(texts, key=len, reverse=True):
            rest = rest.replace(text, "")
        assert re.sub(r"!\[\]\(images/[\w-]+\.png\)|\d\.|[-#| ]", "", rest) == "", page.name


def markup(text):
    """What a translation must keep. A single key's name is a word like any other."""
    kept = [
        (span.style.name, span.target or span.text * (span.style is Style.CODE or "+" in span.text))
        for span in spans(text)
        if span.style is not Style.PLAIN
    ]
    return sorted(kept)


@pytest.mark.parametrize("language", TRANSLATED)
def test_the_guide_keeps_its_links_and_shortcuts_in_translation(language):
    for message in messages(language):
        if message.context == "GuidePages":
            assert markup(message.forms[0]) == markup(message.source), message


@pytest.mark.parametrize("language", TRANSLATED)
def test_the_compiled_file_says_what_its_source_says(language):
    translator = QTranslator()
    assert translator.load(str(ts_file(language).with_suffix(".qm")))
    for message in messages(language):
        # Enough counts to reach every plural form of any language, in Qt's order or not.
        counts = range(112) if message.plural else [-1]
        said = [translator.translate(*identity(message)[:3], count) for count in counts]
        assert set(said) == set(message.forms), message
        assert said[message.plural] == message.forms[0], message


@pytest.mark.parametrize("language", TRANSLATED)
def test_translations_keep_their_fields_counts_and_accelerators(language):
    for message in messages(language):
        assert message.plural == ("%n" in message.source), message
        for form in message.forms:
            assert fields(form) == fields(message.source), message
            assert len(accelerators(form)) == len(accelerators(message.source)), message
            assert "(s)" not in form, message


def translation_calls(node, owner=None, in_f_string=False):
    """Each call's context, its text (None where lupdate would not see a literal), and its code."""
    owner = node.name if isinstance(node, ast.ClassDef) else owner
    in_f_string = in_f_string or isinstance(node, ast.JoinedStr)
    if isinstance(node, ast.Call):
        name = ast.unparse(node.func)
        if name.endswith(".tr") or name in ("translate", "QCoreApplication.translate"):
            given = [each.value if isinstance(each, ast.Constant) else None for each in node.args]
            context, text = ([owner] * name.endswith(".tr") + given + [None, None])[:2]
            yield context, None if in_f_string or node.keywords else text, ast.unparse(node)
    for child in ast.iter_child_nodes(node):
        yield from translation_calls(child, owner, in_f_string)


def unseen_calls(code, known):
    calls = translation_calls(ast.parse(code))
    return [call for context, text, call in calls if (context, text) not in known]


def test_lupdate_sees_every_call(in_source):
    known = {(each.context, each.source) for each in in_source}
    unseen = [call for path in source_files() for call in unseen_calls(path.read_bytes(), known)]
    assert unseen == ["translate('GuidePages', text)", "translate('Lessons', text)"]


@pytest.mark.parametrize(
    ("call", "seen"),
    [
        ("self.tr('Hi')", True),
        ("translate('Box', 'Hi', None, n)", True),
        ("f'{self.tr(\"Hi\")}!'", False),
        ("self.tr(f'Hi {name}')", False),
        ("self.tr(greeting)", False),
        ("self.tr('Hi' if early else 'Bye')", False),
        ("translate(context, 'Hi')", False),
        ("translate('Box', 'Hi', n=2)", False),
    ],
)
def test_a_hidden_call_is_noticed(call, seen):
    assert bool(unseen_calls(f"class Box:\n def show(self): {call}", {("Box", "Hi")})) != seen


@pytest.fixture
def speaking(launch):
    """Starts the app in a language, and checks that no translator outlives it."""
    apps = []

    def start(language):
        apps.append(app := launch("3x3"))
        app.session.stored_settings.change(language=language)
        app.focus()
        app.focus()  # The first call built the new window, and this one activates it.
        return app

    yield start
    for app in apps:
        app.close()
    assert QCoreApplication.translate("Narrator", "Place") == "Place"
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "Cancel"


def test_the_setting_switches_language_at_once_and_keeps_the_game(speaking):
    app = speaking("en")
    app.play("b2 a1")
    app.command("settings")
    for key, prompt, close in (
        ("Right", "Fuchs, setze dein Zeichen", "Schließen"),
        ("Right", "Zorro, pon tu ficha", "Cerrar"),
        ("Right", "Renard, pose ton pion", "Fermer"),
        ("Left Left Left", "Fox, place your mark", "Close"),
    ):
        app.dialog.controls["language"].setFocus()
        app.press(*key.split())
        assert app.page.prompt.title.text() == prompt
        assert app.button(close).window() is app.dialog
    app.push("Close")
    app.play("c3")
    assert app.moves == "b2 a1 c3"


@pytest.mark.parametrize(
    ("language", "counts"),
    [
        ("en", ["1 draw", "2 draws"]),
        ("es", ["1 empate", "2 empates"]),
        ("fr", ["1 match nul", "2 matchs nuls"]),
    ],
)
def test_a_count_takes_its_plural_form(speaking, language, counts):
    app = speaking(language)
    for count in counts:
        app.play("b2 a1 a2 c2 b1 b3 c1 a3 c3")
        assert app.page.side.heading.round.text().endswith(f" · {count}")
        app.command("rematch")


def test_a_lesson_is_translated(speaking):
    app = speaking("de")
    app.command("lessons")
    app.play("a1")
    page = app.page.coach.speech
    assert page.text.text().startswith("Zwei Spieler setzen abwechselnd")
    assert page.verdict.text() == "Das Feld ist auch frei, aber nimm erst einmal die Mitte, b2."


@pytest.mark.parametrize(
    ("language", "day"), [("en", "1 March"), ("de", "1. März"), ("es", "1 de marzo")]
)
def test_the_month_of_todays_puzzle_is_in_the_apps_language(speaking, language, day):
    app = speaking(language)
    app.session.learner.calendar = lambda: date(2027, 3, 1)
    app.command("learn")
    assert app.window.pages.room("learn").today.task.text().startswith(f"{day} · ")


def test_a_file_error_is_translated_and_so_are_qts_own_buttons(speaking, tmp_path):
    app = speaking("es")
    (tmp_path / "rota.sgf").write_text("(;GM[4]SZ[15];B[hh];W[hh])")
    app.open_file(tmp_path / "rota.sgf")
    assert app.dialog.text() == (
        "rota.sgf, línea 1: la jugada 2, h8, cae en una casilla ocupada.\n\n"
        "Se pudo leer 1 jugada. ¿Quieres abrirla?"
    )
    app.push("Cancelar")


def tour(app):
    """Opens each dialog and panel in turn, and yields the window that holds it."""
    for command in ("add_player", "players", "settings", "help", "about"):
        app.command(command)
        yield app.dialog
        app.press("Esc")
    app.play("a1 a2 b1 b2 c1")
    for command in (
        "review",
        "learn",
        "lessons",
        "puzzles",
        "editor",
        "history",
        "standings",
        "new",
    ):
        app.command(command)
        yield app.window


@pytest.mark.long
def test_tr_finds_its_context_in_subclasses_and_in_objects_that_are_not_widgets(speaking):
    app, checked = speaking("de"), set()
    texts = [each for each in messages("de") if not each.plural and not each.disambiguation]
    for _ in tour(app):
        for thing in (
            app.window,
            *app.window.findChildren(QObject),
            *app.session.findChildren(QObject),
        ):
            contexts = {kind.__name__ for kind in type(thing).__mro__}
            for message in (each for each in texts if each.context in contexts):
                assert thing.tr(message.source) == message.forms[0], (thing, message)
                checked.add((type(thing).__name__, message.context))
    assert checked >= {
        ("LessonPanel", "CoachPanel"),
        ("LessonPanel", "LessonPanel"),
        ("Narrator", "Narrator"),
        ("Autosave", "Autosave"),
        ("FileCommands", "FileCommands"),
    }


@pytest.mark.parametrize("language", [*TRANSLATED[:2], *map(long, TRANSLATED[2:])])
def test_no_accelerator_is_used_twice_in_a_menu_or_a_window(speaking, language):
    app = speaking(language)
    bar = app.window.menuBar()
    groups = [
        [action.text() for action in menu.actions()]
        for menu in (bar, *app.window.findChildren(QMenu))
    ]
    # More shows only what applies at the moment, so take all that it can show.
    groups.append([app.window.commands[name].text() for name in MORE.split() if name != "|"])
    for window in tour(app):
        widgets = window.findChildren(QAbstractButton) + window.findChildren(QLabel)
        texts = [widget.text() for widget in widgets]
        for tabs in window.findChildren(QTabBar):
            texts += map(tabs.tabText, range(tabs.count()))
        groups.append(texts + (groups[0] if window is app.window else []))
    assert len(accelerators(*groups[0])) == len(bar.actions())
    for texts in groups:
        keys = accelerators(*texts)
        assert len(keys) == len(set(keys)), texts


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere Qt asks the system, not LANGUAGE")
@pytest.mark.parametrize(("preferred", "button"), [("nl:fr_CA:de", "Indice"), ("ja", "Hint")])
def test_the_first_system_language_that_is_spoken_is_followed(tmp_path, preferred, button):
    # In a process of its own, because Qt reads the system's languages only once.
    script = """if True:
        import pathlib, sys
        from PySide6.QtWidgets import QApplication
        from tests.driver import App
        from tictac_desktop.storage.user.folders import Folders
        application, folder = QApplication(), pathlib.Path(sys.argv[1])
        app = App(Folders(folder, folder, folder), "3x3")
        print(app.page.side.tools.hint.text())
        app.close()
    """
    printed = subprocess.check_output(
        [sys.executable, "-c", script, tmp_path],
        cwd=ROOT,
        env={**os.environ, "LANGUAGE": preferred},
        text=True,
    )
    assert printed.strip() == button
