"""Games as data: their rules, their files and their showdowns."""
