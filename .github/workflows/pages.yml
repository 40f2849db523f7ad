name: Pages

# Test and World lists both start this. New lists are deployed from an unchanged commit, and Pages is reported
# to ignore a second deploy of one commit unless it is dispatched (actions/deploy-pages#383).
on:
  workflow_dispatch:

permissions: {}

# One at a time from build to deploy, so that older lists never land on top of newer ones.
concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
        with:
          python-version: "3.11"
      - id: pages
        uses: actions/configure-pages@45bfe0192ca1faeb007ade9deae92b16b8254a0d # v6.0.0
      - run: pip install .
      - run: poker-squares build --out site --url "$SITE_ADDRESS/"
        env:
          SITE_ADDRESS: ${{ steps.pages.outputs.base_url }}
      # If the lists cannot be read, nothing is deployed, and the site keeps the ones it has.
      - run: poker-squares world --lists-only --out site
        env:
          GH_TOKEN: ${{ github.token }}
      - uses: actions/upload-pages-artifact@fc324d3547104276b827a68afc52ff2a11cc49c9 # v5.0.0
        with:
          path: site

  deploy:
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@cd2ce8fcbc39b97be8ca5fce6e763baed58fa128 # v5.0.0
