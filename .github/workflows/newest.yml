name: Newest libraries

# Finds a lesson that has aged before a reader does.
on:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.x"
      - run: pip install '.[books]'
      - run: byhand check --strict --redraw
      - run: byhand check --deep
