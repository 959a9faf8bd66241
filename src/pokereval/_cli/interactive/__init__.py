"""The players at the table of `pokereval play`: the user, and the bots."""
