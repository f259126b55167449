cimport cython


@cython.final
cdef class Margins:
    cdef public int ahead, ahead_a_ply, ahead_pressed, behind, behind_a_ply
    cdef public int ahead_calm, ahead_a_risk, behind_calm, behind_a_hope, horizon, horizon_a_swing
    cdef public int gap, gap_a_ply, width, width_a_ply, patience, patience_a_ply
    cdef public int root_width, root_width_a_ply, root_cut, window
    cdef public int move_cost, three_cost, four_cost, defence_cost, guard_cost, doubt_cost, fresh_cost
    cdef public int cut_a_gap, cut_a_rank, cut_a_deficit, cut_most, cut_most_a_ply
    cdef public int cut_principal, cut_risen
    cdef public int singular_depth, singular_margin, singular_bonus
    cdef public int praise_a_ply, blame_a_ply, praise_for_both
