"""The `pokereval` command. main.py starts it, and commands/ has a module for each subcommand."""
