import json
import re
from dataclasses import fields
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tictac_desktop.engine import Rules
from tictac_desktop.storage.user.settings import Placing, Settings
from tictac_desktop.storage.user.values import ValuesFile

VERSIONS = Path(__file__).parents[1] / "data" / "versions"
CHOSEN = Settings(
    theme="dark",
    language="de",
    colours=("#112233", "", ""),
    placing=Placing.ONE_CLICK,
    volume=20,
    rules=Rules(7, 6, 3, 3, True),
    names=("Zoë", "黑方", "<b>"),
    table=("Zoë", 4, "<b>"),
    starter=2,
)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.json"


@pytest.mark.parametrize(
    "encode",
    [
        lambda text: text.encode(),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", "\r\n\r\n").encode(),
        lambda text: f"My settings\n{text}".encode(),
        lambda text: text.upper().replace("ZOË", "Zoë").replace("<B>", "<b>").encode(),
        lambda text: re.sub(r": (\d+)", r": \1.0", text).encode(),
        lambda text: re.sub(r": (\d+)", r': "\1"', text).encode(),
    ],
)
def test_version_1_opens_however_an_editor_saved_it(path, encode):
    data = encode((VERSIONS / "settings-1.json").read_text(encoding="utf-8"))
    path.write_bytes(data)
    file = ValuesFile(path, Settings())
    assert file.values == CHOSEN
    assert (file.problem is not None) == (b"My settings" in data or b"TRUE" in data)


@pytest.mark.parametrize(
    ("stored", "placing", "whole"),
    [(True, Placing.AUTOMATIC, True), (False, Placing.ONE_CLICK, True), ([], "automatic", False)],
)
def test_the_switch_of_version_2_becomes_a_way_of_placing(path, stored, placing, whole):
    path.write_text(json.dumps({"version": 2, "confirm_moves": stored, "volume": 20}))
    file = ValuesFile(path, Settings())
    assert (file.values, file.problem is None) == (Settings(placing=placing, volume=20), whole)
    assert json.loads(path.read_text())["placing"] == placing


def test_what_is_saved_comes_back(path):
    ValuesFile(path, Settings()).change(**vars(CHOSEN))
    assert ValuesFile(path, Settings()).values == CHOSEN


@pytest.mark.parametrize(
    "text",
    [
        '{"theme": "dark", "volume": 900, "animations": false}',
        '{"theme": "dark", "volume": loud, "animations": false}',
        '{"theme": "dark", "animations": false, "volu',
    ],
)
def test_good_values_survive_bad_ones(path, text):
    path.write_text(text)
    file = ValuesFile(path, Settings())
    assert file.values == Settings(theme="dark", animations=False)
    assert "settings.damaged.json" in file.problem()
    again = ValuesFile(path, Settings())
    assert (again.values, again.problem) == (file.values, None)


anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3)
    ),
    max_leaves=6,
)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.dictionaries(st.sampled_from([spec.name for spec in fields(Settings)]), anything))
def test_any_values_give_settings_that_can_be_saved_again(path, content):
    path.write_text(json.dumps(content))
    file = ValuesFile(path, Settings())
    file.change()
    again = ValuesFile(path, Settings())
    assert (again.values, again.problem) == (file.values, None)
