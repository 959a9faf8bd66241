"""The name that the command imports from holds.py."""

from pokereval._equity.holds.holds import Hold

__all__ = ["Hold"]
