"""Qt's translation, for code that is not a QObject or may not import Qt.

Qt Linguist finds calls to `translate` whose first two arguments are literal strings. Values go in
afterwards, with `str.format` and named fields, so a player's text is never read as a template.
"""

from collections.abc import Callable

Translator = Callable[[str, str, str | None, int], str]

_translator: Translator | None = None


def use_translator(translator: Translator) -> None:
    """Send all later text through `translator`. Without one, as in a script, it stays English."""
    global _translator
    _translator = translator


def translate(context: str, text: str, disambiguation: str | None = None, n: int = -1) -> str:
    """`text` in the player's language. `n` picks the plural form and replaces `%n`."""
    if _translator is not None:
        return _translator(context, text, disambiguation, n)
    return text.replace("%n", str(n)) if n >= 0 else text
