# Style, types, compiler warnings, and generated files that are out of date.
ruff check .
ruff format --check .
cython-lint src/pokereval/*.pyx src/pokereval/*.pxd src/pokereval/bindings/*.pxi
clang-format --dry-run --Werror src/pokereval/kernels/*/*.[ch] src/pokereval/bindings/*.h tests/kernels/*.c
lint-imports --no-logo
mypy
python -m mypy.stubtest pokereval._core --concise

cython src/pokereval/_core.pyx --warning-errors --output-file "$SCRATCH/core.c"
headers=$(python -c 'import sysconfig; print(sysconfig.get_path("include"))')
printf '%s\n' "$SCRATCH/core.c" src/pokereval/kernels/*/*.c lookup/generated/*.c | xargs -P2 -n1 \
    cc -std=c11 -O3 -Wall -Wextra -Werror -I"$headers" -Ilookup/generated -Isrc/pokereval/kernels -Isrc/pokereval/bindings -S -o /dev/null

python lookup/generate.py --check
python -c 'import benchmarks.groups'
