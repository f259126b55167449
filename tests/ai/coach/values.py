from tictac_desktop.ai.coach.analysis import rank_moves


def analyse(position, seconds=20.0, stop=None):
    """The values of each answer, without the lines."""
    return (analysis.values for analysis in rank_moves(position, 0, seconds, stop))
