# The tests and a short seeded fuzz run, under AddressSanitizer and UBSan.
bash -eu .ci/install.sh g++
# The sanitizers enlarge stack frames, so this build is not held to the limit on them.
POKEREVAL_STRICT_BUILD=0 CFLAGS="-fsanitize=address,undefined -fno-sanitize-recover=all" \
    bash -eu .ci/build-with.sh "$SCRATCH/sanitized"
export PYTHONPATH=$SCRATCH/sanitized PYTHONMALLOC=malloc ASAN_OPTIONS=detect_leaks=0
LD_PRELOAD="$(cc -print-file-name=libasan.so) $(cc -print-file-name=libstdc++.so)"
export LD_PRELOAD
python -c 'import pokereval; assert "sanitized" in pokereval.__file__'
# What is left out spends its time in Python or in other libraries, on kernels that the other tests reach.
left_out=(tests/{building,cli,dealing,manual} tests/table/test_{against_pokerkit,table}.py)
ls -d "${left_out[@]}" >/dev/null  # pytest says nothing about ignoring a path that has moved.
# The test that forks is left out too, because the sanitizer's allocator can hang in a forked child.
python -m pytest -q --numprocesses auto --dist worksteal --capture=sys -p no:cacheprovider "${left_out[@]/#/--ignore=}" \
    -m "not slow and not exhaustive" -k "not honest and not after_a_fork"
python tests/fuzz.py
