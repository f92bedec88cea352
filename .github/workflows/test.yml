name: Test

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-latest, windows-latest]
        python: ["3.11", "3.14"]
        include:  # run.py must find or fetch another Python
          - {os: windows-latest, python: "3.15"}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - if: runner.os == 'Linux'
        name: Install and try the programs that the tests need
        # Ubuntu's AppArmor denies bubblewrap its namespaces. Its chromium is a snap, which can't
        # read the tests' /tmp, so we take the runner's Chrome.
        run: |
          sudo apt-get update
          sudo apt-get install -y bubblewrap dataset-fashion-mnist hunspell hunspell-pl locales poppler-utils
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
          bwrap --unshare-all --ro-bind / / --proc /proc true
          google-chrome --version
          echo "KURS_BROWSER=google-chrome" >> "$GITHUB_ENV"
      - run: python run.py test ${{ runner.os == 'Linux' && '--all' || '' }}
        env:  # PyPI's PyTorch for Linux brings gigabytes of CUDA, and its makers' own build does not
          PIP_FIND_LINKS: https://download.pytorch.org/whl/cpu/torch/
