# Tries an item that was proposed through an issue form. Anyone can write an issue, so its text
# goes from the event's file to `rulebook`, in a job that can write nothing.
name: Propuesta / Submission

on:
  issues:
    types: [opened, edited]

permissions: {}

concurrency:
  group: submission-${{ github.event.issue.number }}
  cancel-in-progress: true

jobs:
  read:
    name: Leer / Read
    # By the form's last heading: a title can be retyped, and a label is set only if it exists.
    if: >-
      github.event.issue.state == 'open'
      && (contains(github.event.issue.body, '### Licencia')
      || contains(github.event.issue.body, '### Licence'))
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      # With no cache, which the workflows that publish would read.
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Comprobar / Check
        run: |
          python3 - "$GITHUB_EVENT_PATH" > "$RUNNER_TEMP/issue.md" <<'END'
          import json, sys
          with open(sys.argv[1], "rb") as event:
              body = json.load(event)["issue"]["body"] or ""
          sys.stdout.buffer.write(body.encode(errors="replace"))
          END
          python3 run.py submission - --format markdown \
            < "$RUNNER_TEMP/issue.md" >> "$GITHUB_STEP_SUMMARY"
      # The file is now in this job's own copy of the book, as a pull request would have it.
      - name: Cambios / Changes
        run: |
          for lang in es en; do
            echo >> "$GITHUB_STEP_SUMMARY"
            python3 run.py --lang "$lang" diff HEAD --format markdown >> "$GITHUB_STEP_SUMMARY"
          done

  # All that it learns of the text is whether the job above passed.
  reply:
    name: Responder / Reply
    needs: read
    if: ${{ !cancelled() && needs.read.result != 'skipped' }}
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      issues: write
    steps:
      - run: |
          run="$GITHUB_SERVER_URL/$GH_REPO/actions/runs/$GITHUB_RUN_ID"
          if [ "$RESULT" = success ]; then
            es="La propuesta cumple las reglas: [mira su ficha y su precio]($run). Alguien del proyecto la revisará."
            en="The submission follows the rules: [see its card and its price]($run). A maintainer will review it."
          else
            es="La propuesta aún no pasa la comprobación: [mira qué falla]($run). Corrígela con **⋯ → Edit**, y este comentario se actualizará."
            en="The submission does not pass the check yet: [see what is wrong]($run). Mend it with **⋯ → Edit**, and this comment will be updated."
          fi
          gh issue comment "$ISSUE" --edit-last --create-if-none --body "$es"$'\n\n'"$en"
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          ISSUE: ${{ github.event.issue.number }}
          RESULT: ${{ needs.read.result }}
