"""From bytes to text and from text to JSON, however an editor has saved the file.

The libraries that guess and repair are imported only when a file needs them.
"""

import json
import math
import re
from string import ascii_letters, digits
from typing import Any, NamedTuple, SupportsIndex

from tictac_desktop.language import translate
from tictac_desktop.storage.errors import Notify, RecordError, at_line, ends_early, ignore
from tictac_desktop.storage.formats.common.gauge import Gauge
from tictac_desktop.storage.validators import JsonObject, json_object

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# A record may hold one name beyond ASCII, which is too little to pick among all encodings.
_USUAL = ("cp1252", "cp1251", "gb18030", "cp932", "big5", "cp949")
# Programs write these as SGF's `CA` whatever the file holds, or when they mean a usual superset.
_VAGUE = (None, *_UNICODE, *_USUAL, "iso8859-1", "shift_jis_2004", "big5hkscs", "euc_kr")
# A record is nearly all ASCII, which would outweigh the few words that show its encoding.
_PLAIN_WORDS = re.compile(rb"(?<![\0\x80-\xffA-Za-z])[ -~\s]*[ -@\[-`{-~\s]")
_CHARACTERS_A_REPORT = 251
_SURROGATE = re.compile(r"[\ud800-\udfff]")
_OPENING = re.compile(r"^[^\S\n]*+\{", re.MULTILINE)
_NOT_STRUCTURE = re.compile(r'\\.?|[^{}\[\]":\\]++')


class Parsed(NamedTuple):
    """A JSON object with its own keys in lower case. With a `fault`, it is what could be saved."""

    content: JsonObject
    fault: RecordError | None = None


def encoding_of(data: bytes, named: str = "") -> str:
    """A guess, which takes in the encoding that the record has `named` for itself."""
    import chardet.registry

    declared = chardet.registry.lookup_encoding(named) if named else None
    allowed = (*_UNICODE, *(_USUAL if declared in _VAGUE else [str(declared)]))
    telling = _PLAIN_WORDS.sub(lambda plain: b"\n" * len(plain[0]), data)
    found = chardet.detect(
        telling, max_bytes=len(data) + 1, compat_names=False, include_encodings=allowed
    )
    return found["encoding"] or "utf-8"  # None is not text at all, which the readers will say.


def decode(data: bytes, notify: Notify = ignore, encoding: str = "") -> str:
    """The text of a file, with "\\n" line ends. A guess or a damaged byte is reported."""
    encoding = encoding or encoding_of(data)
    text = data.decode(encoding, "replace")
    if not encoding.startswith(("utf", "ascii")) or text != data.decode(encoding, "ignore"):
        notice = translate(
            "Records", "Some text could not be read as Unicode, so names or comments may be wrong."
        )
        notify(notice)
    return tidy(text)


def tidy(text: str) -> str:
    """`text` with "\\n" line ends, and without byte-order marks or end-of-file padding."""
    text = text.lstrip("\ufeff").rstrip("\0\x1a")
    return encodable(text.replace("\r\n", "\n").replace("\r", "\n"))


def encodable(text: str) -> str:
    """`text` without lone surrogates, which no file or database accepts."""
    return text if text.isascii() else _SURROGATE.sub("\N{REPLACEMENT CHARACTER}", text)


def read_json(source: str | bytes, notify: Notify, gauge: Gauge | None = None) -> Parsed:
    """The JSON object in `source`. A slip that costs nothing is mended, and reported."""
    if isinstance(source, bytes):  # JSON is Unicode, so our own files need no guess.
        source = decode(source, notify, json.detect_encoding(source))
    text, gauge = tidy(source), gauge or Gauge()
    if not text.strip():
        return Parsed({}, RecordError(translate("Records", "it is empty")))
    try:
        try:
            content = _parse(text, gauge)
        except json.JSONDecodeError:
            return _repair(text, notify, gauge)
    except (RecursionError, ValueError):  # The latter is how json_repair says the same.
        gauge.report(0)  # If it was the cancelling that raised, this raises it again.
        cause = translate("Records", "its brackets are nested too deeply")
        return Parsed({}, RecordError(cause, at_line(1)))
    return Parsed(content) if isinstance(content, dict) else Parsed({}, _not_json(1))


class _Watched(str):
    """json_repair takes seconds over a large file. Only its reads show how far it is."""

    gauge: Gauge

    def __getitem__(self, key: SupportsIndex | slice) -> str:
        if type(key) is int and not key % _CHARACTERS_A_REPORT:
            self.gauge.report(key / len(self) / 2)
        return str.__getitem__(self, key)


def _repair(text: str, notify: Notify, gauge: Gauge) -> Parsed:
    import json_repair

    if opening := _OPENING.search(text):  # A title may have brackets of its own.
        text = "\n" * text.count("\n", 0, opening.start()) + text[opening.start() :]
    whole_words = text.rstrip(ascii_letters + digits)  # A cut may have made h1 of h10.
    whole_words = re.sub(r'""\s+\]', '""]', whole_words)  # Or the library drops that string.
    watched = _Watched(whole_words)
    watched.gauge = gauge
    mended = json_repair.repair_json(watched, skip_json_loads=True, stream_stable=True)
    content = _parse(mended or "null", gauge)
    if not isinstance(content, dict):
        return Parsed({}, _fault(text, gauge))
    # The library never complains. Where it had to add or drop a bracket, a quote or a colon, it
    # guessed, and the guess may have cost moves.
    if not _NOT_STRUCTURE.sub("", text).rstrip("{[:").endswith(_NOT_STRUCTURE.sub("", mended)):
        return Parsed(content, _fault(text, gauge))
    notify(translate("Records", "The file had small slips in it, which were mended."))
    return Parsed(content)


def _fault(text: str, gauge: Gauge) -> RecordError:
    try:
        _parse(text, gauge)
    except json.JSONDecodeError as error:
        cut = error.msg != "Extra data" and "\n" not in text[error.pos :].rstrip()
        if cut and (error.pos >= len(text.rstrip()) or not text.rstrip().endswith("}")):
            return ends_early(at_line(text.rstrip().count("\n") + 1))
        return _not_json(error.lineno)
    return _not_json(1)


def _not_json(line: int) -> RecordError:
    return RecordError(translate("Records", "the text is not valid JSON"), at_line(line))


def _parse(text: str, gauge: Gauge) -> object:
    def clean(value: Any) -> Any:
        """JSON can spell half a character, as `\\ud800`."""
        gauge.step(0)
        if isinstance(value, list):
            return list(map(clean, value))
        return encodable(value) if isinstance(value, str) else value

    content = json.loads(
        text,
        object_pairs_hook=lambda pairs: clean({clean(k): clean(v) for k, v in pairs}),
        # A number too long to mean anything spoils one value, and not the file.
        parse_int=lambda number: clean(int(number) if len(number) < 19 else math.inf),
        strict=False,
    )
    return json_object(content) if isinstance(content, dict) else content
