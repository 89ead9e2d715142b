name: Registry

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

env:
  WHICHK_SOURCE: ${{ vars.WHICHK_SOURCE }}

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - name: Install whichk
        run: pip install "${WHICHK_SOURCE:?set this repository variable to the git URL of whichk}"
      - name: Check the claims, and that their history only grew
        env:
          BASE: ${{ github.event.pull_request.base.sha || github.event.before }}
        run: |
          git cat-file -e "$BASE^{commit}" 2>/dev/null || BASE=HEAD
          whichk check --against "$BASE" --format github

  publish:
    needs: check
    if: github.event_name != 'pull_request' && github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - name: Install whichk
        run: pip install "$WHICHK_SOURCE"
      - name: Fetch Python for the browser
        run: whichk runtime
      - id: pages
        uses: actions/configure-pages@v6
      - name: Build the site
        env:
          WHICHK_SITE_URL: ${{ steps.pages.outputs.base_url }}
          WHICHK_CORRECTIONS: ${{ github.server_url }}/${{ github.repository }}/issues/new
          WHICHK_EDIT_URL: ${{ github.server_url }}/${{ github.repository }}/edit/${{ github.ref_name }}/
        run: whichk build
      - uses: actions/upload-pages-artifact@v5
        with:
          path: _site
      - id: deployment
        uses: actions/deploy-pages@v5
