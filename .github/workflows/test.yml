name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    # .ci/run installs Debian's packages, and Ubuntu has its browsers only as snaps.
    container:
      image: node:20-bookworm
      # Chromium needs more shared memory than Docker's 64 MB, and its ended processes need reaping.
      options: --init --shm-size=2g
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      # The runner's user owns the checkout, and one test installs the package from it with git.
      - run: git config --global --add safe.directory '*'
      - run: .ci/run
