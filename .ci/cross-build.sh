# cross-build.sh FOLDER MODULE COMPILER HEADERS [LINK FLAG ...]: puts the package in FOLDER, built for another platform.
# setuptools cannot do that, so this repeats the flags in setup.py.
folder=$1 module=$2 compiler=$3 headers=$4
shift 4
mkdir -p "$folder" "$folder.objects"
cp -r src/pokereval "$folder"
find "$folder/pokereval" -name '*.so' -delete
cython src/pokereval/_core.pyx --output-file "$folder.objects/core.c"
cd "$folder.objects"
printf '%s\n' core.c "$ROOT"/src/pokereval/kernels/*/*.c "$ROOT"/lookup/generated/*.c | xargs -P"$(nproc)" -n1 \
    $compiler -std=c11 -O3 -g0 -Wall -Wextra -Werror -fvisibility=hidden -ffp-contract=off -fPIC -DNDEBUG -isystem "$headers" \
    -I"$ROOT"/{lookup/generated,src/pokereval/kernels,src/pokereval/bindings} -c
$compiler -shared ./*.o* -o "$folder/pokereval/$module" "$@"
