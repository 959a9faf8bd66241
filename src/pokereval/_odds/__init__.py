"""Ranges and equity."""
