# The package stage again, with the GCC and the C library of the image that builds the Linux wheels.
bash -eu .ci/conda.sh "$SCRATCH/gcc" gcc_linux-64=14 sysroot_linux-64=2.28
mkdir "$SCRATCH/manylinux"
CC=$SCRATCH/gcc/bin/x86_64-conda-linux-gnu-gcc AUDITWHEEL_PLAT=manylinux_2_28_x86_64 SCRATCH=$SCRATCH/manylinux \
    bash -euo pipefail .ci/package.sh
