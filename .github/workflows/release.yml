name: Release

on: workflow_dispatch

concurrency: release

permissions:
  contents: write # to push the tags
  id-token: write # npm trusts this workflow by its identity, so there is no token to keep

jobs:
  publish:
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    environment: npm
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      # pnpm hands publishing over to npm, which needs 11.5.1 for trusted publishing.
      - run: npm install --global npm@^11.5.1
      - run: npm test
      - name: Publish
        env:
          NPM_CONFIG_PROVENANCE: "true"
        run: |
          git config user.name "$GITHUB_ACTOR"
          git config user.email "$GITHUB_ACTOR@users.noreply.github.com"
          npm run release
          git push --tags
