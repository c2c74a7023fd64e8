name: ci
on: [push, pull_request]
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-24.04
    # Debian packages Chromium plainly, where Ubuntu has only a snap.
    container: python:${{ matrix.python }}-bookworm
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        include:
          - { python: "3.11", numpy: "numpy<2" }
          - { python: "3.14", numpy: "numpy>=2" }
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: apt-get update -qq && apt-get install -y -qq chromium libarchive-tools
      # Debian has no geckodriver.
      - uses: mamba-org/setup-micromamba@v2
        with:
          environment-name: firefox
          create-args: --channel conda-forge firefox geckodriver
          init-shell: none
          micromamba-root-path: /opt/micromamba
      - run: echo "/opt/micromamba/envs/firefox/bin" >> "$GITHUB_PATH"
      - run: pip install --editable '.[test]' '${{ matrix.numpy }}'
      - run: grader verify
      - run: pytest
  windows-and-macos:
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    defaults:
      run:
        shell: bash
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: pip install --editable '.[test]'
      - run: grader verify
      - run: pytest
  lint-and-wheel:
    runs-on: ubuntu-24.04
    container: python:3.11-bookworm
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      # Debian has no geckodriver.
      - uses: mamba-org/setup-micromamba@v2
        with:
          environment-name: firefox
          create-args: --channel conda-forge firefox geckodriver
          init-shell: none
          micromamba-root-path: /opt/micromamba
      - run: echo "/opt/micromamba/envs/firefox/bin" >> "$GITHUB_PATH"
      - run: bash .ci/run
