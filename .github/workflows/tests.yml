# The linters and the tests, on each system, with the oldest and the newest Python.
name: Tests

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: tests-${{ github.ref }}
  cancel-in-progress: true

env:
  # Optimising across crates is slow, and no test asserts a speed.
  CARGO_PROFILE_RELEASE_LTO: "off"
  CARGO_PROFILE_RELEASE_CODEGEN_UNITS: "16"

jobs:
  lint:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python scripts/dev.py lint

  web:
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      # The runner has conda, which installs the toolchains, and Chrome.
      - run: ARBITRE_TEST_BROWSER=$(command -v google-chrome) python scripts/dev.py web test

  tests:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, windows-2025, macos-15]
        python: ["3.10", "3.14"]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - name: Install bubblewrap, and forbid its tests and those of programs to skip
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq bubblewrap fonts-liberation poppler-utils
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
          printf '%s=1\n' ARBITRE_TEST_SANDBOX ARBITRE_TEST_PROGRAMS >> "$GITHUB_ENV"
      - run: python scripts/dev.py test
      - run: python scripts/dev.py slow
        if: ${{ !cancelled() }}
