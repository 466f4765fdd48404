# The book's title, languages and games are in data/book.yml.
# docs/guide/publishing.md lists the settings.
site_name: Rojo y Azul
site_url: !ENV [RULEBOOK_SITE_URL, ""]
repo_url: !ENV [RULEBOOK_REPO_URL, ""]
edit_uri: edit/main/
docs_dir: content
theme:
  name: rulebook
  custom_dir: overrides
plugins:
  - rulebook: {}
