name: Pages

# A pull request builds and verifies the site. Only a run started by hand on main publishes it.
on:
  pull_request:
  workflow_dispatch:

permissions: {}

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    permissions:
      contents: read
    env:
      MINDMAP_BACKEND_URL: ${{ vars.MINDMAP_BACKEND_URL || 'https://app.thoughtful-ai.com/api' }}
      MINDMAP_OAUTH_CLIENT_ID: ${{ vars.MINDMAP_OAUTH_CLIENT_ID || 'writing-tools-mindmap' }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      # What is published is built from source alone.
      - uses: ./.github/actions/cache
        if: github.event_name == 'pull_request'
      # It supplies wasm-opt, without which the app is not split into chunks.
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Build and verify the production site
        run: cargo xtask package
      - uses: actions/upload-pages-artifact@v4
        if: github.event_name == 'workflow_dispatch' && github.ref == 'refs/heads/main'
        with:
          path: target/packages/production

  deploy:
    if: github.event_name == 'workflow_dispatch' && github.ref == 'refs/heads/main'
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
