"""A game's fields, checked and read into three frozen parts: scoring, pot rules and the dealing plan."""
