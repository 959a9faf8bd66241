# The tests on the newest Python, with and without the GIL, and a check of the GitHub workflow.
if ! command -v micromamba >/dev/null; then
    echo "Skipped: this stage needs micromamba."
    exit
fi
micromamba create --quiet --yes --prefix "$SCRATCH/newest" --channel conda-forge python=3.14 pip actionlint
micromamba create --quiet --yes --prefix "$SCRATCH/free" --channel conda-forge python-freethreading=3.14 pip
"$SCRATCH/newest/bin/actionlint" .github/workflows/*.yml

python -m build --sdist --outdir "$SCRATCH/sdist" >/dev/null 2>&1
for prefix in newest free; do
    "$SCRATCH/$prefix/bin/python" -m pip install --quiet --root-user-action ignore pytest pytest-xdist Cython setuptools "$SCRATCH"/sdist/*.tar.gz
    "$SCRATCH/$prefix/bin/python" -m pytest -q --numprocesses auto -p no:cacheprovider
done
