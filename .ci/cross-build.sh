# cross-build.sh FOLDER MODULE COMPILER HEADERS [LINK FLAG ...]: puts the package in FOLDER, built for another platform.
# setuptools cannot do that, so this runs the compiler itself.
folder=$1 module=$2 compiler=$3 headers=$4
shift 4
mkdir -p "$folder" "$folder.objects"
cp -r src/pokereval "$folder"
find "$folder/pokereval" -name '*.so' -delete
flags=$(python -m builder flags)
{ python -m builder cython; python -m builder sources; } >"$folder.sources"
# The objects are numbered, since two sources can have the same name.
awk -v objects="$folder.objects" '{ print $0; print "-o" objects "/" NR ".o" }' "$folder.sources" |
    xargs -d'\n' -P"$(nproc)" -n2 $compiler $flags -fPIC -DNDEBUG -isystem "$headers" -c
$compiler -shared "$folder.objects"/*.o -o "$folder/pokereval/$module" "$@"
