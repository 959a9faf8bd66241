"""The names that the command imports from odds.py."""

from pokereval._equity.odds import Odds, how_found, rows_of

__all__ = ["Odds", "how_found", "rows_of"]
