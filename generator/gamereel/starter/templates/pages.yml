# Builds the site on every change, and publishes it from the default branch.
# Once, on GitHub: Settings > Pages > Source > GitHub Actions. Then Actions > Pages > Run workflow.
name: Pages

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Install gamereel
        env:
          # Change this to update. Give an address or a file: a bare name may be anyone's package.
          GAMEREEL_SOURCE: @SOURCE@
        run: python -m pip install "$GAMEREEL_SOURCE"
      - name: Build, and fail on a mistake or a page over budget
        run: gamereel build
      # This leaves out files that start with a dot. None is missed: .nojekyll only matters
      # where Pages publishes a branch.
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    if: github.event_name != 'pull_request' && github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
    needs: build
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
          Settings > Pages > Source is "GitHub Actions". Then press Actions > Pages > Run workflow.
          END
