"""C integers wrap and Python's do not, so the compiled searches are held against their source."""

import os
import subprocess
import sys

import pytest

from tests.forms import short_and_long
from tictac_desktop.ai import is_compiled
from tools.search_speed import SEARCHES, measure, measure_uncompiled


@pytest.mark.skipif(not is_compiled(), reason="the search is not compiled")
@short_and_long("nodes", 1500, 8000)
def test_compiled_and_plain_searches_take_the_same_path(nodes):
    compiled, plain = measure(nodes), measure_uncompiled(nodes)
    for name in SEARCHES:
        assert (compiled[name].compiled, plain[name].compiled) == (True, False)
        assert compiled[name].found == plain[name].found


@pytest.mark.skipif(not is_compiled(), reason="the search is not compiled")
def test_the_networks_sums_fit_where_every_square_of_the_largest_board_is_a_threat():
    program = (
        "from tests.ai.searches.classic.reference import after, brain_at;"
        "brain = brain_at(after((26, 26, 3), 'a1 z26'));"
        "print(brain.evaluation.score(), brain.moves.rated())"
    )
    plainly = "from tictac_desktop.ai.core.compiled import stay_plain; stay_plain();"
    compiled, plain = (
        subprocess.check_output([sys.executable, "-c", start + program]) for start in ("", plainly)
    )
    assert compiled == plain


@pytest.mark.skipif(not os.environ.get("TICTAC_REQUIRE_COMPILED"), reason="either form will do")
def test_the_search_is_compiled_where_that_is_required():
    # Or a module that had moved would quietly skip every test that needs the compiled form.
    assert is_compiled()
