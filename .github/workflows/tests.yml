# Set-up and the quick tests on each system, with the Pillow wheel from Pyodide's CDN.
name: Tests

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  quick:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v7
        with:
          node-version: 22
          package-manager-cache: false
      - run: python -m parlour build --out "$RUNNER_TEMP/site"
      - run: python -m parlour test --quick
      # The quick tests open no picture with Pillow.
      - run: python -m parlour test e2e/core/pictures/test_opening.py
