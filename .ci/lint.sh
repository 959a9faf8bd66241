# Style, types, and generated files that are out of date. The build in .ci/run has checked the compilers' warnings.
shopt -s globstar
ruff check .
ruff format --check .
cython-lint src/pokereval/**/*.{pyx,pxd,pxi}
clang-format --dry-run --Werror src/pokereval/**/*.[ch] tests/**/*.c
lint-imports --no-logo
mypy
python -m mypy.stubtest pokereval._core --concise

python lookup/generate.py --check
python -c 'import benchmarks.groups'
