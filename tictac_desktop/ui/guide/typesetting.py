"""Sets a topic of the guide in the app's type and colours, in a column of a given width."""

from PySide6.QtCore import QRectF, QSize, Qt, QUrl
from PySide6.QtGui import (
    QColor,
    QImage,
    QKeySequence,
    QPainter,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFrameFormat,
    QTextImageFormat,
    QTextLength,
    QTextListFormat,
    QTextTableCellFormat,
    QTextTableFormat,
)

from tictac_desktop.assets import GUIDE
from tictac_desktop.storage.guide import Block, Form, Span, Style, Topic, spans
from tictac_desktop.ui.kit.fonts import Type, font_of
from tictac_desktop.ui.kit.sizes import BUTTON_CORNER, px
from tictac_desktop.ui.kit.theme import Theme

_BOARD, _LEAST_BOARD = 270, 150  # The side of a board's picture.
_WORDS, _GUTTER = 270, 20  # The least room beside it, and how much of that is blank.
_LEADING = 112  # Percent.
_CAP_PADDING = "\N{NO-BREAK SPACE}" * 2


def shown_text(span: Span) -> str:
    """A shortcut is written as this system and language write it, such as ⌘Z or Strg+Z."""
    if span.style is Style.KEY and "+" in span.text:
        return QKeySequence(span.text).toString(QKeySequence.SequenceFormat.NativeText)
    return span.text


class Typesetter:
    """Fills `document`. `keys` then has where each key's name starts and ends, for its cap."""

    def __init__(self, document: QTextDocument, theme: Theme, room: QSize, ratio: float) -> None:
        self._document, self._theme, self._room, self._ratio = document, theme, room, ratio
        self._cursor = QTextCursor(document)
        self._fresh = True  # Whether the cursor is in a block that is still to be used.
        self.keys: list[tuple[int, int]] = []

    def set(self, topic: Topic) -> None:
        self._document.setIndentWidth(px(26))
        self._cursor.beginEditBlock()
        for block in topic.blocks:
            match block.form:
                case Form.TITLE | Form.HEADING:
                    self._heading(block)
                case Form.PARAGRAPH:
                    self._begin(below=10)
                    self._write(block.texts[0])
                case Form.BULLETS | Form.STEPS:
                    self._list(block)
                case Form.TABLE:
                    self._table(block)
                case Form.PICTURE:
                    self._picture(block)
        self._cursor.endEditBlock()

    def _begin(self, above: int = 0, below: int = 0, leading: int = _LEADING) -> None:
        shape = QTextBlockFormat()
        shape.setTopMargin(px(above))
        shape.setBottomMargin(px(below))
        shape.setLineHeight(leading, QTextBlockFormat.LineHeightTypes.ProportionalHeight.value)
        if not self._fresh:
            self._cursor.insertBlock(shape)
        self._cursor.setBlockFormat(shape)
        self._fresh = False

    def _letters(self, kind: Type, colour: str = "") -> QTextCharFormat:
        letters = QTextCharFormat()
        letters.setFont(font_of(kind))
        letters.setForeground(QColor(colour or self._theme.text))
        return letters

    def _write(self, text: str, kind: Type = Type.TEXT, colour: str = "") -> None:
        for span in spans(text):
            letters = self._letters(kind if span.style is Style.PLAIN else Type.STRONG, colour)
            words, start = shown_text(span), self._cursor.position()
            if span.style is Style.LINK:
                letters.setAnchor(True)
                letters.setAnchorHref(span.target)
                letters.setFontUnderline(True)
                letters.setForeground(QColor(self._theme.accent))
            elif span.style is Style.KEY:
                words = _CAP_PADDING + words + _CAP_PADDING
                letters = self._letters(Type.CAPTION)
            self._cursor.insertText(words, letters)
            if span.style is Style.KEY:
                self.keys.append((start, self._cursor.position()))

    def _heading(self, block: Block) -> None:
        title = block.form is Form.TITLE
        self._leave_table()
        self._begin(above=0 if title else 20, below=6, leading=120)
        shape = self._cursor.blockFormat()
        shape.setHeadingLevel(1 if title else 2)
        self._cursor.setBlockFormat(shape)
        letters = self._letters(Type.HERO if title else Type.HEADING)
        letters.setAnchor(True)
        letters.setAnchorNames([block.target])
        self._cursor.insertText(block.texts[0], letters)

    def _list(self, block: Block) -> None:
        styles = QTextListFormat.Style
        style = styles.ListDecimal if block.form is Form.STEPS else styles.ListDisc
        items = None
        for text in block.texts:
            self._begin(below=8)
            self._cursor.setBlockCharFormat(self._letters(Type.STRONG, self._theme.accent))
            if items is None:
                items = self._cursor.createList(style)
            else:
                items.add(self._cursor.block())
            self._write(text)

    def _table(self, block: Block) -> None:
        shape, ruled = self._table_shape(padding=7), QTextTableCellFormat()
        ruled.setBottomBorder(1)
        ruled.setBottomBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
        ruled.setBottomBorderBrush(QColor(self._theme.edge))
        table = self._cursor.insertTable(len(block.sources) // block.columns, block.columns, shape)
        for number, text in enumerate(block.texts):
            cell = table.cellAt(*divmod(number, block.columns))
            cell.setFormat(ruled)
            self._cursor = cell.firstCursorPosition()
            if number < block.columns:
                self._write(text, Type.CAPTION, self._theme.quiet)
            else:
                self._write(text)
        self._leave_table()

    def _picture(self, block: Block) -> None:
        """A board stands beside the rest of its section, where there is room."""
        image, width = QImage(GUIDE / block.target), self._room.width()
        board = image.width() == image.height()
        side = min(px(_BOARD), width - px(_WORDS))
        if not board or side < px(_LEAST_BOARD):
            self._begin(above=8, leading=100)
            most = QSize(px(_BOARD), px(_BOARD)).boundedTo(self._room) if board else self._room
            self._draw(block, image, most)
            return
        shape, fixed = self._table_shape(padding=0), QTextLength.Type.FixedLength
        widths = (width - side - px(_GUTTER), px(_GUTTER), side)
        shape.setColumnWidthConstraints([QTextLength(fixed, each) for each in widths])
        table = self._cursor.insertTable(1, len(widths), shape)
        self._cursor = table.cellAt(0, 2).firstCursorPosition()
        self._draw(block, image, QSize(side, side))
        self._cursor, self._fresh = table.cellAt(0, 0).firstCursorPosition(), True

    def _draw(self, block: Block, image: QImage, most: QSize) -> None:
        """A picture's description is its caption."""
        size = image.size().scaled(most, Qt.AspectRatioMode.KeepAspectRatio)
        self._document.addResource(
            QTextDocument.ResourceType.ImageResource, QUrl(block.target), self._rounded(image, size)
        )
        picture = QTextImageFormat()
        picture.setName(block.target)
        picture.setWidth(size.width())
        picture.setHeight(size.height())
        self._cursor.insertImage(picture)
        self._fresh = False
        self._begin(above=6, below=12, leading=100)
        self._write(block.texts[0], Type.SMALL, self._theme.quiet)

    def _table_shape(self, padding: int) -> QTextTableFormat:
        shape = QTextTableFormat()
        shape.setWidth(self._room.width())
        shape.setBorder(0)
        shape.setBorderCollapse(True)
        shape.setCellPadding(px(padding))
        shape.setTopMargin(px(6))
        shape.setBottomMargin(px(16))
        return shape

    def _leave_table(self) -> None:
        if not self._cursor.atEnd():
            self._cursor.movePosition(QTextCursor.MoveOperation.End)
            self._fresh = True

    def _rounded(self, image: QImage, size: QSize) -> QImage:
        # Scaled here, since the document would do it coarsely.
        scaled = image.scaled(size * self._ratio, mode=Qt.TransformationMode.SmoothTransformation)
        result = QImage(scaled.size(), QImage.Format.Format_ARGB32_Premultiplied)
        result.fill(Qt.GlobalColor.transparent)
        corner = px(BUTTON_CORNER) * self._ratio
        with QPainter(result) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(self._theme.edge))
            painter.setBrush(scaled)
            box = QRectF(result.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
            painter.drawRoundedRect(box, corner, corner)
        return result
