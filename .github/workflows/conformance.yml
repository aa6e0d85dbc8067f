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
      - uses: actions/checkout@v4
      - uses: ./.github/actions/install
      - run: pnpm lint
      - run: pnpm typecheck
      - run: pnpm test

  conformance:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    strategy:
      fail-fast: false
      matrix:
        include:
          - { oracle: "redis:6.2", subject: reference }
          - { oracle: "redis:7.0", subject: reference }
          - { oracle: "redis:7.2", subject: reference }
          - { oracle: "redis:7.4", subject: reference }
          # The engine has no profile for these. Against themselves they give verdicts, and show false alarms.
          - { oracle: "redis:8.8", subject: "redis:8.8" }
          - { oracle: "valkey:9.1", subject: "valkey:9.1" }
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/install
      - run: pnpm conformance --oracle ${{ matrix.oracle }} --subject ${{ matrix.subject }}
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: run-${{ strategy.job-index }}
          path: results/latest/

  report:
    needs: conformance
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/install
      - uses: actions/download-artifact@v4
        with:
          pattern: run-*
          path: runs
      - run: pnpm keyfall report runs/* --out results/latest
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: report
          path: results/latest/
