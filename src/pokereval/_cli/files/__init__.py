"""Reads files of hands and of spots as people save them, and writes a result for each row.

rows.py splits the file into rows of cells. layout.py finds the delimiter and the headings from the first lines, and
columns.py gives each column its role. records.py checks every row against that layout, and results.py writes the
answers.
"""
