# Builds each platform's download and plays a game in it. A tag such as v0.2.0 then drafts a release,
# and publishes the site that needs no server on GitHub Pages.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  app:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Linux on offer, since compiled engines need the C library that they were built on.
        runner: [ubuntu-22.04, windows-latest, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11" # the download gets the same
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Install
        run: |
          python -m pip install -r requirements.lock -c requirements-dev.lock build hypothesis psutil pytest uv
          python -m pip install --no-build-isolation --no-deps --editable .
      - name: Build
        run: python -m tools.app
      - name: Play a game in it
        run: HOITOI_APP=$(echo dist/hoitoi-*) python -m pytest tests/install/test_download.py -k this_computer
      - uses: actions/upload-artifact@v4
        with:
          name: app-${{ matrix.runner }}
          path: dist/hoitoi-*
          if-no-files-found: error

  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: make site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/site

  # In the repository's settings, the source of Pages must be GitHub Actions, and the environment
  # must allow tags.
  publish-site:
    if: github.ref_type == 'tag'
    needs: [app, site]
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4

  release:
    if: github.ref_type == 'tag'
    needs: app
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: app-*
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --title "hoitoi ${GITHUB_REF_NAME#v}"
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
