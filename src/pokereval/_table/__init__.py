"""A hand played for chips: betting, the Table type, saved hands and hand histories."""
