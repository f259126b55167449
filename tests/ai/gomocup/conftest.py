import pytest

from tests.ai.gomocup.fake_engine import FakeEngine, close_engines


@pytest.fixture
def fake(tmp_path):
    """Writes an engine with the given quirks. A shell would misread the name of its folder."""
    folder = tmp_path / "my engines; $HOME"
    folder.mkdir()
    yield lambda quirks="", name="pbrain-fake": FakeEngine(folder / name, quirks)
    close_engines()
