name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest]
        python: ["3.11", "3.13"]
        include:
          - { os: macos-latest, python: "3.13" }
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      - name: Let the hosts' clients run in a network namespace
        if: runner.os == 'Linux'
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: bash .ci/run

  # The rest of the suite leans on bash, make and POSIX limits, so Windows runs the part that does not.
  windows:
    runs-on: windows-latest
    env:
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      - run: pip install --editable ".[dev]"
      - run: npm install --no-audit --no-fund
      - run: contractc check --no-cache
      - run: >-
          pytest --numprocesses auto -m "not slow" tests/test_cases.py tests/upgrade tests/differential
          tests/prompts
      - run: pytest tests/types/test_values.py
