"""The card, its notation, and decks."""
