"""Errors, argument checks, seeds, parallel work and arrays. Nothing here knows a rule of poker."""
