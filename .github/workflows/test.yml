name: Test

on: [pull_request, workflow_dispatch]

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        include:
          - { python: "3.11", targets: test check }
          - { python: "3.14", targets: test test-slow }
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
        with:
          python: ${{ matrix.python }}
      - if: contains(matrix.targets, 'test-slow')
        name: Install WebKit and locales
        run: sudo apt-get update -qq && sudo apt-get install -y -qq webkit2gtk-driver xvfb locales
      - run: make wheels
      - run: make ${{ matrix.targets }} CHECK=--require-wheels
