"""Weighted sets of starting hands, and their notation."""
