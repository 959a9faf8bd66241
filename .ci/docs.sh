# Builds the manual, where a broken link or a name that cannot be found is an error.
mkdocs build --strict --site-dir "$SCRATCH/site"
