"""Throws seeded random actions at the real window. `--steps` sets how many, `--seed` which."""

import random
from copy import copy

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QCheckBox,
    QMenu,
    QPushButton,
    QRadioButton,
)

from tests.driver import settle
from tictac_desktop.engine import PRESETS, Rules
from tictac_desktop.engine.clock import TimeControl
from tictac_desktop.engine.match import Rotation
from tictac_desktop.storage.formats import native, sgf
from tictac_desktop.storage.user.settings import MY_LEVEL, Placing
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.play.board.layers import Layer
from tictac_desktop.ui.tables import TABLES

KEYS = "Left Right Up Down Return Return Space Esc Tab Backspace Home End PgUp PgDown A C 1 3"
SHORTCUTS = "Z Z Z Y Y D R G P T I Up Down C V W Shift+A"
COMMANDS = (
    "main_line delete_variation comment new continue settings history standings help review "
    "learn lessons puzzles resign draw restart players editor label all_values play_line keep_line "
    "ladder next_rung finish"
)
NAMES = ["Fox", "Hare", "Bear", "Owl", "Player 2", "A&B"]
SETTINGS = {
    "theme": ["light", "dark", "contrast", "light contrast"],
    "language": ["en", "en", "de", "fr"],
    "board_look": list(TABLES),
    "placing": list(Placing),
    "animations": [True, False],
    "move_numbers": [True, False],
    "moves_shown": [True, False],
    "text_size": [100, 100, 150],
    "colours": [("", "", ""), ("#ffffff", "#000000", "")],
}


class Monkey:
    def __init__(self, launch, rng, folder):
        self.launch, self.rng, self.file = launch, rng, folder / "game"
        self.app = launch("line-choice")
        self.file.write_text("a1 b2")

    def act(self):
        weights = {
            self.play_legally: 30,
            self.click_the_board: 14,
            self.click_anywhere: 6,
            self.press_a_key: 14,
            self.press_a_shortcut: 14,
            self.push_a_button: 5,
            self.use_a_menu: 3,
            self.start_a_game: 3,
            self.start_an_evening: 3,
            self.climb_the_ladder: 2,
            self.use_a_card: 2,
            self.open_a_chapter: 1,
            self.use_the_queue: 2,
            self.look_back: 2,
            self.let_time_pass: 3,
            self.let_the_computer_move: 4,
            self.change_a_setting: 1.5,
            self.resize: 1,
            self.save_a_file: 1,
            self.open_the_file: 1.5,
            self.restart: 0.5,
        }
        (action,) = self.rng.choices(list(weights), list(weights.values()))
        on_board = (self.play_legally, self.click_the_board, self.use_a_card, self.use_the_queue)
        if self.app.dialog:
            action = self.use_the_dialog
        elif self.app.window.pages.at_home and action in on_board:
            action = self.push_a_button
        action()
        settle()

    def play_legally(self):
        if moves := self.app.model.position.legal_moves():
            self.app.play(str(self.rng.choice(moves)))

    def click_the_board(self):
        rules = self.app.model.game.rules
        self.app.burst(
            str(self.rng.choice(rules.squares() + rules.lines())), self.rng.randint(1, 3)
        )

    def click_anywhere(self):
        page = self.app.window.pages
        self.app.click(
            page, QPoint(self.rng.randrange(1, page.width()), self.rng.randrange(page.height()))
        )
        self.close_popup()

    def press_a_key(self):
        self.app.press(self.rng.choice(KEYS.split()))
        self.close_popup()

    def press_a_shortcut(self):
        self.app.press("Ctrl+" + self.rng.choice(SHORTCUTS.split()))

    def push_a_button(self):
        buttons = [
            button
            for button in self.app.focus().findChildren(QAbstractButton)
            if isinstance(button, (QPushButton, QRadioButton, QCheckBox))
            and button.isVisible()
            and not button.visibleRegion().isEmpty()
            and button.text() not in ("Quit", "Beenden", "Quitter")
        ]
        if buttons:
            button = self.rng.choice(buttons)
            self.app.click(button, button.visibleRegion().boundingRect().center())
            self.close_popup()

    def close_popup(self):
        while popup := QApplication.activePopupWidget():
            popup.close()

    def use_a_menu(self):
        self.app.window.commands[self.rng.choice(COMMANDS.split())].trigger()

    def use_the_dialog(self):
        self.rng.choice(
            [self.push_a_button, self.press_a_key, self.type_a_name, self.app.dialog.reject]
        )()

    def type_a_name(self):
        for character in self.rng.choice(NAMES):  # Its space may close the dialog.
            self.app.type(character)
            self.close_popup()
        self.app.press("Return")
        self.close_popup()

    def start_an_evening(self):
        rng, session = self.rng, self.app.session
        table = [session.roster.adopt(name).id for name in rng.sample(NAMES, rng.randint(0, 5))]
        self.app.window.commands["new"].trigger()
        session.stored_settings.change(
            table=(*table, *[rng.choice([1, "robot 2 2", MY_LEVEL])] * rng.randint(0, 1)),
            rules=rng.choice([*PRESETS.values(), Rules(6, 6, 5, variant="renju")]),
            swap2=rng.random() < 0.5,
            goal=rng.choice([None, 1, 2]),
            rotation=rng.choice(list(Rotation)),
            even_start=rng.random() < 0.4,
            clock=rng.choice([None, TimeControl(8, per_turn=True), TimeControl(20, 1)]),
        )
        self.app.window.commands["start"].trigger()

    def climb_the_ladder(self):
        app = self.app
        app.window.commands["ladder"].trigger()
        if not app.dialog:
            page = app.window.pages.room("ladder")
            self.rng.choice(page.games.chips).click()
            self.rng.choice(page.steps.steps[:3]).click()
            page.play.click()

    def use_a_card(self):
        if cards := self.app.cards_on_show:
            self.rng.choice(cards).click()
            menus = [menu := QApplication.activePopupWidget(), *menu.findChildren(QMenu)]
            entries = [each for menu in menus for each in menu.actions() if not each.menu()]
            menu.close()
            self.rng.choice(entries).trigger()

    def open_a_chapter(self):
        self.app.window.commands["learn"].trigger()
        if not self.app.dialog:
            page = self.app.window.pages.current
            self.rng.choice(page.games.chips).click()
            self.rng.choice([card for card in page.cards if not card.isHidden()]).click()

    def use_the_queue(self):
        league = self.app.page.side.league
        lines = [league.top, *league.rows] if league else []
        if lines := [each for each in lines if each.isVisible() and each.isEnabled()]:
            self.rng.choice(lines).click()
            menus = [menu := QApplication.activePopupWidget(), *menu.findChildren(QMenu)]
            entries = [each for menu in menus for each in menu.actions() if not each.menu()]
            menu.close()
            self.rng.choice(entries).trigger()

    def look_back(self):
        self.app.look_back()

    def let_time_pass(self):
        self.app.wait(self.rng.choice([0.3, 2, 9]))

    def start_a_game(self):
        rng = self.rng
        columns, rows = rng.randint(3, 7), rng.randint(3, 7)
        custom = Rules(
            columns, rows, rng.randint(3, max(columns, rows)), rng.randint(2, 3), rng.random() < 0.5
        )
        levels = [rng.choice([None, None, 1, 2]) for _ in range(3)]
        self.app.start(rng.choice([*PRESETS, custom, custom]), levels=levels)

    def let_the_computer_move(self):
        app, position = self.app, self.app.model.position
        if app.thinking:
            duty = app.model.duty
            app.activities.computer.move_now()
            app.wait_until(lambda: app.model.position is not position or app.model.duty != duty)

    def change_a_setting(self):
        name = self.rng.choice(list(SETTINGS))
        self.app.session.stored_settings.change(**{name: self.rng.choice(SETTINGS[name])})

    def resize(self):
        self.app.window.resize(self.rng.randint(640, 1200), self.rng.randint(400, 800))

    def save_a_file(self):
        game = self.app.game
        as_sgf = (
            game.rules.players == 2 and game.rules.kind == "classic" and self.rng.random() < 0.5
        )
        data = sgf.dumps(game) if as_sgf else native.dumps(game).encode()
        self.file.write_bytes(data[: self.rng.choice([len(data), self.rng.randrange(len(data))])])

    def open_the_file(self):
        self.app.open_file(self.file)

    def restart(self):
        before = self.app.game
        self.app.close()
        self.app = self.launch()
        assert native.dumps(self.app.game) == native.dumps(before)

    def check(self):
        """The board, its names, the move list, the score, the model and the saved game agree."""
        app, model = self.app, self.app.model
        activities, position, match = (
            app.activities,
            model.position,
            app.activities.match_activity.model.match,
        )
        assert position == model.game.position_at(model.game.cursor)
        assert model.result == model.game.result
        # Where someone is looking is saved on quitting, which `restart` checks.
        saved, game = app.saved, copy(app.game)
        saved.cursor, game.cursor = saved.played, game.played
        assert native.dumps(saved) == native.dumps(game)
        assert app.thinking == (
            activities.activity.computer_to_move and not activities.activity.paused
        )
        theme, people = app.window.styling.theme, match.players
        colours = {theme.colour_of(person, place) for place, person in enumerate(people)}
        assert len(colours) == len(set(wording.names_of(people))) == len(people)
        reviewing = activities.activity.kind.name == "REVIEW"
        assert not activities.recap.reviewer.thinker.busy or reviewing or model.result is not None
        in_play = activities.activity is activities.match_activity and model.result is None
        assert not activities.clock.timer.isActive() or (in_play and app.game.clock)
        assert activities.shelf.game is None or (app.game.ladder and not app.window.pages.at_home)
        if app.window.pages.at_home:
            assert app.window.pages.room(activities.home.room).isVisible()
            return
        assert activities.practising == (app.page.coach is not None)
        pieces, position = app.pieces(), activities.shown[0]
        names = {spot.accessibleName() for spot in app.page.board.findChildren(QAbstractButton)}
        assert app.page.board.isVisible() != activities.board_hidden
        if activities.board_hidden:
            assert (any(names), app.page.side.move_card.isVisible()) == (False, False)
            return
        for square in position.rules.squares():
            mark = position.mark_at(square)
            assert pieces.get(str(square), [None])[0] == mark
            if square == app.turn.selection and app.turn.can_play(square):
                # A numbered mark of the coach's stands there instead of the faint piece.
                note = app.page.board.board.picture.notes.get(square)
                ghost = None if note and note.steps else position.to_place
                assert app.pieces(Layer.GHOST).get(str(square), [None])[0] == ghost
            assert mark is None or f"{square}, {wording.mark_name(mark)}" in names
        if not activities.practising:
            card = app.page.side.move_card
            assert not card.unfolded or card.sheet.moves.rows.shown == len(model.position.moves)
            for mark, name in enumerate(app.seated):
                assert app.cards[name].score == match.scores[app.game.seats[mark]]


def test_no_sequence_of_actions_breaks_the_app(launch, tmp_path, request, number_of_steps):
    monkey = Monkey(launch, random.Random(request.config.getoption("--seed")), tmp_path)
    for _ in range(number_of_steps):
        monkey.act()
        monkey.check()
        assert "keeps stopping" not in monkey.app.notice
