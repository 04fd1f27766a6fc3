name: Build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: '25'
          cache: maven

      - name: Lint and run every test
        if: runner.os == 'Linux'
        run: bin/test

      # These runners have no OpenGL 3.3 to rely on.
      - name: Run the tests that need no window
        if: runner.os != 'Linux'
        run: ./mvnw --batch-mode --no-transfer-progress verify

      - name: Export a game and play it
        if: ${{ !cancelled() && runner.os != 'Windows' }}
        run: |
          bin/sceneloft export samples/coins "$RUNNER_TEMP/José's game"
          "$RUNNER_TEMP/José's game/play" --headless --frames 60

      - name: Export a game and play it, from a checkout with an accent in its path
        if: ${{ !cancelled() && runner.os == 'Windows' }}
        shell: pwsh
        run: |
          $PSNativeCommandUseErrorActionPreference = $true
          git clone . "$env:RUNNER_TEMP\José"
          & "$env:RUNNER_TEMP\José\bin\sceneloft.cmd" export samples\coins "$env:RUNNER_TEMP\José's game"
          & "$env:RUNNER_TEMP\José's game\play.cmd" --headless --frames 60

      - name: Package the editor
        if: ${{ !cancelled() }}
        run: bin/package ${{ runner.os != 'Linux' && '--no-cache' || '' }}
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: sceneloft-${{ runner.os }}-${{ runner.arch }}
          path: target/sceneloft-*.tar.gz
          if-no-files-found: error
