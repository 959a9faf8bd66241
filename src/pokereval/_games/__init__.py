"""Defines Game, which is a facade over the rules, showdowns and dealing, and reads game files and the catalogue."""
