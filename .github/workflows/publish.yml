# A push to main publishes the site and its books. A tag such as v1.2 makes a release of the books.
name: Publish

on:
  push:
    branches: [main]
    tags: ["v*"]
  workflow_dispatch:

permissions: {}

concurrency:
  group: publish-${{ github.ref }}

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
      - id: pages
        uses: actions/configure-pages@v5
      - run: python3 run.py build --out "$RUNNER_TEMP/site"
        env:
          RULEBOOK_SITE_URL: ${{ steps.pages.outputs.base_url }}/
          RULEBOOK_REPO_URL: ${{ github.server_url }}/${{ github.repository }}
      - if: github.ref_type == 'branch'
        uses: actions/upload-pages-artifact@v4
        with:
          path: ${{ runner.temp }}/site
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v5
        with:
          name: books
          path: ${{ runner.temp }}/site/downloads
          if-no-files-found: error

  deploy:
    if: github.ref == 'refs/heads/main'
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          name: books
          path: books
      # A release that is made on GitHub's own page exists before its tag is pushed.
      - run: |
          gh release view "$GITHUB_REF_NAME" > /dev/null 2>&1 \
            || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" books/* --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
