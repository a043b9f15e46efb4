name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  check:
    uses: ./.github/workflows/ci.yml

  publish:
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      RELEASE_TAG: ${{ github.ref_name }}
      REPOSITORY_URL: ${{ github.server_url }}/${{ github.repository }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - run: npm ci
      - run: npm run package
      - name: Publish the zip and the manifest that it holds
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          unzip hull-down.zip system.json -d "$RUNNER_TEMP"
          gh release create "$RELEASE_TAG" hull-down.zip "$RUNNER_TEMP/system.json" --verify-tag --generate-notes
