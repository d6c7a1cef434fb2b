name: Packages

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The app needs a glibc as new as the one that it was built with, so this is the oldest on offer.
          - {runner: ubuntu-22.04, program: build/linux/stage/EndTimes/EndTimes}
          - {runner: windows-latest, program: build/windows/stage/EndTimes/endtimes-console.exe}
          - {runner: macos-latest, program: build/macos/stage/EndTimes/End Times.app/Contents/MacOS/EndTimes}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Build
        run: python build_scripts/dev.py package
      - name: Check the data, and draw each table after a move by a hard bot
        env:
          PROGRAM: ${{ matrix.program }}
        run: |
          "$PROGRAM" check
          for folder in data/*/; do
            title=$(basename "$folder")
            "$PROGRAM" shot "$title" --seats hard,hard --moves 2 --out "build/$title.png"
          done
      - uses: actions/upload-artifact@v5
        with:
          name: EndTimes-${{ runner.os }}
          path: dist/*
          if-no-files-found: error
