name: CI
on: [push, pull_request]
permissions:
  contents: read
jobs:
  ci:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        tests: [usual, all]
    # Debian has Chromium and RabbitMQ as plain packages, and bubblewrap needs the right to make namespaces.
    container:
      image: debian:12
      options: --privileged --init
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run ${{ matrix.tests }}
  release:
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04, windows-2025, macos-15]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
      - run: .ci/release
        shell: bash
