"""Computer players. Scripts may rely on `choose_move` and `solve`."""
