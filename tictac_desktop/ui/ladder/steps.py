"""The picture of the ladder: the robots on their steps, under a sky."""

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFontMetrics,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QButtonGroup, QWidget

from tictac_desktop.engine.players import FULL_STARS, MAX_LEVEL
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.buttons import paint_badge
from tictac_desktop.ui.kit.chips import Option
from tictac_desktop.ui.kit.colours import BLACK, WHITE, mix
from tictac_desktop.ui.kit.faces import ROBOTS, Mood, paint_face
from tictac_desktop.ui.kit.fonts import Type, font_of, write
from tictac_desktop.ui.kit.icons import paint_icon
from tictac_desktop.ui.kit.motion import SWEEP_MS, Motion
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import CARD_CORNER, GAP, px
from tictac_desktop.ui.kit.stars import paint_star
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.surfaces import Slab, paint_slab
from tictac_desktop.ui.kit.theme import DAY_SKY, GOLD, LIGHT, NIGHT_SKY, ROBOT_PAINTS

_CENTRE = Qt.AlignmentFlag.AlignHCenter
_CLOUDS = ((0.1, 0.2, 130), (0.33, 0.1, 90), (0.55, 0.08, 70))  # Across, down, and the width.
_TALL = 330  # From this height there is room for a robot to speak.


@safe_overrides
class Step(Option):
    """A robot on its pillar, with the stars that were won from it."""

    def __init__(self, styling: Styling, level: int) -> None:
        super().__init__(styling, wording.robot_name(level))
        self.level, self.stars, self.caption = level, 0, ""
        self.face_side = self.cap = 0
        self._hop = Motion(styling, SWEEP_MS, self.update, self)
        self.clicked.connect(self._hop.play)

    def show_state(self, stars: int, ratings: list[int]) -> None:
        """`ratings` are those of the strengths that the pillar stands for."""
        span = "–".join(map(str, sorted({min(ratings), max(ratings)})))
        self.stars, self.caption = stars, f"{wording.level_name(self.level)} · {span}"
        won = self.tr("{stars} of {most} stars won").format(stars=stars, most=FULL_STARS)
        self.setAccessibleName(f"{self.text()}, {self.caption}, {won}")
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(48), px(48))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, paint = self.theme, ROBOT_PAINTS[self.level - 1]
        # The pillar runs on below the widget, which cuts off its lower corners.
        pillar = QRectF(self.rect()).adjusted(0, self.face_side, 0, px(CARD_CORNER))
        cap = QRectF(pillar.left(), pillar.top(), pillar.width(), self.cap)
        fill = theme.card if theme.high_contrast else mix(paint, WHITE, 0.08 * self.underMouse())
        ink = theme.text if theme.high_contrast else WHITE
        corner = min(CARD_CORNER, self.cap / 2 * CARD_CORNER / px(CARD_CORNER))
        with QPainter(self) as painter:
            paint_slab(painter, pillar, Slab(fill, corner=corner))
            if not theme.high_contrast:
                paint_slab(painter, cap, Slab(mix(fill, BLACK, 0.25), corner=corner))
            self._paint_stars(painter, cap, ink if theme.high_contrast else mix(fill, BLACK, 0.5))
            self._paint_words(painter, cap, ink)
            if self.isChecked():
                ring = theme.accent if theme.high_contrast else GOLD
                paint_slab(painter, pillar, Slab("", ring, corner=corner, weight=5))
            elif theme.high_contrast:
                paint_slab(painter, pillar, Slab("", theme.edge, corner=corner))
            by_keyboard = self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
            if self.hasFocus() and by_keyboard:
                paint_slab(painter, pillar.adjusted(7, 7, -7, 0), Slab("", ink, corner=corner - 7))
            self._paint_robot(painter)

    def _paint_robot(self, painter: QPainter) -> None:
        theme, done = self.theme, self.stars == FULL_STARS
        side = self.face_side * (1 if self.isChecked() else 0.86)
        rise = 4 * self._hop.progress * (1 - self._hop.progress) * side * 0.08
        sink = 0 if theme.dark else side * 0.08  # The art has a margin, which a disc would fill.
        box = QRectF((self.width() - side) / 2, self.face_side - side + sink - rise, side, side)
        mood = Mood.GLAD if done else Mood.CALM
        paint_face(painter, box, ROBOTS[self.level - 1], mood, theme.accent if theme.dark else "")
        if done and side >= px(64):
            paint_badge(painter, box.adjusted(0, side * 0.1, px(12), 0), "check", theme.good, theme)

    def _paint_stars(self, painter: QPainter, cap: QRectF, empty: str) -> None:
        side = min(cap.height() * 0.62, cap.width() / (FULL_STARS + 1.2))
        for number in range(FULL_STARS):
            box = QRectF(0, 0, side, side)
            box.moveCenter(cap.center() + QPointF((number - (FULL_STARS - 1) / 2) * side * 1.12, 0))
            if number < self.stars:
                paint_star(painter, box, self.theme)
            else:
                paint_icon(
                    painter, box, "star", empty, "none" if self.theme.high_contrast else empty
                )

    def _paint_words(self, painter: QPainter, cap: QRectF, ink: str) -> None:
        """As many lines as the pillar has room for. A narrow one has the rating on its own line."""
        roomy, small = self.cap >= px(40), font_of(Type.CAPTION)
        fits = QFontMetrics(small).horizontalAdvance(self.caption) <= cap.width() - px(14)
        lines = [(self.text(), font_of(Type.HEADING if roomy else Type.STRONG))]
        lines += [(text, small) for text in ([self.caption] if fits else self.caption.split(" · "))]
        top = cap.bottom() + px(6 if roomy else 1)
        for text, font in lines:
            line = QRectF(5, top, cap.width() - 10, QFontMetrics(font).height())
            if (top := line.bottom()) <= self.height():
                write(painter, line, text, ink, font, _CENTRE)


@safe_overrides
class Steps(QWidget):
    chosen = Signal(int)  # A level.

    def __init__(self, styling: Styling) -> None:
        super().__init__()
        self._styling = styling
        self.line = ""  # What the chosen robot says.
        self.steps = [Step(styling, level) for level in range(1, MAX_LEVEL + 1)]
        self._group = QButtonGroup(self)
        for step in self.steps:
            step.setParent(self)
            self._group.addButton(step, step.level)
        self._group.idClicked.connect(self.chosen)
        self.setAccessibleName(self.tr("Robots"))

    def show_choice(self, level: int, line: str) -> None:
        self.line = line
        self.steps[level - 1].setChecked(True)
        self.steps[level - 1].setAccessibleDescription(line)
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        tall = self.height() >= px(_TALL)
        margin, gap = (px(24), px(GAP)) if tall and self.width() >= px(800) else (8, 5)
        pitch = (self.width() - 2 * margin + gap) / len(self.steps)
        face = round(min(pitch * 0.72, self.height() * 0.23))
        cap = px(44) if tall else min(px(26), self.height() // 6)
        highest = self.height() - face - (px(84) if tall else 4)
        lowest = min(highest, max(cap + px(66 if tall else 42), round(self.height() * 0.23)))
        for number, step in enumerate(self.steps):
            step.face_side, step.cap = face, cap
            height = face + lowest + (highest - lowest) * number // (len(self.steps) - 1)
            left = round(margin + number * pitch)
            step.setGeometry(left, self.height() - height, round(pitch) - gap, height)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, box = self._styling.theme, QRectF(self.rect())
        with QPainter(self) as painter:
            if theme.high_contrast:
                paint_slab(painter, box, Slab(theme.card, theme.edge, corner=CARD_CORNER))
            else:
                self._paint_sky(painter, box, NIGHT_SKY if theme.dark else DAY_SKY)
            if self.height() >= px(_TALL) and (step := self._group.checkedButton()):
                self._paint_speech(painter, step.geometry())

    def _paint_sky(self, painter: QPainter, box: QRectF, colours: tuple[str, ...]) -> None:
        sky = QLinearGradient(box.topLeft(), box.bottomLeft())
        for place, colour in enumerate(colours):
            sky.setColorAt(place / (len(colours) - 1), QColor(colour))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(sky)
        corner = min(px(CARD_CORNER), self.steps[0].x())  # Or a pillar would stick out of it.
        painter.drawRoundedRect(box, corner, corner)
        painter.setBrush(QColor(mix(colours[0], WHITE, 0.1 if self._styling.theme.dark else 0.85)))
        for across, down, width in _CLOUDS:
            at, unit = (
                QPointF(box.width() * across, box.height() * down),
                width * box.height() / 520,
            )
            base = QRectF(at.x(), at.y(), unit, unit * 0.28)
            painter.drawRoundedRect(base, base.height() / 2, base.height() / 2)
            painter.drawEllipse(at + QPointF(unit * 0.37, unit * 0.03), unit * 0.2, unit * 0.2)
            painter.drawEllipse(at + QPointF(unit * 0.65, unit * 0.06), unit * 0.15, unit * 0.15)

    def _paint_speech(self, painter: QPainter, step: QRect) -> None:
        """The bubble grows to the left, where the steps are lower."""
        theme, font, pad, tail = self._styling.theme, font_of(Type.STRONG), px(12), px(10)
        theme = theme if theme.high_contrast else LIGHT
        flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
        right = min(step.right() + px(28), self.width() - 8)
        room = QRect(0, 0, min(px(236), right - 8) - 2 * pad, 0)
        words = QFontMetrics(font).boundingRect(room, flags, self.line)
        bubble = QRectF(words).adjusted(-pad, -px(9), pad, px(9))
        centred = step.center().x() + bubble.width() / 2
        bubble.moveBottomRight(QPointF(min(right, centred), step.top() - tail))
        bubble.moveTopLeft(QPointF(max(8, bubble.left()), max(4, bubble.top())))
        shape, tip = QPainterPath(), QPainterPath(QPointF(step.center().x(), step.top()))
        shape.addRoundedRect(bubble, px(16), px(16))
        for side in (-1, 1):
            tip.lineTo(step.center().x() + side * (tail + 1), bubble.bottom() - 1)
        painter.setPen(QColor(theme.edge if theme.high_contrast else theme.card))
        painter.setBrush(QColor(theme.card))
        painter.drawPath(shape.united(tip))
        painter.setFont(font)
        painter.setPen(QColor(theme.text))
        painter.drawText(bubble.adjusted(pad - 1, 0, 1 - pad, 0), flags, self.line)
