"""Finds words in the guide, whatever their case and accents."""

import re
import unicodedata

from tictac_desktop.storage.guide import Topic, spans
from tictac_desktop.ui.guide.typesetting import shown_text


def places(wanted: str, text: str) -> list[tuple[int, int]]:
    """Where `wanted` starts and ends, each time that it is in `text`."""
    pattern = re.escape(_plain(wanted.strip()))
    return [found.span() for found in re.finditer(pattern, _plain(text))] if pattern else []


def mentions(topic: Topic, wanted: str) -> int:
    texts = (text for block in topic.blocks for text in block.texts)
    return len(places(wanted, "\n".join("".join(map(shown_text, spans(text))) for text in texts)))


def _plain(text: str) -> str:
    """One letter for each letter, so that places stay the same."""
    letters = (unicodedata.normalize("NFKD", letter)[0].lower() for letter in text)
    return "".join(letters).replace("’", "'")
