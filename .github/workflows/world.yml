name: World lists

# No schedule: GitHub switches a workflow that has one off after 60 quiet days.
on:
  issues:
    types: [opened, edited, reopened]
  workflow_dispatch:

permissions: {}

# A new run replaces the one that is pending. So no run may skip, whichever issue started it: each reads
# every open issue for itself, and nothing of the event reaches a step.
concurrency:
  group: world
  cancel-in-progress: false

jobs:
  record:
    runs-on: ubuntu-24.04
    permissions:
      actions: write
      contents: write
      issues: write
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
        with:
          python-version: "3.15"
      # Editable, so that the site, which this does not need, is not compiled.
      - run: pip install --editable .
        timeout-minutes: 10
      - run: poker-squares world
        timeout-minutes: 30
        env:
          GH_TOKEN: ${{ github.token }}
      # Scores are recorded before they are answered, so a run that failed may still have changed the lists.
      - if: ${{ !cancelled() }}
        run: python -m game.tools.world.deploy request
        timeout-minutes: 5
        env:
          GH_TOKEN: ${{ github.token }}
