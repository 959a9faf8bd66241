"""The `pokereval` command."""
