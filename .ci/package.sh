# Builds a wheel from the sdist, and runs it and a git install away from the checkout.
# The cache is keyed by content, so a source that the sdist or the repository lacks still fails the build.
bash -eu .ci/install.sh git
GITHUB_REPOSITORY=example/pokereval GITHUB_SHA=main \
    python -m build --outdir "$SCRATCH/dist" >"$SCRATCH/build.log" 2>&1 || { cat "$SCRATCH/build.log"; exit 1; }
cd "$SCRATCH"
auditwheel repair --wheel-dir wheelhouse dist/*.whl
wheel=$(echo wheelhouse/*.whl)
test "$(wc -c <"$wheel")" -lt 3000000
python -m zipfile --list "$wheel" >contents
for file in py.typed _core.pyi _core.pxd __init__.pxd holdem.toml; do
    grep -q "/$file " contents
done

# A package index shows the README far from the files that it links to.
twine check --strict dist/* "$wheel"
python -m zipfile --extract "$wheel" unpacked
grep -q '](https://raw.githubusercontent.com/example/pokereval/main/docs/speed.svg)' unpacked/*.dist-info/METADATA
if grep -P '\]\((?!https://)' unpacked/*.dist-info/METADATA; then exit 1; fi

fastest=$(python -c 'import pokereval; print(pokereval.backend())')
for source in "$wheel" "git+file://$ROOT"; do
    python -m venv --clear --without-pip bare
    python -m pip --python bare/bin/python install --quiet --no-compile "$source"
    bare/bin/pokereval rank "As Ks Qs Js Ts" | grep "Royal flush"
    bare/bin/pokereval equity 15% AhKh --board 2h7h9c | grep "Exact"
    bare/bin/pokereval play holdem --hands 1 --seed 1 </dev/null | grep "Hand 1"
    bare/bin/python -c 'import pokereval as pe; print(pe.Board("2h 7h 9c").histogram().shape)' | grep 1326
    bare/bin/python -c 'import pokereval as pe; print(pe.game("holdem").start([9, 9], blinds=(1, 2)).choice.options)' | grep raise
    test "$(bare/bin/python -c 'import pokereval; print(pokereval.backend())')" = "$fastest"
done
