"""Checks a game's fields, and reads them into three frozen parts: scoring, pot rules and the dealing plan."""
