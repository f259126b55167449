"""The cards beside the board: what the coach says, and who is learning."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from tictac_desktop.controller.learner import Learner
from tictac_desktop.engine.players import MAX_LEVEL
from tictac_desktop.ui.coach.learners import face_and_name
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.buttons import Button
from tictac_desktop.ui.kit.colours import mix
from tictac_desktop.ui.kit.faces import COACH, Avatar, Mood
from tictac_desktop.ui.kit.fonts import Type, font_of
from tictac_desktop.ui.kit.labels import ElidedLabel, Label
from tictac_desktop.ui.kit.progress import ProgressBar
from tictac_desktop.ui.kit.sizes import CARD_CORNER, GAP, LIP, px
from tictac_desktop.ui.kit.styling import Ground, Styling
from tictac_desktop.ui.kit.surfaces import Card, Slab
from tictac_desktop.ui.kit.theme import GOLD, NIGHT


class PageCard(Card):
    """A piece of the page on the night ground, and so a place for Qt's own controls."""

    def __init__(self, styling: Styling) -> None:
        super().__init__(styling)
        Ground(self, styling, night=False)

    def slab(self) -> Slab:
        theme = self.theme
        if theme.high_contrast:
            return super().slab()
        edge = theme.edge if theme.dark else ""
        return Slab(theme.card, edge, mix(theme.card, NIGHT, 0.3), CARD_CORNER)

    def column(self, margin: int = 18) -> QVBoxLayout:
        column = QVBoxLayout(self)
        column.setContentsMargins(px(margin), px(margin), px(margin), px(margin) + LIP)
        column.setSpacing(px(GAP))
        return column


class _Bubble(Card):
    """A verdict, on a wash of its colour."""

    def __init__(self, styling: Styling) -> None:
        super().__init__(styling)
        self.good = True
        self.label = Label(kind=Type.NAME, wrap=True)
        inside = QVBoxLayout(self)
        inside.setContentsMargins(px(14), px(10), px(14), px(10))
        inside.addWidget(self.label)

    def slab(self) -> Slab:
        theme = self.theme
        if theme.high_contrast:
            return Slab(theme.card, theme.edge)
        if theme.dark:  # A wash of gold on a dark card would be brown.
            return Slab(theme.window, theme.good if self.good else GOLD)
        return Slab(theme.tint(theme.good) if self.good else theme.tint(GOLD, 1.6))


class Speech(PageCard):
    """The coach's face, what it says, and its verdict on the last move."""

    def __init__(self, styling: Styling) -> None:
        super().__init__(styling)
        self.face = Avatar(px(88))
        self.name = ElidedLabel(wording.robot_name(MAX_LEVEL), Type.TITLE)
        self.caption = Label(quiet=True, wrap=True)
        self.text = Label(kind=Type.SPEECH, wrap=True)
        self.bubble = _Bubble(styling)
        self.verdict = self.bubble.label
        self.inside = self.column()
        self._head = beside(self.face, self.name, self.caption)
        self.inside.addLayout(self._head)
        self.inside.addWidget(self.text)
        self.inside.addWidget(self.bubble)

    def add_beside_face(self, widget: QWidget) -> None:
        words = self._head.findChild(QVBoxLayout)
        assert words is not None
        words.insertWidget(words.count() - 1, widget, 0, Qt.AlignmentFlag.AlignLeft)

    def say(self, mood: Mood, caption: str, text: str, verdict: str = "") -> None:
        self.face.show_face(COACH, mood, self.theme.accent)
        for label, words in ((self.caption, caption), (self.text, text), (self.verdict, verdict)):
            label.setText(words)
        self.bubble.good = mood is not Mood.SAD
        self.bubble.setVisible(bool(verdict))
        self.bubble.update()

    def make_compact(self, compact: bool) -> None:
        self.face.setFixedSize(*[px(36 if compact else 88)] * 2)
        self.name.setVisible(not compact)
        self.text.setFont(font_of(Type.TEXT if compact else Type.SPEECH))
        margin = px(10 if compact else 18)
        self.inside.setContentsMargins(margin, margin, margin, margin + LIP)
        self.inside.setSpacing(px(6 if compact else GAP))


class LearnerCard(Card):
    """Who is learning, and how far they are, between buttons that step back and on."""

    def __init__(self, styling: Styling, learner: Learner, back: str, onward: str = "") -> None:
        super().__init__(styling)
        self._learner = learner
        self.face = Avatar(px(64))
        self.name, self.line = ElidedLabel(kind=Type.HEADING), Label(quiet=True, wrap=True)
        self.bar = ProgressBar(styling, self.tr("Progress"))
        self.back = _icon_button(styling, "chevron-left", back)
        self.onward = _icon_button(styling, "chevron-right", onward)
        steps = QHBoxLayout()
        steps.setSpacing(px(GAP))
        for widget in (self.back, self.bar, self.onward):
            steps.addWidget(widget, widget is self.bar)
        self._column = column = QVBoxLayout(self)
        column.addLayout(beside(self.face, self.name, self.line))
        column.addLayout(steps)
        self.onward.setVisible(bool(onward))
        self.make_compact(False)

    def make_compact(self, compact: bool) -> None:
        """The prompt has the learner's face too, so a low panel does without."""
        for widget in (self.face, self.name):
            widget.setVisible(not compact)
        across, down = (px(10), px(6)) if compact else (px(18), px(14))
        self._column.setContentsMargins(across, down, across, down)
        self._column.setSpacing(px(2 if compact else GAP))

    def show_progress(self, mood: Mood, colour: str, line: str, done: int, total: int) -> None:
        face, name = face_and_name(self._learner.person)
        self.face.show_face(face, mood, colour)
        self.name.setText(name)
        self.line.setText(line)
        self.bar.show_progress(done, total)


def yielding(button: Button) -> Button:
    """In a narrow column it gives up its icon rather than push the column wider."""
    button.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
    return button


def _icon_button(styling: Styling, icon: str, name: str) -> Button:
    button = Button(styling, icon=icon)
    button.setAccessibleName(name)
    button.setToolTip(name)
    return button


def beside(face: QWidget, *lines: QWidget) -> QHBoxLayout:
    """A picture, and lines of text level with its middle."""
    row, words = QHBoxLayout(), QVBoxLayout()
    row.setSpacing(px(16))
    row.addWidget(face)
    row.addLayout(words, 1)
    words.setSpacing(0)
    words.addStretch()
    for line in lines:
        words.addWidget(line)
    words.addStretch()
    return row
