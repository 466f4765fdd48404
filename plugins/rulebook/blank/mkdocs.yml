# The book's title, languages and games are in data/book.yml.
site_name: My book
site_url: !ENV [RULEBOOK_SITE_URL, ""]
docs_dir: content
theme:
  name: rulebook
  custom_dir: overrides
plugins:
  - rulebook: {}
