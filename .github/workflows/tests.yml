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
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
      # .ci/actionlint gets actionlint with it.
      - uses: mamba-org/setup-micromamba@v2
      - run: bash .ci/run
