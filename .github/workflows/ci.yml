name: CI
on: [push, pull_request]
permissions:
  contents: read
jobs:
  ci:
    strategy:
      matrix:
        node: [20, 22]
    runs-on: ubuntu-latest
    # Debian, whose browsers the script installs.
    container: node:${{ matrix.node }}-bookworm
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - run: git config --system --add safe.directory '*'
      # Firefox does not start as root in another user's home.
      - run: HOME=/root bash .ci/run
