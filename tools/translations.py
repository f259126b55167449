"""Brings the translation files up to date with the source, lessons and guide, and compiles them.

    python -m tools.translations

Lists whatever is still to be translated, and then exits with status 1.
"""

import json
import subprocess
import sys
import sysconfig
import tempfile
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

from tictac_desktop.storage.courses import all_lessons
from tictac_desktop.storage.guide import read_guide
from tictac_desktop.storage.user.settings import LANGUAGES

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "resources" / "translations"
TRANSLATED = tuple(language for language in LANGUAGES if language != "system")


@dataclass(frozen=True)
class Message:
    context: str
    source: str
    disambiguation: str
    plural: bool
    forms: tuple[str, ...]  # The translation, or one for each plural form.
    finished: bool


def ts_file(language: str) -> Path:
    return FOLDER / f"tictac_{language}.ts"


def source_files() -> list[Path]:
    return sorted((ROOT / "tictac_desktop").rglob("*.py"))


def data_texts() -> dict[str, list[str]]:
    """By context."""
    blocks = [block for topic in read_guide() for block in topic.blocks]
    return {
        "Lessons": [text for lesson in all_lessons() for text in lesson.texts()],
        "GuidePages": [text for block in blocks for text in block.sources],
    }


def extract(ts: Path, language: str) -> None:
    """Make `ts` hold just today's texts, keeping its translations. English needs only plurals."""
    with tempfile.TemporaryDirectory() as folder:
        # Texts that are data are shown to lupdate as the calls that would translate them.
        data = Path(folder, "data.py")
        calls = (
            f'translate("{context}", {json.dumps(text, ensure_ascii=False)})'
            for context, texts in data_texts().items()
            for text in texts
        )
        data.write_text("\n".join(calls) + "\n", encoding="utf-8")
        # Named in a file, because Windows limits the length of a command line.
        listing = Path(folder, "files.txt")
        paths = [*source_files(), data]
        listing.write_text("".join(f"{path}\n" for path in paths), encoding="utf-8")
        options = ["-locations", "none", "-no-obsolete", "-source-language", "en"]
        if not ts.exists():
            options += ["-target-language", language]
        if language == "en":
            options.append("-pluralonly")
        _run("lupdate", f"@{listing}", *options, "-ts", ts)


def release(ts: Path, qm: Path) -> None:
    _run("lrelease", "-nounfinished", ts, "-qm", qm)


def read_messages(ts: Path) -> list[Message]:
    messages = []
    for context in ElementTree.parse(ts).iterfind("context"):
        for message in context.iterfind("message"):
            (translation,) = message.iterfind("translation")
            forms = tuple(form.text or "" for form in list(translation) or [translation])
            messages.append(
                Message(
                    context=context.findtext("name", ""),
                    source=message.findtext("source", ""),
                    disambiguation=message.findtext("comment", ""),
                    plural=message.get("numerus") == "yes",
                    forms=forms,
                    finished=all(forms) and "type" not in translation.attrib,
                )
            )
    return messages


def _run(tool: str, *arguments: str | Path) -> None:
    program = Path(sysconfig.get_path("scripts"), f"pyside6-{tool}")
    subprocess.run([program, "-silent", *arguments], check=True)


def main() -> int:
    status = 0
    for language in TRANSLATED:
        ts = ts_file(language)
        extract(ts, language)
        release(ts, ts.with_suffix(".qm"))
        for message in read_messages(ts):
            if not message.finished:
                print(f"{ts.name}: {message.context}: {message.source!r} is not translated")
                status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
