"""Prints the build's settings, one to a line, for scripts that run a compiler or pip themselves.

python -m builder flags                     the options for GCC or Clang
python -m builder sources                   the C files of the kernels and tables
python -m builder cython                    the C file that Cython makes, once it is up to date
python -m builder requirements [EXTRA ...]  the packages that pokereval needs, with those of these extras
"""

import sys

from builder import cache, settings

match sys.argv[1:]:
    case ["flags"]:
        print(*settings.gcc_flags(), *(f"-I{folder}" for folder in settings.INCLUDE_FOLDERS), sep="\n")
    case ["sources"]:
        print(*settings.c_sources(), sep="\n")
    case ["cython"]:
        print(cache.cython_output())
    case ["requirements", *extras]:
        print(*settings.requirements(extras), sep="\n")
    case _:
        sys.exit(__doc__)
