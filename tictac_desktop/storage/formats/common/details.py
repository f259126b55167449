"""What records say about a game, in words that several formats share."""

import re
from datetime import datetime

from tictac_desktop.engine import Rules
from tictac_desktop.engine.rules import EXACT, FIVE, FREESTYLE, RENJU
from tictac_desktop.language import translate
from tictac_desktop.storage.errors import excerpt
from tictac_desktop.storage.validators import in_utc

CLUB_SIDE = 15
CLUB_RULES = Rules(CLUB_SIDE, CLUB_SIDE, FIVE)
VARIANT_NAMES = {FREESTYLE: "Freestyle", EXACT: "Standard", RENJU: "Renju"}

# Renju often goes by the name of its opening rule, and Swap2 is played as Exactly five.
_VARIANT_WORDS = (
    (RENJU, r"renju|[连連]珠|\brif\b|yama(?:guchi|syrv)|soos.rv|tara(?:guchi|nnikov)|sakata"),
    (FREESTYLE, r"free"),
    (EXACT, r"standard|exact|swap ?2"),
    (FREESTYLE, r"\A(?:gomoku|gobang|japanese|chinese|五子棋)?\Z"),  # Editors' defaults.
)
_GOMOCUP_BITS = ((RENJU, 4), (EXACT, 1))
_DATE = r"(\d{4})(?:(\d\d)(\d\d)|[-/.年](\d\d?)(?:[-/.月](\d\d?))?)?(?!\d)"


def other_variant(text: str) -> re.Match[str] | None:
    """Where `text` names a game of this family that we do not play."""
    return re.search(r"(?<![a-z])(?:caro|omok|pente)(?![a-z])", text, re.IGNORECASE)


def variant_named(name: str) -> str:
    """The variant that a name or Gomocup's number stands for; freestyle if it is none of ours."""
    name = name.strip().lower()[:100]
    if name.isdecimal():
        return next((variant for variant, bit in _GOMOCUP_BITS if int(name) & bit), FREESTYLE)
    return next((each for each, words in _VARIANT_WORDS if re.search(words, name)), FREESTYLE)


def is_our_variant(name: str) -> bool:
    """Whether `name` is known to stand for a kind of five in a row that we play."""
    name = name.strip().lower()[:100]
    if name.isdecimal():
        return not int(name) & ~sum(bit for _, bit in _GOMOCUP_BITS)
    known = any(re.search(words, name) for _, words in _VARIANT_WORDS)
    return known and not other_variant(name)


def not_played(name: str) -> str:
    """A notice about rules that a record names."""
    notice = translate("Records", "TicTac does not play “{name}”, so the result may be wrong.")
    return notice.format(name=excerpt(name))


def iso_date(text: str) -> str:
    """The day, month or year in `text`, written as SGF wants it; empty if there is none."""
    parts = _date_parts(text) if first_day(text) else []
    return "-".join(f"{part:02}" for part in parts)


def first_day(date: str) -> datetime | None:
    """When a day, a month or a year begins: at local noon, which is that day in nearby zones."""
    if not (parts := _date_parts(date)):
        return None
    year, month, day = [*parts, 1, 1][:3]
    try:
        return in_utc(datetime(year, month, day, 12).astimezone())
    except (ValueError, OverflowError, OSError):
        return None


def _date_parts(text: str) -> list[int]:
    found = re.search(_DATE, text)
    return [int(part) for part in found.groups() if part] if found else []
