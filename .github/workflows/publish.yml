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
        uses: actions/configure-pages@v6
      # The site may show a text that awaits translation. A release must be whole.
      - run: |
          strict=
          if [ "$GITHUB_REF_TYPE" = tag ]; then strict=yes; fi
          python3 run.py build --out "$RUNNER_TEMP/site" ${strict:+--strict}
        env:
          RULEBOOK_SITE_URL: ${{ steps.pages.outputs.base_url }}/
          RULEBOOK_REPO_URL: ${{ github.server_url }}/${{ github.repository }}
      - if: github.ref_type == 'branch'
        uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ runner.temp }}/site
          # The build copies only those that the book asks for, such as `.well-known`.
          include-hidden-files: true
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v6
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
        uses: actions/deploy-pages@v5

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: books
          path: books
      # An immutable release takes no file once it is published, so it starts as a draft.
      # It may exist already, from GitHub's own page or from an earlier run.
      - run: |
          tag=$GITHUB_REF_NAME
          if ! answer=$(gh release view "$tag" 2>&1); then
            if [[ $answer != *"release not found"* ]]; then
              echo "$answer" >&2
              exit 1
            fi
            gh release create "$tag" --draft --verify-tag --generate-notes
          fi

          immutable=$(gh release view "$tag" --json isImmutable --jq .isImmutable)
          if [ "$immutable" = true ]; then
            attached=$(gh release view "$tag" --json assets --jq '.assets[].name')
            for book in books/*; do
              if ! grep -qxF "${book#books/}" <<< "$attached"; then
                echo "::error::La versión $tag ya está publicada y es inmutable: no admite los libros." \
                  "Sube una etiqueta nueva con git, sin publicarla desde la página de GitHub."
                echo "::error::The release $tag is already published and immutable: it cannot take the books." \
                  "Push a new tag with git, and do not publish it from GitHub's page."
                exit 1
              fi
            done
            echo "$tag ya tiene sus libros. / $tag has its books already."
            exit 0
          fi

          gh release upload "$tag" books/* --clobber
          gh release edit "$tag" --draft=false
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
