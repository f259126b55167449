"""C integers wrap and Python's do not, so the compiled searches are held against their source."""

import pytest

from tictac_desktop.ai import is_compiled
from tools.search_speed import SEARCHES, measure, measure_uncompiled


@pytest.mark.skipif(not is_compiled(), reason="the search is not compiled")
def test_compiled_and_plain_searches_take_the_same_path():
    compiled, plain = measure(8000), measure_uncompiled(8000)
    for name in SEARCHES:
        assert (compiled[name].compiled, plain[name].compiled) == (True, False)
        assert compiled[name].found == plain[name].found
