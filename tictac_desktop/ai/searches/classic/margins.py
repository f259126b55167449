"""The numbers that steer the playing search. `tools.classic.tune` fits them by playing games.

A depth or a cost is in 64ths of a ply, a score in 256ths of log-odds, and a gap between two moves'
ratings in 64ths of log-odds. What is *a ply* is added once for each ply of depth.
"""


class Margins:
    def __init__(self) -> None:
        # A position this far above beta is taken to hold; further, if it faces a fork.
        self.ahead = 13
        self.ahead_a_ply = 29
        self.ahead_pressed = 224
        # One this far below alpha is given up, unless a run of fours wins.
        self.behind = 205
        self.behind_a_ply = 55
        # The 64ths of those two that apply where the network is sure of its estimate, and what is
        # added for each 64 of its `risk` or `hope`.
        self.ahead_calm = 20
        self.ahead_a_risk = 90
        self.behind_calm = 20
        self.behind_a_hope = 80
        # Where it is sure, the search also ends this much early; less for each 64 of the two.
        self.horizon = 128
        self.horizon_a_swing = 80

        # How far below the best a move may be rated and still be tried, and how many moves are,
        # in 16ths. If all so far have lost, the search goes on for `patience` moves.
        self.gap = 94
        self.gap_a_ply = 24
        self.width = 37
        self.width_a_ply = 13
        self.patience = 9
        self.patience_a_ply = 7

        # The same width for the root, and a root move's cut for each before it, in 512ths.
        self.root_width = 34
        self.root_width_a_ply = 53
        self.root_cut = 9
        self.window = 20  # How far a score is expected to move from one depth to the next.

        # What a move costs. There are few answers to a fork or a four-three, so they cost little.
        self.move_cost = 84
        self.three_cost = 55
        self.four_cost = 48
        self.defence_cost = 19
        self.guard_cost = 59
        self.doubt_cost = 10  # For each unit of log-odds against the likeliest move being the best.
        self.fresh_cost = 60  # In a position that no shallower search came to.

        # What a later move costs besides, until it shows promise.
        self.cut_a_gap = 130  # For each unit of log-odds.
        self.cut_a_rank = 10  # For each move before it, in 512ths of the depth.
        self.cut_a_deficit = 17  # For each unit of log-odds that the position is below alpha.
        self.cut_most = 32  # The limit on those three together.
        self.cut_most_a_ply = 48
        self.cut_principal = 14  # The 64ths of all that which apply on the principal variation.
        self.cut_risen = 24  # And this, once another move has beaten alpha.

        # A move is *singular* if no other comes this near to its score, and is searched deeper.
        self.singular_depth = 611
        self.singular_margin = 30
        self.singular_bonus = 48

        # The change to a move's rating, in 16ths, for refuting a position and for failing to.
        self.praise_a_ply = 130
        self.blame_a_ply = 18
        self.praise_for_both = 11  # The 64ths of it that the other player's move there gets.
