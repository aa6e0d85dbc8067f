name: install
description: Install Node, pnpm and the project's dependencies

runs:
  using: composite
  steps:
    - uses: pnpm/action-setup@v6
    - uses: actions/setup-node@v6
      with:
        node-version: 20
    - run: pnpm install --frozen-lockfile --reporter=append-only
      shell: bash
