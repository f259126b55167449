"""The coach as a player meets it: panels beside the board, and its advice in words."""
