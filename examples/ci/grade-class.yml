# Grades a class on several machines, then merges the parts into what one run would have given.
# Copy it to .github/workflows/ in a private copy of this repository: its log and artifacts hold students' marks.
name: Grade the class

on:
  workflow_dispatch:
    inputs:
      class:
        description: The class's folder or zip in this repository
        default: examples/class
        required: true

permissions:
  contents: read

jobs:
  grade:
    strategy:
      fail-fast: false
      matrix:
        # Count from 1. A longer list uses more machines.
        shard: [1, 2, 3, 4]
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - name: Install the sandbox
        run: |
          sudo apt-get update
          sudo apt-get install --yes bubblewrap
          # Ubuntu 24.04 keeps bubblewrap from making user namespaces.
          sudo sysctl --write kernel.apparmor_restrict_unprivileged_userns=0
      - name: Grade one part
        env:
          CLASS: ${{ inputs.class }}
          SHARD: ${{ matrix.shard }}
          SHARDS: ${{ strategy.job-total }}
        # One student without a score gives exit code 2 and a whole result. The merge reports that student.
        run: |
          npx --yes pnpm@12.30.1 grade "$CLASS" --class --sandbox require --shard "$SHARD/$SHARDS" \
            --format json > "part-$SHARD.json" || test -s "part-$SHARD.json"
      - uses: actions/upload-artifact@v6
        with:
          name: part-${{ matrix.shard }}
          path: part-${{ matrix.shard }}.json
          retention-days: 1

  merge:
    needs: grade
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - uses: actions/download-artifact@v7
        with:
          pattern: part-*
          merge-multiple: true
      - name: Merge the parts
        run: npx --yes pnpm@12.30.1 merge part-*.json --format github --out marks
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: marks
          path: marks/
