"""Lets `python -m pokereval` run the command."""

import sys

from pokereval._cli.main import main

if __name__ == "__main__":
    sys.exit(main())
