import sys
from glob import glob

from Cython.Build import cythonize
from setuptools import Extension, setup

# Fused multiply-add would make weighted equities differ between machines.
GCC_FLAGS = ["-std=c11", "-O3", "-g0", "-Wall", "-Wextra", "-fvisibility=hidden", "-ffp-contract=off"]
MSVC_FLAGS = ["/std:c11", "/O2"]

core = Extension(
    "pokereval._core",
    sources=["src/pokereval/_core.pyx", *sorted(glob("src/pokereval/kernels/*/*.c") + glob("lookup/generated/*.c"))],
    depends=sorted(glob("src/pokereval/**/*.h", recursive=True) + glob("lookup/generated/*.h")),
    include_dirs=["lookup/generated", "src/pokereval/kernels", "src/pokereval/bindings"],
    libraries=[] if sys.platform == "win32" else ["m"],
    extra_compile_args=MSVC_FLAGS if sys.platform == "win32" else GCC_FLAGS,
)

setup(ext_modules=cythonize([core], build_dir="build"))
