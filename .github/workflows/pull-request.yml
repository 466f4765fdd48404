# It has no secrets and only reads the repository, so it is safe to run on a fork's changes.
name: Pull request

on: pull_request

permissions:
  contents: read

concurrency:
  group: pull-request-${{ github.ref }}
  cancel-in-progress: true

jobs:
  book:
    name: Libro / Book
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: ./.github/actions/setup

      - name: Comprobar
        run: python3 run.py --lang es check --format github
      - name: Check
        if: ${{ !cancelled() }}
        run: python3 run.py --lang en check --format github

      # `diff` keeps the two summaries under the 1 MiB that GitHub allows a step.
      - name: Cambios / Changes
        if: ${{ !cancelled() }}
        run: |
          for lang in es en; do
            python3 run.py --lang "$lang" diff "origin/$GITHUB_BASE_REF" --format markdown \
              >> "$GITHUB_STEP_SUMMARY"
            echo >> "$GITHUB_STEP_SUMMARY"
          done

      - name: Generar / Build
        run: python3 run.py build --out "$RUNNER_TEMP/site"
      - uses: actions/upload-artifact@v6
        with:
          name: site
          path: ${{ runner.temp }}/site
          if-no-files-found: error
          retention-days: 14
