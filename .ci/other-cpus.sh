# The kernels that this CPU may not have: NEON and an old x86 under qemu, and AVX-512 through SIMDe.
bash -eu .ci/install.sh gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user libsimde-dev

# The checker runs without Python, so it leaves out the C among the bindings.
flags=$(python -m builder flags) sources=$(python -m builder sources | grep -v /bindings/)
build_checker() {
    # The checker keeps its arrays on the main thread's stack, so the limit on frames is for the kernels alone.
    "$1" $flags -Wno-frame-larger-than -c tests/kernels/check_kernels.c -o "$2.o"
    "$1" $flags -static "$2.o" $sources -lm -o "$2"
}
build_checker aarch64-linux-gnu-gcc "$SCRATCH/arm64"
qemu-aarch64 "$SCRATCH/arm64" | grep -x "neon scalar"

build_checker cc "$SCRATCH/x86"
qemu-x86_64 -cpu qemu64 "$SCRATCH/x86" | grep -x "scalar"
code='import pokereval as pe; print(pe.backend(), pe.best_hand("As Ks Qs Js Ts"), pe.equity(["AA", "KK", "random"]))'
qemu-x86_64 -cpu Nehalem "$ROOT/.venv/bin/python" -c "$code" | grep "^scalar Royal flush"

# SIMDe keeps vectors on the stack, so this build's frames say nothing about the real ones.
POKEREVAL_STRICT_BUILD=0 CFLAGS="-DPE_EMULATE_AVX512 -Wno-psabi -Werror=implicit-function-declaration" \
    bash -eu .ci/build-with.sh "$SCRATCH/emulated"
export PYTHONPATH=$SCRATCH/emulated
python -c 'import pokereval; assert pokereval.backend() == "avx512"'
python -m pytest -q -p no:cacheprovider tests/kernels/test_backends.py tests/rankings/test_batches.py -k "not another"
