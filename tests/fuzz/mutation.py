"""Damages samples: byte by byte, which tries a parser, or value by value, which gets past it."""

import json
import re
from contextlib import suppress

PIECES = [
    *(b"", b"\xff", b"\0", b"-1", b"9" * 30, b"9" * 5000, b"1e999", b"NaN", b"\\ud800"),
    *(b" -- ", b" pass ", b"...", b" h8 ", b";W[]", b"[" * 2000, b"\xef\xbb\xbf", b"\r"),
    *(text.encode() for text in ("²", "٣", "\u0130", "\u017f", "\u212a", "\u2028", "\x85", "\x1c")),
    *(bytes([byte]) for byte in b'()[]{}<>&#;:,."\\\n a1%\x40\x80'),
]
SCALARS = [
    *(None, True, False, -1, 0, 1, 2, 3, 7, 26, 10**9, 2**63 - 1, -(2**63), 0.5, 1e300),
    *(float("inf"), float("nan"), "", " ", "²", "٣", "nan", "inf", "1", "a1", "z26", "a", "x"),
    *("\0", "{0}", "{", "%s", "\u0130" * 64, "9" * 5000, "[" * 5000, "null", "[]", "{}"),
    *("0002-01-01T00:00+23:59", "9998-12-31T23:59-23:59", "level 9", "profile ", "seat 2"),
]
VALUES = [*SCALARS, 10**400, "\ud800", [], {}, [[]], [None], [0, 0], [0, 1, 2], {"": {}}]


def with_other_bytes(sample, others, rng):
    """`sample` with a few stretches cut, or replaced by a piece of it, of `others` or of PIECES."""
    data = bytearray(sample)
    for _ in range(rng.randint(1, 4)):
        start = rng.randrange(len(data) + 1)
        words = re.findall(rb"\w+|\W", rng.choice([sample, rng.choice(others)]))
        at = rng.randrange(len(words))
        borrowed = b"".join(words[at : at + rng.randint(1, 9)])
        data[start : start + rng.choice([0, 0, 1, 1, 5, 500])] = rng.choice(
            [borrowed, rng.choice(PIECES)]
        )
    return bytes(data)


def with_other_values(sample, rng):
    """The JSON `sample` with a few values dropped, or replaced by its own or by VALUES."""
    content = json.loads(sample)
    for _ in range(rng.randint(1, 3)):
        if places := list(_places(content)):
            (holder, key), (lender, lent) = rng.choice(places), rng.choice(places)
            value = json.dumps(rng.choice([lender[lent], *rng.sample(VALUES, 3)]))
            holder[key] = json.loads(value)
            if rng.random() < 0.15:
                del holder[key]
    return json.dumps(content).encode()


def mutant(sample, others, rng):
    if sample.startswith(b"{") and rng.random() < 0.7:
        with suppress(ValueError):  # It is not JSON after all.
            return with_other_values(sample, rng)
    return with_other_bytes(sample, others, rng)


def _places(holder):
    for key, value in holder.items() if isinstance(holder, dict) else enumerate(holder):
        yield holder, key
        if isinstance(value, dict | list):
            yield from _places(value)
