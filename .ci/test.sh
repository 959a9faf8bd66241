python run.py test -q
