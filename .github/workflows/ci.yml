name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - name: Install the oldest Rust that is supported
        run: |
          rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt
          rustup default 1.95
      - run: .ci/run

  other-systems:
    strategy:
      fail-fast: false
      matrix:
        system: [macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - name: Install the oldest Rust that is supported
        shell: bash
        run: |
          rustup toolchain install 1.95 --profile minimal
          rustup default 1.95
      - run: cargo build --workspace --locked
      - run: cargo test --workspace --locked --no-fail-fast
