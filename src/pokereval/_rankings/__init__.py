"""How hands order: rankings as data, and the tables and descriptions made from them."""
