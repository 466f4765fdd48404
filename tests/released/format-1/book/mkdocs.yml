site_name: The Ferry
docs_dir: content
theme: {name: rulebook}
plugins:
  - rulebook: {}
