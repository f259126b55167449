"""What each robot says."""

from typing import NamedTuple

from tictac_desktop.language import translate


class _Lines(NamedTuple):
    hello: str
    again: str  # To someone who has one of its stars.
    beaten: str
    winning: str


def greeting(level: int, stars_held: int) -> str:
    return _lines(level).again if stars_held else _lines(level).hello


def farewell(level: int, beaten: bool, drawn: bool, on_time: bool) -> str:
    if drawn and beaten:
        return translate("Robots", "Not one slip. Nobody can do better than that.")
    if drawn:
        return translate("Robots", "Neck and neck! Shall we settle it?")
    if on_time and not beaten:
        return translate("Robots", "The clock was on my side. Shall we play again?")
    return _lines(level).beaten if beaten else _lines(level).winning


def _lines(level: int) -> _Lines:
    return (
        _Lines(
            translate("Robots", "Hello! I only learned the rules this morning."),
            translate("Robots", "Ooh, shiny squares. Which one is mine?"),
            translate("Robots", "You won! Will you show me how?"),
            translate("Robots", "I won? That never happens! Your turn next."),
        ),
        _Lines(
            translate("Robots", "I like the middle. And the corners. And you!"),
            translate("Robots", "Buzz buzz! I spot most things. Most."),
            translate("Robots", "Buzz! I never saw that coming."),
            translate("Robots", "That was close! One more?"),
        ),
        _Lines(
            translate("Robots", "I look before I leap. Do you?"),
            translate("Robots", "Steady does it. I am all charged up."),
            translate("Robots", "Zap! You saw further than I did."),
            translate("Robots", "Good game. Watch what I do just before I win."),
        ),
        _Lines(
            translate("Robots", "I love two threats at once. Watch out!"),
            translate("Robots", "When you zig, I zag."),
            translate("Robots", "Out-zigged! I must remember that trick."),
            translate("Robots", "My trick worked! Next time you will spot it."),
        ),
        _Lines(
            translate("Robots", "I plan my moves as far as the stars."),
            translate("Robots", "Take your time. The best moves are quiet ones."),
            translate("Robots", "Brilliant! You shine brighter than I do."),
            translate("Robots", "You made me think very hard. Come back soon."),
        ),
        _Lines(
            translate("Robots", "Welcome to the top. I have saved you a seat."),
            translate("Robots", "Every master was once a beginner."),
            translate("Robots", "Splendid. Today I learned from you."),
            translate("Robots", "Well fought. Each game makes you wiser."),
        ),
    )[level - 1]
