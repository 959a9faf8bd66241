"""Plays a game's steps, from the shuffle to the showdown."""
