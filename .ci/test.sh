# Every test: the empty -m brings in the slow and exhaustive ones.
python run.py test -q -m ""
