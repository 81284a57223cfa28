# Builds the wheels that let learners install arbitre without Rust. A version tag
# also publishes them, once this workflow is the project's trusted publisher on PyPI,
# and attaches them to a GitHub release, with arbitre.html and the wheels for Pyodide.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  wheels:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04, target: x86_64, manylinux: auto }
          - { runner: ubuntu-24.04-arm, target: aarch64, manylinux: auto }
          - { runner: ubuntu-24.04, target: x86_64, manylinux: musllinux_1_2 }
          - { runner: macos-15, target: universal2-apple-darwin, manylinux: auto }
          - { runner: windows-2025, target: x64, manylinux: auto }
          - { runner: windows-11-arm, target: aarch64, manylinux: auto }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: ${{ matrix.manylinux }}
          args: --release --locked --out dist
      - name: Install the wheel and run it
        if: matrix.manylinux == 'auto'
        shell: bash
        run: |
          python -m pip install dist/*.whl
          python -m arbitre poker --file examples/deals.txt --summary
          python .github/try_wheel.py
      - name: Install the wheel and run it on musl
        if: matrix.manylinux != 'auto'
        run: |
          docker run --rm --volume "$PWD:/source:ro" --workdir /source python:3.13-alpine \
            sh -c 'python -m pip install dist/*.whl && python .github/try_wheel.py'
      - uses: actions/upload-artifact@v7
        with:
          name: dist-${{ strategy.job-index }}
          path: dist

  sdist:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: PyO3/maturin-action@v1
        with:
          command: sdist
          args: --out dist
      - uses: actions/upload-artifact@v7
        with:
          name: dist-source
          path: dist

  web:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Build the page and its wheels, and try check and grade from each
        run: ARBITRE_TEST_BROWSER=$(command -v google-chrome) python scripts/dev.py web test
      - uses: actions/upload-artifact@v7
        with:
          name: web
          path: dist

  attach:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [wheels, sdist, web]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}

  publish:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [wheels, sdist, web]
    runs-on: ubuntu-24.04
    environment: pypi
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: dist-*
          merge-multiple: true
          path: dist
      - uses: pypa/gh-action-pypi-publish@release/v1
