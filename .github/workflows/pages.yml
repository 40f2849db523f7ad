name: Pages

# Test and World lists start this when the site is out of date.
on:
  workflow_dispatch:
    inputs:
      force:
        description: Deploy even if nothing has changed
        type: boolean
        default: false

permissions: {}

# One at a time from plan to deploy, so that older lists never land on top of newer ones.
concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  plan:
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    permissions:
      contents: read
    outputs:
      commit: ${{ steps.plan.outputs.commit }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
        with:
          python-version: "3.15"
      - id: plan
        run: python -m game.tools.world.deploy plan ${{ inputs.force && '--force' || '' }} >>"$GITHUB_OUTPUT"
        env:
          GH_TOKEN: ${{ github.token }}

  deploy:
    needs: plan
    if: needs.plan.outputs.commit
    runs-on: ubuntu-24.04
    timeout-minutes: 25
    permissions:
      contents: write
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.base_url }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          ref: ${{ needs.plan.outputs.commit }}
          persist-credentials: false
      - uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
        with:
          python-version: "3.15"
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: "26"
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
      - id: upload
        uses: actions/upload-pages-artifact@fc324d3547104276b827a68afc52ff2a11cc49c9 # v5.0.0
        with:
          path: site
      - run: python -m game.tools.world.deploy publish "$COMMIT" site "$ARTIFACT"
        env:
          GH_TOKEN: ${{ github.token }}
          COMMIT: ${{ needs.plan.outputs.commit }}
          ARTIFACT: ${{ steps.upload.outputs.artifact_id }}
