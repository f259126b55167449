"""How the history compares names, and the columns that hold a game's players."""

import unicodedata

from tictac_desktop.storage.formats.common.decoding import encodable

SEATS = ("seat0", "seat1", "seat2")  # By mark, X first.


def name_key(name: str) -> str:
    """What two spellings of one name have in common."""
    return unicodedata.normalize("NFC", name.strip().casefold())


def search_key(text: str) -> str:
    """`text` without case or accents, so that "zoe" finds "Zoë"."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", encodable(text).casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
