"""Finds the value of each discard in a game with a draw."""
