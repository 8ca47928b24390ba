name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: 1.94.0

jobs:
  test:
    runs-on: ubuntu-24.04
    # The scripts install Debian's packages. Ubuntu's Chromium is a snap.
    container: rust:1.94.0-bookworm
    steps:
      - uses: actions/checkout@v4
      - run: rustup component add clippy rustfmt
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: .ci/run

  archive:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      matrix:
        include:
          - { name: linux, runner: ubuntu-24.04, container: "rust:1.94.0-bookworm", platform: "" }
          - { name: windows, runner: ubuntu-24.04, container: "rust:1.94.0-bookworm", platform: windows }
          - { name: macos, runner: macos-15, container: "", platform: "" }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v4
      - if: runner.os == 'macOS'
        run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: scripts/dist ${{ matrix.platform }}
      - uses: actions/upload-artifact@v4
        with:
          name: archive-${{ matrix.name }}
          path: |
            target/dist/*.tar.gz
            target/dist/*.zip
          if-no-files-found: error

  release:
    needs: archive
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: archive-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --verify-tag --notes "See CHANGELOG.md." starlash-*
        env:
          GH_TOKEN: ${{ github.token }}

  site:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-24.04
    container: rust:1.94.0-bookworm
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: scripts/web
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/web

  pages:
    needs: site
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
