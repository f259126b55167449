"""The arithmetic that keeps colours readable. Each is a `#rrggbb` string, which hashes cheaply."""

from functools import lru_cache

TEXT_CONTRAST = 4.5  # The WCAG ratios for text and for graphics.
MARK_CONTRAST = 3.0
BLACK, WHITE = "#000000", "#ffffff"


@lru_cache(maxsize=512)
def mix(base: str, colour: str, share: float) -> str:
    """`base` moved `share` of the way to `colour`."""
    pairs = zip(_channels(base), _channels(colour), strict=True)
    return "#" + bytes(round(old + (new - old) * share) for old, new in pairs).hex()


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def readable(colour: str, background: str, ratio: float = TEXT_CONTRAST) -> str:
    """`colour`, moved towards black or white just enough to reach `ratio` on `background`."""
    extreme = max(BLACK, WHITE, key=lambda end: contrast(end, background))
    return first_readable(colour, extreme, background, ratio)


@lru_cache(maxsize=512)
def first_readable(start: str, end: str, background: str, ratio: float) -> str:
    """The first colour on the way from `start` to `end` that reaches `ratio` on `background`."""
    steps = (mix(start, end, step / 40) for step in range(40))
    return next((step for step in steps if contrast(step, background) >= ratio), end)


def _channels(colour: str) -> bytes:
    return bytes.fromhex(colour[1:])


@lru_cache(maxsize=512)
def _luminance(colour: str) -> float:
    values = [channel / 255 for channel in _channels(colour)]
    red, green, blue = (v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in values)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
