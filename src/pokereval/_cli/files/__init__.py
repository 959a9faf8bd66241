"""Reads files of hands and of spots as people save them, and writes the results."""
