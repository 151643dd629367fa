name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        node: [20, 22, 24]
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
      - name: Install the tools that the tests use
        run: |
          sudo apt-get update
          sudo apt-get install --yes clang g++ python3 default-jdk-headless tmux bubblewrap
          # Ubuntu's own chromium package is a snap, and the runner's image already has a build on the PATH.
          chromium --version
          # Ubuntu 24.04 keeps bubblewrap from making user namespaces.
          sudo sysctl --write kernel.apparmor_restrict_unprivileged_userns=0
      - run: npx --yes pnpm@12.30.1 test
      - if: matrix.node == 24
        run: npx --yes pnpm@12.30.1 check
