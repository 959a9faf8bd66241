python run.py test -q --numprocesses auto
