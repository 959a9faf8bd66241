"""Plays a game's steps, from the shuffle to the showdown. Nothing that only evaluates imports this."""
