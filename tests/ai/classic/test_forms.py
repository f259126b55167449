"""C integers wrap and Python's do not, so the compiled search is checked against its source."""

import pytest

from tools.classic import speed


def test_the_compiled_search_and_its_source_agree_node_for_node():
    if not speed.is_compiled():
        pytest.skip("the search is not compiled")
    plain = speed.measure_uncompiled(nodes=150)
    assert not plain["compiled"]
    assert plain["answers"] == speed.measure(nodes=150)["answers"]
