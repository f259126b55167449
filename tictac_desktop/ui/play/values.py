"""What a move is worth, in words."""

from tictac_desktop.ai.coach.results import Value
from tictac_desktop.language import translate


def value_text(value: Value) -> str:
    """A whole sentence on what a move is worth to the player who makes it."""
    if not value.proved:
        return translate("Advice", "Not proven: an estimated score of {percent}%.").format(
            percent=percent(value)
        )
    if value.score == 0:
        return translate("Advice", "Proven: a draw.")
    if not value.moves:
        return (
            translate("Advice", "Proven: a win.")
            if value.score > 0
            else translate("Advice", "Proven: a loss.")
        )
    if value.score > 0:
        return translate("Advice", "Proven: a win in %n move(s).", None, value.moves)
    return translate("Advice", "Proven: a loss in %n move(s).", None, value.moves)


def value_label(value: Value) -> str:
    """A few characters, to fit on a square."""
    if not value.proved:
        return f"{percent(value)}%"
    if value.score == 0:
        return translate("Advice", "Draw")
    win, loss = (
        translate("Advice", "W", "One letter for a win"),
        translate("Advice", "L", "One letter for a loss"),
    )
    return (win if value.score > 0 else loss) + str(value.moves or "")


def percent(value: Value) -> int:
    return min(99, max(1, round(50 + 50 * value.score)))


def value_words(value: Value) -> str:
    """A word or three, for a list."""
    if not value.proved:
        return f"{percent(value)}%"
    if value.score == 0:
        return translate("Advice", "draws")
    if value.moves is None:
        return translate("Advice", "wins") if value.score > 0 else translate("Advice", "loses")
    win, loss = translate("Advice", "wins in {moves}"), translate("Advice", "loses in {moves}")
    return (win if value.score > 0 else loss).format(moves=value.moves)
