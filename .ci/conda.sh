# conda.sh FOLDER [OPTION ...] PACKAGE ...: makes an environment of conda-forge's packages.
command -v micromamba >/dev/null || { echo "This stage needs micromamba." >&2; exit 1; }
micromamba create --quiet --yes --channel conda-forge --prefix "$@"
