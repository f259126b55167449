"""The queue of a match with more people than seats: who is next up, and everyone's wins."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from tictac_desktop.controller.activities.match import MatchActivity
from tictac_desktop.controller.queue import Queue
from tictac_desktop.engine.match import MAX_PLAYERS
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.actions import add_entry
from tictac_desktop.ui.kit.buttons import Button, Look
from tictac_desktop.ui.kit.faces import Avatar, Mood, faces_of
from tictac_desktop.ui.kit.fonts import Type
from tictac_desktop.ui.kit.icons import paint_icon
from tictac_desktop.ui.kit.labels import BriefLabel, ElidedLabel, Label
from tictac_desktop.ui.kit.popover import Popover
from tictac_desktop.ui.kit.scrolling import scrolling
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.play.panel.side_card import SideCard

_FACE, _ROW, _ARROW = 28, 32, 18


class _Line(Button):
    """Parts side by side, which are pressed as one. The one that is `wide` takes the room."""

    def __init__(self, styling: Styling, parts: list[QWidget], wide: QWidget) -> None:
        super().__init__(styling, look=Look.FLAT)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(px(_ROW))
        line = QHBoxLayout(self)
        line.setContentsMargins(px(6), 0, px(_ARROW + 8), 0)
        line.setSpacing(px(6))
        for part in parts:
            part.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            line.addWidget(part, part is wide)

    def paint_content(self, painter: QPainter, face: QRectF, ink: str) -> None:
        if self.isEnabled():
            box = QRectF(face.right() - px(_ARROW + 4), face.top(), px(_ARROW), face.height())
            paint_icon(painter, box, "chevron-down", ink)


class Row(_Line):
    def __init__(self, styling: Styling) -> None:
        face, name = Avatar(px(_FACE)), ElidedLabel(kind=Type.NAME)
        state, score = Label(kind=Type.SMALL, quiet=True), Label(kind=Type.STRONG)
        super().__init__(styling, [face, name, state, score], name)
        self.face, self.name, self.state, self.score = face, name, state, score
        self.place = 0
        score.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)


class League(SideCard):
    def __init__(self, match_activity: MatchActivity, styling: Styling) -> None:
        super().__init__(styling)
        self._match_activity, self._queue = match_activity, Queue(match_activity)
        self.next_up = BriefLabel(kind=Type.STRONG)
        self.next_faces = [Avatar(px(_FACE)) for _ in range(3)]
        self.top = _Line(styling, [self.next_up, *self.next_faces], self.next_up)
        self.top.clicked.connect(self._offer_everyone)
        self.rows = [Row(styling) for _ in range(MAX_PLAYERS)]
        self._width, self._short = 0, False  # Short is without room for every row.
        table = QWidget()
        lines = QVBoxLayout(table)
        lines.setContentsMargins(0, 0, 0, 0)
        lines.setSpacing(0)
        for row in self.rows:
            row.clicked.connect(partial(self._offer_row, row))
            lines.addWidget(row)
        lines.addStretch(1)
        self._scroller = scrolling(table)
        self._scroller.setMinimumHeight(1)
        column = QVBoxLayout(self)
        column.setContentsMargins(px(6), px(3), px(6), px(3))
        column.setSpacing(px(4))
        column.addWidget(self.top)
        column.addWidget(self._scroller, 1)
        self.setToolTip(self.tr("Click a name to skip a turn, sit out or come back"))

    def fit(self, width: int, room: int, least: int) -> None:
        """With little room it says only who is next."""
        table = room >= least + 2 * px(_ROW)
        wanted = least + px(_ROW) * len(self._match_activity.model.match.players) + px(4)
        self._scroller.setVisible(table)
        self.setFixedHeight(min(room, wanted) if table else least)
        self._width, self._short = width, room < wanted
        self.refresh()

    def refresh(self) -> None:
        match, theme = self._match_activity.model.match, self.styling.theme
        names, faces = wording.names_of(match.players), faces_of(match.players)
        coming, winner = self._match_activity.next_up, self._match_activity.match_winner

        def show_face(avatar: Avatar, index: int) -> None:
            mood = Mood.GLAD if index == winner else Mood.CALM
            avatar.show_face(faces[index], mood, theme.colour_of(match.players[index], index))

        narrow = self._width < px(300)
        room = self._width - px(_ARROW + 26)  # What the margins and the arrow leave.
        wordings = [self.tr("Players") if winner is None else self.tr("Final standings")]
        if coming:
            wordings = self._wordings([names[index] for index in coming], room)
        self.next_up.set_wordings(wordings)
        text = wordings[0]
        spare = room - self.next_up.fontMetrics().horizontalAdvance(text)
        for number, avatar in enumerate(self.next_faces):
            avatar.setVisible(number < len(coming) <= spare // px(_FACE + 6))
        for avatar, index in zip(self.next_faces, coming, strict=False):
            show_face(avatar, index)
        self.top.setAccessibleName(text)
        for number, row in enumerate(self.rows):
            row.setVisible(number < len(names))
        for line in (self.top, *self.rows):
            line.setEnabled(self._match_activity.under_way)
        for (index, state), row in zip(self._line_up().items(), self.rows, strict=False):
            row.place = index
            show_face(row.face, index)
            row.name.setText(names[index])
            row.state.setText(state)
            # Where there is room for one, being out of the queue says more than the score.
            row.state.setVisible(not narrow or index not in match.ready)
            row.score.setVisible(not narrow or index in match.ready)
            row.score.setText(self.tr("%n win(s)", None, match.scores[index]))
            told = (row.name, row.score, row.state)
            row.setAccessibleName(", ".join(label.text() for label in told if label.text()))
        widest = max(row.score.sizeHint().width() for row in self.rows[: len(names)])
        for row in self.rows:
            row.score.setMinimumWidth(widest)

    def _wordings(self, names: list[str], room: int) -> list[str]:
        """Who is next, ever shorter. In the last, long names share the loss, and none drops out."""
        metrics, whole = self.next_up.fontMetrics(), wording.joined(names)
        room -= metrics.horizontalAdvance(", ") * len(names)
        cut = dict.fromkeys(names, "")
        for done, name in enumerate(sorted(names, key=metrics.horizontalAdvance)):
            share = room // (len(names) - done)
            cut[name] = metrics.elidedText(name, Qt.TextElideMode.ElideRight, share)
            room -= metrics.horizontalAdvance(cut[name])
        return [self.tr("Next up: {players}").format(players=whole), whole, ", ".join(cut.values())]

    def _line_up(self) -> dict[int, str]:
        """Every place with its state, in the order of their turns, or at the end of their wins."""
        model, coming = self._match_activity.model, self._match_activity.next_up
        match = model.match
        if self._match_activity.match_winner is not None:
            return dict.fromkeys(match.ranking, "")
        states: dict[int, str] = {}
        playing = () if model.result else sorted(model.game.seats)
        for places, state in (
            (playing, self.tr("playing")),
            (coming, self.tr("next")),
            (match.queue(), ""),
            (match.away, ""),
        ):
            states |= {place: state for place in places if place not in states}
        if self._short:  # Those who are playing have their cards, so the waiting come first.
            states = dict(sorted(states.items(), key=lambda each: each[0] in playing))
        states |= dict.fromkeys(match.skipping, self.tr("skips a turn"))
        return states | dict.fromkeys(match.away, self.tr("away"))

    def _offer_row(self, row: Row) -> None:
        menu = Popover(row, self.styling)
        self._fill(menu, row.place)
        _drop_down(menu, row)

    def _offer_everyone(self) -> None:
        """The way to the names where there is no room for their rows, as between games."""
        menu = Popover(self.top, self.styling)
        for row in self.rows[: len(self._match_activity.model.match.players)]:
            branch = menu.add_branch(row.name.text().replace("&", "&&"))
            menu.faces[branch.menuAction()] = row.face.face, row.face.colour
            self._fill(branch, row.place)
        _drop_down(menu, self.top)

    def _fill(self, menu: Popover, place: int) -> None:
        queue = self._queue
        if place not in self._match_activity.model.match.ready:
            entry = add_entry(menu, self.tr("Come back"), partial(queue.come_back, place))
            menu.icons[entry] = "undo-2"
            return
        for text, icon, leave in (
            (self.tr("Skip a turn"), "skip-forward", queue.skip),
            (self.tr("Sit out"), "armchair", queue.sit_out),
        ):
            entry = add_entry(menu, text, partial(leave, place))
            entry.setEnabled(queue.can_spare(place))
            menu.icons[entry] = icon


def _drop_down(menu: Popover, line: _Line) -> None:
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    menu.popup(line.mapToGlobal(line.rect().bottomLeft()))
