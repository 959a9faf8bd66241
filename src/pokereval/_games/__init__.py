"""Game, which is a facade over the rules, showdowns and dealing; game files; the catalogue."""
