name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  TICTAC_REQUIRE_COMPILED: "1"

jobs:
  build:
    name: ${{ matrix.target }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          - { target: linux, runner: ubuntu-24.04 }
          - { target: windows, runner: windows-2025 }
          - { target: macos, runner: macos-15 }
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v3

      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'import tictac_desktop as t; print(t.__version__, end="")')"

      - name: Check, test, package and play the packages
        if: matrix.target == 'linux'
        run: |
          sudo --preserve-env env "PATH=$PATH" .ci/run
          sudo --preserve-env env "PATH=$PATH" python3 tools/dev.py smoke deb

      - name: Install NSIS
        if: matrix.target == 'windows'
        run: choco install nsis --yes --no-progress
      - name: Test and package
        if: matrix.target != 'linux'
        run: |
          python tools/dev.py test
          python tools/dev.py package ${{ matrix.target }}

      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: |
            dist/tictac-desktop-*
            dist/SHA256SUMS-*
          if-no-files-found: error

  wheels:
    name: wheels on ${{ matrix.runner }}
    if: github.event_name != 'pull_request'
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm, windows-2025, macos-15, macos-15-intel]
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: python -m pip install cibuildwheel==4.4.0 build
      - run: python -m cibuildwheel --output-dir dist

      - name: Play the wheel
        if: runner.os == 'Linux'
        run: sudo --preserve-env env "PATH=$PATH" python3 tools/dev.py smoke manylinux
      - name: Build the sdist
        if: matrix.runner == 'ubuntu-24.04'
        run: python -m build --sdist

      - uses: actions/upload-artifact@v7
        with:
          name: wheels-${{ matrix.runner }}
          path: dist/tictac_desktop-*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [build, wheels]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - name: Attach the packages to a release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes dist/*
