# The quick tests on arm64 CPython, under qemu, where the slow ones would take hours.
bash -eu .ci/install.sh gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user
prefix=$SCRATCH/arm64 packages=$SCRATCH/arm64/lib/python3.12/site-packages
bash -eu .ci/conda.sh "$prefix" --platform linux-aarch64 python=3.12
python -m builder requirements >"$SCRATCH/requirements.txt"
python -m pip install --quiet --target "$packages" --platform manylinux_2_28_aarch64 --python-version 3.12 \
    --only-binary :all: --requirement "$SCRATCH/requirements.txt" pytest pytest-xdist
bash -euo pipefail .ci/cross-build.sh "$packages" _core.so aarch64-linux-gnu-gcc "$prefix/include/python3.12" -lm

# Python takes this script for its own executable, so the processes that it starts are emulated too.
emulated=$prefix/bin/emulated-python
printf '#!/bin/sh\nexec qemu-aarch64 -L /usr/aarch64-linux-gnu -0 "$0" "%s" "$@"\n' "$prefix/bin/python3.12" >"$emulated"
chmod +x "$emulated"
"$emulated" -c 'import pokereval; assert pokereval.backend() == "neon"'
"$emulated" -m pytest -q --numprocesses "$(nproc)" --dist worksteal -p no:cacheprovider -m "not slow and not exhaustive"
