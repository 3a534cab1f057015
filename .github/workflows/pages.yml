# Checks the project, then publishes the site. Turn it on under Settings → Pages → Source: GitHub Actions.
name: Pages

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    # The browser tests are written for Debian's browsers and fonts, which .ci/run installs here.
    container: node:24-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - run: sh .ci/run
        env:
          # Firefox will not start as root in a home folder that belongs to someone else.
          HOME: /root

  publish:
    needs: check
    if: github.event_name != 'pull_request'
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          check-latest: true
      - id: pages
        uses: actions/configure-pages@v6
      - run: npm run build
        env:
          SITE_ADDRESS: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v5
