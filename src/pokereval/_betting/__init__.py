"""One hand played for chips: its stakes, its betting turns, and what each seat may see of it."""
