"""Averages a hand's result over the cards that came after its last choice."""
