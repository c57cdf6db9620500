name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        node: [20, 22, 24, 26]
    steps:
      - uses: actions/checkout@v6
        with:
          # The install test clones this checkout.
          fetch-depth: 0
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
      - name: Let bubblewrap make the namespaces that AppArmor refuses it on Ubuntu
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: bash .ci/run

  # .ci/run is for Linux. Elsewhere, do what a new user does, in the system's default shell. Each
  # step is one command, because PowerShell reports only the last one's status.
  first-use:
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npm start
      - run: node packages/cli/dist/grid.cjs new coloring solution.py --solved
      - run: node packages/cli/dist/grid.cjs judge coloring solution.py
      - run: node packages/cli/dist/grid.cjs new coloring solution.cpp --solved
      - name: Include the header that contest programs use and Apple's compiler lacks
        run: node -e "fs.writeFileSync('bits.cpp', '#include <bits/stdc++.h>\n' + fs.readFileSync('solution.cpp'))"
      - run: node packages/cli/dist/grid.cjs judge coloring bits.cpp
