"""Reads the cards at a showdown, builds the pots, and works out who is paid."""
