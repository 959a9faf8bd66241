"""Calculates each seat's chances, exactly or by sampling."""
