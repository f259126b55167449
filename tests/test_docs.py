import doctest
import re
from importlib.util import find_spec
from pathlib import Path

import pytest

from tictac_desktop import ai, engine, storage

ROOT = Path(__file__).parents[1]
SCRIPTING = ROOT / "docs" / "scripting.md"


def test_the_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = doctest.testfile(str(SCRIPTING), module_relative=False, encoding="utf-8")
    assert result.attempted > 0
    assert result.failed == 0


@pytest.mark.parametrize("package", [engine, ai, storage])
def test_every_public_name_is_in_a_table(package):
    rows = re.findall(r"^\|.*", SCRIPTING.read_text(encoding="utf-8"), re.MULTILINE)
    assert set(package.__all__) - set(re.findall(r"`(\w+)[(`]", "\n".join(rows))) == set()


def test_every_tool_that_the_manual_names_is_a_command():
    text = "".join(page.read_text(encoding="utf-8") for page in (ROOT / "docs").rglob("*.md"))
    tools = set(re.findall(r"-m (tools[\w.]+\w)", text))
    assert len(tools) > 10
    for tool in tools:
        assert '__name__ == "__main__"' in Path(find_spec(tool).origin).read_text("utf-8")


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize(
    "page",
    [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").rglob("*.md"))],
    ids=lambda page: page.relative_to(ROOT).as_posix(),
)
def test_every_link_in_the_manual_leads_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8"))
    for name, anchor in links:
        target = page.parent / name if name else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)
