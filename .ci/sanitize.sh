# The tests and a short seeded fuzz run, under AddressSanitizer and UBSan.
bash -eu .ci/build-with.sh "$SCRATCH/sanitized" "-fsanitize=address,undefined -fno-sanitize-recover=all"
export PYTHONPATH=$SCRATCH/sanitized PYTHONMALLOC=malloc ASAN_OPTIONS=detect_leaks=0
LD_PRELOAD="$(cc -print-file-name=libasan.so) $(cc -print-file-name=libstdc++.so)"
export LD_PRELOAD
python -c 'import pokereval; assert "sanitized" in pokereval.__file__'
# What is left out spends its time in Python or in other libraries, on kernels that the other tests reach.
python -m pytest -q --numprocesses auto --capture=sys -p no:cacheprovider \
    --ignore=tests/test_{cython,cli,examples,dealing,random_deals,table,phh,play_command,against_pokerkit,docstrings,notebook,hand_files}.py \
    -m "not exhaustive" -k "not dask and not honest and not numba"

fuzz() {
    log=$SCRATCH/$1.log
    runs=$([ "$1" = histories ] && echo 500 || echo 3000)  # Each history plays a whole hand.
    python tests/fuzz.py "$1" -runs="$runs" -seed=1 -artifact_prefix="$SCRATCH/" >"$log" 2>&1 || { tail -60 "$log"; return 1; }
    echo "fuzzed $1"
}
export -f fuzz
printf '%s\n' game_files arrays equity tables solvers limits ranges patterns hand_files histories cards | xargs -P"$(nproc)" -I{} bash -c 'fuzz {}'
