name: conformance

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/install
      - run: pnpm lint
      - run: pnpm typecheck
      - run: pnpm test
      - run: pnpm exec vitest run --project live-slow

  releases:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    outputs:
      specs: ${{ steps.list.outputs.specs }}
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/install
      - id: list
        run: |
          node --import tsx --input-type=module >> "$GITHUB_OUTPUT" <<'END'
          import { RELEASES } from "./reference/tools.ts";
          console.log(`specs=${JSON.stringify(RELEASES.map(({ spec }) => spec))}`);
          END

  conformance:
    needs: releases
    runs-on: ubuntu-latest
    timeout-minutes: 15
    strategy:
      fail-fast: false
      matrix:
        oracle: ${{ fromJSON(needs.releases.outputs.specs) }}
    steps:
      - uses: actions/checkout@v6
      - uses: ./
        with:
          subject: reference
          oracle: ${{ matrix.oracle }}
          level: internals
          artifact: run-${{ strategy.job-index }}

  report:
    needs: conformance
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/install
      - uses: actions/download-artifact@v7
        with:
          pattern: run-*
          path: runs
      - run: pnpm keyfall report runs/* --out results/latest
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: report
          path: results/latest/
