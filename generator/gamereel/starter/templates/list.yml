# Keeps the site in step with your spreadsheet: every day, and when you press "Run workflow".
# Once, on GitHub: Settings > Secrets and variables > Actions > New repository secret.
# Name it GAMEREEL_LIST, and paste the spreadsheet's link. Without that, this does nothing.
#
# It is apart from pages.yml, since GitHub turns a scheduled workflow off after 60 quiet days.
name: Update the list

on:
  schedule:
    - cron: "23 4 * * *"
  workflow_dispatch:
    inputs:
      confirm:
        description: Yes, remove the games that the last run asked about
        type: boolean
        default: false

permissions:
  contents: read

concurrency:
  group: list
  cancel-in-progress: false

jobs:
  update:
    if: github.event_name == 'schedule' || github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
    outputs:
      has_list: ${{ steps.secret.outputs.has_list }}
    steps:
      - id: secret
        name: Look for the spreadsheet's link
        env:
          GAMEREEL_LIST: ${{ secrets.GAMEREEL_LIST }}
        run: |
          if [ -n "$GAMEREEL_LIST" ]; then
            echo "has_list=true" >> "$GITHUB_OUTPUT"
          else
            echo "There is no secret GAMEREEL_LIST with a spreadsheet's link, so nothing was done." >> "$GITHUB_STEP_SUMMARY"
          fi
      - if: steps.secret.outputs.has_list == 'true'
        uses: actions/checkout@v5
      - if: steps.secret.outputs.has_list == 'true'
        uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - if: steps.secret.outputs.has_list == 'true'
        name: Install gamereel
        env:
          # Keep this the same as in pages.yml.
          GAMEREEL_SOURCE: @SOURCE@
        run: python -m pip install "$GAMEREEL_SOURCE"
      - if: steps.secret.outputs.has_list == 'true'
        name: Update, build, and save the catalogue
        env:
          GAMEREEL_LIST: ${{ secrets.GAMEREEL_LIST }}
          CONFIRM: ${{ inputs.confirm }}
        run: |
          fail() {
            printf '\n### The site stays as it was\n\n%s\n' "$1" >> "$GITHUB_STEP_SUMMARY"
            exit 1
          }
          options=(--update --prune --unattended)
          if [ "$CONFIRM" = true ]; then options+=(--yes); fi
          branch=$(git branch --show-current)

          # If someone saves a change meanwhile, the push is refused, and this starts again from theirs.
          for _ in 1 2 3; do
            : > "$GITHUB_STEP_SUMMARY"
            git fetch --quiet origin "$branch"
            git reset --quiet --hard FETCH_HEAD
            gamereel import "${options[@]}" -- "$GAMEREEL_LIST" || exit 1
            gamereel build || fail "The spreadsheet is fine, but the site cannot be built. Send the link to this page to whoever looks after the site: its errors say which line of content/games.yaml to change."
            git add content/games.yaml
            if ! git diff --cached --quiet; then
              git -c user.name="github-actions[bot]" -c user.email="41898282+github-actions[bot]@users.noreply.github.com" \
                commit --quiet --message "Update the games from the list"
            fi
            if git push --quiet origin "HEAD:$branch"; then exit 0; fi
          done
          fail "The changes could not be saved. Press \"Re-run jobs\". If that fails too, whoever looks after the site has to let workflows push to this branch."
      - if: steps.secret.outputs.has_list == 'true'
        uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  # A push by a workflow starts no other, so this one publishes by itself.
  deploy:
    if: needs.update.outputs.has_list == 'true'
    needs: update
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    concurrency:
      group: pages
      cancel-in-progress: false
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
      - if: failure()
        name: Say what to do
        run: |
          cat >> "$GITHUB_STEP_SUMMARY" <<'END'
          ### The site stays as it was

          It was built, but GitHub did not publish it. Whoever looks after the site should check that
          Settings > Pages > Source is "GitHub Actions". Then press Actions > Update the list > Run workflow.
          END
