"""Compiles the extension, for setup.py, run.py and the scripts in .ci. None of this is installed."""
