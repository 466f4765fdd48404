name: Tests

on:
  push:
    branches: [main]
  # A change to the book alone is for pull-request.yml, whose findings a player can act on.
  pull_request:
    paths-ignore: ["content/**", "data/**"]

permissions:
  contents: read

concurrency:
  group: tests-${{ github.ref }}
  cancel-in-progress: true

jobs:
  tests:
    # By its number, since .ci/run installs WebKitGTK's driver by its package's name there.
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
      # It gets actionlint, and geckodriver if the runner has none.
      - uses: mamba-org/setup-micromamba@v3
      - run: bash .ci/run
