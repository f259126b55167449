"""Plays an installed TicTac from outside, with real key presses on a virtual screen."""
