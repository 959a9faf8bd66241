# The kernels that this CPU may not have: NEON and an old x86 under qemu, and AVX-512 through SIMDe.
bash -eu .ci/install.sh gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user libsimde-dev

sources=(-std=c11 -O3 -Wall -Wextra -Werror -static -Ilookup/generated -Isrc/pokereval/kernels
    tests/kernels/check_kernels.c src/pokereval/kernels/*/*.c lookup/generated/*.c -lm)
aarch64-linux-gnu-gcc "${sources[@]}" -o "$SCRATCH/arm64"
qemu-aarch64 "$SCRATCH/arm64" | grep -x "neon scalar"

cc "${sources[@]}" -o "$SCRATCH/x86"
qemu-x86_64 -cpu qemu64 "$SCRATCH/x86" | grep -x "scalar"
code='import pokereval as pe; print(pe.backend(), pe.best_hand("As Ks Qs Js Ts"), pe.equity(["AA", "KK", "random"]))'
qemu-x86_64 -cpu Nehalem "$ROOT/.venv/bin/python" -c "$code" | grep "^scalar Royal flush"

bash -eu .ci/build-with.sh "$SCRATCH/emulated" "-DPE_EMULATE_AVX512 -Wno-psabi -Werror=implicit-function-declaration"
export PYTHONPATH=$SCRATCH/emulated
python -c 'import pokereval; assert pokereval.backend() == "avx512"'
python -m pytest -q -p no:cacheprovider tests/kernels/test_backends.py tests/rankings/test_batches.py -k "not another"
