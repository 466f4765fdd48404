# The book's title, languages and games are in data/book.yml.
# docs/guide/publishing.md lists the settings.
site_name: Rojo y Azul
site_url: !ENV [RULEBOOK_SITE_URL, ""]
repo_url: !ENV [RULEBOOK_REPO_URL, ""]
edit_uri: edit/main/content/
docs_dir: content
theme:
  name: material
  custom_dir: overrides
  font: false
  features:
    - navigation.footer
    - navigation.indexes
    - navigation.prune
    - navigation.sections
    - navigation.tabs
  # `primary: rulebook` takes the colours from overrides/assets/book.css.
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: rulebook
      toggle: {icon: material/weather-night}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: rulebook
      toggle: {icon: material/weather-sunny}
plugins:
  - rulebook: {}
