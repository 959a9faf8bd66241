# build-with.sh FOLDER FLAGS: installs the package in FOLDER, compiled with these flags.
mkdir "$1.source"
cp -r lookup src LICENSE README.md pyproject.toml setup.py "$1.source"
find "$1.source" -name '*.so' -delete
CFLAGS=$2 python -m pip install --quiet --no-deps --target "$1" "$1.source"
