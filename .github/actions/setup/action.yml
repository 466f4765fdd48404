name: Set up
description: Python, with pip's downloads kept between runs. run.py installs the rest.
runs:
  using: composite
  steps:
    - uses: actions/setup-python@v6
      with:
        python-version: "3.13"
        cache: pip
        cache-dependency-path: constraints.txt
