# The tests on the newest Python, and on one without the GIL, and a check of the GitHub workflow.
bash -eu .ci/conda.sh "$SCRATCH/newest" python=3.15 pip actionlint
bash -eu .ci/conda.sh "$SCRATCH/free" python-freethreading=3.14 pip
"$SCRATCH/newest/bin/actionlint" .github/workflows/*.yml

python -m build --sdist --outdir "$SCRATCH/sdist" >/dev/null 2>&1
for prefix in newest free; do
    "$SCRATCH/$prefix/bin/python" -m pip install --quiet --root-user-action ignore pytest pytest-xdist Cython setuptools "$SCRATCH"/sdist/*.tar.gz
    "$SCRATCH/$prefix/bin/python" -m pytest -q --numprocesses auto -p no:cacheprovider -m "not exhaustive"
done
