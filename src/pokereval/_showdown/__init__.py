"""The cards on the table, the pots, and who is paid."""
