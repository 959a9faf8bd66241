site_name: pokereval
site_description: A fast poker hand evaluator for Python
strict: true
use_directory_urls: false  # so that the site also works from a folder

theme:
  name: material
  font: false
  features: [navigation.sections, navigation.footer]
  palette:
    - {media: "(prefers-color-scheme: light)", scheme: default, primary: teal}
    - {media: "(prefers-color-scheme: dark)", scheme: slate, primary: teal}

extra_css: [site.css]

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

markdown_extensions:
  - toc: {permalink: true}
  - pymdownx.highlight
  - pymdownx.superfences
  - pymdownx.snippets: {check_paths: true}

plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          paths: [src]
          options:
            show_root_heading: true
            show_root_full_path: false
            show_source: false
            show_bases: false
            show_labels: false
            show_symbol_type_toc: true
            separate_signature: true
            show_signature_annotations: true
            merge_init_into_class: true
            members_order: source
            filters: ["!^_"]
            docstring_section_style: list
            docstring_options: {warn_unknown_params: false}  # The tests check them, dataclasses' too.

nav:
  - Start here: index.md
  - Guides:
      - guides/bot.md
      - guides/solver.md
      - guides/agent.md
      - guides/app.md
      - guides/analysis.md
      - guides/draws.md
      - guides/own-game.md
      - examples.md
      - migration.md
      - upgrading.md
  - Reference:
      - conventions.md
      - rankings.md
      - games.md
      - game-files.md
      - pots.md
      - dealing.md
      - table.md
      - sessions.md
      - search.md
      - tables.md
      - ranges.md
      - equity.md
      - odds.md
      - holds.md
      - icm.md
      - training.md
      - command-line.md
      - cython.md
  - API:
      - api/hands.md
      - api/games.md
      - api/dealing.md
      - api/equity.md
      - api/holds.md
      - api/training.md
      - api/interop.md
      - api/types.md
  - The project:
      - benchmarks.md
      - architecture.md
      - lookup.md
      - development.md
