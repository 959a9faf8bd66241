# install.sh PACKAGE ...: installs those of Debian's packages that are missing.
if ! dpkg -s "$@" >/dev/null 2>&1; then
    as_root=$([ "$(id -u)" = 0 ] || echo sudo)
    $as_root apt-get update -qq
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
fi
