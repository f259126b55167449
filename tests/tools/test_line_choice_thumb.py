from tools.line_choice_thumb import COURSE, wins


def test_the_rules_of_thumb_beat_a_player_who_merely_gives_safe_lines():
    assert wins(COURSE, 100) >= 75
    assert 35 <= wins((), 100) <= 65
