"""Reads the players' guide from its Markdown pages, in the player's language.

The pages keep to a little of Markdown: headings, paragraphs, flat lists, tables and pictures, with
bold, code, keys and links inside them. Each paragraph, item and cell is one text to translate.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from tictac_desktop.assets import GUIDE
from tictac_desktop.language import translate


class Form(Enum):
    TITLE = auto()
    HEADING = auto()
    PARAGRAPH = auto()
    BULLETS = auto()
    STEPS = auto()
    TABLE = auto()
    PICTURE = auto()


class Style(Enum):
    PLAIN = "plain"
    STRONG = "strong"
    CODE = "code"
    KEY = "key"
    LINK = "link"


class Span(NamedTuple):
    style: Style
    text: str
    target: str = ""  # Of a link, such as `ladder.md#ratings`.


@dataclass(frozen=True)
class Block:
    form: Form
    sources: tuple[str, ...]  # In English: its one text, a list's items, or a table's cells.
    target: str = ""  # A heading's anchor, or a picture's file.
    columns: int = 1

    @property
    def texts(self) -> list[str]:
        return [translate("GuidePages", text) for text in self.sources]


@dataclass(frozen=True)
class Topic:
    name: str
    blocks: tuple[Block, ...]

    @property
    def title(self) -> str:
        return self.blocks[0].texts[0]


_LINK = r"\[(?P<link>[^]]+)\]\((?P<target>[^)]+)\)"
_MARKUP = re.compile(rf"\*\*(?P<strong>.+?)\*\*|`(?P<code>.+?)`|<kbd>(?P<key>.+?)</kbd>|{_LINK}")
_LISTS = {Form.BULLETS: re.compile(r"^- ", re.M), Form.STEPS: re.compile(r"^\d+\. ", re.M)}


def read_guide() -> list[Topic]:
    """In the order of the contents page."""
    contents = (GUIDE / "README.md").read_text(encoding="utf-8")
    return [_topic(name) for name in re.findall(r"\]\(([\w-]+)\.md\)", contents)]


def spans(text: str) -> Iterator[Span]:
    done = 0
    for found in _MARKUP.finditer(text):
        yield Span(Style.PLAIN, text[done : found.start()])
        name = next(name for name, part in found.groupdict().items() if part)
        yield Span(Style(name), found[name], found["target"] or "")
        done = found.end()
    yield Span(Style.PLAIN, text[done:])


def _topic(name: str) -> Topic:
    page = (GUIDE / f"{name}.md").read_text(encoding="utf-8")
    return Topic(name, tuple(map(_block, page.strip().split("\n\n"))))


def _block(lines: str) -> Block:
    if heading := re.fullmatch(r"(##?) (.+)", lines):
        anchor = re.sub(r"[^\w\- ]", "", heading[2].lower()).replace(" ", "-")  # As GitHub's.
        return Block(Form.TITLE if heading[1] == "#" else Form.HEADING, (heading[2],), anchor)
    if picture := re.fullmatch(f"!{_LINK}", lines):
        return Block(Form.PICTURE, (_unwrapped(picture["link"]),), picture["target"])
    if lines.startswith("|"):
        head, _rule, *rows = (line.strip("|").split("|") for line in lines.splitlines())
        cells = tuple(cell.strip() for row in (head, *rows) for cell in row)
        return Block(Form.TABLE, cells, columns=len(head))
    for form, marker in _LISTS.items():
        if marker.match(lines):
            return Block(form, tuple(map(_unwrapped, marker.split(lines)[1:])))
    return Block(Form.PARAGRAPH, (_unwrapped(lines),))


def _unwrapped(lines: str) -> str:
    """So that a paragraph keeps its translation when its lines break elsewhere."""
    return " ".join(lines.split())
