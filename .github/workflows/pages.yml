name: Publish

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  # `publish` runs the book's guards. The maintainers' tests are in test.yml, and hold nothing up.
  build:
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - id: pages
        uses: actions/configure-pages@v6
      - run: python run.py publish --out _site
        env:
          KURS_BROWSER: google-chrome
          KURS_SITE: ${{ steps.pages.outputs.base_url }}
          KURS_REPOSITORY: ${{ github.server_url }}/${{ github.repository }}
          KURS_REVISION: ${{ github.sha }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: _site
      - uses: actions/upload-artifact@v6
        with:
          name: notebooks
          path: _site/notebooks

  # Colab and Binder open notebooks only from a repository. The branch holds nothing else.
  notebooks:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - run: git switch --orphan notatniki
      - uses: actions/download-artifact@v7
        with:
          name: notebooks
      - run: |
          git config user.name "github-actions[bot]"
          git config user.email "github-actions[bot]@users.noreply.github.com"
          git add --all
          git commit --message "Publish the notebooks of $GITHUB_SHA"
          git push --force origin notatniki

  deploy:
    needs: notebooks
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
