import pytest

from tests.kinds import toy
from tests.kinds.stack import Stack


@pytest.fixture
def toys(monkeypatch):
    for kind in (toy.Avoid(), Stack()):
        toy.add(kind, monkeypatch.setitem)
