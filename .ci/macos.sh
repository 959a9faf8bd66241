# Compiles and links the whole extension for both kinds of Mac, with Zig's Clang. Nothing here can run it.
python -m pip install --quiet --target "$SCRATCH/zig" ziglang
for pair in osx-arm64:aarch64-macos osx-64:x86_64-macos; do
    platform=${pair%:*} target=${pair#*:}
    bash -eu .ci/conda.sh "$SCRATCH/$platform" --platform "$platform" --no-deps python=3.12
    bash -euo pipefail .ci/cross-build.sh "$SCRATCH/$target" _core.so "$SCRATCH/zig/ziglang/zig cc -target $target" \
        "$SCRATCH/$platform/include/python3.12" -undefined dynamic_lookup
    grep -q PyInit__core "$SCRATCH/$target/pokereval/_core.so"
    echo "linked for $target"
done
