# The tests on Windows CPython, under Wine. MinGW builds the extension.
bash -eu .ci/install.sh wine wine64 gcc-mingw-w64-x86-64
prefix=$SCRATCH/windows packages=$SCRATCH/windows/Lib/site-packages
bash -eu .ci/conda.sh "$prefix" --platform win-64 python=3.12
python -m builder requirements >"$SCRATCH/requirements.txt"
python -m pip install --quiet --target "$packages" --platform win_amd64 --python-version 3.12 --only-binary :all: \
    --requirement "$SCRATCH/requirements.txt" pytest pytest-xdist colorama
bash -euo pipefail .ci/cross-build.sh "$packages" _core.pyd "x86_64-w64-mingw32-gcc -DMS_WIN64" "$prefix/include" \
    "$prefix/python312.dll"

export WINEPREFIX=$SCRATCH/wine WINEDEBUG=-all
trap 'wineserver --kill' EXIT
wineboot --init
# Wine's own C library lacks functions that NumPy calls, and its WMI does not serve the platform module.
export WINEDLLOVERRIDES=ucrtbase=n
rm "$prefix/DLLs/_wmi.pyd"
# Under Wine, a process pool can hang whatever it runs. Python also starts only if its output is a pipe.
timeout 1h wine "$prefix/python.exe" -m pytest -q --numprocesses "$(nproc)" -p no:cacheprovider \
    -k "not (threads_and_processes or wherever_it_runs or wherever_they_run or any_workers)" </dev/null 2>&1 | cat
