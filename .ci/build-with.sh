# build-with.sh FOLDER: installs the package in FOLDER, compiled as CC, CFLAGS and CPPFLAGS say.
# setuptools puts CFLAGS in place of the flags that Python was built with, and adds CPPFLAGS to them.
mkdir "$1.source"
cp -r builder lookup src LICENSE README.md pyproject.toml setup.py "$1.source"
find "$1.source" -name '*.so' -delete
POKEREVAL_BUILD_CACHE=$PWD/build/cache python -m pip install --quiet --no-build-isolation --no-deps --target "$1" "$1.source"
